"""Where the views and the armour slots go: whichever arrangement draws the craft largest."""

from bisect import bisect
from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

from ui.drawing.view import Face, View, at, face_of, spread

GAP = 4  # between slots
CLEARANCE = 8  # between a slot and the craft, and between views
_TRAY_HANDICAP = 0.7  # its leader lines are long, so it must be much the largest to be chosen


class Layout(NamedTuple):
    scale: float
    places: list[QTransform]  # one for each view
    slots: dict[str, QRectF]


def find_face(views: Sequence[View], name: str) -> tuple[int, Face] | None:
    """The face, and the index of the view that shows it."""
    found = ((index, view.faces.get(face_of(name))) for index, view in enumerate(views))
    return next(((index, face) for index, face in found if face), None)


def lay_out(views: Sequence[View], area: QRectF, names: Sequence[str], slot: QSizeF | None) -> Layout:
    if slot is None or not names:
        return _largest(views, area)
    faces = {name: found for name in names if (found := find_face(views, name))}
    if len(faces) < len(names):
        return _tray(views, area, names, slot)
    beside = filter(None, (way(views, area, faces, slot) for way in (_in_rows, _in_columns, _in_layers)))
    best = max(beside, key=lambda layout: layout.scale, default=None)
    if best and best.scale > _side_by_side(views, area).scale * _TRAY_HANDICAP:
        return best
    tray = _tray(views, area, names, slot)
    return best if best and best.scale > tray.scale * _TRAY_HANDICAP else tray


def _largest(views: Sequence[View], room: QRectF) -> Layout:
    return max(_side_by_side(views, room), _stacked(views, room), key=lambda layout: layout.scale)


def _extent(views: Sequence[View]) -> QRectF:
    extent = QRectF()
    for view in views:
        extent = extent.united(view.bounds)
    return extent


def _side_by_side(views: Sequence[View], room: QRectF) -> Layout:
    """On one axis."""
    extent, length = _extent(views), sum(view.bounds.width() for view in views)
    gaps = CLEARANCE * (len(views) - 1)
    scale = max(min((room.width() - gaps) / length, room.height() / extent.height()), 0)
    spare = (room.width() - gaps - length * scale) / (len(views) + 1)
    x, y, places = room.left() + spare, room.center().y() - extent.center().y() * scale, []
    for view in views:
        places.append(at(x - view.bounds.left() * scale, y, scale))
        x += view.bounds.width() * scale + CLEARANCE + spare
    return Layout(scale, places, {})


def _stacked(views: Sequence[View], room: QRectF) -> Layout:
    """With bow above bow."""
    extent, height = _extent(views), sum(view.bounds.height() for view in views)
    gaps = CLEARANCE * (len(views) - 1)
    scale = max(min(room.width() / extent.width(), (room.height() - gaps) / height), 0)
    spare = (room.height() - gaps - height * scale) / (len(views) + 1)
    x, y, places = room.center().x() - extent.center().x() * scale, room.top() + spare, []
    for view in views:
        places.append(at(x, y - view.bounds.top() * scale, scale))
        y += view.bounds.height() * scale + CLEARANCE + spare
    return Layout(scale, places, {})


def _line_up(wanted: dict[str, float], size: float, low: float, high: float) -> dict[str, float] | None:
    """Where each slot of a row or a column starts, given where it wants its middle."""
    names = sorted(wanted, key=wanted.__getitem__)
    if len(names) * (size + GAP) > high + GAP - low:
        return None
    # Wider apart where there is room, so that one face's tick boxes do not run on into the next one's.
    gap = max(min(size / 6, (high - low) / max(len(names), 1) - size), GAP)
    starts = spread([wanted[name] - size / 2 for name in names], [size + gap] * len(names), low, high + gap)
    return dict(zip(names, starts, strict=True))


def _in_rows(
    views: Sequence[View], area: QRectF, faces: dict[str, tuple[int, Face]], slot: QSizeF
) -> Layout | None:
    """The views side by side, between two rows of slots."""
    band = slot.height() + CLEARANCE
    layout = _side_by_side(views, area.adjusted(0, band, 0, -band))
    if not layout.scale:
        return None
    craft = layout.places[0].mapRect(_extent(views))
    air = min(craft.top() - area.top() - band, slot.height() / 3)
    rows = {("up", "right"): craft.top() - band - air, ("down", "left"): craft.bottom() + CLEARANCE + air}
    for directions, y in rows.items():
        wanted = {
            name: layout.places[index].map(face.anchor).x()
            for name, (index, face) in faces.items()
            if face.direction in directions
        }
        if (starts := _line_up(wanted, slot.width(), area.left(), area.right())) is None:
            return None
        layout.slots.update({name: QRectF(QPointF(x, y), slot) for name, x in starts.items()})
    return layout


