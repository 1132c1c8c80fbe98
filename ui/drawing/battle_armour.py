"""A powered suit is drawn under way from the side, and standing from the front, with each part in its location."""

from collections.abc import Iterator, Sequence
from itertools import islice

from PySide6.QtGui import QPainterPath, QTransform

from ui.drawing.drawn_parts import MODULE, DrawnPart
from ui.drawing.glyph import (
    DARK,
    FAINT,
    GLASS,
    HULL,
    LINE,
    PART,
    PLAIN,
    Glyph,
    PathStyle,
    box,
    limb,
    lines,
    oval,
    polygon,
)
from ui.drawing.looks import LOOSE
from ui.drawing.outboard import put
from ui.drawing.view import View, at, turned
from workbench.model.report import Report


def _plate(shape: QPainterPath) -> list[tuple[PathStyle, QPainterPath]]:
    """A piece of armour is outlined as boldly as a hull."""
    return [(PLAIN, shape), (HULL, shape)]


def _joint(x: float, y: float, radius: float) -> list[tuple[PathStyle, QPainterPath]]:
    return [(PART, oval(x, y, radius)), (DARK, oval(x, y, radius / 3.2))]


# This is the half on the viewer's right, which is the suit's left.
_HALF = Glyph(
    (PART, polygon("24,-116 50,-116 52,-70 22,-70", 6)),
    (DARK, box(29, -113, 16, 4, 2)),
    (PART, box(38, 58, 17, 34, 7)),
    (LINE, lines("44,66 55,66; 45,84 55,84")),
    (PART, polygon("8,92 42,92 62,116 0,116", 4)),
    (LINE, lines("18,99 14,116; 27,99 30,116; 36,99 46,116")),
    *_plate(polygon("5,-10 35,-16 40,38 10,42", 11)),
    *_plate(polygon("10,48 40,46 46,98 5,98", 10)),
    (FAINT, lines("12,86 41,86")),
    *_joint(25, 45, 11),
    (PART, box(50, -68, 21, 30, 5)),
    (LINE, lines("50,-56 71,-56; 50,-50 71,-50")),
    *_plate(polygon("46,-45 76,-45 80,-10 72,6 50,6 42,-10", 9)),
    (FAINT, lines("45,-8 77,-8")),
)
_PAULDRON = Glyph(*_plate(polygon("38,-104 72,-102 84,-66 42,-60", 17)), (FAINT, lines("45,-71 79,-75")))
_TRUNK = Glyph(
    (PART, box(-22, -38, 44, 20, 3)),
    (LINE, lines("-22,-31 22,-31; -22,-26 22,-26")),
    *_plate(polygon("-30,-23 30,-23 27,-4 9,14 -9,14 -27,-4", 6)),
    *_plate(polygon("-42,-100 42,-100 47,-62 27,-33 -27,-33 -47,-62", 16)),
    (FAINT, lines("0,-72 0,-36; -40,-54 -14,-48; 40,-54 14,-48")),
    (PART, oval(0, -96, 28, 24)),
    *_plate(oval(0, -103, 22, 24)),
    (GLASS, polygon("-18,-113 0,-109 18,-113 15,-99 0,-91 -15,-99", 4)),
    (LINE, lines("-5,-86 5,-86")),
)
_FAR_SIDE = Glyph(
    (PART, polygon("-96,38 -102,56 -146,72 -156,46", 6)),
    (PART, limb("-20,-6,15 -48,30,13")),
    (PART, limb("-50,32,12 -96,46,14")),
    (PART, polygon("-16,-124 4,-124 10,-92 -12,-92", 2)),
    (PART, limb("24,-76,10 56,-70,10")),
    (PART, limb("56,-71,12 88,-77,12")),
)
_UNDER_WAY = Glyph(
    (FAINT, lines("-76,-32 -104,-6; -68,-22 -90,0; -82,-44 -116,-16")),
    (PLAIN, polygon("-58,-60 -38,-42 -58,-22 -80,-44", 3)),
    (PART, limb("-16,-100,17 -50,-58,18")),
    (LINE, lines("-36,-102 -10,-80; -59,-74 -32,-51")),
    (PART, limb("0,-34,18 -12,-14,18")),
    *_plate(polygon("-34,-22 8,-12 4,12 -36,6", 12)),
    (PART, polygon("-60,66 -46,82 -84,116 -108,94", 6)),
    (LINE, lines("-64,78 -100,101; -58,83 -91,109")),
    *_plate(limb("-14,0,17 -5,38,15")),
    *_plate(limb("-10,46,14 -50,70,16")),
    *_joint(-5, 44, 11),
    *_plate(polygon("-14,-98 36,-100 56,-66 36,-30 2,-24 -24,-42 -26,-70", 16)),
    (PART, oval(28, -95, 26, 21)),
    *_plate(oval(33, -103, 22, 23)),
    (GLASS, polygon("32,-114 52,-113 56,-98 42,-92 33,-100", 5)),
    (PART, limb("10,-66,11 18,-34,11")),
    *_plate(limb("24,-31,14 64,-35,14")),
    *_joint(18, -31, 9),
    *_plate(polygon("-12,-94 26,-94 32,-58 -10,-54", 17)),
    (FAINT, lines("-8,-65 28,-68")),
)
_BUBBLES = Glyph(*((FAINT, oval(x, y, size)) for x, y, size in ((-112, -30, 2.5), (-124, -46, 3.5), (-118, -66, 4.5))))
_SEA_BED = Glyph((FAINT, lines("-104,117 104,117; -86,123 -56,123; -22,124 26,124; 58,123 92,123")))

