"""A BattleMech is drawn on the sea bed, striding in the side view and standing in the front view."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtGui import QTransform

from ui.drawing.drawn_parts import DrawnPart
from ui.drawing.glyph import DARK, FAINT, GLASS, HULL, LINE, PART, PLAIN, Glyph, box, lines, oval, polygon
from ui.drawing.looks import LOOSE
from ui.drawing.view import View, at
from workbench.model.report import Report


def _armour_piece(corners: str, rounding: float = 4) -> Glyph:
    """Return a piece of armour, outlined as boldly as a hull."""
    shape = polygon(corners, rounding)
    return Glyph((PLAIN, shape), (HULL, shape))


def _joint(x: float, y: float, radius: float) -> Glyph:
    return Glyph((PART, oval(x, y, radius)), (DARK, oval(x, y, radius / 3)))


def _joined(*glyphs: Glyph) -> Glyph:
    return Glyph(*(layer for glyph in glyphs for layer in glyph.layers))


# This is the right half, as the viewer sees it.
_FLANK = _joined(
    Glyph((PART, box(20, -20, 18, 60, 3)), (PART, box(26, 88, 20, 14)), (PART, box(68, -84, 16, 32, 2))),
    _armour_piece("14,-12 42,-18 47,26 19,30"),
    _armour_piece("17,44 51,40 60,92 12,92"),
    Glyph((PART, polygon("16,28 49,24 52,44 35,56 17,48", 3)), (FAINT, lines("24,62 21,86; 47,60 51,86"))),
    _armour_piece("12,97 60,97 70,112 2,112", 3),
    Glyph((LINE, lines("26,98 23,112; 46,98 49,112")), (PART, box(65, -10, 24, 19, 4))),
    Glyph((LINE, lines("71,0 71,9; 77,0 77,9; 83,0 83,9"))),
    _armour_piece("61,-58 93,-58 95,-40 90,-8 64,-8 59,-40"),
    _armour_piece("14,-112 56,-108 58,-64 36,-40 14,-40"),
    _armour_piece("57,-117 86,-112 97,-94 94,-78 60,-76", 6),
    Glyph((FAINT, lines("60,-86 94,-87"))),
)
_TRUNK = _joined(
    Glyph((PART, box(-17, -44, 34, 18, 2)), (LINE, lines("-17,-35 17,-35; 12,-134 15,-152"))),
    _armour_piece("-24,-30 24,-30 27,-16 10,6 -10,6 -27,-16"),
    _armour_piece("-20,-106 20,-106 23,-72 11,-40 -11,-40 -23,-72"),
    Glyph((LINE, lines("-11,-78 11,-78; -9,-72 9,-72; -7,-66 7,-66")), (FAINT, lines("0,-26 0,0"))),
    _armour_piece("-13,-136 13,-136 20,-118 12,-96 -12,-96 -20,-118", 5),
    Glyph((GLASS, polygon("-11,-128 11,-128 15,-118 7,-109 -7,-109 -15,-118", 2))),
    Glyph((LINE, lines("-5,-128 -4,-109; 5,-128 4,-109"))),
)
_FAR_SIDE = Glyph(
    (PART, polygon("-16,-22 12,-14 -12,38 -38,28", 5)),
    (PART, polygon("-38,24 -10,40 -42,92 -74,70", 5)),
    (PART, polygon("-82,72 -68,64 -42,84 -26,112 -44,112", 3)),
    (PART, oval(-24, 33, 11)),
    (PART, polygon("10,-82 70,-86 74,-68 10,-60", 4)),
)
_STRIDE = _joined(
    Glyph((PART, box(-15, -44, 30, 20, 2)), (PART, box(-50, -104, 22, 48, 5))),
    Glyph((LINE, lines("-50,-92 -38,-92; -50,-84 -38,-84; -50,-76 -38,-76; 0,-132 -6,-152"))),
    _armour_piece("-24,-30 22,-30 24,-12 8,4 -22,-4"),
    _armour_piece("-4,-136 22,-136 40,-118 34,-102 -8,-102", 5),
    Glyph((GLASS, polygon("12,-130 22,-130 35,-117 33,-111 12,-114", 2))),
    _armour_piece("-36,-112 18,-110 42,-88 38,-66 18,-40 -22,-40 -36,-60", 6),
    Glyph((PART, box(26, 86, 18, 16))),
    _armour_piece("-14,-14 14,-26 50,18 22,36"),
    _armour_piece("20,36 52,30 54,92 12,92 10,62"),
    _joint(0, -16, 9),
    _joint(35, 30, 11),
    Glyph((PART, polygon("44,16 57,24 57,46 47,48", 3)), (FAINT, lines("20,62 21,86; 46,56 47,86"))),
    _armour_piece("14,97 52,97 76,106 78,112 4,112", 3),
    Glyph((LINE, lines("54,98 52,112")), (PART, polygon("-20,-84 -2,-84 -2,-48 -20,-48", 2))),
    Glyph((PART, box(48, -57, 19, 20, 5)), (LINE, lines("58,-50 67,-50; 58,-44 67,-44"))),
    _armour_piece("-12,-62 50,-60 52,-35 4,-32 -14,-40"),
    _joint(-10, -49, 9),
    _armour_piece("-28,-116 6,-116 14,-98 8,-76 -30,-76 -34,-98", 7),
    Glyph((FAINT, lines("-31,-86 10,-86"))),
)
_SEA_BED = Glyph(
    (FAINT, lines("-125,113 125,113; -104,119 -70,119; -30,120 24,120; 66,119 108,119")),
    (FAINT, lines("-112,113 -116,98 -110,84 -115,68; -105,113 -102,100 -106,90; 112,113 116,100 111,88")),
)
_BUBBLES = Glyph(*((FAINT, oval(x, y, size)) for x, y, size in ((-58, -112, 2), (-66, -125, 3), (-60, -141, 4))))

_LENS = Glyph((PART, oval(0, 0, 9.5)), (GLASS, oval(0, 0, 5.5)))
_TUBES = Glyph((PART, box(-13, -10, 26, 20, 2)), *((DARK, oval(x, y, 2.7)) for x in (-7.5, 0, 7.5) for y in (-4, 4)))
_BIN = Glyph((PART, box(-12, -8, 24, 16, 2)), (LINE, lines("-6,-4 -6,4; 0,-4 0,4; 6,-4 6,4")))
_POD = Glyph(
    *((DARK, polygon(f"18,{y - 3} 28,{y - 3} 31,{y} 28,{y + 3} 18,{y + 3}", 2)) for y in (-4, 4)),
    (PART, polygon("-22,-6 -16,-10 23,-10 23,10 -22,10", 2)),
    (LINE, lines("15,-10 15,10")),
)

# Weapons go at these places, in the front and side views. The side view hides any that has no place in it.
_ARMS_FIRST = ((-77, -34), (77, -34), (-38, -66), (38, -66), (-77, -98), (77, -98))
_SHOULDERS_FIRST = ((-39, -120), (39, -118), (-39, -92), (39, -92))
_BEAMS_IN_PROFILE = (at(50, -46, 1.5), at(72, -77, 1.3), at(46, -93, 0.8))
_PODS_IN_PROFILE = (at(-30, -125),)
_BINS = ((-31, 6), (31, 6))


def _pieces(report: Report, looks: tuple[str, ...], room: int) -> list[DrawnPart]:
    parts = [fitted for fitted in report.craft.parts if (fitted.part.text("look") or fitted.part.category) in looks]
    # Each entry is drawn once before any is drawn twice.
    copies = (fitted for nth in range(room) for fitted in parts if fitted.count > nth)
    pieces = [DrawnPart(looks[0], fitted.address) for fitted in islice(copies, room)]
    if (total := sum(fitted.count for fitted in parts)) > room:
        pieces[-1] = pieces[-1]._replace(tally=total)
    return pieces


def views(report: Report) -> Iterator[View]:
    broad = QTransform.fromScale(0.84 + 0.28 * report.drawing_hints.size, 1)
    beams = _pieces(report, ("laser", "gun", "weapon"), len(_ARMS_FIRST))
    pods = _pieces(report, ("torpedo",), len(_SHOULDERS_FIRST))

    side = View("PROFILE")
    side.add(_SEA_BED)
    side.add(_BUBBLES)
    side.add(_FAR_SIDE, broad)
    for piece, place in zip(beams[1:], _BEAMS_IN_PROFILE[1:], strict=False):
        side.add(LOOSE["laser"], place * broad, piece.address)
    side.add(_STRIDE, broad)
    for glyph, pieces, places in ((LOOSE["laser"], beams[:1], _BEAMS_IN_PROFILE), (_POD, pods, _PODS_IN_PROFILE)):
        for piece, place in zip(pieces, places, strict=False):
            side.add(glyph, place * broad, piece.address)
    yield side

    front = View("FRONT")
    front.add(_SEA_BED)
    for mirror in (-1, 1):
        front.add(_FLANK, at(0, 0, mirror=mirror) * broad)
    front.add(_TRUNK, broad)
    bins = _pieces(report, ("magazine", "ammunition"), len(_BINS))
    for glyph, pieces, spots in ((_LENS, beams, _ARMS_FIRST), (_TUBES, pods, _SHOULDERS_FIRST), (_BIN, bins, _BINS)):
        for piece, (x, y) in zip(pieces, spots, strict=False):
            front.add(glyph, at(x * broad.m11(), y), piece.address, piece.tally)
    yield front
