"""A glyph is a small picture in a craft's own units, with x towards the bow and y down."""

from enum import IntEnum, auto
from functools import cached_property, lru_cache, reduce
from math import inf

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF


class PathStyle(IntEnum):
    PLAIN = auto()
    PART = auto()
    GLASS = auto()
    DARK = auto()
    BAY = auto()  # where the hull is cut away
    SHADE = auto()
    LINE = auto()
    FAINT = auto()
    AXIS = auto()
    HULL = auto()  # a bold outline
    HEAVY = auto()  # a face that limits depth


PLAIN, PART, GLASS, DARK, BAY, SHADE, LINE, FAINT, AXIS, HULL, HEAVY = PathStyle


class Glyph:
    """A glyph holds paths with their styles, the lowest layer first."""

    def __init__(self, *layers: tuple[PathStyle, QPainterPath]) -> None:
        self.layers = layers
        self.bounds: QRectF = reduce(QRectF.united, (path.boundingRect() for _, path in layers))

    @cached_property
    def outline(self) -> QPainterPath:
        return reduce(QPainterPath.united, (path for style, path in self.layers if style < LINE))


def _numbers(text: str) -> list[list[float]]:
    return [[float(number) for number in group.split(",")] for group in text.split()]


def _points(text: str) -> list[QPointF]:
    return [QPointF(x, y) for x, y in _numbers(text)]


def through(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path


def lines(text: str) -> QPainterPath:
    """Return open runs of points, from text such as "0,0 5,0 5,5; 0,9 5,9"."""
    path = QPainterPath()
    for run in text.split(";"):
        path.addPolygon(QPolygonF(_points(run)))
    return path


def polygon(text: str, rounding: float = 0) -> QPainterPath:
    """Return a closed shape. Each corner is rounded over `rounding` units, or half of a shorter side."""
    if not rounding:
        path = lines(text)
    else:
        path, corners = QPainterPath(), _points(text)
        for index, corner in enumerate(corners):
            before = _towards(corner, corners[index - 1], rounding)
            if index:
                path.lineTo(before)
            else:
                path.moveTo(before)
            path.quadTo(corner, _towards(corner, corners[(index + 1) % len(corners)], rounding))
    path.closeSubpath()
    return path


def blob(text: str) -> QPainterPath:
    """Return a closed shape whose corners are all fully rounded."""
    return polygon(text, inf)


def limb(text: str) -> QPainterPath:
    """Return a smooth, tapering shape along joints that are given as "x,y,radius"."""
    joints = [complex(x, y) for x, y, _ in _numbers(text)]
    radii = [radius for _, _, radius in _numbers(text)]
    left, right, ends = [], [], []
    for index, (joint, radius) in enumerate(zip(joints, radii, strict=True)):
        before, after = joints[max(index - 1, 0)], joints[min(index + 1, len(joints) - 1)]
        along = (after - before) / abs(after - before) * radius
        left.append(joint + along * 1j)
        right.append(joint - along * 1j)
        ends.append(along)
    first, last = -ends[0], ends[-1]
    tip = [joints[-1] + last * (1 + side * 0.7j) for side in (1, -1)]
    root = [joints[0] + first * (1 + side * 0.7j) for side in (1, -1)]
    ring = [*left, *tip, *right[::-1], *root]
    return polygon(" ".join(f"{point.real},{point.imag}" for point in ring), 14)


def _towards(start: QPointF, end: QPointF, distance: float) -> QPointF:
    step = end - start
    return start + step * min(distance / QPointF.dotProduct(step, step) ** 0.5, 0.5)


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(x, y, width, height, radius, radius)
    return path


@lru_cache(maxsize=32)  # A glyph that is made anew at each edit would crowd the cache of draw items.
def box_glyph(style: PathStyle, x: float, y: float, width: float, height: float, radius: float) -> Glyph:
    return Glyph((style, box(x, y, width, height, radius)))


def oval(x: float, y: float, across: float, down: float | None = None) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), across, down or across)
    return path
