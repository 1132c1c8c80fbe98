"""Each `look` of a frame that is drawn to scale has its shape here.

A shape's glyphs are stretched to the hull, which is 100 units long and 10 units from its axis to its skin.
"""

from typing import NamedTuple

from PySide6.QtGui import QPainterPath

from ui.drawing.glyph import DARK, FAINT, GLASS, LINE, PART, PLAIN, Glyph, PathStyle, box, lines, polygon


class HullShape(NamedTuple):
    tail: float  # the share of the length that tapers aft
    nose: float
    stern: float  # the share of the radius that is left at the stern
    behind: Glyph  # about the axis
    on_deck: Glyph | None = None  # on the upper skin, at y = 0
    cabin_at: float = 0.55  # from 0 at the stern to 1 at the bow
    is_open: bool = False  # whether it has a frame in place of a skin


_FINS = (PART, polygon("3,-10 7,-10 13,-3 13,3 7,10 3,10", 1))
_SMALL_FINS = (PART, polygon("2,-13 7,-13 15,-5 15,5 7,13 2,13", 1))
_RUDDER = (PART, polygon("1,0 1,8 5,8 7,6 22,6 22,0", 1))
_SKIDS = (PART, polygon("20,12 84,12 89,9.5 90,10.3 85,13.2 20,13.2", 0.6))
_SKID_LEGS = (LINE, lines("30,8 30,12; 52,10 52,12; 74,10 74,12"))


def _flood_holes(y: float, start: int, end: int) -> list[tuple[PathStyle, QPainterPath]]:
    return [(DARK, box(x, y, 1.2, 0.7)) for x in range(start, end, 3)]


SHAPES = {
    "teardrop": HullShape(
        0.48,
        0.2,
        0.08,
        Glyph(_FINS),
        Glyph(
            (LINE, lines("68,-11 68,-16; 70,-11 70,-18")),
            (PART, polygon("64,2 65,-11 73,-11 74,2", 1.2)),
            (LINE, lines("67.5,-6 72,-6")),
        ),
        cabin_at=0.7,
    ),
    "patrol": HullShape(
        0.3,
        0.09,
        0.1,
        Glyph(_FINS, (PLAIN, polygon("14,-5 24,-12.5 92,-12.5 98,-5", 3))),
        Glyph(
            (LINE, lines("55,-16 55,-21; 58,-16 58,-25; 60,-16 60,-22")),
            (PART, polygon("49,2 52,-16 63,-16 64.5,2", 1.2)),
            (FAINT, lines("53,-12 63,-12")),
        ),
        cabin_at=0.65,
    ),
    "faired": HullShape(
        0.36,
        0.2,
        0.08,
        Glyph(
            _RUDDER, (PLAIN, polygon("1,-2 16,-12 97,-13.5 100,-12 99,3 93,8 60,0", 3)), *_flood_holes(-11.7, 28, 92)
        ),
        Glyph(
            (LINE, lines("54,-15 54,-23; 57,-15 57,-20")),
            (PART, polygon("43,2 43,-11 46,-15 61,-15 64,-11 64,2", 2)),
            (FAINT, lines("44,-10 63,-10")),
        ),
    ),
    "deck-boat": HullShape(
        0.34,
        0.26,
        0.1,
        Glyph(
            _RUDDER,
            (PLAIN, polygon("0,-8 12,-12.5 80,-13 100,-17 98,-2 92,7 50,0 3,-1", 1)),
            *_flood_holes(-11.7, 24, 88),
            (FAINT, lines("30,-16.5 72,-16.5; " + "; ".join(f"{x},-16.5 {x},-13" for x in range(30, 73, 3)))),
        ),
        Glyph(
            (FAINT, lines("8,-1 48,-15; 56,-15 98,-6; 43,-9 43,-13 49,-13; 46,-9 46,-13")),
            (LINE, lines("52,-15 52,-24; 54,-15 54,-21")),
            (PART, polygon("44,2 44,-9 48,-9 49,-15 57,-15.5 56.5,-7 59,-5 59,2", 0.8)),
        ),
    ),
    "research": HullShape(
        0.45,
        0.1,
        0.4,
        Glyph((PART, polygon("2,-3 3,-12 10,-12 20,-6", 1.5)), _SKID_LEGS, _SKIDS),
        Glyph((PART, polygon("62,6 66,-10 82,-10 84,8", 3)), (GLASS, box(76, -7.5, 4, 3, 1))),
        cabin_at=0.97,
    ),
    "open-frame": HullShape(
        0.12,
        0.06,
        0.7,
        Glyph(
            (LINE, lines("0,-10.4 22,10.4 44,-10.4 66,10.4; 22,-10.4 22,10.4; 44,-10.4 44,10.4")),
            *((PLAIN, box(0, y, 101, 0.8, 0.4)) for y in (-10.8, 10)),
            *((PLAIN, box(x, -10.8, 1.4, 21.6, 0.4)) for x in (0, 99.6)),
            _SKID_LEGS,
            _SKIDS,
        ),
        Glyph((LINE, lines("44,0 48,-8 52,-8 56,0")), (PART, box(68, -5, 14, 6, 1))),
        cabin_at=0.92,
        is_open=True,
    ),
    "wet-sub": HullShape(
        0.32,
        0.16,
        0.12,
        Glyph(_SMALL_FINS),
        Glyph((GLASS, polygon("38,3 46,-6 74,-6 84,3", 5)), (LINE, lines("52,-6 52,0; 66,-6 66,0"))),
    ),
    "rider": HullShape(0.24, 0.08, 0.12, Glyph(_SMALL_FINS), Glyph((PART, polygon("80,3 80,-17 84,-16 91,3", 3)))),
    "scooter": HullShape(0.3, 0.2, 0.3, Glyph(_SMALL_FINS), Glyph((DARK, polygon("26,6 20,-14 24,-14.5 33,6", 1.5)))),
    "drone": HullShape(
        0.24,
        0.08,
        0.12,
        Glyph(_SMALL_FINS),
        Glyph((LINE, lines("30,-7 30,-18")), (PART, polygon("26,2 28,-8 32,-8 35,2", 1))),
    ),
}
