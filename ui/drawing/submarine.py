"""A submarine with a sail and a deck is cut away from the side, and whole from above."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from PySide6.QtGui import QPainterPath

from ui.drawing import inboard, outboard, sub
from ui.drawing.drawn_parts import DrawnPart, drawn_parts_of
from ui.drawing.glyph import (
    BAY,
    DARK,
    FAINT,
    GLASS,
    HULL,
    LINE,
    PART,
    PLAIN,
    SHADE,
    Glyph,
    box,
    lines,
    oval,
    polygon,
    through,
)
from ui.drawing.hull import Hull, side_view, top_view
from ui.drawing.looks import HATCH, STANDING
from ui.drawing.outboard import line_up, pair
from ui.drawing.people import SEATED
from ui.drawing.view import Face, View, at
from workbench.model.report import Report

_DECK = 7  # The deck stands this far above the hull.
_DECK_AFT, _DECK_FORE = 0.26, 0.935
_ON_THE_SAIL = ("mast", "periscope")


def _both_sides(corners: Sequence[tuple[float, float]]) -> str:
    """Return the corners of a shape that is the same on each side of the axis, given those on one side."""
    return " ".join(f"{x},{y}" for x, y in (*corners, *((x, -y) for x, y in reversed(corners) if y)))


class _Boat:
    """This holds all that depends on size alone."""

    def __init__(self, size: float) -> None:
        self.length = length = 500 + 150 * size
        self.profile = Hull(length, 33 + 9 * size, 0.34 - 0.06 * size, 0.87 + 0.03 * size, 6)
        self.plan = Hull(length, 31 + 9 * size, self.profile.tail, self.profile.nose, 6)
        self.deck = Hull(length, self.profile.radius + _DECK, _DECK_AFT, 0.97)  # Parts on deck stand on this.
        self.bay = inboard.Bay(self.profile, 0.2, 0.88, 0.76)
        self.sail_aft, self.sail_fore = length * 0.55, length * (0.7 - 0.02 * size)
        self.sail_top = -self.deck.radius - 36
        self.side_axis, self.top_axis = self.profile.axis(), self.plan.axis()
        self.rudder, self.tailplane = self._fin(self.profile.radius + 6), self._fin(self.plan.radius + 12)
        self.sail, self.cutaway, self.topside = self._sail(), self._cutaway(), self._topside()
        self.bow_plane = self._bow_plane()

    def _fin(self, tip: float) -> Glyph:
        return Glyph(
            (PLAIN, polygon(f"16,0 16,{-tip} 42,{-tip} 68,{-tip * 0.4} 68,0", 5)),
            (PART, polygon(f"16,-11 16,{5 - tip} 27,{5 - tip} 29,-13")),
        )

    def _bow_plane(self) -> Glyph:
        aft, root = self.length * 0.8, 4 - self.plan.radius
        return Glyph((PART, polygon(f"{aft},{root} {aft - 2},{root - 19} {aft + 13},{root - 19} {aft + 24},{root}", 4)))

    def _sail(self) -> Glyph:
        """The casing of the deck has a row of flood holes, and the sail a bridge, planes and a periscope."""
        hull, aft, fore, top, deck = self.profile, self.sail_aft, self.sail_fore, self.sail_top, -self.deck.radius
        start, end = self.length * _DECK_AFT, self.length * _DECK_FORE
        casing = polygon(f"{start - 46},{4 - hull.half(start - 46)} {start},{deck} {end},{deck} {end + 16},-14", 9)
        holes = QPainterPath()
        for x in range(int(start) + 30, int(end) - 30, 17):
            holes.addRoundedRect(x, deck + 2.4, 9, 2.2, 1, 1)
        sail = polygon(f"{aft - 12},{deck + 3} {aft + 10},{top} {fore - 3},{top} {fore + 2},{deck + 3}", 7)
        return Glyph(
            (LINE, lines(f"{fore - 16},{top} {fore - 16},{top - 15} {fore - 10},{top - 15}")),
            (PLAIN, sail),
            (SHADE, polygon(f"{aft - 8},{deck} {aft + 10},{top + 4} {aft + 17},{top + 4} {aft + 5},{deck}")),
            (HULL, sail),
            *((GLASS, box(fore - 13 - 9 * n, top + 6, 6, 5, 1.5)) for n in range(3)),
            (
                PART,
                polygon(
                    f"{fore - 44},{top + 21} {fore - 22},{top + 17} {fore - 10},{top + 21} {fore - 22},{top + 25}", 8
                ),
            ),
            (PART, casing),
            (DARK, holes),
        )

    def _cutaway(self) -> Glyph:
        hull, bay = self.profile, self.bay
        ticks = through([])
        for station in (bay.aft + (bay.fore - bay.aft) * step / 20 for step in range(1, 20)):
            for side in (-1, 1):
                ticks.moveTo(hull.point(station, side * bay.reach))
                ticks.lineTo(hull.point(station, side))
        shaft = bay.aft * self.length + 8
        return Glyph(
            (PLAIN, hull.outline()),
            (SHADE, hull.band(0.945, 1, -1, 1)),
            (BAY, hull.band(bay.aft, bay.fore, -bay.reach, bay.reach)),
            (FAINT, ticks),
            (FAINT, hull.ribs([0.04, 0.15, 0.945])),
            (PART, polygon(f"0,-2 {shaft},-2 {shaft},2 0,2")),
            (HULL, hull.outline()),
        )

    def _topside(self) -> Glyph:
        hull, aft, fore = self.plan, self.sail_aft, self.sail_fore
        start, end, wide = self.length * _DECK_AFT, self.length * _DECK_FORE, hull.radius * 0.52
        corners = ((start - 50, 0), (start + 14, wide), (end - 26, wide), (end + 20, 0))
        deck = polygon(_both_sides(corners), 40)
        planks = "; ".join(f"{start + 10},{y} {end - 22},{y}" for y in (-wide / 2, 0, wide / 2))
        sail = polygon(f"{aft - 22},0 {aft + 26},-11 {fore + 2},-11 {fore + 2},11 {aft + 26},11", 14)
        planes = polygon(_both_sides(((fore - 42, wide + 9), (fore - 26, wide + 9), (fore - 12, 0))), 4)
        return Glyph(
            (PLAIN, hull.outline()),
            (SHADE, hull.band(0.04, 0.945, 0.78, 1)),
            (FAINT, hull.ribs([0.04, 0.15, 0.34, 0.52, 0.76, 0.945])),
            (HULL, hull.outline()),
            (PART, polygon("12,0 34,-3 70,0 34,3", 12)),
            (PART, deck),
            (FAINT, lines(planks)),
            (PLAIN, planes),
            (PLAIN, sail),
            (HULL, sail),
            (GLASS, oval(fore - 11, 0, 6, 5.5)),
            *((DARK, oval(fore - 26 - 10 * n, 0, 2)) for n in range(3)),
        )


_boat = lru_cache(maxsize=16)(_Boat)


@lru_cache(maxsize=16)
def _quarters(hull: Hull) -> dict[str, Face]:
    """A large hull has two faces on each side."""
    return {
        f"{end} {side}": Face(direction, hull.point(station, edge), through(hull.run(aft, fore, edge)))
        for end, station, aft, fore in (("front", 0.72, 0.53, 0.94), ("rear", 0.3, 0.12, 0.53))
        for side, direction, edge in (("left", "up", -1), ("right", "down", 1))
    }


def _masts(view: View, boat: _Boat, pieces: list[DrawnPart]) -> None:
    room = (boat.sail_fore - boat.sail_aft - 38) / max(len(pieces), 1)
    for number, piece in enumerate(pieces):
        place = at(boat.sail_aft + 14 + room * (number + 0.5), boat.sail_top, 0.55)
        outboard.put(view, piece, STANDING[piece.look], place)


def views(report: Report) -> Iterator[View]:
    if report.drawing_hints.variant == "canopy":
        yield from sub.views(report)
        return
    boat, pieces = _boat(report.drawing_hints.size), drawn_parts_of(report)
    length, fixed = boat.length, pieces["frame"]
    masts = [piece for piece in pieces["top"] if piece.look in _ON_THE_SAIL]
    turrets = [piece for piece in pieces["top"] if piece.look == "turret"]
    others = [piece for piece in pieces["top"] if piece.look not in (*_ON_THE_SAIL, "turret")]
    deck = line_up(turrets, boat.sail_fore + 10, length * 0.92, 0.85) + line_up(
        others, length * 0.3, boat.sail_aft - 20
    )

    side, hull = side_view(boat.profile), boat.profile
    side.add(boat.side_axis)
    pair(side, boat.rudder)
    _masts(side, boat, masts)
    side.add(boat.sail)
    side.add(boat.cutaway)
    outboard.drive(side, fixed, 0.85, abreast=False)
    inboard.fill(side, boat.bay, pieces["inside"], SEATED)
    outboard.along(side, boat.deck, deck, -1)
    outboard.along(side, hull, line_up(pieces["under"], length * 0.3, length * 0.88, 0.85), 1)
    outboard.at_stern(side, hull, pieces["back"])
    outboard.at_bow(side, hull, pieces["front"])
    yield side

    top, hull = top_view(boat.plan), boat.plan
    top.faces |= _quarters(hull)
    top.add(boat.top_axis)
    pair(top, boat.tailplane)
    pair(top, boat.bow_plane)
    top.add(boat.topside)
    outboard.drive(top, fixed, 0.85, abreast=True)
    for station, taken in ((0.42, others), (0.8, turrets)):
        if not taken:
            top.add(HATCH, at(length * station, 0, 0.75))
    outboard.on_deck(top, deck)
    for face, edge in (("left", -1), ("right", 1)):
        outboard.along(top, hull, line_up(pieces[face], length * 0.33, length * 0.71, 0.85), edge)
    outboard.at_stern(top, hull, pieces["back"])
    outboard.at_bow(top, hull, pieces["front"])
    yield top
