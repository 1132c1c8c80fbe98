"""Each `look` of a diver's kit has its glyph here."""

from ui.drawing.glyph import (
    AXIS,
    DARK,
    FAINT,
    GLASS,
    HULL,
    LINE,
    PART,
    PLAIN,
    SHADE,
    Glyph,
    blob,
    box,
    limb,
    lines,
    oval,
    polygon,
)

_SHAFT, _HAFT = (PART, box(-70, -2, 150, 4, 2)), (PART, box(-14, -2.5, 72, 5, 2))
_GRIP = (PART, polygon("-3,-10 7,-10 4,11 -6,10", 2))
_STOCK = (PART, polygon("-38,-15 28,-15 28,-7 -12,-6 -38,1", 3))

# Each weapon is gripped at the origin, and points at the bow.
WEAPONS = {
    "gun": Glyph(
        _GRIP,
        (PLAIN, box(30, -15, 34, 5)),
        (DARK, box(62, -16.5, 7, 8, 1)),
        (PART, polygon("14,-8 24,-8 26,6 17,7", 1)),
        (PLAIN, polygon("-22,-18 36,-19 42,-15 42,-7 -8,-6 -22,-3", 3)),
        (LINE, lines("20,-16 20,-10; 26,-16 26,-10; 32,-16 32,-10")),
    ),
    "pistol": Glyph(
        _GRIP, (DARK, box(30, -16, 6, 6, 1)), (PLAIN, box(-8, -18, 40, 10, 3)), (LINE, lines("14,-13 27,-13"))
    ),
    "laser": Glyph(
        _GRIP,
        (PLAIN, box(-20, -18, 70, 11, 4)),
        (LINE, lines("26,-21 26,-4; 32,-21 32,-4; 38,-21 38,-4")),
        (GLASS, polygon("48,-16 62,-21 64,-12.5 62,-4 48,-9", 2)),
    ),
    "harpoon": Glyph(
        _GRIP,
        (DARK, polygon("60,-13.5 86,-13.5 82,-19 102,-12.5 82,-6 86,-11.5 60,-11.5")),
        (PART, box(12, -10, 34, 9, 4.5)),
        (PLAIN, box(-24, -16, 92, 7, 3)),
    ),
    "launcher": Glyph(
        _GRIP,
        (DARK, blob("58,-22 74,-22 86,-15 74,-8 58,-8")),
        (PLAIN, box(-34, -22, 98, 14, 2)),
        (PART, box(54, -24, 11, 18, 2)),
        (PART, polygon("-42,-26 -30,-22 -30,-8 -42,-4")),
        (GLASS, box(10, -28, 14, 6, 2)),
    ),
    "crossbow": Glyph(
        _STOCK,
        (LINE, lines("40,-42 8,-14 40,16")),
        (PART, box(24, -15, 36, 6, 2)),
        (PLAIN, limb("40,-42,1.5 52,-28,2.5 56,-13,3 52,2,2.5 40,16,1.5")),
        (DARK, polygon("8,-17 68,-17 67,-20 78,-16 67,-12 68,-15 8,-15")),
    ),
    "bow": Glyph((LINE, lines("-20,-48 -20,48")), (PART, limb("-20,-48,1.5 -4,-28,2.5 2,0,3 -4,28,2.5 -20,48,1.5"))),
    "dagger": Glyph(
        (PLAIN, polygon("9,-4 30,-4 42,0 30,4 9,4")), (DARK, box(-9, -2.5, 18, 5, 2)), (PART, box(7, -7, 4, 14, 1))
    ),
    "sword": Glyph(
        (PLAIN, polygon("10,-4.5 76,-4 90,0 76,4 10,4.5")),
        (FAINT, lines("14,0 72,0")),
        (DARK, box(-11, -2.5, 21, 5)),
        (PART, box(8, -11, 5, 22, 2)),
        (PART, oval(-12, 0, 4)),
    ),
    "baton": Glyph((PLAIN, box(0, -3, 58, 6, 2)), (DARK, box(-12, -3.5, 24, 7, 2)), (PART, box(52, -5, 16, 10, 3))),
    "axe": Glyph(_HAFT, (PLAIN, polygon("42,-6 53,-6 54,6 64,20 48,24 32,20 41,6", 3))),
    "mace": Glyph(_HAFT, (LINE, lines("58,-14 58,14; 48,-10 68,10; 48,10 68,-10; 58,0 72,0")), (PLAIN, oval(58, 0, 9))),
    "pick": Glyph(_HAFT, (PLAIN, polygon("47,-14 56,-10 57,8 44,28 48,6", 3))),
    "whip": Glyph((PLAIN, limb("10,0,2 36,-12,1.8 56,6,1.5 76,-6,1 90,2,0.6")), (DARK, box(-10, -3, 24, 6, 2))),
    "staff": Glyph(_SHAFT, (DARK, box(-72, -3, 8, 6, 1)), (DARK, box(74, -3, 8, 6, 1))),
    "spear": Glyph(_SHAFT, (PLAIN, polygon("76,-2 86,-6 108,0 86,6 76,2", 2))),
    "trident": Glyph(_SHAFT, (PLAIN, polygon("76,0 80,-14 108,-13 85,-9 84,-2 114,0 84,2 85,9 108,13 80,14"))),
    "polearm": Glyph(_SHAFT, (PLAIN, polygon("64,-3 68,-13 73,-3 110,0 82,4 88,20 70,22 56,18 64,4", 1))),
    "net": Glyph(
        (PLAIN, polygon("0,0 46,-22 68,-12 72,12 50,28", 8)),
        (FAINT, lines("0,0 66,-10; 0,0 70,6; 0,0 62,19; 18,-8 19,10; 32,-15 36,20; 46,-20 52,25; 58,-15 63,17")),
    ),
    "bolas": Glyph(
        (LINE, lines("0,0 20,0 46,-14; 20,0 54,2; 20,0 42,17")),
        *((PART, oval(x, y, 5)) for x, y in ((46, -14), (54, 2), (42, 17))),
    ),
}

