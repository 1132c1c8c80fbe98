"""A leader is the line from an armour slot to its face."""

from math import copysign

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from ui.drawing.glyph import through
from ui.drawing.view import Face

_STAND_OFF = {"up": -24, "down": 24}  # in a craft's units: enough to clear its tail fins


def leader(name: str, slots: dict[str, QRectF], face: Face, place: QTransform) -> list[QPointF]:
    """Route a line squarely out of a slot, then aslant to its face. Return [] if it would mislead or cross a slot."""
    slot, end = slots[name], place.map(face.anchor)
    if face.direction == "up" and slot.top() > end.y():
        return []
    run, inset = end - slot.center(), slot.height() / 8
    across, down = abs(run.x()) - slot.width() / 2, abs(run.y()) - slot.height() / 2

    height = place.map(face.anchor + QPointF(0, _STAND_OFF.get(face.direction, 0))).y()
    height = min(max(height, slot.top() + inset), slot.bottom() - inset)
    side = QPointF(slot.right() if run.x() > 0 else slot.left(), height)
    level = [side, side + QPointF(copysign(max(across - abs(end.y() - height) * 0.6, 0), run.x()), 0), end]

    edge = QPointF(slot.center().x(), slot.bottom() if run.y() > 0 else slot.top())
    upright = [edge, edge + QPointF(0, copysign(max(down - abs(run.x()), 0), run.y())), end]

    others = [room for other, room in slots.items() if other != name]
    for route in (level, upright) if across > down else (upright, level):
        line = there_and_back(route)
        if not any(map(line.intersects, filter(line.controlPointRect().intersects, others))):
            return route
    return []


def there_and_back(route: list[QPointF]) -> QPainterPath:
    """Return a path along the route and back. Qt tests a path as the area that it encloses, and this has none."""
    return through(route + route[-2::-1])
