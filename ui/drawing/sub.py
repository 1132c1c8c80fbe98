"""A sub is drawn cut away from the side, and whole from above."""

from collections.abc import Iterator
from functools import lru_cache

from ui.drawing import inboard, outboard
from ui.drawing.drawn_parts import drawn_parts_of
from ui.drawing.glyph import (
    BAY,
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
from ui.drawing.looks import HATCH
from ui.drawing.outboard import having, line_up, pair
from ui.drawing.people import PRONE, SEATED
from ui.drawing.view import View, at
from workbench.model.report import Report

_ROOMY = 0.7  # from this size up the crew sit, behind a glazed bow


class _SubFrame:
    """A sub's frame holds the shapes that depend only on its size."""

    def __init__(self, size: float) -> None:
        self.roomy = size >= _ROOMY
        self.length = length = 330 + 170 * size
        self.profile = Hull(length, 31 + 23 * size, 0.44 - 0.06 * size, 0.68 + 0.13 * size)
        self.plan = Hull(length, 30 + 24 * size, self.profile.tail, self.profile.nose)
        self.bay = inboard.Bay(self.profile, 0.17, 0.88, 0.8)
        self.drive = 0.85 + 0.3 * size
        self.canopy_aft, self.canopy_fore = length * (0.62 + 0.08 * size), length * (0.92 - 0.04 * size)
        self.fin = self._fin(self.profile.radius + 13)
        self.tailplane = self._fin(self.plan.radius + 17)
        self.side_axis, self.top_axis = self.profile.axis(), self.plan.axis()
        self.canopy, self.cage = self._canopy(), self._cage()
        self.cutaway, self.deck = self._cutaway(), self._deck()
        bar = self.canopy_fore - self.canopy_aft + 8
        self.cage_bar = Glyph((PART, box(self.canopy_aft - 4, self.plan.radius * 0.2, bar, 4, 2)))
        self.wing = self._plane(0.36, 0.2, 36)
        self.foil = self._plane(0.73, 0.09, 20)

    def _fin(self, tip: float) -> Glyph:
        root = self.length * 0.23
        return Glyph(
            (PLAIN, polygon(f"14,0 8,{-tip} 32,{-tip} {root},{-tip * 0.35} {root},0", 6)),
            (PART, polygon(f"13.5,-12 8.6,{6 - tip} 19,{6 - tip} 26,-12")),
        )

    def _plane(self, station: float, chord: float, span: float) -> Glyph:
        aft, chord = station * self.length, chord * self.length
        root, tip = -self.plan.half(aft + chord) + 6, -self.plan.half(aft) - span
        sweep = span * 0.55
        shape = f"{aft},{root} {aft - sweep},{tip} {aft - sweep + chord * 0.42},{tip} {aft + chord},{root}"
        flap = f"{aft - 1},{root - 3} {aft - sweep * 0.85},{tip + 6} {aft - sweep * 0.85 + 8},{tip + 6}"
        return Glyph((PLAIN, polygon(shape, 5)), (PART, polygon(f"{flap} {aft + 12},{root - 3}")))

    def _canopy(self) -> Glyph:
        aft, fore, roof = self.canopy_aft, self.canopy_fore, -self.profile.radius - 24
        bubble = through([self.profile.point(aft / self.length, -0.9)])
        end = self.profile.point(fore / self.length, -0.9)
        bubble.cubicTo(aft + (fore - aft) * 0.3, roof - 3, fore - (fore - aft) * 0.25, roof - 3, end.x(), end.y())
        bubble.closeSubpath()
        hoop = bubble.pointAtPercent(0.16)
        return Glyph((GLASS, bubble), (LINE, lines(f"{hoop.x()},{hoop.y()} {hoop.x() + 3},{roof + 36}")))

    def _cage(self) -> Glyph:
        aft, fore, deck = self.canopy_aft, self.canopy_fore, -self.profile.radius
        low, roof = -self.profile.half(fore + 6) + 4, deck - 24
        outer = f"{aft - 4},{deck + 4} {aft + 18},{roof} {fore - 22},{roof} {fore + 7},{low}"
        inner = f"{fore + 2},{low} {fore - 24},{roof + 4} {aft + 20},{roof + 4} {aft + 1},{deck + 4}"
        return Glyph((PART, polygon(f"{outer} {inner}", 4)))

    def _cutaway(self) -> Glyph:
        hull, bay = self.profile, self.bay
        frames = [bay.aft + (bay.fore - bay.aft) * step / 12 for step in range(1, 12)]
        ticks = through([])
        for station in frames:
            for side in (-1, 1):
                ticks.moveTo(hull.point(station, side * bay.reach))
                ticks.lineTo(hull.point(station, side))
        return Glyph(
            (PLAIN, hull.outline()),
            *([(GLASS, hull.band(0.93, 1, -1, 1))] if self.roomy else []),
            (BAY, hull.band(bay.aft, bay.fore, -bay.reach, bay.reach)),
            (FAINT, ticks),
            (FAINT, hull.ribs([0.05, 0.93])),
            (PART, polygon(f"0,-2 {bay.aft * self.length + 8},-2 {bay.aft * self.length + 8},2 0,2")),
            (HULL, hull.outline()),
        )

    def _deck(self) -> Glyph:
        hull, aft, fore = self.plan, self.canopy_aft, self.canopy_fore
        middle, long, wide = (aft + fore) / 2, (fore - aft) / 2, hull.radius * 0.46
        seams = through(hull.run(0.05, 0.93, -0.72))
        seams.addPath(through(hull.run(0.05, 0.93, 0.72)))
        seams.addPath(hull.ribs([0.05, 0.24, 0.42, 0.6, 0.93]))
        hoop = middle - long * 0.42
        return Glyph(
            (PLAIN, hull.outline()),
            (SHADE, hull.band(0.05, 0.93, 0.72, 1)),
            *([(GLASS, hull.band(0.93, 1, -1, 1))] if self.roomy else []),
            (FAINT, seams),
            (HULL, hull.outline()),
            (PART, polygon(f"6,0 30,-3.5 {self.length * 0.21},0 30,3.5", 12)),
            (PART, oval(middle, 0, long + 3, wide + 3)),
            (GLASS, oval(middle, 0, long, wide)),
            (LINE, lines(f"{hoop},{-wide * 0.9} {hoop},{wide * 0.9}")),
        )


_frame = lru_cache(maxsize=16)(_SubFrame)


def views(report: Report) -> Iterator[View]:
    frame, pieces = _frame(report.drawing_hints.size), drawn_parts_of(report)
    length, fixed = frame.length, pieces["frame"]
    deck = line_up(pieces["top"], length * 0.26, frame.canopy_aft + 8, 1.1)

    side, hull = side_view(frame.profile), frame.profile
    side.add(frame.side_axis)
    pair(side, frame.fin)
    side.add(frame.canopy)
    for piece in having(fixed, "cage"):
        side.add(frame.cage, None, piece.address)
    side.add(frame.cutaway)
    outboard.drive(side, fixed, frame.drive, abreast=False)
    inboard.fill(side, frame.bay, pieces["inside"], SEATED if frame.roomy else PRONE)
    outboard.along(side, hull, deck, -1)
    outboard.along(side, hull, line_up(pieces["under"], length * 0.27, length * 0.9), 1)
    outboard.at_stern(side, hull, pieces["back"])
    outboard.at_bow(side, hull, pieces["front"])
    yield side

    top, hull = top_view(frame.plan), frame.plan
    top.add(frame.top_axis)
    pair(top, frame.tailplane)
    pair(top, frame.wing)
    for piece in having(fixed, "foils"):
        pair(top, frame.foil, piece)
    for piece in having(fixed, "rails"):
        pair(top, outboard.rail(hull, 0.56, 0.74, hull.radius + 6), piece)
    top.add(frame.deck)
    outboard.drive(top, fixed, frame.drive, abreast=True)
    for piece in having(fixed, "cage"):
        pair(top, frame.cage_bar, piece)
    if not deck:
        top.add(HATCH, at(length * 0.51, 0))
    outboard.on_deck(top, deck)
    for face, edge in (("left", -1), ("right", 1)):
        outboard.along(top, hull, line_up(pieces[face], length * 0.28, length * 0.82), edge)
    outboard.at_stern(top, hull, pieces["back"])
    outboard.at_bow(top, hull, pieces["front"])
    yield top