# These hang from the belt.
POUCH = Glyph((PLAIN, box(-6, 0, 12, 14, 2)), (LINE, lines("-6,4 0,7 6,4")))
GRENADE = Glyph((DARK, box(-2, 0, 4, 5)), (PLAIN, oval(0, 10, 5.5, 6.5)), (LINE, lines("-5,10 5,10; 2,1 7,5")))
BELT = Glyph((DARK, box(-3, -18, 6, 36, 1)), (PLAIN, box(-4.5, -4, 9, 8, 1)))

# These lie on the back, at y = 0.
PACKS = {
    "tank": Glyph(
        (DARK, box(36, -14, 9, 6, 1)),
        (DARK, box(42, -19, 4, 15, 1)),
        (PLAIN, box(-42, -22, 80, 22, 11)),
        (PART, box(-22, -22.5, 6, 23, 1)),
        (PART, box(12, -22.5, 6, 23, 1)),
    ),
    "jet-pack": Glyph(
        (FAINT, lines("-50,-17 -76,-21; -50,-11 -86,-11; -50,-5 -76,-1")),
        (PART, polygon("-46,-20 -30,-16 -30,-6 -46,-2")),
        (PLAIN, polygon("-34,-20 24,-24 38,-18 38,-2 -34,0", 6)),
        (LINE, lines("26,-22 26,-2; -22,-14 10,-16; -22,-8 10,-9")),
    ),
    "backpack": Glyph((PLAIN, box(-26, -20, 52, 21, 4)), (DARK, polygon("3,-17 -6,-8 -1,-8 -3,-2 6,-11 1,-11"))),
}

