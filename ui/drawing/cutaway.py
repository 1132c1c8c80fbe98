"""A cutaway shows a sub or a sled to scale, with everything in it filling its true share."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import pi
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from ui.drawing import kit, people, sub
from ui.drawing.glyph import BAY, DARK, FAINT, GLASS, HULL, PART, PLAIN, Glyph, PathStyle, box, through
from ui.drawing.hull import Hull
from ui.drawing.hull_shapes import SHAPES, HullShape
from ui.drawing.labels import Callout, add_callouts, add_person, add_scale_bar
from ui.drawing.looks import LOOSE, STANDING
from ui.drawing.regions import Region
from ui.drawing.view import View, at
from workbench.model.report import Report
from workbench.model.scale_model import Fill, ScaleModel

_LENGTH, _HEIGHT = 440, 150  # the most that the hull, or a person, takes of the view
_PERSON, _DECK_HEIGHT = 1.8, 2.6  # metres
_LEAST_ICON, _LARGEST_ICON = 7, 56
_MOST_DRAWN = 8
_AREA_STEPS = 500
_LEAST_NAMED = 0.008  # of its region
_DRIVES = ("propeller", "jet", "thruster")
_ON_TOP = ("periscope", "radio", "tether", "gun")
_FORWARD = ("Crew", "Weapons", "Sensors")
ICONS = {
    **{look: STANDING[look] for look in ("periscope", "sonar", "arm")},
    **LOOSE,
    "radio": STANDING["mast"],
    "tether": STANDING["winch"],
    "thruster": LOOSE["jet"],
    "dagger": kit.WEAPONS["dagger"],
    "person": people.SEATED,
}


def icon_of(look: str) -> Glyph:
    return ICONS.get(look, LOOSE["module"])


def fitted_into(glyph: Glyph, room: QRectF, largest: float) -> QTransform:
    """Return the transform that centres a glyph in a box, at no more than the `largest` scale."""
    scale = min(room.width() / glyph.bounds.width(), room.height() / glyph.bounds.height(), largest)
    corner = room.center() - glyph.bounds.center() * scale
    return at(corner.x(), corner.y(), scale)


@dataclass(frozen=True)
class _Capsule:
    """A capsule is a cylinder with round ends, on the hull's axis. A sphere is the shortest."""

    start: float
    end: float
    radius: float

    def half(self, x: float) -> float:
        beyond = max(self.start + self.radius - x, x - self.end + self.radius, 0)
        return float(max(self.radius**2 - beyond**2, 0) ** 0.5)

    def outline(self) -> QPainterPath:
        return box(self.start, -self.radius, self.end - self.start, 2 * self.radius, self.radius)


class _Piece(NamedTuple):
    """A piece is one filled part of the cutaway. The functions below cache them, since an edit changes few."""

    region: Region
    glyph: Glyph
    room: QRectF


def _piece(region: Region, style: PathStyle) -> _Piece:
    return _Piece(region, Glyph((style, region.outline())), region.room())


def _area_in_steps(area: float, region: Region) -> int:
    """Round an area to what can be seen, so that an edit leaves most pieces exactly as they were."""
    return round(area / region.area * _AREA_STEPS) if region.area else 0


@lru_cache(maxsize=2)
def _region_around_cabin(hull: Hull, cabin: _Capsule) -> Region:
    return Region.round(0, hull.length, hull.half, cabin.half)


@lru_cache(maxsize=2)
def _region_inside(cabin: _Capsule) -> Region:
    return Region.round(cabin.start, cabin.end, cabin.half)


@lru_cache(maxsize=8)
def _split_off_trim(region: Region, steps: int, *, is_foam: bool) -> tuple[_Piece, Region]:
    """Return the foam at the top of a region, or the ballast at its bottom, and the rest."""
    upper, lower = region.split(region.area * (steps if is_foam else _AREA_STEPS - steps) / _AREA_STEPS)
    return (_piece(upper, GLASS), lower) if is_foam else (_piece(lower, DARK), upper)


@lru_cache(maxsize=64)
def _piece_between(region: Region, start: int, end: int) -> _Piece:
    """Return the piece between two upright cuts, each given in steps of the region's area."""
    return _piece(region.slice(region.area * start / _AREA_STEPS, region.area * end / _AREA_STEPS), PART)


@lru_cache(maxsize=8)
def _outline(body: Hull | _Capsule, style: PathStyle) -> Glyph:
    return Glyph((style, body.outline()))


