"""The views and the armour slots are laid out in whichever arrangement draws the craft largest."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

from ui.drawing.view import Face, Footprint, at, face_of, spread

GAP = 4  # between slots
CLEARANCE = 8  # between a slot and the craft, and between views
_TRAY_HANDICAP = 0.7  # its leader lines are long, so it must be much the largest to be chosen


Sizes = dict[str, QSizeF]  # of the slots, which are all of one width


class Layout(NamedTuple):
    scale: float
    places: list[QTransform]  # one for each view
    slots: dict[str, QRectF]


def find_face(views: Sequence[Footprint], name: str) -> tuple[int, Face] | None:
    """Return the index of the view that shows a face, and the face, or None if no view shows it."""
    found = ((index, view.faces.get(face_of(name))) for index, view in enumerate(views))
    return next(((index, face) for index, face in found if face), None)


def lay_out(
    views: Sequence[Footprint], area: QRectF, names: Sequence[str], slot: QSizeF | None, heights: Mapping[str, float]
) -> Layout:
    """Place the views, and a slot for each named face. A slot is as tall as `slot`, unless `heights` says less."""
    if slot is None or not names:
        return _largest(views, area)
    sizes = {name: QSizeF(slot.width(), heights.get(name, slot.height())) for name in names}
    faces = {name: found for name in names if (found := find_face(views, name))}
    if len(faces) < len(names):
        return _tray(views, area, sizes)
    beside = filter(None, (way(views, area, faces, sizes) for way in (_in_rows, _in_columns, _in_layers)))
    best = max(beside, key=lambda layout: layout.scale, default=None)
    if best and best.scale > _side_by_side(views, area).scale * _TRAY_HANDICAP:
        return best
    tray = _tray(views, area, sizes)
    return best if best and best.scale > tray.scale * _TRAY_HANDICAP else tray


def _largest(views: Sequence[Footprint], room: QRectF) -> Layout:
    return max(_side_by_side(views, room), _stacked(views, room), key=lambda layout: layout.scale)


def _extent(views: Sequence[Footprint]) -> QRectF:
    extent = QRectF()
    for view in views:
        extent = extent.united(view.bounds)
    return extent


def _side_by_side(views: Sequence[Footprint], room: QRectF) -> Layout:
    """Place the views side by side, on one axis."""
    extent, length = _extent(views), sum(view.bounds.width() for view in views)
    gaps = CLEARANCE * (len(views) - 1)
    scale = max(min((room.width() - gaps) / length, room.height() / extent.height()), 0)
    spare = (room.width() - gaps - length * scale) / (len(views) + 1)
    x, y, places = room.left() + spare, room.center().y() - extent.center().y() * scale, []
    for view in views:
        places.append(at(x - view.bounds.left() * scale, y, scale))
        x += view.bounds.width() * scale + CLEARANCE + spare
    return Layout(scale, places, {})


def _stacked(views: Sequence[Footprint], room: QRectF) -> Layout:
    """Stack the views, with bow above bow."""
    extent, height = _extent(views), sum(view.bounds.height() for view in views)
    gaps = CLEARANCE * (len(views) - 1)
    scale = max(min(room.width() / extent.width(), (room.height() - gaps) / height), 0)
    spare = (room.height() - gaps - height * scale) / (len(views) + 1)
    x, y, places = room.center().x() - extent.center().x() * scale, room.top() + spare, []
    for view in views:
        places.append(at(x, y - view.bounds.top() * scale, scale))
        y += view.bounds.height() * scale + CLEARANCE + spare
    return Layout(scale, places, {})


def _room_for(sizes: Iterable[QSizeF]) -> QSizeF:
    return reduce(QSizeF.expandedTo, sizes, QSizeF(0, 0))


def _line_up(wanted: dict[str, tuple[float, float]], low: float, high: float) -> dict[str, float] | None:
    """Return where each slot of a row or column starts, or None if they do not fit.

    `wanted` has the preferred middle and the size of each slot.
    """
    names = sorted(wanted, key=lambda name: wanted[name][0])
    sizes = [wanted[name][1] for name in names]
    if sum(sizes) + GAP * (len(names) - 1) > high - low:
        return None
    # Slots go wider apart where there is room, so that one face's tick boxes do not run on into the next one's.
    gap = max(min(max(sizes, default=0) / 6, (high - low - sum(sizes)) / max(len(names), 1)), GAP)
    firsts = [wanted[name][0] - size / 2 for name, size in zip(names, sizes, strict=True)]
    return dict(zip(names, spread(firsts, [size + gap for size in sizes], low, high + gap), strict=True))


def _in_rows(
    views: Sequence[Footprint], area: QRectF, faces: dict[str, tuple[int, Face]], sizes: Sizes
) -> Layout | None:
    """Place the views side by side, between two rows of slots."""
    upper = {name: face.direction in ("up", "right") for name, (_, face) in faces.items()}
    above, below = (
        _room_for(sizes[name] for name in faces if upper[name] is top).height() + CLEARANCE for top in (True, False)
    )
    layout = _side_by_side(views, area.adjusted(0, above, 0, -below))
    if not layout.scale:
        return None
    craft = layout.places[0].mapRect(_extent(views))
    air = CLEARANCE + min(craft.top() - area.top() - above, _room_for(sizes.values()).height() / 3)
    for top in (True, False):
        wanted = {
            name: (layout.places[index].map(face.anchor).x(), sizes[name].width())
            for name, (index, face) in faces.items()
            if upper[name] is top
        }
        if (starts := _line_up(wanted, area.left(), area.right())) is None:
            return None
        for name, x in starts.items():
            y = craft.top() - air - sizes[name].height() if top else craft.bottom() + air
            layout.slots[name] = QRectF(QPointF(x, y), sizes[name])
    return layout


def _in_columns(
    views: Sequence[Footprint], area: QRectF, faces: dict[str, tuple[int, Face]], sizes: Sizes
) -> Layout | None:
    """Stack the views. The slots of the first view, and of any face that is aft, go left, and the rest go right."""
    slot = _room_for(sizes.values())
    band = slot.width() + CLEARANCE
    layout = _stacked(views, area.adjusted(band, 0, -band, 0))
    if not layout.scale:
        return None
    craft = layout.places[0].mapRect(_extent(views))
    air = min(craft.left() - area.left() - band, slot.width() / 3)
    for first, x in ((True, craft.left() - band - air), (False, craft.right() + CLEARANCE + air)):
        wanted = {}
        for name, (index, face) in faces.items():
            is_aft = face.anchor.x() < views[index].bounds.center().x()
            if (index == 0 or is_aft) == first:
                bounds = layout.places[index].mapRect(views[index].bounds)
                anchor, reach = layout.places[index].map(face.anchor).y(), slot.height() + GAP
                ends = {"up": min(bounds.top(), anchor - reach), "down": max(bounds.bottom(), anchor + reach)}
                wanted[name] = (ends.get(face.direction, anchor), sizes[name].height())
        if (starts := _line_up(wanted, area.top(), area.bottom())) is None:
            return None
        layout.slots.update({name: QRectF(QPointF(x, y), sizes[name]) for name, y in starts.items()})
    return layout


def _in_layers(
    views: Sequence[Footprint], area: QRectF, faces: dict[str, tuple[int, Face]], sizes: Sizes
) -> Layout | None:
    """Stack the views at full width, with a row of slots above, between and below them as needed."""
    slot = _room_for(sizes.values())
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
            name: (places[index].map(face.anchor).x(), slot.width())
            for name, (index, face) in faces.items()
            if rows[name] == row
        }
        if (starts := _line_up(wanted, area.left(), area.right())) is None:
            return None
        slots.update({name: QRectF(QPointF(x, tops[row]), sizes[name]) for name, x in starts.items()})
    return Layout(tight.scale, places, slots)


def _tray(views: Sequence[Footprint], area: QRectF, sizes: Sizes) -> Layout:
    """Place the slots in rows from the bottom right. Shrink them only if they alone would overflow the area."""
    names, slot = list(sizes), _room_for(sizes.values())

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
        slots[name] = QRectF(area.bottomRight() - corner, sizes[name] * shrinkage(across))
    rooms = (
        area.adjusted(0, 0, -odd * step.width() - GAP, -rows * step.height() - GAP),
        area.adjusted(0, 0, 0, -(rows + bool(odd)) * step.height() - GAP),
    )
    # The views go side by side, so that no leader line has to cross the other view.
    best = max((_side_by_side(views, room) for room in rooms), key=lambda layout: layout.scale)
    return best._replace(slots=slots)
