"""Trained dolphins are drawn in harness."""

from collections.abc import Iterator

from PySide6.QtGui import QPainterPath

from ui.drawing.formation import formation
from ui.drawing.glyph import DARK, FAINT, GLASS, HULL, LINE, PART, PLAIN, SHADE, Glyph, box, lines, oval, polygon
from ui.drawing.view import View
from workbench.model.report import Report


def _curve(text: str) -> QPainterPath:
    """Return a curve from text that gives a start, then two control points and an end for each stretch."""
    first, *rest = (tuple(map(float, pair.split(","))) for pair in text.split())
    path = QPainterPath()
    path.moveTo(*first)
    for index in range(0, len(rest), 3):
        path.cubicTo(*rest[index], *rest[index + 1], *rest[index + 2])
    return path


_BODY = _curve(
    "196,14  197,8 186,6 172,3  170,-16 150,-32 112,-39  "  # beak and brow
    "88,-44 62,-46 44,-46  30,-62 8,-80 -18,-80  -6,-70 -4,-54 -14,-42  "  # back and fin
    "-70,-34 -118,-10 -160,10  -176,2 -196,-8 -216,-6  -204,4 -196,12 -192,22  "  # upper fluke
    "-196,32 -198,44 -200,56  -182,50 -168,36 -158,25  "  # lower fluke
    "-120,20 -84,26 -40,34  20,45 90,40 140,26  160,22 192,22 196,14"  # belly and jaw
)
# The part of the body that lies inside this shape is darker.
_CAPE = _curve(
    "200,8  170,8 140,4 86,2  40,-2 20,18 -30,14  -80,10 -120,14 -156,24  -170,90 -230,90 -240,30  "
    "-240,-140 220,-140 200,8"
)
_FLIPPER = _curve("106,22  102,44 80,66 52,70  62,56 68,40 72,26")

_DOLPHIN = Glyph(
    (PART, _curve("118,26  118,44 108,58 92,64  96,52 96,42 94,30")),
    (PLAIN, _BODY),
    (SHADE, _BODY.intersected(_CAPE)),
    (HULL, _BODY),
    (LINE, _curve("195,14  180,15 164,14 152,8")),
    (LINE, _curve("172,3  170,5 167,6 163,6")),
    (DARK, oval(143, -1, 3.2, 2.6)),
    (LINE, lines("122,-33 129,-31")),
    (PART, _FLIPPER),
    # The harness has a lamp above and a limpet charge below.
    (DARK, polygon("52,-46.5 60,-46.5 57,-4 58,40 50,40.5 49,-4")),
    (DARK, polygon("106,-41 113,-39.5 114,-8 118,31 111,33 107,-8")),
    (DARK, polygon("54,-22 110,-20 110,-15 54,-17")),
    (PLAIN, box(68, -28, 28, 19, 3)),
    (LINE, lines("68,-21 82,-17 96,-21")),
    (PLAIN, polygon("98,-41 99,-50 116,-50 116,-38", 2)),
    (GLASS, oval(116, -44, 2.6, 6)),
    (PLAIN, polygon("4,39 48,40 42,54 10,53", 5)),
    (DARK, oval(26, 46.5, 2.6)),
    (FAINT, lines("124,-49 146,-56; 125,-44 150,-45; -226,24 -250,24; -132,-30 -96,-44; -130,42 -84,46")),
    *((FAINT, oval(x, y, size)) for x, y, size in ((104, -60, 2), (94, -68, 3), (78, -74, 4))),
)


def views(report: Report) -> Iterator[View]:
    view = View("")
    for place in formation(report.drawing_hints.built_in.count("animal"), _DOLPHIN.bounds):
        view.add(_DOLPHIN, place)
    yield view