# A hand points along x from the wrist.
_HANDS = {
    "hand": Glyph(
        (PART, polygon("0,-9 19,-10 21,9 0,9", 5)),
        (LINE, lines("11,-4 20,-4; 11,2 20,2")),
        (PART, limb("4,9,3.5 13,13,3")),
    ),
    "claw": Glyph(
        *((PART, polygon(f"3,{3 * n} 6,{12 * n} 22,{14 * n} 34,{2 * n} 20,{7 * n}", 3)) for n in (-1, 1)),
        (PLAIN, oval(4, 0, 7.5)),
        (DARK, oval(4, 0, 2.4)),
    ),
    "drill": Glyph(
        (PLAIN, polygon("7,-9 36,0 7,9")),
        (LINE, lines("12,-7 15,6; 19,-5 22,4; 26,-3 28,2")),
        (PART, box(-1, -11, 9, 22, 2)),
    ),
    "lifter": Glyph((PART, polygon("-1,-13 32,-13 32,-8 7,-8 7,8 32,8 32,13 -1,13", 2))),
}
_STUMP = Glyph((PART, box(-2, -8, 8, 16, 3)))
_LENS = Glyph((PART, oval(0, 0, 9)), (GLASS, oval(0, 0, 5.2)))
_MUZZLE = Glyph((PART, oval(0, 0, 9)), (DARK, oval(0, 0, 3.6)))
_TUBES = Glyph((PART, box(-15, -10, 30, 20, 4)), *((DARK, oval(x, 0, 4)) for x in (-6.5, 6.5)))
_POD = Glyph(
    *((DARK, polygon(f"16,{y - 3} 27,{y - 3} 30,{y} 27,{y + 3} 16,{y + 3}", 2)) for y in (-4, 4)),
    (PART, polygon("-22,-5 -16,-9 22,-9 22,9 -22,9", 3)),
    (LINE, lines("14,-9 14,9")),
)
_POUCH = Glyph((PART, box(-7, -6, 14, 12, 2.5)), (LINE, lines("-7,-1.5 7,-1.5")))
_LENGTHWISE = {"laser": LOOSE["laser"], "gun": LOOSE["gun"], "harpoon": LOOSE["harpoon"], "torpedo": _POD}
_HEAD_ON = {"laser": _LENS, "gun": _MUZZLE, "harpoon": _MUZZLE, "torpedo": _TUBES, "light": _LENS}

