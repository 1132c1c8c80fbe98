"""A Plate: a craft's views on a canvas, with their captions and tallies, ready to paint."""

from collections.abc import Iterator
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QRegion, QTransform

from ui.drawing.canvas import Canvas
from ui.drawing.draw_items import Imprint, Strokes, Words, lettering, stroked, traced, width_of
from ui.drawing.glyph import Style
from ui.drawing.view import Footprint, View
from ui.drawing.view_layout import Needs, Scaffold
from workbench.model.design import Address
from workbench.model.report import Report

_SMALLEST_SCALE = 0.03
_SMALLEST_WITH_WORDS = 0.35


class Plate:
    def __init__(self, canvas: Canvas, report: Report, views: list[View], before: "Plate | None") -> None:
        self.canvas, self.report, self.views = canvas, report, views
        footprints, faces = [Footprint(view.bounds, view.faces) for view in views], list(report.craft.armour)
        needs = Needs(footprints, faces, canvas.area, canvas.slot_size, canvas.slot_heights, canvas.ink)
        scaffold = before.scaffold if before and before.scaffold.needs == needs else Scaffold(needs)
        self.scaffold: Scaffold = scaffold
        self.scale, self.slots = scaffold.scale, scaffold.slots
        visible = self.scale >= _SMALLEST_SCALE
        self._placed = list(zip(views, scaffold.places, strict=True)) if visible else []
        self.imprints = list(self._imprints()) if visible else []  # the lowest first

    def paint(self, painter: QPainter, within: QRegion | None = None) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for imprint in self.imprints:
            if within is None or within.intersects(imprint.room):
                imprint.paint(painter)
        painter.restore()

    @cached_property
    def shapes(self) -> list[tuple[Address, QPainterPath]]:
        """The outlines of the parts on the page, topmost last."""
        return [
            (mark.address, (mark.place * place).map(mark.glyph.outline))
            for view, place in self._placed
            for mark in view.marks
            if mark.address
        ]

    def _imprints(self) -> Iterator[Imprint]:
        scaffold, limiting = self.scaffold, self.report.limiting_faces
        yield from scaffold.lines
        for view, place in self._placed:
            yield from self._marks(view, place)
        if self.canvas.thumbnail:
            return
        if len(limiting) < len(self.report.craft.armour):
            for _, face, place in scaffold.faces(limiting):
                yield traced(Style.HEAVY, place.map(face.edge), scaffold.pens)
        yield from scaffold.dots
        if self.scale >= _SMALLEST_WITH_WORDS:
            for view, place in self._placed:
                yield from self._caption(view, place)
                yield from self._tallies(view, place)

    def _marks(self, view: View, onto_page: QTransform) -> Iterator[Strokes]:
        selected, scaffold = self.canvas.selected or None, self.scaffold
        for mark in view.marks:
            pens = scaffold.selected_pens if mark.address == selected else scaffold.pens
            yield stroked(mark.glyph, mark.place, onto_page, pens)

    @property
    def _type_size(self) -> int:
        return round(min(max(self.scale * 7, 7), 13))

    def _box_for(self, text: str) -> QRectF:
        size = self._type_size
        return QRectF(0, 0, width_of(text, size) + size / 2, size * 1.2)

    def _tallies(self, view: View, place: QTransform) -> Iterator[Imprint]:
        bounds, size = place.mapRect(view.bounds), self._type_size
        for mark in view.marks:
            if mark.tally:
                text, spot = f"×{mark.tally:,}", place.mapRect(mark.bounds)
                box = self._box_for(text)
                box.moveCenter(QPointF(spot.center().x(), spot.bottom()))
                box.moveRight(min(box.right(), bounds.right()))
                box.moveLeft(max(box.left(), bounds.left()))
                box.moveBottom(min(box.bottom(), bounds.bottom()))
                label = QPainterPath()
                label.addRoundedRect(box, size / 3, size / 3)
                yield traced(Style.BAY, label, self.scaffold.pens)
                yield Words(box, text, lettering(size), self.canvas.ink.line)

    def _caption(self, view: View, place: QTransform) -> Iterator[Words]:
        """In a corner of the view, if one is free."""
        bounds, box, leaders = place.mapRect(view.bounds), self._box_for(view.caption), self.scaffold.leaders
        for move, corner in (
            (box.moveTopRight, bounds.topRight()),
            (box.moveTopLeft, bounds.topLeft()),
            (box.moveBottomRight, bounds.bottomRight()),
            (box.moveBottomLeft, bounds.bottomLeft()),
        ):
            move(corner)
            covers = place.inverted()[0].mapRect(box).intersects
            if not leaders.intersects(box) and not any(covers(mark.bounds) for mark in view.marks):
                yield Words(box, view.caption, lettering(self._type_size), self.canvas.ink.faint)
                return
