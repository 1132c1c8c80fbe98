"""A chart has a heading, some plots and a note, with a readout that follows the pointer or the arrow keys."""

from collections.abc import Callable, Mapping
from math import isnan, nan
from pathlib import Path

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QImage, QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from catalog.display import Display, Text, join_text, phrase
from catalog.units import Measure
from ui.drawing.view import spread
from ui.window.analysis.plot import Band, Diamond, Plot, Rule, faint, plotted, with_unit
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import column, label, use_base_background
from workbench.analysis.breakdown import Breakdown
from workbench.analysis.sweeps import Sweep, Values, readout
from workbench.formats.files import FileError, atomic_write
from workbench.model.report import Report

_NAME_WIDTH, _NUMBER_WIDTH = 160, 62
_FEWEST_BARS = 11  # so that two or three are not drawn as slabs
_BACK, _ON = (Qt.Key.Key_Left, Qt.Key.Key_Up), (Qt.Key.Key_Right, Qt.Key.Key_Down)


def save_picture(widget: QWidget, path: Path) -> None:
    """Save a widget as a PNG, at twice its size on screen."""
    picture = QImage(widget.size() * 2, QImage.Format.Format_RGB32)
    picture.setDevicePixelRatio(2)
    widget.render(picture)
    with atomic_write(path) as draft:
        if not picture.save(str(draft), "PNG"):  # type: ignore[call-overload]
            raise FileError(path, "cannot be written")