_BLADE = polygon("8,-7 -18,-9 -74,-19 -69,0 -74,17 -18,9 8,7", 5)
_FIN = ((PLAIN, _BLADE), (FAINT, lines("-26,-5 -68,-11; -26,5 -68,10")), (PART, limb("4,0,6.5 -10,0,7.5 -26,0,4")))
FINS = {
    "fins": Glyph(*_FIN),
    "jet-fins": Glyph(
        (FAINT, lines("-76,-4 -94,-7; -76,0 -100,0; -76,4 -94,7")),
        *_FIN,
        (PART, box(-62, -5.5, 32, 11, 4)),
        (DARK, polygon("-61,-4 -68,-6 -68,6 -61,4")),
    ),
}

# Each of these has a place of its own on the body.
WORN = {
    "gill": (
        "flank",
        Glyph(
            (GLASS, polygon("-22,-7 22,-14 22,12 -22,9", 6)),
            (LINE, lines("; ".join(f"{x + 1},{-7 - x / 8} {x - 2},0 {x + 1},7" for x in range(-14, 17, 6)))),
        ),
    ),
    "light": (
        "chest",
        Glyph(
            (FAINT, lines("15,4 28,1; 15,8 31,10; 15,12 27,19")),
            (PLAIN, polygon("-8,0 9,0 9,15 -8,10", 2)),
            (GLASS, oval(9, 7.5, 3, 7.5)),
        ),
    ),
    "gauge": ("wrist", Glyph((DARK, box(-3, -7, 6, 14, 1)), (GLASS, oval(0, 0, 4.6)))),
    "fist": ("hand", Glyph((PART, box(-9, -7.5, 18, 15, 6)), (LINE, lines("4,-3 9,-3; 4,2 9,2")))),
    "radio": ("crown", Glyph((LINE, lines("-10,2 -24,-36")), (DARK, oval(-24, -36, 2)), (PLAIN, oval(-9, 7, 6)))),
}

SCREEN = Glyph((AXIS, oval(0, -6, 214, 80)), (GLASS, box(-22, -14, 13, 13, 3)), (DARK, oval(-15.5, -7.5, 2.4)))
ARMOUR = Glyph(
    (PLAIN, polygon("10,-19 -30,-10 -26,8 -28,28 12,18", 3)),
    (LINE, lines("-28,-1 10,-9; -26,8 10,0; -27,18 11,9")),
    (GLASS, polygon("98,-28 84,-36 56,-30 24,-18 10,-19 12,18 30,15 68,18 94,8 102,-8", 8)),
    (LINE, lines("24,-17 28,15; 36,-21 40,15; 48,-26 52,16")),
    (GLASS, limb("-76,21,10 -94,18,10 -122,13,7")),
    (GLASS, polygon("100,-24 100,-52 118,-63 136,-52 139,-42 122,-42 118,-22", 7)),
    (LINE, lines("101,-42 122,-44 138,-45")),
)

_CYLINDER = polygon("-150,62 -96,30 150,30 214,62 150,94 -96,94", 46)
SCOOTER = Glyph(
    (FAINT, lines("-164,52 -204,46; -164,62 -222,62; -164,72 -204,78")),
    (PART, polygon("-158,46 -118,50 -118,74 -158,78", 2)),
    (PART, polygon("-112,80 -128,108 -102,108 -62,88", 4)),
    (DARK, polygon("153,12 159,12 166,42 160,42", 2)),
    (PLAIN, _CYLINDER),
    (SHADE, _CYLINDER.intersected(box(162, 0, 80, 120))),
    (FAINT, lines("-92,34 -92,90; 162,37 162,87; -92,82 162,82")),
    (LINE, lines("138,52 138,72; 144,52 144,72; 150,52 150,72")),
    (PART, polygon("78,66 92,61 126,64 122,70", 3)),
    (HULL, _CYLINDER),
)
WATER = Glyph(
    *((FAINT, oval(x, y, size)) for x, y, size in ((156, -44, 2), (163, -56, 3), (186, -58, 2), (176, -68, 4))),
    (FAINT, lines("-226,-14 -196,-14; -214,46 -170,46; 214,-34 244,-34; 196,58 232,58")),
)