def _in_columns(
    views: Sequence[View], area: QRectF, faces: dict[str, tuple[int, Face]], slot: QSizeF
) -> Layout | None:
    """The views stacked, with the first one's slots to the left and the rest to the right."""
    band = slot.width() + CLEARANCE
    layout = _stacked(views, area.adjusted(band, 0, -band, 0))
    if not layout.scale:
        return None
    craft = layout.places[0].mapRect(_extent(views))
    air = min(craft.left() - area.left() - band, slot.width() / 3)
    for first, x in ((True, craft.left() - band - air), (False, craft.right() + CLEARANCE + air)):
        wanted = {}
        for name, (index, face) in faces.items():
            if (index == 0) == first:
                bounds = layout.places[index].mapRect(views[index].bounds)
                anchor, reach = layout.places[index].map(face.anchor).y(), slot.height() + GAP
                ends = {"up": min(bounds.top(), anchor - reach), "down": max(bounds.bottom(), anchor + reach)}
                wanted[name] = ends.get(face.direction, anchor)
        if (starts := _line_up(wanted, slot.height(), area.top(), area.bottom())) is None:
            return None
        layout.slots.update({name: QRectF(QPointF(x, y), slot) for name, y in starts.items()})
    return layout


def _in_layers(
    views: Sequence[View], area: QRectF, faces: dict[str, tuple[int, Face]], slot: QSizeF
) -> Layout | None:
    """The views stacked at full width, with a row of slots above, between and below them as needed."""
    rows = {name: index + (face.direction != "up") for name, (index, face) in faces.items()}
    used, band = sorted(set(rows.values())), slot.height() + CLEARANCE
    tight = _stacked(views, area.adjusted(0, 0, 0, -band * len(used)))
    if not tight.scale:
        return None
    places = [place * at(0, band * bisect(used, index)) for index, place in enumerate(tight.places)]
    bounds = [place.mapRect(view.bounds) for view, place in zip(views, places, strict=True)]
    tops = [bounds[0].top() - band]
    tops += [(upper.bottom() + lower.top() - slot.height()) / 2 for upper, lower in pairwise(bounds)]
    tops += [bounds[-1].bottom() + CLEARANCE]
    slots = {}
    for row in used:
        wanted = {
            name: places[index].map(face.anchor).x()
            for name, (index, face) in faces.items()
            if rows[name] == row
        }
        if (starts := _line_up(wanted, slot.width(), area.left(), area.right())) is None:
            return None
        slots.update({name: QRectF(QPointF(x, tops[row]), slot) for name, x in starts.items()})
    return Layout(tight.scale, places, slots)


def _tray(views: Sequence[View], area: QRectF, names: Sequence[str], slot: QSizeF) -> Layout:
    """Slots in rows from the bottom right. They shrink only if the area could not hold them even alone."""

    def shrinkage(across: int) -> float:
        down = ceil(len(names) / across)
        width, height = across * (slot.width() + GAP) - GAP, down * (slot.height() + GAP) - GAP
        return max(min(area.width() / max(width, 1), area.height() / max(height, 1), 1), 0)

    def from_the_right(name: str) -> tuple[int, float]:
        index, face = find_face(views, name) or (0, None)
        return -index, -face.anchor.x() if face else 0

    across = max(range(len(names), 0, -1), key=shrinkage)
    size, step = slot * shrinkage(across), (slot + QSizeF(GAP, GAP)) * shrinkage(across)
    ordered = sorted(names, key=from_the_right)
    rows, odd = divmod(len(names), across)
    ordered = ordered[odd:] + ordered[:odd]
    slots = {}
    for number, name in enumerate(ordered):
        row, column = divmod(number, across)
        corner = QPointF(column * step.width() + size.width(), row * step.height() + size.height())
        slots[name] = QRectF(area.bottomRight() - corner, size)
    rooms = (
        area.adjusted(0, 0, -odd * step.width() - GAP, -rows * step.height() - GAP),
        area.adjusted(0, 0, 0, -(rows + bool(odd)) * step.height() - GAP),
    )
    # Side by side, so that no leader line has to cross the other view.
    best = max((_side_by_side(views, room) for room in rooms), key=lambda layout: layout.scale)
    return best._replace(slots=slots)
