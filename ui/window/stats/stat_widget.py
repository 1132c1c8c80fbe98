"""A stat widget paints one stat as a headline tile, a gauge or a plain row. A click shows its explanation."""

import re
from collections.abc import Container
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from catalog.display import Display, join_text, phrase
from catalog.units import Measure
from ui.window.controls.static_text import draw_text, width_of
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import LEFT, RIGHT
from workbench.model.stats import Stat

_PAD = 8
BECOMES = "→"


class StatStyle(Enum):
    TILE = auto()
    GAUGE = auto()
    ROW = auto()
    BAR = auto()  # a gauge with no words, beside a tile that has them


def style_of(stat: Stat, headline: Container[str]) -> StatStyle:
    if stat.key in headline:
        return StatStyle.TILE
    return StatStyle.ROW if stat.limit is None or stat.value is None else StatStyle.GAUGE


class _StatText(NamedTuple):
    label: str
    value: str
    remark: str
    filled: float | None  # of a gauge; more than 1 is over

    @property
    def is_over(self) -> bool:
        return (self.filled or 0) > 1


class StatWidget(QAbstractButton):
    def __init__(self, form: StatStyle) -> None:
        super().__init__()
        self.form = form
        self.shown, self._theme = _StatText("", "", "", None), colours()
        self.preview: _StatText | None = None  # what it would become, if that differs
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip("Click to see how this is worked out")

    def sizeHint(self) -> QSize:
        lines = {StatStyle.TILE: 3.3, StatStyle.GAUGE: 2.6, StatStyle.ROW: 1.2, StatStyle.BAR: 1.2}[self.form]
        return QSize(120, round(self.fontMetrics().height() * lines))

    def show_stat(self, stat: Stat, would_be: Stat | None, display: Display) -> None:
        """Show a stat and its preview. `would_be` is `stat` itself with no preview, and None if the stat would go."""
        shown = self._read(stat, display)
        other = shown if would_be is stat else self._read(would_be, display)
        # A tile has no room for the remark as well, so only its value counts.
        same = other.value == shown.value and (self.form is StatStyle.TILE or other.remark == shown.remark)
        state = (shown, None if same else other, colours())
        if state != (self.shown, self.preview, self._theme):
            self.shown, self.preview, self._theme = state
            name = f"{shown.label}: {shown.value} {shown.remark}".strip()
            self.setAccessibleName(name if same else f"{name}; would be {other.value} {other.remark}".strip())
            self.update()

    def _read(self, stat: Stat | None, display: Display) -> _StatText:
        if not stat:
            return _StatText("", "none", "", None)
        value, filled = stat.text, None
        if stat.limit is not None and stat.value is not None:
            filled = float(stat.value / stat.limit) if stat.limit else 2.0 if stat.value else 0.0
            if self.form is StatStyle.GAUGE:
                number = display.bare(Measure(stat.value, stat.unit))
                value = phrase("{}{} of {}", "at least " if stat.bound else "", number, Measure(stat.limit, stat.unit))
        return _StatText(stat.label, display(value), display(join_text([stat.room, stat.aside])), filled)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.form is StatStyle.TILE or self.hasFocus() or self.underMouse():
                self._paint_ground(painter)
            paint = {
                StatStyle.TILE: self._paint_tile,
                StatStyle.GAUGE: self._paint_gauge,
                StatStyle.ROW: self._paint_row,
                StatStyle.BAR: self._paint_bar_alone,
            }
            paint[self.form](painter, QRectF(self.rect()).adjusted(_PAD, 0, -_PAD, 0))

    def _paint_ground(self, painter: QPainter) -> None:
        theme, is_tile = self._theme, self.form is StatStyle.TILE
        edge = Qt.PenStyle.DashLine if self.preview else Qt.PenStyle.SolidLine
        edged = self.hasFocus() or (self.preview and is_tile)
        painter.setPen(QPen(QColor(theme.accent), 1, edge) if edged else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.chosen if self.underMouse() else theme.tile if is_tile else theme.panel))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)

    def _tint(self, shown: _StatText) -> str:
        return self._theme.error if shown.is_over else self._theme.accent

    def _paint_tile(self, painter: QPainter, area: QRectF) -> None:
        shown, theme = self.shown, self._theme
        # To keep a long number large, "at least" goes with the label, and the unit is set small.
        bound, number, unit = split_figure(shown.value)
        label, large, small = (
            ", ".join(filter(None, [shown.label, bound])),
            scaled_font(1.7, bold=True),
            scaled_font(0.92, bold=True),
        )
        draw_text(painter, _band(area, 0.04, 0.32), label, scaled_font(0.92), theme.quiet)
        unit_width = min(width_of(f" {unit}", small), area.width() * 0.4) if unit else 0
        used = draw_text(painter, _band(area, 0.26, 0.72).adjusted(0, 0, -unit_width, 0), number, large, theme.text)
        if unit:
            draw_text(painter, _band(area, 0.37, 0.72).adjusted(used, 0, 0, 0), f" {unit}", small, theme.text)
        foot = _band(area, 0.68, 0.97)
        if self.preview:
            self._paint_preview(painter, foot, self.preview, self.preview.value)
        else:
            draw_text(painter, foot, shown.remark, scaled_font(0.84), theme.error if shown.is_over else theme.quiet)

    def _paint_bar_alone(self, painter: QPainter, area: QRectF) -> None:
        self._paint_bar(painter, _band(area, 0.35, 0.65))

    def _paint_bar(self, painter: QPainter, bar: QRectF) -> None:
        """Paint a gauge's bar. The stretch that a preview would add or free is stippled."""
        shown, preview, theme = self.shown, self.preview, self._theme

        def filled(reading: _StatText) -> QRectF:
            return QRectF(bar.left(), bar.top(), bar.width() * min(reading.filled or 0, 1), bar.height())

        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.rule))
        painter.drawRoundedRect(bar, 3, 3)
        least, most = sorted([filled(shown), filled(preview or shown)], key=QRectF.width)
        if preview:
            painter.setBrush(QBrush(QColor(self._tint(preview)), Qt.BrushStyle.Dense4Pattern))
            painter.drawRoundedRect(most, 3, 3)
        painter.setBrush(QColor(self._tint(shown)))
        painter.drawRoundedRect(least, 3, 3)

    def _paint_gauge(self, painter: QPainter, area: QRectF) -> None:
        shown, preview, theme = self.shown, self.preview, self._theme
        self._paint_pair(painter, _band(area, 0.04, 0.45), shown.value)
        self._paint_bar(painter, _band(area, 0.47, 0.59))
        foot = _band(area, 0.6, 0.98)
        if preview:
            text = ", ".join(filter(None, [preview.value, preview.remark]))
            self._paint_preview(painter, foot, preview, text, RIGHT)
        else:
            font, colour = (scaled_font(0.86, bold=shown.is_over), theme.error if shown.is_over else theme.quiet)
            draw_text(painter, foot, shown.remark, font, colour, RIGHT)

    def _paint_row(self, painter: QPainter, area: QRectF) -> None:
        shown, preview = self.shown, self.preview
        if preview:
            text = preview.remark if preview.value == shown.value else preview.value
            half = area.adjusted(area.width() / 2, 0, 0, 0)
            used = self._paint_preview(painter, half, preview, text or preview.value, RIGHT)
            rest = area.adjusted(0, 0, -used - 4, 0)
            has_room = self.fontMetrics().horizontalAdvance(shown.label + shown.value) < 1.1 * rest.width()
            self._paint_pair(painter, rest, shown.value if has_room else "")
        else:
            self._paint_pair(painter, area, f"{shown.value} ({shown.remark})" if shown.remark else shown.value)

    def _paint_preview(
        self, painter: QPainter, area: QRectF, preview: _StatText, text: str, align: Qt.AlignmentFlag = LEFT
    ) -> float:
        font = scaled_font(0.95, bold=True)
        return draw_text(painter, area, f"{BECOMES} {text}", font, self._tint(preview), align)

    def _paint_pair(self, painter: QPainter, area: QRectF, value: str) -> None:
        # The label gives way too, so that a long one cannot squeeze its value to nothing.
        wanted = min(width_of(value, scaled_font()) + _PAD, area.width() / 2)
        label, theme = self.shown.label, self._theme
        used = draw_text(painter, area.adjusted(0, 0, -wanted, 0), label, scaled_font(), theme.quiet)
        draw_text(painter, area.adjusted(used + _PAD, 0, 0, 0), value, scaled_font(), theme.text, RIGHT)


def split_figure(text: str) -> tuple[str, str, str]:
    """Return the "at least", the number and the unit of a figure. Words alone count as the number."""
    match = re.fullmatch(r"(at least|at most)? ?(\S*\d\S*) ?(.*)", text)
    return (match[1] or "", match[2], match[3]) if match else ("", text, "")


def _band(area: QRectF, top: float, bottom: float) -> QRectF:
    return QRectF(area.left(), area.height() * top, area.width(), area.height() * (bottom - top))
