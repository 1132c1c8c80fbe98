"""A minisub is drawn cut away from stern to bow, with each hit location labelled by the roll that hits it.

The locations are the pack's `location` rows. A row's `look` names its spot on this hull.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtGui import QPainterPath, QTransform

from ui.drawing import inboard, outboard
from ui.drawing.drawn_parts import drawn_parts_of
from ui.drawing.glyph import BAY, DARK, FAINT, GLASS, HULL, LINE, PART, PLAIN, SHADE, Glyph, box, lines, oval, polygon
from ui.drawing.hull import Hull
from ui.drawing.looks import LOOSE, STANDING
from ui.drawing.people import SEATED
from ui.drawing.view import View, at
from ui.fonts import unhinted
from workbench.model.report import Callout, Report

_HULL = Hull(640, 48, 0.17, 0.86, 20)
_ROOF, _FLOOR = -38, 38
_HOLD = inboard.Bay(_HULL, 316 / 640, 426 / 640, 0.72)
_ABOVE, _BELOW = -82, 86
_LETTER, _BADGE = 13, 10.5  # the height of the type, and the radius of a roll's badge
_LONGEST_NAME = 18


class _Anchor(NamedTuple):
    x: float
    y: float
    row: float  # where its badge is: straight above or below
    reads: int = 1  # -1 puts the name aft of the badge


_SPOTS = {
    "jets": _Anchor(8, 31, _BELOW),
    "airlock": _Anchor(80, -24, _ABOVE, -1),
    "lounge": _Anchor(150, -26, _ABOVE),
    "aft-corridor": _Anchor(274, 29, _BELOW, -1),
    "hold": _Anchor(326, -30, _ABOVE, -1),
    "fore-corridor": _Anchor(468, -29, _ABOVE, -1),
    "pylon": _Anchor(488, 60, _BELOW, -1),
    "bridge": _Anchor(550, -30, _ABOVE),
    "hull": _Anchor(128, 45, _BELOW),
}


def _room(aft: float, fore: float) -> QPainterPath:
    return box(aft, _ROOF, fore - aft, _FLOOR - _ROOF, 4)


def _corridor(aft: float) -> Glyph:
    """Return a passage between two ballast tanks, each half full."""
    fore = aft + 68
    tanks = [
        layer
        for top in (_ROOF, _FLOOR - 18)
        for layer in ((PART, box(aft, top, 68, 18, 8)), (GLASS, box(aft + 5, top + 8, 58, 6.5, 3)))
    ]
    return Glyph(
        (BAY, box(aft, -17, 68, 34, 3)),
        (FAINT, lines(f"{aft + 6},-11 {fore - 6},-11; {aft + 6},12 {fore - 6},12")),
        *((GLASS, oval(aft + x, -1, 4.5)) for x in (22, 46)),
        *tanks,
    )


def _jets() -> Glyph:
    return Glyph(
        (FAINT, lines("-20,-36 -34,-38; -20,-31 -40,-31; -20,-26 -34,-24")),
        (PLAIN, polygon("20,-24 44,-34 52,-20 24,-12")),
        (PLAIN, polygon("-16,-37 -4,-40 -4,-22 -16,-25")),
        (PART, polygon("-6,-41 30,-42 40,-31 30,-20 -6,-21", 6)),
        (LINE, lines("0,-41 0,-21; 16,-36 28,-36; 16,-31 30,-31; 16,-26 28,-26")),
    )


def _shell() -> Glyph:
    ticks = "; ".join(f"{x},{y} {x},{y + 7}" for x in range(118, 560, 22) for y in (-48, 41))
    return Glyph(
        (PLAIN, polygon("30,-20 34,-60 56,-60 92,-40", 6)),
        (PART, polygon("146,-46 154,-55 212,-55 220,-46", 4)),
        (GLASS, box(162, -53, 42, 4, 2)),
        (PLAIN, _HULL.outline()),
        (FAINT, lines(ticks)),
        (SHADE, _HULL.band(0, 0.03, -1, 1)),
        (GLASS, _HULL.band(0.905, 1, -1, 1)),
        (LINE, _HULL.ribs([0.03, 0.955])),
        (HULL, _HULL.outline()),
        (PART, box(574, -48, 7, 96, 3)),
    )


def _rooms() -> Glyph:
    doors = (box(x - 3, -14, 6, 28, 2) for x in (114, 238, 310, 432, 504))
    return Glyph(
        (BAY, _room(116, 236)),
        (BAY, _room(312, 430)),
        (BAY, _room(506, 572)),
        # The lounge has a couch, a table and a bunk.
        (PART, polygon("124,8 132,8 134,23 160,23 160,36 124,36", 3)),
        (PLAIN, polygon("170,14 202,14 202,18 188,18 188,33 194,36 178,36 184,33 184,18 170,18")),
        (PART, polygon("230,8 223,8 221,23 208,23 208,36 230,36", 3)),
        (PLAIN, box(170, -20, 60, 5, 1)),
        (PART, box(172, -26, 42, 6, 3)),
        (PLAIN, box(215, -27, 13, 7, 3)),
        *((GLASS, oval(x, -3, 6)) for x in (150, 186)),
        # The hold has wall racks, and doors in the floor.
        (FAINT, lines("318,-22 424,-22; 318,-6 424,-6; 344,-34 344,34; 398,-34 398,34")),
        (PART, box(330, 42, 41, 9, 2)),
        (PART, box(371, 42, 41, 9, 2)),
        *((PART, door) for door in doors),
    )


def _pylon() -> Glyph:
    return Glyph(
        (PLAIN, polygon("492,46 498,58 526,58 534,46")), (PART, polygon("478,56 590,56 596,60 590,64 478,64", 3))
    )


@cache
def _fixtures() -> list[tuple[Glyph, QTransform]]:
    jets, here = _jets(), at(0, 0)
    return [
        (_HULL.axis(), here),
        (_pylon(), here),
        (_shell(), here),
        (jets, here),
        (jets, at(0, 0, flip=-1)),
        (STANDING["door"], at(88, -46)),
        (LOOSE["water-room"], at(85, 0, 1.2)),
        (_corridor(240), here),
        (_corridor(434), here),
        (_rooms(), here),
        (SEATED, at(538, _FLOOR - 1, 1.05)),
    ]


def _lettering(text: str, x: float, y: float, align: float) -> QPainterPath:
    """Return text as outlines, which keep their place at any scale. An `align` of 0.5 centres it on x."""
    path = QPainterPath()
    path.addText(0, 0, unhinted(100, bold=True), text)
    scale, ink = _LETTER / 100, path.boundingRect()
    return at(x - (ink.left() + ink.width() * align) * scale, y + _LETTER * 0.33, scale).map(path)


@lru_cache(maxsize=32)
def _callout(callout: Callout) -> Glyph:
    x, y, row, reads = _SPOTS[callout.look]
    roll = _lettering(callout.badge, x, row, 0.5)
    half = max(_BADGE, roll.boundingRect().width() / 2 + 4)
    badge = box(x - half, row - _BADGE, 2 * half, 2 * _BADGE, _BADGE)
    name = _lettering(callout.name[:_LONGEST_NAME], x + reads * (half + 5), row, reads < 0)
    return Glyph(
        (LINE, lines(f"{x},{y} {x},{row}")),
        (DARK, oval(x, y, 2.8)),
        (PLAIN, badge),
        (HULL, badge),
        (DARK, roll),
        (DARK, name),
    )


def views(report: Report) -> Iterator[View]:
    view, pieces = View("CUTAWAY"), drawn_parts_of(report)
    for glyph, place in _fixtures():
        view.add(glyph, place)
    if pieces["inside"]:
        inboard.fill(view, _HOLD, pieces["inside"], SEATED)
    else:
        for x, y, size in ((352, 25, 1), (381, 25, 1), (366, 3, 0.8)):
            view.add(LOOSE["cargo"], at(x, y, size))
    outboard.along(view, _HULL, outboard.line_up(pieces["top"], 350, 450, 0.42), -1)
    outboard.along(view, _HULL, outboard.line_up([*pieces["under"], *pieces["back"]], 285, 372, 0.7), 1)
    for number, piece in enumerate(pieces["front"]):
        tier, file = divmod(number, 2)
        outboard.put(view, piece, LOOSE[piece.look], at(578 - 48 * file, 69 + 10 * tier))
    for callout in report.drawing_hints.callouts:
        if callout.look in _SPOTS:
            view.add(_callout(callout))
    yield view