_ARMS = {"right arm": -1, "left arm": 1}  # These are their sides as the viewer sees them from the front.
_CHEST = ((-24, -66), (24, -66))
_SHOULDERS = ((-44, -122), (44, -122))
_BELT = ((-18, -12), (18, -12), (0, -4), (-23, 16), (23, 16), (-25, 70), (25, 70))


def _pieces(report: Report, place: str, looks: Sequence[str], room: int) -> list[DrawnPart]:
    """Return up to `room` copies of the parts in a location that have these looks. Each is drawn once first."""
    known = (*_HANDS, *_LENGTHWISE)
    here = [(f, f.part.text("look")) for f in report.craft.parts if f.at == place and not f.part.has("armour-slot")]
    alike = [(f, look) for f, look in here if look in looks or (MODULE in looks and look not in known)]
    copies = (DrawnPart(look, fitted.address) for nth in range(room) for fitted, look in alike if fitted.count > nth)
    return list(islice(copies, room))


def _hand(view: View, report: Report, arm: str, wrist: QTransform) -> None:
    for piece in (hands := _pieces(report, arm, [*_HANDS], 1)):
        put(view, piece, _HANDS[piece.look], wrist)
    if not hands:
        view.add(_STUMP, wrist)


def _profile(report: Report) -> View:
    view, weapons = View("PROFILE"), [*_LENGTHWISE]
    view.add(_BUBBLES)
    _hand(view, report, "left arm", turned(98, -79, -10, 0.9))
    view.add(_FAR_SIDE)
    for piece in _pieces(report, "left arm", weapons, 1):
        put(view, piece, _LENGTHWISE[piece.look], turned(86, -93, -10, 0.85))
    for piece, y in zip(_pieces(report, "body", weapons, 2), (-131, -149), strict=False):
        put(view, piece, _LENGTHWISE[piece.look], at(-6, y))
    _hand(view, report, "right arm", turned(76, -36, -6))
    view.add(_UNDER_WAY)
    for piece, y in zip(_pieces(report, "right arm", weapons, 2), (-16, -50), strict=False):
        put(view, piece, _LENGTHWISE[piece.look], turned(62, y, -6))
    return view


def _front(report: Report) -> View:
    view, broad = View("FRONT"), QTransform.fromScale(0.86 + 0.3 * report.drawing_hints.size, 1)

    def spot(x: float, y: float, degrees: float = 0, scale: float = 1) -> QTransform:
        return turned(x * broad.m11(), y, degrees, scale)

    view.add(_SEA_BED)
    for arm, side in _ARMS.items():
        _hand(view, report, arm, at(0, 0, flip=side) * spot(61 * side, 5, 90))
        view.add(_HALF, at(0, 0, mirror=side) * broad)
    view.add(_TRUNK, broad)
    for arm, side in _ARMS.items():
        view.add(_PAULDRON, at(0, 0, mirror=side) * broad)
        for piece, x in zip(_pieces(report, arm, [*_LENGTHWISE], 2), (85, 97), strict=False):
            put(view, piece, _LENGTHWISE[piece.look], spot(x * side, -20, 90))
        for piece, y in zip(_pieces(report, arm, [MODULE], 3), (-84, -35, -19), strict=False):
            put(view, piece, _HEAD_ON.get(piece.look, _POUCH), spot(61 * side, y, 0, 0.9))
    for looks, spots in ((["laser", "gun", "harpoon"], _CHEST), (["torpedo"], _SHOULDERS), ([MODULE], _BELT)):
        for piece, (x, y) in zip(_pieces(report, "body", looks, len(spots)), spots, strict=False):
            put(view, piece, _HEAD_ON.get(piece.look, _POUCH), spot(x, y))
    return view


def views(report: Report) -> Iterator[View]:
    yield _profile(report)
    yield _front(report)
