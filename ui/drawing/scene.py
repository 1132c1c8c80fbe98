"""A scene holds a craft's views on a canvas, with their captions and tallies, ready to paint."""

from collections.abc import Iterator
from functools import cached_property

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from ui.drawing.canvas import Canvas
from ui.drawing.draw_items import DrawItem, PathItem, TextItem, glyph_item, label_font, path_item, width_of
from ui.drawing.glyph import PathStyle
from ui.drawing.labels import LABEL_SIZE
from ui.drawing.view import Footprint, View
from ui.drawing.view_layout import LayoutInputs, ViewLayout
from workbench.model.design import Address
from workbench.model.report import Report

_SMALLEST_SCALE = 0.03
_SMALLEST_WITH_WORDS = 0.35
_SMALLEST_LABEL, _LARGEST_LABEL = 5, 12


class SchematicScene:
    def __init__(self, canvas: Canvas, report: Report, views: list[View], before: "SchematicScene | None") -> None:
        self.canvas, self.report, self.views = canvas, report, views
        footprints, faces = [Footprint(view.bounds, view.faces) for view in views], list(report.craft.armour)
        needs = LayoutInputs(
            footprints, faces, canvas.area, canvas.slot_size, canvas.slot_heights, canvas.ink, canvas.pixel_ratio
        )
        view_layout = before.view_layout if before and before.view_layout.needs == needs else ViewLayout(needs)
        self.view_layout: ViewLayout = view_layout
        self.scale, self.slots = view_layout.scale, view_layout.slots
        visible = self.scale >= _SMALLEST_SCALE
        self._placed = list(zip(views, view_layout.places, strict=True)) if visible else []
        self.items = list(self._items()) if visible else []  # the lowest first

    def paint(self, painter: QPainter, within: QRect | None = None) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for item in self.items:
            if within is None or within.intersects(item.room):
                item.paint(painter)
        painter.restore()

    @cached_property
    def shapes(self) -> list[tuple[Address, QPainterPath]]:
        """Return the outlines of the parts on the page, the topmost last."""
        return [
            (mark.address, (mark.place * place).map(mark.glyph.outline))
            for view, place in self._placed
            for mark in view.marks
            if mark.address
        ]

    def _items(self) -> Iterator[DrawItem]:
        view_layout, limiting = self.view_layout, self.report.limiting_faces
        yield from view_layout.lines
        for view, place in self._placed:
            yield from self._marks(view, place)
        if self.canvas.thumbnail:
            return
        if len(limiting) < len(self.report.craft.armour):
            for _, face, place in view_layout.faces(limiting):
                yield path_item(PathStyle.HEAVY, place.map(face.edge), view_layout.pens)
        yield from view_layout.dots
        if self.scale >= _SMALLEST_WITH_WORDS:
            for view, place in self._placed:
                yield from self._caption(view, place)
                yield from self._tallies(view, place)
                yield from self._labels(view, place)

    def _marks(self, view: View, onto_page: QTransform) -> Iterator[PathItem]:
        selected, view_layout = self.canvas.selected or None, self.view_layout
        for mark in view.marks:
            pens = view_layout.selected_pens if mark.address == selected else view_layout.pens
            yield glyph_item(mark.glyph, mark.place, onto_page, pens)

    @property
    def _type_size(self) -> int:
        return round(min(max(self.scale * 7, 7), 13))

    def _box_for(self, text: str) -> QRectF:
        size = self._type_size
        return QRectF(0, 0, width_of(text, size) + size / 2, size * 1.2)

    def _tallies(self, view: View, place: QTransform) -> Iterator[DrawItem]:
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
                yield path_item(PathStyle.BAY, label, self.view_layout.pens)
                yield TextItem(box, text, label_font(size), self.canvas.ink.line)

    def _labels(self, view: View, place: QTransform) -> Iterator[TextItem]:
        size = min(int(LABEL_SIZE * self.scale), _LARGEST_LABEL)
        if size >= _SMALLEST_LABEL:
            for text, box in view.labels:
                yield TextItem(place.mapRect(box), text, label_font(size), self.canvas.ink.line)

    def _caption(self, view: View, place: QTransform) -> Iterator[TextItem]:
        """Yield a view's caption in a corner of the view, if one is free."""
        bounds, box, leaders = (place.mapRect(view.bounds), self._box_for(view.caption), self.view_layout.leaders)
        for move, corner in (
            (box.moveTopRight, bounds.topRight()),
            (box.moveTopLeft, bounds.topLeft()),
            (box.moveBottomRight, bounds.bottomRight()),
            (box.moveBottomLeft, bounds.bottomLeft()),
        ):
            move(corner)
            covers = place.inverted()[0].mapRect(box).intersects
            if not leaders.intersects(box) and not any(covers(mark.bounds) for mark in view.marks):
                yield TextItem(box, view.caption, label_font(self._type_size), self.canvas.ink.faint)
                return
