"""One figure, painted as a headline tile, a gauge or a plain row. It is a button, which shows its working."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from catalog.display import Display, joined, say
from catalog.units import Measure
from ui.window.theme import Colours, colours, scaled_font
from ui.window.widgets import LEFT, RIGHT
from workbench.report import Stat

_PAD = 8


class Form(Enum):
    TILE = auto()
    GAUGE = auto()
    ROW = auto()


def form_of(stat: Stat) -> Form:
    if stat.headline:
        return Form.TILE
    return Form.ROW if stat.limit is None or stat.value is None else Form.GAUGE


class _Shown(NamedTuple):
    label: str
    value: str
    remark: str
    filled: float | None  # of a gauge; more than 1 is over
    theme: Colours


class Figure(QAbstractButton):
    def __init__(self, form: Form) -> None:
        super().__init__()
        self.form = form
        self.shown = _Shown("", "", "", None, colours())
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip("Click to see how this is worked out")

    def sizeHint(self) -> QSize:
        lines = {Form.TILE: 3.3, Form.GAUGE: 2.6, Form.ROW: 1.2}[self.form]
        return QSize(120, round(self.fontMetrics().height() * lines))

    def show_stat(self, stat: Stat, display: Display) -> None:
        value, filled = stat.text, None
        if stat.limit is not None and stat.value is not None:
            filled = float(stat.value / stat.limit) if stat.limit else 2.0 if stat.value else 0.0
            if self.form is Form.GAUGE:
                number = display.bare(Measure(stat.value, stat.unit))
                value = say(
                    "{}{} of {}", "at least " if stat.bound else "", number, Measure(stat.limit, stat.unit)
                )
        shown = _Shown(
            stat.label, display(value), display(joined([stat.room, stat.aside])), filled, colours()
        )
        if shown != self.shown:
            self.shown = shown
            self.setAccessibleName(f"{shown.label}: {shown.value} {shown.remark}".strip())
            self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self.shown.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.accent), 1) if self.hasFocus() else Qt.PenStyle.NoPen)
            ground = (
                theme.chosen if self.underMouse() else theme.tile if self.form is Form.TILE else theme.panel
            )
            painter.setBrush(QColor(ground))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            paint = {Form.TILE: self._paint_tile, Form.GAUGE: self._paint_gauge, Form.ROW: self._paint_row}
            paint[self.form](painter, QRectF(self.rect()).adjusted(_PAD, 0, -_PAD, 0))

    @property
    def _is_over(self) -> bool:
        return (self.shown.filled or 0) > 1

    def _paint_tile(self, painter: QPainter, area: QRectF) -> None:
        shown, theme = self.shown, self.shown.theme
        _write(painter, _band(area, 0.04, 0.32), shown.label, scaled_font(0.92), theme.quiet)
        _write(painter, _band(area, 0.28, 0.76), shown.value, scaled_font(1.7, bold=True), theme.text)
        remark_colour = theme.error if self._is_over else theme.quiet
        _write(painter, _band(area, 0.7, 0.97), shown.remark, scaled_font(0.84), remark_colour)

    def _paint_gauge(self, painter: QPainter, area: QRectF) -> None:
        shown, theme = self.shown, self.shown.theme
        self._paint_pair(painter, _band(area, 0.04, 0.45), shown.value)
        bar = _band(area, 0.47, 0.59)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.rule))
        painter.drawRoundedRect(bar, 3, 3)
        bar.setWidth(bar.width() * min(shown.filled or 0, 1))
        painter.setBrush(QColor(theme.error if self._is_over else theme.accent))
        painter.drawRoundedRect(bar, 3, 3)
        font, colour = scaled_font(0.86, bold=self._is_over), theme.error if self._is_over else theme.quiet
        _write(painter, _band(area, 0.6, 0.98), shown.remark, font, colour, RIGHT)

    def _paint_row(self, painter: QPainter, area: QRectF) -> None:
        shown = self.shown
        self._paint_pair(painter, area, f"{shown.value} ({shown.remark})" if shown.remark else shown.value)

    def _paint_pair(self, painter: QPainter, area: QRectF, value: str) -> None:
        used = _write(painter, area, self.shown.label, scaled_font(), self.shown.theme.quiet)
        _write(
            painter, area.adjusted(used + _PAD, 0, 0, 0), value, scaled_font(), self.shown.theme.text, RIGHT
        )


def _band(area: QRectF, top: float, bottom: float) -> QRectF:
    return QRectF(area.left(), area.height() * top, area.width(), area.height() * (bottom - top))


def _write(
    painter: QPainter, area: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = LEFT
) -> float:
    """Returns the width used. Text that is too wide is set smaller, never cut."""
    width = QFontMetricsF(font).horizontalAdvance(text)
    if width > area.width() > 0:
        font.setPointSizeF(max(font.pointSizeF() * area.width() / width * 0.97, 1))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(area, align | Qt.TextFlag.TextDontClip, text)
    return min(width, area.width())
