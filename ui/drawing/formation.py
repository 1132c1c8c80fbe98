"""A formation shows several swimmers in one view, with smaller ones behind a leader."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from ui.drawing.view import at

# Each station is an offset across and down from the leader, in the leader's lengths and heights, and a scale.
_STATIONS = ((0, 0, 1), (-0.78, -0.44, 0.56), (-0.84, 0.4, 0.56), (-1.3, -0.26, 0.4), (-1.36, 0.26, 0.4))


def formation(count: int, leader: QRectF) -> list[QTransform]:
    """Return the places of up to five swimmers, the farthest first."""
    places = [at(x * leader.width(), y * leader.height(), size) for x, y, size in _STATIONS[: max(count, 1)]]
    return places[::-1]
