"""Several swimmers in one view: a leader, and smaller ones behind."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from ui.drawing.view import at

# Across and down from the leader, in its own lengths and heights, and the size.
_STATIONS = ((0, 0, 1), (-0.78, -0.44, 0.56), (-0.84, 0.4, 0.56), (-1.3, -0.26, 0.4), (-1.36, 0.26, 0.4))


def formation(count: int, leader: QRectF) -> list[QTransform]:
    """The places of up to five, the farthest first."""
    places = [at(x * leader.width(), y * leader.height(), size) for x, y, size in _STATIONS[: max(count, 1)]]
    return places[::-1]
