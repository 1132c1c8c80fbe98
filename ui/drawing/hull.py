"""Subs and sleds share this streamlined body."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from ui.drawing.glyph import AXIS, Glyph, lines, through
from ui.drawing.view import Face, View

_STEPS = 20


@dataclass(frozen=True)
class Hull:
    """A hull has its stern at x = 0 and its axis at y = 0. A station runs from 0 at the stern to 1 at the bow."""

    length: float
    radius: float
    tail: float  # the station at which the taper aft begins
    nose: float  # and the one at which the bow begins to round
    stern: float = 9  # the radius there

    def half(self, x: float) -> float:
        """Return the distance from the axis to the skin at `x`."""
        station = min(max(x / self.length, 0), 1)
        if station < self.tail:
            return self.radius - (self.radius - self.stern) * (1 - station / self.tail) ** 2
        along = max(station - self.nose, 0) / (1 - self.nose)
        return float(self.radius * max(1 - along**2, 0) ** 0.5)

    def bow(self, y: float) -> float:
        """Return the x of the bow's skin at height `y`."""
        along = max(1 - (y / self.radius) ** 2, 0) ** 0.5
        return float(self.length * (self.nose + (1 - self.nose) * along))

    def point(self, station: float, side: float) -> QPointF:
        """Return a point at a station. A `side` of -1 is on the upper skin, and 1 on the lower."""
        return QPointF(station * self.length, side * self.half(station * self.length))

    def outline(self) -> QPainterPath:
        radius, tail, nose = self.radius, self.tail * self.length, self.nose * self.length
        path = QPainterPath(QPointF(0, -self.stern))
        path.quadTo(tail / 2, -radius, tail, -radius)
        path.arcTo(2 * nose - self.length, -radius, 2 * (self.length - nose), 2 * radius, 90, -180)
        path.lineTo(tail, radius)
        path.quadTo(tail / 2, radius, 0, self.stern)
        path.closeSubpath()
        return path

    def run(self, start: float, end: float, side: float) -> list[QPointF]:
        """Return points along the skin, closer together towards the bow, where it bends most."""
        low, high = (1 - start) ** 0.5, (1 - end) ** 0.5
        return [self.point(1 - (low + (high - low) * step / _STEPS) ** 2, side) for step in range(_STEPS + 1)]

    def band(self, start: float, end: float, upper: float, lower: float) -> QPainterPath:
        """Return the shape between two stations and two sides."""
        path = through(self.run(start, end, upper) + self.run(end, start, lower))
        path.closeSubpath()
        return path

    def ribs(self, stations: list[float], reach: float = 1) -> QPainterPath:
        path = QPainterPath()
        for station in stations:
            path.moveTo(self.point(station, -reach))
            path.lineTo(self.point(station, reach))
        return path

    def axis(self) -> Glyph:
        return Glyph((AXIS, lines(f"-32,0 {self.length + 14},0")))


@lru_cache(maxsize=32)
def _faces(hull: Hull) -> dict[str, Face]:
    def flank(direction: str, side: int, station: float) -> Face:
        return Face(direction, hull.point(station, side), through(hull.run(0.12, 0.94, side)))

    stern = through(hull.run(0.12, 0, -1) + hull.run(0, 0.12, 1))
    bow = through(hull.run(0.94, 1, -1) + hull.run(1, 0.94, 1))
    return {
        "back": Face("left", hull.point(0, 1), stern),
        "top": flank("up", -1, 0.24),
        "under": flank("down", 1, 0.24),
        "front": Face("right", hull.point(1, 0), bow),
        "left": flank("up", -1, 0.86),
        "right": flank("down", 1, 0.86),
    }


def side_view(hull: Hull) -> View:
    return View("PROFILE", faces={name: _faces(hull)[name] for name in ("back", "top", "under")})


def top_view(hull: Hull) -> View:
    return View("PLAN", faces={name: _faces(hull)[name] for name in ("front", "left", "right")})
