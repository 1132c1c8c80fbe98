"""Painting a craft's views on a canvas, with their captions, tallies and leader lines."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetricsF, QPainterPath, QPen, QTransform

from ui.drawing.canvas import Canvas, Ink
from ui.drawing.glyph import Style, oval, through
from ui.drawing.layout import Layout, find_face, lay_out
from ui.drawing.leaders import leader, there_and_back
from ui.drawing.view import Face, View
from ui.fonts import unhinted
from workbench.report import Report

_MARGIN = 3
_SMALLEST_SCALE = 0.03
_SMALLEST_WITH_WORDS = 0.35

Pens = dict[Style, tuple[QPen, QBrush]]


def paint(canvas: Canvas, report: Report, views: Iterable[View]) -> None:
    if canvas.overhead:
        shown = list(views)[-1:]
    elif canvas.thumbnail:
        shown = [next(iter(views))]
    else:
        shown = list(views)
    area = canvas.area
    if min(area.width(), area.height()) > 2 * _MARGIN:
        area = area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
    layout = lay_out(shown, area, list(report.craft.armour), canvas.slot_size, canvas.slot_heights)
    canvas.slots.update(layout.slots)
    if layout.scale < _SMALLEST_SCALE:
        return
    plate = _Plate(canvas, shown, layout)
    routes, leaders = plate.leaders(), QPainterPath()
    for route in routes:
        leaders.addPath(there_and_back(route))
        plate.trace(Style.FAINT, through(route))
    for view, place in zip(shown, layout.places, strict=True):
        plate.marks(view, place)
    if canvas.thumbnail:
        return
    if len(report.limiting_faces) < len(report.craft.armour):
        plate.stress(report.limiting_faces)
    plate.dots(route[-1] for route in routes)
    if layout.scale >= _SMALLEST_WITH_WORDS:
        plate.words(leaders)


def _pens(ink: Ink, weight: float, *, selected: bool) -> Pens:
    def pen(colour: QColor, width: float = 1) -> QPen:
        return QPen(colour, width * weight, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)

    thin, faint, empty = pen(ink.line), pen(ink.faint, 0.8), QBrush()
    axis = QPen(faint)
    axis.setDashPattern([16, 5, 2, 5])
    part, plain = (ink.accent, ink.accent) if selected else (ink.part, ink.hull)
    return {
        Style.HULL: (pen(ink.line, 1.7), empty),
        Style.PLAIN: (thin, QBrush(plain)),
        Style.PART: (thin, QBrush(part)),
        Style.GLASS: (thin, QBrush(ink.accent if selected else ink.glass)),
        Style.DARK: (QPen(Qt.PenStyle.NoPen), QBrush(ink.line)),
        Style.BAY: (faint, QBrush(ink.ground)),
        Style.SHADE: (QPen(Qt.PenStyle.NoPen), QBrush(part)),
        Style.LINE: (thin, empty),
        Style.FAINT: (faint, empty),
        Style.AXIS: (axis, empty),
        Style.HEAVY: (pen(ink.line, 4.2), empty),
    }


class _Plate:
    """Paths are scaled, not the painter, so that lines and words keep their weight at any size."""

    def __init__(self, canvas: Canvas, views: Sequence[View], layout: Layout) -> None:
        self.canvas, self.painter, self.views, self.layout = canvas, canvas.painter, views, layout
        # Qt draws a line of up to one pixel several times faster than a wider one.
        self.weight = min(max(layout.scale, 0.6), 1)
        self.pens = _pens(canvas.ink, self.weight, selected=False)

    def trace(self, style: Style, path: QPainterPath) -> None:
        pen, brush = self.pens[style]
        self.painter.setPen(pen)
        self.painter.setBrush(brush)
        self.painter.drawPath(path)

    def marks(self, view: View, place: QTransform) -> None:
        canvas, painter, in_hand = self.canvas, self.painter, None
        for mark in view.marks:
            onto_page, pens = mark.place * place, self.pens
            if mark.address:
                canvas.shapes.append((mark.address, onto_page.map(mark.glyph.outline)))
                if mark.address == canvas.selected:
                    pens = _pens(canvas.ink, self.weight, selected=True)
            for style, path in mark.glyph.layers:
                if in_hand is not pens[style]:
                    pen, brush = in_hand = pens[style]
                    painter.setPen(pen)
                    painter.setBrush(brush)
                painter.drawPath(onto_page.map(path))

    def _faces(self, names: Iterable[str]) -> Iterable[tuple[str, Face, QTransform]]:
        for name in names:
            if found := find_face(self.views, name):
                yield name, found[1], self.layout.places[found[0]]

    def stress(self, names: Iterable[str]) -> None:
        for _, face, place in self._faces(names):
            self.trace(Style.HEAVY, place.map(face.edge))

    def leaders(self) -> list[list[QPointF]]:
        slots = self.layout.slots
        found = (leader(name, slots, face, place) for name, face, place in self._faces(slots))
        return [route for route in found if route]

    def dots(self, points: Iterable[QPointF]) -> None:
        for point in points:
            self.trace(Style.DARK, oval(point.x(), point.y(), 2.6 * self.weight))

    def words(self, leaders: QPainterPath) -> None:
        # A size in points would be scaled twice on paper: by the painter, and by the printer's resolution.
        size = round(min(max(self.layout.scale * 7, 7), 13))
        lettering = unhinted(size, bold=True)
        self.painter.setFont(lettering)
        metrics = QFontMetricsF(lettering)

        def room_for(text: str) -> QRectF:
            return QRectF(0, 0, metrics.horizontalAdvance(text) + size / 2, size * 1.2)

        for view, place in zip(self.views, self.layout.places, strict=True):
            bounds = place.mapRect(view.bounds)
            self._caption(view, place, room_for(view.caption), leaders)
            for mark in view.marks:
                if mark.tally:
                    text, spot = f"×{mark.tally:,}", place.mapRect(mark.bounds)
                    room = room_for(text)
                    room.moveCenter(QPointF(spot.center().x(), spot.bottom()))
                    room.moveRight(min(room.right(), bounds.right()))
                    room.moveLeft(max(room.left(), bounds.left()))
                    room.moveBottom(min(room.bottom(), bounds.bottom()))
                    label = QPainterPath()
                    label.addRoundedRect(room, size / 3, size / 3)
                    self.trace(Style.BAY, label)
                    self._write(text, room, self.canvas.ink.line)

    def _caption(self, view: View, place: QTransform, room: QRectF, leaders: QPainterPath) -> None:
        """In a corner of the view, if one is free."""
        bounds = place.mapRect(view.bounds)
        for move, corner in (
            (room.moveTopRight, bounds.topRight()),
            (room.moveTopLeft, bounds.topLeft()),
            (room.moveBottomRight, bounds.bottomRight()),
            (room.moveBottomLeft, bounds.bottomLeft()),
        ):
            move(corner)
            taken = place.inverted()[0].mapRect(room)
            if not leaders.intersects(room) and not any(mark.bounds.intersects(taken) for mark in view.marks):
                self._write(view.caption, room, self.canvas.ink.faint)
                return

    def _write(self, text: str, room: QRectF, colour: QColor) -> None:
        self.painter.setPen(colour)
        self.painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
