"""These glyphs show people, facing the bow."""

from ui.drawing.glyph import DARK, GLASS, LINE, PART, PLAIN, Glyph, box, lines, oval, polygon

UNITS_A_METRE = 50

_BODY = (PART, polygon("-47,-3 -46,-9 -28,-9 -10,-14 0,-14 12,-16 28,-22 34,-15 28,-5 8,-1 -10,-1 -27,-1", 7))
_ARM = (PART, polygon("22,-17 29,-19 34,-7 50,-8 52,-3 30,0", 3))
_HEAD = ((PLAIN, oval(39, -22, 7.5)), (GLASS, polygon("40,-26 48,-26 48,-19 41,-20", 2)))

# These lie on y = 0.
PRONE = Glyph((PLAIN, box(-30, -1, 62, 4, 2)), (PART, polygon("-46,-9 -41,-7 -46,3 -52,3", 2)), _BODY, _ARM, *_HEAD)
DIVER = Glyph(
    (PLAIN, polygon("-42,-13 -52,-21 -70,-30 -73,-22 -46,-8", 2)),
    (PART, polygon("-8,-12 -27,-11 -44,-17 -47,-11 -27,-2 -8,-3", 5)),
    (PLAIN, polygon("-43,-8 -55,-9 -75,-11 -74,-1 -44,-2", 2)),
    (LINE, lines("24,-27 29,-31 35,-30; -54,-5 -73,-6")),
    (PLAIN, polygon("-6,-14 -8,-23 24,-31 27,-21", 5)),
    _BODY,
    (LINE, lines("2,-25 6,-2")),
    _ARM,
    *_HEAD,
)
DIVER_FROM_ABOVE = Glyph(
    (PLAIN, polygon("-43,-9 -73,-16 -74,-3 -43,-3", 2)),
    (PLAIN, polygon("-43,9 -73,16 -74,3 -43,3", 2)),
    (PART, polygon("22,-12 36,-20 53,-13 51,-8 37,-13 31,-6 31,6 37,13 51,8 53,13 36,20 22,12", 3)),
    (PART, polygon("33,-13 33,13 20,13 4,9 -8,12 -47,9 -47,3 -12,1 -12,-1 -47,-3 -47,-9 -8,-12 4,-9 20,-13", 6)),
    (PLAIN, box(-6, -5, 32, 10, 5)),
    (LINE, lines("3,-9 3,9; 26,0 31,0")),
    (GLASS, box(42, -5, 6, 10, 2)),
    (PLAIN, oval(38, 0, 7.5, 6.5)),
)
_SITTING = (
    (PART, polygon("-18,-47 -6,-48 -1,-27 16,-28 22,-6 30,-4 30,0 16,0 11,-17 -12,-14", 5)),
    (PART, polygon("-14,-42 -8,-45 0,-34 15,-39 17,-34 -3,-27", 3)),
    (PLAIN, oval(-11, -55, 7.5)),
    (GLASS, polygon("-10,-59 -2,-59 -2,-52 -9,-53", 2)),
)
SEATED = Glyph(
    (PLAIN, polygon("-24,-50 -19,-51 -12,-15 8,-17 8,-12 -2,-10 0,0 -14,0 -17,-12", 2)),
    *_SITTING,
    (DARK, polygon("19,-48 24,-50 30,-32 24,-31", 1)),
)
ASTRIDE = Glyph((PLAIN, polygon("-26,-47 -17,-48 -12,-20 -21,-19", 4)), *_SITTING)


# This is 1.8 m tall.
STANDING = Glyph(
    (PART, oval(0, -84, 4.8, 6)),
    (
        PART,
        polygon(
            "-2,-79 2,-79 3,-76 11,-74 14,-43 11,-42 7.5,-64 8,-44 6.5,-3 10,0 2,0 0,-40 "
            "-2,0 -10,0 -6.5,-3 -8,-44 -7.5,-64 -11,-42 -14,-43 -11,-74 -3,-76",
            2.5,
        ),
    ),
)