class Chart(QWidget):
    readout_changed = Signal(str)

    def __init__(self) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.StrongFocus)
        self.heading, self.note = label(), label(quiet=True, wrap=True)
        self.heading.setFont(scaled_font(1.15, bold=True))
        self.heading.setMinimumWidth(1)
        self.plots: list[Plot] = []
        self._stops: list[float] = []  # where each readout is, along the plots
        self._readout: Callable[[int], str] = str  # gives the words for a stop
        self._lying, self._stop = False, 0
        self._panels = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._panels.setSpacing(0)
        layout = column(self, self.heading, self.note, margin=8, spacing=4)
        layout.addLayout(self._panels, 1000)
        layout.addStretch(1)
        use_base_background(self)

    def _begin(self, count: int, note: str, *, lying: bool = False) -> list[Plot]:
        while len(self.plots) < count:
            self.plots.append(plot := Plot())
            plot.hovered.connect(self._hover)
            self._panels.addWidget(plot)
        way = QBoxLayout.Direction
        self._panels.setDirection(way.LeftToRight if lying else way.TopToBottom)
        for number, plot in enumerate(self.plots):
            plot.setVisible(number < count)
        self.note.setText(note[:400])
        self._lying, self._stops = lying, []
        return self.plots[:count]

    def show_breakdown(self, shown: Breakdown, display: Display) -> None:
        note = "Each line of the bill, and its part of the total."
        if not shown.columns:
            note = "There is nothing to chart: nothing on this bill has a printed price or weight."
        plots, theme = self._begin(len(shown.columns), note, lying=True), colours()
        self._stops = [-number for number in range(len(shown.names))]
        elide = self.fontMetrics().elidedText
        names = [elide(name, Qt.TextElideMode.ElideRight, _NAME_WIDTH) for name in shown.names]
        for number, (plot, each) in enumerate(zip(plots, shown.columns, strict=True)):
            total = display(each.total).removesuffix(f" {each.label.lower()}")
            plot.begin(display, title=f"{each.label}: {total}")
            width = (self.width() - _NAME_WIDTH) // len(plots)
            self._panels.setStretch(number, width if number else width + _NAME_WIDTH)
            plot.left.setWidth(6 if number else _NAME_WIDTH)
            plot.name_ticks(plot.left, {} if number else dict(zip(self._stops, names, strict=True)))
            plot.bottom.hide()
            lengths = [float(share.percent) for share in each.shares]
            plot.bars(lengths, theme.series[number % len(theme.series)])
            # The title has the unit, and a crowded panel has no room for it.
            write = display.bare if len(plots) > 2 else display
            texts = [write(one.amount) if one.text == one.amount else display(one.text) for one in each.shares]
            low, high = min(0, *lengths), max(0, *lengths)
            pixels, room = max((self.width() - _NAME_WIDTH) / len(plots) - 32, 60), 0.0
            for stop, length, text in zip(self._stops, lengths, texts, strict=True):
                plot.words(max(length, 0), stop, f" {text}", theme.text, (0, 0.5))
                left = max(1 - self.fontMetrics().horizontalAdvance(f" {text}") / pixels, 0.2)
                room = max(room, low + (max(length, 0) - low) / left - high)
            plot.frame((low, high + room), (0.5 - max(len(names), _FEWEST_BARS), 0.5), grid=False)
        self._readout = lambda line: display(_bill_readout(shown, line))

    def show_sweep(self, sweep: Sweep, values: list[Values], report: Report, display: Display) -> None:
        """Draw a sweep of the report's design, given the values at each of its positions."""
        present, stats = sweep.positions.index(sweep.present), report.stats
        panels = [keys for keys in sweep.panels if any(stats[key].value is not None for key in keys)]
        note = display(sweep.note) if panels else "There is nothing to chart: the figures are not printed."
        plots, theme = self._begin(len(panels), note), colours()
        self._stops = xs = [plotted(Measure(each, sweep.unit), display) for each in sweep.positions]
        self._stop = present
        for number, (plot, keys) in enumerate(zip(plots, panels, strict=True)):
            first, last = stats[keys[0]], plot is plots[-1]
            up = with_unit(first.label if len(keys) == 1 else "Risk", first.unit, display)
            plot.begin(display, across=with_unit(sweep.label, sweep.unit, display) * last, up=up)
            self._panels.setStretch(number, 10 + 6 * (len(keys) > 1) + last)
            plot.left.setWidth(_NUMBER_WIDTH + 10)
            plot.name_ticks(plot.left, None)
            counted = not sweep.unit and xs[-1] < 12
            plot.name_ticks(plot.bottom, {x: f"{x:.0f}" for x in xs} if counted else None)
            plot.bottom.show()
            highest = 0.0
            for dash, key in enumerate(keys):
                unit, found = stats[key].unit, (each[key] for each in values)
                ys = [nan if value is None else plotted(Measure(value, unit), display) for value in found]
                colour = theme.series[(dash if len(keys) > 1 else number) % len(theme.series)]
                line = _steps(xs, ys) if sweep.stepped else (xs, ys)
                plot.curve(*line, colour, dash=dash, name=stats[key].label * (len(keys) > 1))
                if not isnan(ys[present]):
                    plot.mark(Diamond(xs[present], ys[present]))
                highest = max([highest, *(y for y in ys if not isnan(y))])
            rivals = {} if number else sweep.rivals
            curves = {name: [plotted(Measure(y, first.unit), display) for y in ys] for name, ys in rivals.items()}
            highest = max([highest, *map(max, curves.values())])
            headroom = 1.1 if number else 1.12 + 0.13 * len(plots)  # the first has the marks' names
            top, span = (highest or 1) * headroom, xs[-1] or 1
            plot.frame((-0.015 * span, (1.3 if curves else 1.02) * span), (-0.04 * top, top))
            self._draw_rivals(plot, curves, top)
            self._mark(plot, sweep, top, display, named=not number)
        self._readout = lambda stop: display(join_text(readout(sweep, sweep.positions[stop]), "  ·  "))

    def _draw_rivals(self, plot: Plot, curves: Mapping[str, list[float]], top: float) -> None:
        """Each is a thin line, with its name beyond its end and clear of the others."""
        xs, names = self._stops, sorted(curves, key=lambda name: curves[name][-1])
        line = top * self.fontMetrics().height() / max(self.height() - 170, 200)
        places = spread([curves[name][-1] for name in names], [line] * len(names), 0, top)
        plot.thin_curves(((xs, ys) for ys in curves.values()), colours().quiet)
        ends = ([curves[name][-1], y] for name, y in zip(names, places, strict=True))
        plot.thin_curves((([xs[-1], xs[-1] * 1.04], ys) for ys in ends), colours().rule)
        for name, y in zip(names, places, strict=True):
            plot.words(xs[-1] * 1.04, y, name[:24], colours().quiet, (0, 0.5))

    def _mark(self, plot: Plot, sweep: Sweep, top: float, display: Display, *, named: bool) -> None:
        theme, span = colours(), self._stops[-1] or 1
        marks = [("This design", sweep.present, theme.text)]
        if sweep.limit is not None:
            marks.append((sweep.limit_label, sweep.limit, theme.error))
            plot.mark(Band(plotted(Measure(sweep.limit, sweep.unit), display), 2 * span, faint(theme.error, 20)))
        for line, (name, position, colour) in enumerate(marks):
            measure = Measure(position, sweep.unit)
            x = plotted(measure, display)
            plot.mark(Rule(x, colour, dash=2 - line))
            if named:  # on two lines, so that they never run together
                anchor = (1.02 if x > 0.6 * span else -0.02, -line)
                plot.words(x, top, f"{name}: {display(measure)}", colour, anchor, theme.panel)

    def _hover(self, point: QPointF) -> None:
        along = point.y() if self._lying else point.x()
        self._go_to(min(range(len(self._stops)), key=lambda stop: abs(self._stops[stop] - along), default=0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*_BACK, *_ON):
            self._go_to(self._stop + (1 if event.key() in _ON else -1))
        else:
            super().keyPressEvent(event)

    def _go_to(self, stop: int) -> None:
        if not self._stops:
            return
        self._stop = min(max(stop, 0), len(self._stops) - 1)
        place, accent = self._stops[self._stop], colours().accent
        pointer = Band(place - 0.5, place + 0.5, faint(accent, 36), lying=True) if self._lying else Rule(place, accent)
        for plot in self.plots:
            plot.point_at(pointer)
        self.readout_changed.emit(self._readout(self._stop))

    def save(self, path: Path) -> None:
        for plot in self.plots:
            plot.point_at(None)
        save_picture(self, path)


def _bill_readout(shown: Breakdown, line: int) -> Text:
    said: list[Text] = [shown.names[line]]
    for each in shown.columns:
        amount, percent, told = each.shares[line]
        if told:
            part = phrase(" ({})", Measure(percent, "%")) if amount.value else ""
            said.append(phrase("{} {}{}", each.label, told, part))
    return join_text(said, "  ·  ")


def _steps(xs: list[float], ys: list[float]) -> tuple[list[float], list[float]]:
    """Return the points of a stepped line, in which each value holds from the position before."""
    return [x for x in xs for _ in range(2)][:-1], [y for y in ys for _ in range(2)][1:]