def _hull_around(model: ScaleModel, shape: HullShape, scale: float) -> tuple[Hull, _Capsule]:
    """Return the hull with the longest taper that leaves room for the cabin, and the cabin in it."""
    length, radius, inner = model.length * scale, model.beam * scale / 2, model.cabin_width * scale / 2
    spare = length - model.cabin_length * scale
    for taper in (1, 0.85, 0.7, 0.55, 0.4, 0.25, 0.1):
        nose = min(max(shape.nose * taper, min(radius, inner or radius) / length), 0.5)
        stern = radius * max(shape.stern, 0.6 - taper)
        hull = Hull(length, radius, min(shape.tail * taper, 1 - nose), 1 - nose, stern)
        for station in (shape.cabin_at, 0.8, 0.65, 0.95):
            cabin = _Capsule(spare * station, length - spare * (1 - station), inner)
            ends = (x for step in (0.1, 0.3, 0.6, 1) for x in (cabin.start + inner * step, cabin.end - inner * step))
            if inner > radius or spare < 0 or all(cabin.half(x) <= hull.half(x) + 0.3 for x in ends):
                return hull, cabin
    return hull, cabin


class _Cutaway:
    def __init__(self, model: ScaleModel, look: str) -> None:
        self.model, self.look, self.shape = model, look, SHAPES.get(look, SHAPES["patrol"])
        length = max(model.length, model.cabin_length) + 2 * (look == "scooter")
        self.scale = min(_LENGTH / length, _HEIGHT / max(model.beam, model.cabin_width, _PERSON))
        self.hull, self.cabin = _hull_around(model, self.shape, self.scale)
        self.view = View("")
        self.above: list[Callout] = []
        self.below: list[Callout] = []

    def draw(self) -> View:
        view, hull, shape = self.view, self.hull, self.shape
        if shape.on_deck:
            height = min(hull.radius, hull.length / 12) / 10
            view.add(shape.on_deck, QTransform(hull.length / 100, 0, 0, height, 0, -hull.radius))
        view.add(shape.behind, QTransform.fromScale(hull.length / 100, hull.radius / 10))
        self._add_stern_drive()
        if not shape.is_open:
            view.add(_outline(hull, BAY))
        self._fill_hull()
        view.add(_outline(hull, FAINT if shape.is_open else HULL))
        if self.cabin.radius:
            self._fill_cabin()
        self._add_outside()
        view.begin_labels()
        add_callouts(view, self.above, -1)
        add_callouts(view, self.below, 1)
        add_person(view, self.scale, max(hull.radius, min(_PERSON * self.scale / 2, view.bounds.bottom())))
        add_scale_bar(view, self.scale)
        return view

    def _add_stern_drive(self) -> None:
        fills = (*self.model.inside, *self.model.flooded, *self.model.outside)
        if drive := next((fill for fill in fills if fill.look in _DRIVES), None):
            glyph = icon_of(drive.look)
            scale = min(self.hull.radius * 1.2, self.hull.length / 9) / 62
            self.view.add(glyph, at(0, 0, scale * (1 if drive.look == "propeller" else 1.4)), drive.address)

    def _fill_hull(self) -> None:
        model, hull = self.model, self.hull
        region = _region_around_cabin(hull, self.cabin)
        used = model.foam + model.ballast + sum(fill.volume for fill in model.flooded)
        if not used:
            return
        area_a_volume = region.area / max(model.hull_room, used)
        if volume := model.foam or model.ballast:
            trim, region = _split_off_trim(
                region, _area_in_steps(volume * area_a_volume, region), is_foam=bool(model.foam)
            )
            self.view.add(trim.glyph)
            names, name = (self.above, "Foam") if model.foam else (self.below, "Ballast")
            names.append((name, trim.room.center()))
        self._share_out(region, model.flooded, area_a_volume, self.below)

    def _fill_cabin(self) -> None:
        model, outer = self.model, self.cabin
        wall = min(max(model.wall * self.scale, 1), outer.radius * 0.98)
        inner = _Capsule(outer.start + wall, outer.end - wall, outer.radius - wall)
        self.view.add(_outline(outer, GLASS if model.is_clear else DARK))
        self.view.add(_outline(inner, PLAIN))
        self._add_decks(inner)
        region = _region_inside(inner)
        room = max(model.cabin_room, sum(fill.volume for fill in model.inside))
        self._share_out(region, model.inside, region.area / room, self.above)
        self.below.append(("Cabin", QPointF((outer.start + outer.end) / 2, outer.radius - wall / 2)))

    def _add_decks(self, cabin: _Capsule) -> None:
        """Decks show at a glance that a cabin is several people high."""
        decks = min(round(2 * cabin.radius / self.scale / _DECK_HEIGHT), _MOST_DRAWN)
        for deck in range(1, decks):
            y = cabin.radius * (2 * deck / decks - 1)
            inset = cabin.radius - (cabin.radius**2 - y**2) ** 0.5
            self.view.add(Glyph((FAINT, through([QPointF(cabin.start + inset, y), QPointF(cabin.end - inset, y)]))))

    def _share_out(self, region: Region, fills: Sequence[Fill], area_a_volume: float, names: list[Callout]) -> None:
        """Machinery is stacked from the stern, and people and weapons from the bow. What is free lies between."""
        free = max(region.area - sum(fill.volume for fill in fills) * area_a_volume, 0)
        start = 0.0
        for fill in fills:
            if fill.name in _FORWARD:
                start, free = start + free, 0
            ends = start, (start := start + fill.volume * area_a_volume)
            part, glyph, room = _piece_between(region, *(_area_in_steps(end, region) for end in ends))
            self.view.add(glyph, None, fill.address)
            self._add_icons(fill, room)
            if part.area > _LEAST_NAMED * region.area:
                inset = room.height() * 0.07
                y = room.top() + inset if names is self.above else room.bottom() - inset
                names.append((fill.name, QPointF(room.center().x(), y)))

    def _add_icons(self, fill: Fill, room: QRectF) -> None:
        if not fill.look or min(room.width(), room.height()) < _LEAST_ICON:
            return
        glyph, is_person = icon_of(fill.look), fill.look == "person"
        largest = self.scale / people.UNITS_A_METRE if is_person else _LARGEST_ICON / glyph.bounds.width()
        width = room.width()
        count = (
            max(min(fill.number, _MOST_DRAWN, int(width / (glyph.bounds.width() * largest * 0.45))), 1)
            if is_person
            else 1
        )
        for number in range(count):
            cell = QRectF(room.left() + width * number / count, room.top(), width / count, room.height())
            # People sit knee to back, so each may reach into the next one's room.
            reach = cell.width() * (0.15 if is_person else -0.05)
            cell.adjust(-reach, room.height() * 0.12, reach, -room.height() * 0.12)
            tally = fill.number if is_person and number == count - 1 and fill.number > count else 0
            self.view.add(glyph, fitted_into(glyph, cell, largest), fill.address, tally)

    def _add_outside(self) -> None:
        """Hang parts in a row above or below the hull, from the bow aft, each as large as its volume makes it."""
        hull, edges = self.hull, {-1: 0.44 * self.hull.length, 1: 0.9 * self.hull.length}
        has_riders = any(fill.look == "person" for fill in self.model.outside)
        for fill in self.model.outside:
            if fill.look == "person":
                self._add_riders(fill)
            elif fill.look not in _DRIVES and not (has_riders and fill.look == "tank"):  # riders wear theirs
                glyph, side = icon_of(fill.look), -1 if fill.look in _ON_TOP else 1
                size = glyph.bounds.size()
                true = (fill.volume / fill.number / (pi / 4 * size.width() * size.height() ** 2)) ** (1 / 3)
                least = min(max(hull.length / 16, 12), 30) / max(size.width(), size.height())
                size *= (scale := min(max(true * self.scale, least), 0.6 * hull.length / size.width()))
                if edges[side] < size.width() / 2:
                    continue
                edges[side] -= size.width() + 3
                room = QRectF(QPointF(edges[side], 0), size)
                room.moveTop(side * (hull.half(room.center().x()) + size.height() / 2) - size.height() / 2)
                tally = fill.number if fill.number > 1 else 0
                self.view.add(glyph, fitted_into(glyph, room, scale), fill.address, tally)

    def _add_riders(self, fill: Fill) -> None:
        hull, scale = self.hull, self.scale / people.UNITS_A_METRE
        is_towed = self.look == "scooter" or hull.length < 1.6 * self.scale
        pitch = 0.85 * self.scale
        count = 1 if is_towed else max(min(fill.number, _MOST_DRAWN, int(0.62 * hull.length / pitch)), 1)
        for number in range(count):
            tally = fill.number if number == count - 1 and fill.number > count else 0
            if is_towed:
                place = at(0.23 * hull.length - 50 * scale, -1.35 * hull.radius, scale)
                self.view.add(people.DIVER, place, fill.address, tally)
            else:
                place = at(0.78 * hull.length - 24 * scale - pitch * number, 14 * scale - hull.radius, scale)
                self.view.add(people.ASTRIDE, place, fill.address, tally)


def views(report: Report) -> Iterator[View]:
    hints = report.drawing_hints
    if hints.model and hints.model.length:
        yield _Cutaway(hints.model, hints.variant).draw()
    else:  # a user's frame may ask for this drawing under rules that give no sizes
        yield from sub.views(report)
