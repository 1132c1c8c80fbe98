"""A plot is one pair of axes, in the theme's colours and the reader's numbers. Only this module imports pyqtgraph."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from html import escape
from itertools import chain
from math import nan
from typing import Any, NamedTuple

import pyqtgraph as pg  # type: ignore[import-untyped]
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from catalog.display import Display
from catalog.units import Measure
from ui.window.controls.static_text import elided
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import column

pg.setConfigOptions(antialias=True)
_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_PAD = 2
_DIAMOND = QPolygonF([QPointF(0, -7), QPointF(6, 0), QPointF(0, 7), QPointF(-6, 0)])
Series = Sequence[float]


def plotted(measure: Measure, display: Display) -> float:
    return float(display.convert(measure).value)


def with_unit(label: str, unit: str, display: Display) -> str:
    return f"{label} ({display.unit(unit)})" if unit not in ("", label.lower()) else label


def faint(colour: str, alpha: int) -> QColor:
    made = QColor(colour)
    made.setAlpha(alpha)
    return made


class Words(NamedTuple):
    point: QPointF
    text: str
    colour: str
    anchor: tuple[float, float]  # the shares of the text's width and height that lie before the point
    fill: str | None


class Rule(NamedTuple):
    """A rule is an upright line across a plot."""

    x: float
    colour: str
    dash: int = 0

    def paint(self, painter: QPainter, onto_scene: QTransform, frame: QRectF) -> None:
        x = onto_scene.map(QPointF(self.x, 0)).x()
        painter.setPen(QPen(QColor(self.colour), 1, _DASHES[self.dash]))
        painter.drawLine(QPointF(x, frame.top()), QPointF(x, frame.bottom()))


class Band(NamedTuple):
    low: float
    high: float
    colour: QColor
    lying: bool = False

    def paint(self, painter: QPainter, onto_scene: QTransform, frame: QRectF) -> None:
        ends, area = (
            onto_scene.mapRect(QRectF(QPointF(self.low, self.low), QPointF(self.high, self.high))),
            QRectF(frame),
        )
        if self.lying:
            area.setTop(ends.top())
            area.setBottom(ends.bottom())
        else:
            area.setLeft(ends.left())
            area.setRight(ends.right())
        painter.fillRect(area & frame, self.colour)


class Diamond(NamedTuple):
    """A diamond marks the present design."""

    x: float
    y: float

    def paint(self, painter: QPainter, onto_scene: QTransform, frame: QRectF) -> None:
        painter.setPen(colours().panel)
        painter.setBrush(QColor(colours().text))
        painter.drawPolygon(_DIAMOND.translated(onto_scene.map(QPointF(self.x, self.y))))


class _PlotView(pg.PlotWidget):  # type: ignore[misc]
    """This view paints its marks and words itself. A pyqtgraph item for each would treble the time of a chart."""

    def __init__(self) -> None:
        super().__init__(enableMenu=False)
        self.marks: list[Rule | Band | Diamond] = []
        self.pointer: Rule | Band | None = None  # where the readout is
        self.words: list[Words] = []

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        font, box = scaled_font(0.9), self.plotItem.vb
        box.updateMatrix()
        onto_scene, frame = box.childGroup.sceneTransform(), box.mapRectToScene(box.rect())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for mark in filter(None, (*self.marks, self.pointer)):
            mark.paint(painter, onto_scene, frame)
        painter.setFont(font)
        for point, text, colour, (across, down), fill in self.words:
            shaped = elided(text, font, self.width())
            width, height = shaped.width + 2 * _PAD, shaped.height + 2 * _PAD
            corner = onto_scene.map(point) - QPointF(across * width, down * height)
            if fill:
                painter.fillRect(QRectF(corner.x(), corner.y(), width, height), fill)
            painter.setPen(colour)
            painter.drawStaticText(corner + QPointF(_PAD, _PAD), shaped.text)


class Plot(QWidget):
    hovered = Signal(QPointF)  # in the plot's own units
    clicked = Signal(QPointF)

    def __init__(self) -> None:
        super().__init__()
        self.view = _PlotView()
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.view.viewport().installEventFilter(self)
        self.item, self._display = self.view.getPlotItem(), Display()
        self.item.setMouseEnabled(False, False)
        self.item.hideButtons()
        self.item.disableAutoRange()
        self.item.layout.setContentsMargins(0, 6, 10, 0)
        self.left, self.bottom = self.item.getAxis("left"), self.item.getAxis("bottom")
        for axis in (self.left, self.bottom):
            axis.enableAutoSIPrefix(False)
            axis.setStyle(tickFont=scaled_font(0.9), maxTickLevel=0, maxTextLevel=0, tickAlpha=255)
            axis.setTickDensity(1.5)
            axis.setZValue(-1000)
            axis.tickStrings = self._tick_strings
        self._look: object = None
        self._legend = self.item.addLegend(offset=(8, 48), verSpacing=-4)
        self._legend.setEnabled(False)  # a click would hide a curve
        column(self, self.view)

    def _tick_strings(self, values: Series, _scale: float, _spacing: float) -> list[str]:
        return [self._display.number(Fraction(f"{value:.6f}"), 4) for value in values]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            point = self.item.vb.mapSceneToView(self.view.mapToScene(event.position().toPoint()))
            if event.type() is QEvent.Type.MouseMove:
                self.hovered.emit(point)
            elif event.type() is QEvent.Type.MouseButtonPress:
                self.clicked.emit(point)
            return True
        return False

    def pixel(self, x: float, y: float) -> QPoint:
        place: QPoint = self.view.mapFromScene(self.item.vb.mapViewToScene(QPointF(x, y)))
        return place

    def begin(self, display: Display, *, title: str = "", across: str = "", up: str = "") -> None:
        """Clear the plot, and apply the theme and the labels. pyqtgraph reads these three labels as HTML."""
        self._display, theme = display, colours()
        self.item.clear()
        self.view.marks, self.view.pointer, self.view.words = [], None, []
        self._legend.hide()  # an empty one would still paint its ground
        self.view.viewport().update()
        if self._look == (look := (theme, title, across, up)):
            return
        self._look = look
        self.view.setBackground(theme.panel)
        self._legend.setBrush(faint(theme.panel, 235))
        self._legend.setLabelTextColor(theme.text)
        size = f"{scaled_font().pointSizeF():.1f}pt"
        self.item.setTitle(escape(title) or None, color=theme.text, size=size, bold=True, justify="left")
        for axis, text in ((self.bottom, across), (self.left, up)):
            axis.setPen(theme.rule)
            axis.setTextPen(theme.quiet)
            axis.setTickPen(faint(theme.rule, 130))
            axis.setLabel(escape(text), color=theme.quiet)
            axis.showLabel(bool(text))

    def frame(self, across: tuple[float, float], up: tuple[float, float], *, grid: bool = True) -> None:
        self.item.setRange(xRange=across, yRange=up, padding=0)
        for axis in (self.left, self.bottom):
            axis.setGrid(255 if grid else False)

    def name_ticks(self, axis: Any, names: Mapping[float, str] | None) -> None:
        """Label an axis's ticks with plain text, or with numbers if `names` is None."""
        axis.setTicks(None if names is None else [list(names.items())])

    def curve(self, xs: Series, ys: Series, colour: str, *, dash: int = 0, name: str = "") -> None:
        pen = pg.mkPen(colour, width=2, style=_DASHES[dash % len(_DASHES)])
        fill = {} if name else {"fillLevel": 0, "brush": faint(colour, 28)}
        self._add(pg.PlotCurveItem(list(xs), list(ys), pen=pen, name=escape(name) or None, connect="finite", **fill))
        if name:
            self._legend.show()

    def thin_curves(self, curves: Iterable[tuple[Series, Series]], colour: str) -> None:
        gapped = [([*xs, nan], [*ys, nan]) for xs, ys in curves]
        if gapped:
            xs, ys = (list(chain.from_iterable(each)) for each in zip(*gapped, strict=True))
            self._add(pg.PlotCurveItem(xs, ys, pen=pg.mkPen(colour), connect="finite"))

    def dots(self, xs: Series, ys: Series, colour: str | QColor, size: int, symbol: str = "o") -> Any:
        pen = pg.mkPen(colours().panel, width=1) if symbol != "o" else None
        return self._add(pg.ScatterPlotItem(xs, ys, brush=colour, pen=pen, size=size, symbol=symbol))

    def ring(self, colour: str) -> Any:
        """Add a ring marker, which shows nothing until it is given data."""
        return self._add(pg.ScatterPlotItem(brush=None, pen=pg.mkPen(colour, width=2), size=17))

    def bars(self, lengths: Series, colour: str) -> None:
        """Add horizontal bars at y = 0, −1, −2 and so on."""
        places = [-number for number in range(len(lengths))]
        self._add(pg.BarGraphItem(x0=0, y=places, height=0.62, width=lengths, brush=colour, pen=pg.mkPen(None)))

    def mark(self, mark: Rule | Band | Diamond) -> None:
        self.view.marks.append(mark)

    def point_at(self, pointer: Rule | Band | None) -> None:
        if pointer != self.view.pointer:
            self.view.pointer = pointer
            self.view.viewport().update()

    def words(
        self, x: float, y: float, text: str, colour: str, anchor: tuple[float, float], fill: str | None = None
    ) -> None:
        """Add plain text at a point."""
        self.view.words.append(Words(QPointF(x, y), text, colour, anchor, fill))

    def _add(self, item: Any) -> Any:
        self.item.addItem(item)
        return item
