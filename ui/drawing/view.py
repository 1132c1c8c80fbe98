"""A view is one picture of a craft, as glyphs in the craft's own units. It has no page size or colours."""

from dataclasses import dataclass, field
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from ui.drawing.glyph import Glyph
from workbench.model.design import Address


class PlacedGlyph(NamedTuple):
    glyph: Glyph
    place: QTransform
    bounds: QRectF
    address: Address  # empty for what belongs to the frame
    tally: int  # how many the mark stands for, if not all of them are drawn


class Face(NamedTuple):
    direction: str  # in which it looks on the page: "up", "down", "left" or "right"
    anchor: QPointF  # where its leader line ends
    edge: QPainterPath


class Footprint(NamedTuple):
    """A footprint holds what a layout needs to know of a view."""

    bounds: QRectF
    faces: dict[str, Face]


class Label(NamedTuple):
    text: str
    box: QRectF


@dataclass
class View:
    caption: str
    marks: list[PlacedGlyph] = field(default_factory=list)  # the lowest first
    faces: dict[str, Face] = field(default_factory=dict)
    bounds: QRectF = field(default_factory=QRectF)
    labels: list[Label] = field(default_factory=list)
    bare: "View | None" = None  # the craft without its labels and its scale, if it has any

    def add(self, glyph: Glyph, place: QTransform | None = None, address: Address = (), tally: int = 0) -> None:
        place = place or QTransform()
        bounds = place.mapRect(glyph.bounds)
        self.marks.append(PlacedGlyph(glyph, place, bounds, address, tally))
        self.bounds |= bounds

    def begin_labels(self) -> None:
        """A thumbnail leaves out whatever is added after this."""
        self.bare = View(self.caption, list(self.marks), self.faces, QRectF(self.bounds))


def at(x: float, y: float, scale: float = 1, *, flip: int = 1, mirror: int = 1) -> QTransform:
    """Return a transform that places a glyph. A `flip` of -1 inverts it, and a `mirror` of -1 points it astern."""
    return QTransform(scale * mirror, 0, 0, scale * flip, x, y)


def turned(x: float, y: float, degrees: float = 0, scale: float = 1) -> QTransform:
    """Return a transform that places a glyph and turns it clockwise."""
    return at(x, y, scale).rotate(degrees)


def face_of(name: str) -> str:
    """Return the drawings' name for a game's face."""
    return "back" if name == "rear" else name


def spread(wanted: list[float], sizes: list[float], low: float, high: float) -> list[float]:
    """Return where things in a row start: in order, near `wanted`, clear of each other and within range."""
    starts, edge = [], low
    for start, size in zip(wanted, sizes, strict=True):
        starts.append(max(start, edge))
        edge = starts[-1] + size
    for index in reversed(range(len(starts))):
        high = starts[index] = min(starts[index], high - sizes[index])
    return starts
