"""A view layout holds the places of the views and the armour slots, and the leader lines between them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainterPath, QTransform

from ui.drawing.canvas import DrawingColours
from ui.drawing.draw_items import Pens, path_item
from ui.drawing.glyph import PathStyle, oval, through
from ui.drawing.layout import find_face, lay_out
from ui.drawing.leaders import leader, there_and_back
from ui.drawing.view import Face, Footprint

_MARGIN = 3
_pens = lru_cache(maxsize=8)(Pens)


class LayoutInputs(NamedTuple):
    """A view layout depends only on these inputs. Most edits leave them as they were."""

    footprints: Sequence[Footprint]
    faces: Sequence[str]
    area: QRectF
    slot_size: QSizeF | None
    slot_heights: Mapping[str, float]
    ink: DrawingColours
    pixel_ratio: float


class ViewLayout:
    def __init__(self, needs: LayoutInputs) -> None:
        self.needs, area = needs, needs.area
        if min(area.width(), area.height()) > 2 * _MARGIN:
            area = area.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        layout = lay_out(needs.footprints, area, needs.faces, needs.slot_size, needs.slot_heights)
        self.scale, self.places, self.slots = layout
        weight = min(max(self.scale, 0.6), 1)
        self.pens = _pens(needs.ink, weight, needs.pixel_ratio, selected=False)
        self.selected_pens = _pens(needs.ink, weight, needs.pixel_ratio, selected=True)
        found = (leader(name, self.slots, face, place) for name, face, place in self.faces(self.slots))
        routes = [route for route in found if route]
        self.lines = [path_item(PathStyle.FAINT, through(route), self.pens) for route in routes]
        radius = 2.6 * weight
        self.dots = [path_item(PathStyle.DARK, oval(end.x(), end.y(), radius), self.pens) for *_, end in routes]
        self.leaders = QPainterPath()
        for route in routes:
            self.leaders.addPath(there_and_back(route))

    def faces(self, names: Iterable[str]) -> Iterator[tuple[str, Face, QTransform]]:
        for name in names:
            if found := find_face(self.needs.footprints, name):
                yield name, found[1], self.places[found[0]]
