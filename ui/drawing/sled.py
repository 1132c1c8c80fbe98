"""A sled is drawn as an open tube, with its riders lying on top behind a windshield."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from PySide6.QtGui import QTransform

from ui.drawing import inboard, outboard
from ui.drawing.drawn_parts import DrawnPart, drawn_parts_of
from ui.drawing.glyph import BAY, DARK, FAINT, GLASS, HULL, PART, PLAIN, SHADE, Glyph, box, polygon, through
from ui.drawing.hull import Hull, side_view, top_view
from ui.drawing.outboard import having, line_up, pair, put
from ui.drawing.people import DIVER, DIVER_FROM_ABOVE, PRONE
from ui.drawing.view import View, at
from workbench.model.report import Report

_RIDER = 130  # a rider's length, and the room that one takes across
_RIDER_ACROSS = 41


class _SledFrame:
    """A sled's frame holds the shapes that depend only on its size."""

    def __init__(self, size: float) -> None:
        self.length = length = 280 + 130 * size
        self.profile = Hull(length, 21 + 6 * size, 0.24, 0.84, 8)
        self.plan = Hull(length, 27 + 9 * size, 0.24, 0.8, 8)
        self.bay = inboard.Bay(self.profile, 0.2, 0.84, 0.76)
        self.side_axis, self.top_axis = self.profile.axis(), self.plan.axis()
        self.screen = length * 0.8  # where the windshield's upper edge is
        self.fin, self.tailplane = self._fin(self.profile.radius + 9), self._fin(self.plan.radius + 18)
        x, root = length * 0.68, 4 - self.plan.radius
        self.plane = Glyph((PLAIN, polygon(f"{x},{root} {x - 10},{root - 26} {x + 12},{root - 26} {x + 40},{root}", 5)))
        self.windshield, self.cutaway, self.deck = self._windshield(), self._cutaway(), self._deck()

    def _fin(self, tip: float) -> Glyph:
        return Glyph(
            (PLAIN, polygon(f"12,0 7,{-tip} 26,{-tip} 58,-14 58,0", 5)),
            (PART, polygon(f"11.5,-8 7.7,{5 - tip} 16,{5 - tip} 21,-8")),
        )

    def _windshield(self) -> Glyph:
        x, deck, foot = self.screen, -self.profile.radius, self.profile.point(0.96, -0.9)
        glass = through([foot])
        glass.quadTo(foot.x() - 12, deck - 26, x - 6, deck - 36)
        glass.quadTo(x + 10, deck - 20, x + 10, deck + 3)
        glass.closeSubpath()
        grip = polygon(f"{x + 3},{deck + 2} {x - 3},{deck - 16} {x + 1},{deck - 17} {x + 8},{deck + 2}", 1.5)
        return Glyph((GLASS, glass), (DARK, grip))

    def _cutaway(self) -> Glyph:
        hull, bay = self.profile, self.bay
        return Glyph(
            (PART, box(self.length * 0.2, -hull.radius - 4, self.screen - self.length * 0.2 - 4, 8, 3)),
            (PLAIN, hull.outline()),
            (SHADE, hull.band(0.87, 1, -1, 1)),
            (BAY, hull.band(bay.aft, bay.fore, -bay.reach, bay.reach)),
            (FAINT, hull.ribs([0.06, 0.17, 0.87])),
            (PART, box(0, -1.7, bay.aft * self.length + 8, 3.4)),
            (HULL, hull.outline()),
        )

    def _deck(self) -> Glyph:
        hull, x, wide = self.plan, self.screen, self.plan.radius * 0.82
        glass = through([hull.point(0.79, -0.82)])
        glass.cubicTo(self.length * 1.01, -wide, self.length * 1.01, wide, 0.79 * self.length, wide)
        glass.cubicTo(x + 16, wide * 0.6, x + 16, -wide * 0.6, 0.79 * self.length, -wide)
        return Glyph(
            (PLAIN, hull.outline()),
            (SHADE, hull.band(0.87, 1, -1, 1)),
            (FAINT, hull.ribs([0.06, 0.17, 0.87])),
            (BAY, box(self.length * 0.2, -wide, x - self.length * 0.2, 2 * wide, 8)),
            (HULL, hull.outline()),
            (PART, polygon("6,0 22,-3 54,0 22,3", 10)),
            (GLASS, glass),
        )


_frame = lru_cache(maxsize=16)(_SledFrame)


def _berths(riders: Sequence[DrawnPart], frame: _SledFrame, aft: float) -> list[tuple[DrawnPart, QTransform, float]]:
    """Return each rider, its place along the axis and its distance from it. More than two lie two abreast."""
    lanes = 1 if len(riders) <= 2 else 2
    ranks = max(ceil(len(riders) / lanes), 1)
    scale = min((frame.screen - aft) / (ranks * _RIDER), 1.2 if lanes == 1 else 1)
    berths = []
    for number, rider in enumerate(riders):
        rank, lane = divmod(number, lanes)
        alone = lanes == 1 or (lane == 0 and number == len(riders) - 1)
        x = frame.screen - (54 + rank * _RIDER) * scale
        berths.append((rider, at(x, 0, scale), 0 if alone else (0.5 - lane) * _RIDER_ACROSS * scale))
    return berths


def views(report: Report) -> Iterator[View]:
    frame, pieces = _frame(report.drawing_hints.size), drawn_parts_of(report)
    length, fixed = frame.length, pieces["frame"]
    riders_from = length * 0.34 if pieces["top"] else 30
    deck = line_up(pieces["top"], length * 0.16, riders_from, 0.9)
    berths = _berths(having(pieces["inside"], "person"), frame, riders_from)

    side, hull = side_view(frame.profile), frame.profile
    side.add(frame.side_axis)
    pair(side, frame.fin)
    side.add(frame.windshield)
    side.add(frame.cutaway)
    outboard.drive(side, fixed, 0.75, abreast=False)
    inboard.fill(side, frame.bay, [piece for piece in pieces["inside"] if piece.look != "person"], PRONE)
    for rider, place, across in reversed(berths):
        far = across < 0  # and so drawn a little behind and above, to be seen
        put(side, rider, DIVER, place * at(-10 * far, -hull.radius - 4 - 8 * far))
    outboard.along(side, hull, deck, -1)
    outboard.along(side, hull, line_up(pieces["under"], length * 0.27, length * 0.9, 0.9), 1)
    outboard.at_stern(side, hull, pieces["back"])
    outboard.at_bow(side, hull, pieces["front"])
    yield side

    top, hull = top_view(frame.plan), frame.plan
    top.add(frame.top_axis)
    pair(top, frame.tailplane)
    pair(top, frame.plane)
    for piece in having(fixed, "rails"):
        pair(top, outboard.rail(hull, 0.26, 0.62, hull.radius + 7), piece)
    top.add(frame.deck)
    outboard.drive(top, fixed, 0.75, abreast=True)
    outboard.on_deck(top, deck)
    for face, edge in (("left", -1), ("right", 1)):
        outboard.along(top, hull, line_up(pieces[face], length * 0.24, length * 0.66, 0.9), edge)
    for rider, place, across in berths:
        top.add(DIVER_FROM_ABOVE, place * at(0, across), rider.address)
    outboard.at_stern(top, hull, pieces["back"])
    outboard.at_bow(top, hull, pieces["front"])
    yield top
