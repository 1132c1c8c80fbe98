"""Each `look` that a part may have has its glyph here."""

from ui.drawing.glyph import DARK, FAINT, GLASS, LINE, PART, PLAIN, Glyph, box, lines, oval, polygon

# These are centred on y = 0, and point at the bow.
LOOSE = {
    "gun": Glyph(
        (DARK, polygon("22,-0.7 26,-0.7 25,-3 34,0 25,3 26,0.7 22,0.7")),
        (PLAIN, box(-6, -2, 29, 4)),
        (PART, polygon("-22,-4.5 -4,-4.5 1,-2.5 1,2.5 -4,4.5 -22,4.5", 2)),
        (LINE, lines("-16,-4.5 -16,4.5; 18,-2 18,2")),
    ),
    "harpoon": Glyph(
        (DARK, polygon("18,-1 30,-1 25,-6 42,0 25,6 30,1 18,1")),
        (PLAIN, box(-8, -3.5, 28, 7, 1)),
        (PART, box(-24, -5.5, 25, 11, 3)),
        (PLAIN, oval(-14, 0, 3.5)),
    ),
    "laser": Glyph(
        (PLAIN, box(-4, -2.5, 26, 5)),
        (PART, box(-22, -4.5, 22, 9, 2)),
        (LINE, lines("4,-4.5 4,4.5; 8,-4.5 8,4.5; 12,-4.5 12,4.5")),
        (GLASS, polygon("20,-2.5 29,-4.5 31,0 29,4.5 20,2.5", 1)),
    ),
    "torpedo": Glyph(
        (PART, polygon("-22,-4.5 -18,-4.5 -12,-1 -12,1 -18,4.5 -22,4.5")),
        (PLAIN, polygon("-22,0 -11,-3.4 22,-3.4 22,3.4 -11,3.4", 5)),
        (DARK, polygon("15,-3.4 15.1,-3.4 22.4,-3.4 22.4,3.4 15.1,3.4 15,3.4", 4)),
    ),
    "mine": Glyph(
        (LINE, lines("-9,0 9,0; 0,-9 0,9; -6.4,-6.4 6.4,6.4; -6.4,6.4 6.4,-6.4")),
        (PART, oval(0, 0, 6.2)),
        (DARK, oval(0, 0, 1.8)),
    ),
    "charge": Glyph((PART, box(-10, -6.5, 20, 13, 2)), (LINE, lines("-5,-6.5 -5,6.5; 5,-6.5 5,6.5"))),
    "light": Glyph(
        (FAINT, lines("10,-4 22,-8; 11,0 25,0; 10,4 22,8")),
        (PART, polygon("-8,-2 4,-5.5 4,5.5 -8,2", 1.5)),
        (GLASS, oval(4, 0, 2.6, 5.5)),
    ),
    "module": Glyph(
        (PART, box(-9, -7, 18, 14, 2)), (LINE, lines("-5,-2.5 5,-2.5; -5,2.5 0,2.5")), (DARK, oval(4, 2.5, 1.3))
    ),
    "tank": Glyph((DARK, box(16, -2, 6, 4)), (PLAIN, box(-20, -7, 38, 14, 7)), (LINE, lines("-10,-7 -10,7; 8,-7 8,7"))),
    "cargo": Glyph((PART, box(-14, -12, 28, 24, 1)), (LINE, lines("-10,-8 10,-8 10,8 -10,8 -10,-8 10,8; -10,8 10,-8"))),
    "plant": Glyph(
        (PLAIN, polygon("-36,-4 -28,-10 -24,-10 -24,10 -28,10 -36,4")),
        (PART, box(-26, -17, 30, 34, 5)),
        (LINE, lines("-21,-10 -1,-10; -21,-5 -1,-5; -21,0 -1,0; -21,5 -1,5; -21,10 -1,10")),
        (DARK, box(9, -22, 5, 4)),
        (DARK, box(25, -22, 5, 4)),
        (PLAIN, box(4, -19, 31, 38, 2)),
        (DARK, polygon("22,-13 12,2 18.5,2 17,13 27,-3 20.5,-3")),
    ),
    "magazine": Glyph((PART, box(-27, -15, 54, 30, 3))),
    "water-room": Glyph(
        (PLAIN, box(-22, -30, 44, 60, 6)),
        (GLASS, polygon("-18,-11 -12,-14 -6,-11 0,-14 6,-11 12,-14 18,-11 18,26 -18,26", 2)),
        (LINE, lines("3,-26 3,26; 12,-26 12,26; 3,-19 12,-19; 3,-5 12,-5; 3,4 12,4; 3,13 12,13; 3,21 12,21")),
        (PLAIN, oval(-9, 2, 2.4)),
        (PLAIN, oval(-6, 11, 1.6)),
    ),
    "propeller": Glyph(
        (PART, polygon("-7,0 -16,-18 -10,-31 -2,-20", 12)),
        (PART, polygon("-9,0 0,18 -6,31 -14,20", 12)),
        (PLAIN, polygon("1,-6 -12,-5.5 -25,0 -12,5.5 1,6", 5)),
    ),
    "jet": Glyph(
        (FAINT, lines("-29,-6 -42,-8; -29,0 -47,0; -29,6 -42,8")),
        (PLAIN, polygon("-25,-8 -12,-12 -12,12 -25,8")),
        (PART, polygon("-14,-14 8,-15 8,15 -14,14", 4)),
        (LINE, lines("-8,-14 -8,14; -3,-8 4,-8; -3,0 4,0; -3,8 4,8")),
    ),
    "shroud": Glyph(
        (LINE, lines("-19,-31 -19,31; 3,-33 3,33")),
        (PART, polygon("-23,-30 6,-38 6,-30", 6)),
        (PART, polygon("-23,30 6,38 6,30", 6)),
    ),
}

# These stand on the hull at y = 0, and reach up.
STANDING = {
    "turret": Glyph(
        (PLAIN, box(-19, -5, 38, 8, 1)),
        (PART, polygon("-27,-4 -22,-25 12,-25 27,-11 25,-4", 6)),
        (LINE, lines("-19,-17 -13,-17; -20,-13 -13,-13")),
    ),
    "cupola": Glyph(
        (PLAIN, box(-19, -5, 38, 8, 1)),
        (GLASS, oval(-6, -23, 18, 18)),
        (PART, polygon("-27,-4 -25,-20 16,-20 27,-11 25,-4", 5)),
    ),
    "sponson": Glyph((PART, polygon("-34,3 -20,-22 18,-22 32,3", 12)), (LINE, lines("-20,-3 -15,-14"))),
    "pod": Glyph(
        (PLAIN, polygon("-18,3 -14,-10 6,-10 12,3")),
        (PART, polygon("-44,-18 -20,-29 30,-29 30,-7 -20,-7", 14)),
        (LINE, lines("-20,-27 -20,-9")),
    ),
    "rack": Glyph((PLAIN, polygon("-18,3 -14,-8 10,-8 16,3")), (PART, box(-32, -35, 64, 29, 3))),
    "periscope": Glyph(
        (PLAIN, box(-2, -42, 4, 34)),
        (PART, polygon("-10,3 -5,-16 5,-16 7,3", 2)),
        (PART, polygon("-3.5,-37 -3.5,-47 8,-47 8,-40 3.5,-40 3.5,-37", 2)),
        (GLASS, oval(8, -43.5, 1.8, 3.5)),
    ),
    "mast": Glyph(
        (LINE, lines("0,-24 0,-48; -6,-40 6,-40; -4,-34 4,-34")),
        (PART, polygon("-6,3 -1.5,-26 1.5,-26 4,3")),
        (DARK, oval(0, -48, 2)),
    ),
    "sonar": Glyph(
        (FAINT, lines("18,-4 17.5,-9 14.5,-14; 23,-4 22,-11 18,-18")),
        (GLASS, polygon("-16,0 -9,-12 11,-12 13,0", 10)),
        (PART, box(-16, -3, 30, 6, 2)),
    ),
    "light": Glyph(
        (FAINT, lines("12,-13 24,-19; 13,-9 27,-10; 12,-5 24,-2")),
        (PLAIN, polygon("-7,3 -4,-8 2,-8 3,3")),
        (PART, polygon("-9,-7 -9,-11 6,-14.5 6,-3.5", 2)),
        (GLASS, oval(6, -9, 2.6, 5.5)),
    ),
    "door": Glyph((LINE, lines("0,-5 0,-10; -6,-10 6,-10")), (PART, polygon("-17,3 -15,-5 15,-5 17,3", 2))),
    "winch": Glyph(
        (LINE, lines("7,-9 7,-26 4,-29 4,-32 7,-34 10,-33 11,-30")),
        (PART, polygon("-12,3 -6,-10 6,-10 12,3")),
        (PLAIN, oval(0, -9, 7.5)),
        (DARK, oval(0, -9, 2.4)),
    ),
    "arm": Glyph(
        (PART, polygon("-4,0 2,4 18,-24 11,-28", 2)),
        (PLAIN, polygon("14,-29 14,-22 46,-19 46,-23")),
        (DARK, polygon("44,-21 51,-30 61,-25 52,-26.5 48,-21 52,-15 61,-16 50,-11.5")),
        (PLAIN, oval(14, -25.5, 4.6)),
        (PART, polygon("-10,3 -7,-7 7,-7 10,3", 4)),
    ),
}
FOLDED_ARM = Glyph(
    (PART, polygon("14,-4 17,-10 -15,-19 -17,-13", 2)),
    (PLAIN, polygon("-16,-19 -16,-14 16,-18 16,-22")),
    (DARK, polygon("14,-20 20,-28 30,-24 21,-24.5 18,-20 22,-16 30,-17 20,-12.5")),
    (PLAIN, oval(-16, -16, 4.2)),
    (PART, polygon("-24,3 -21,-6 21,-6 24,3", 2)),
)

# These show what stands on the deck, seen from above.
HATCH = Glyph(
    (PART, box(-17, -5, 8, 10, 1)),
    (PART, oval(0, 0, 13)),
    (PLAIN, oval(0, 0, 6.5)),
    (LINE, lines("-6.5,0 6.5,0; 0,-6.5 0,6.5")),
)
FROM_ABOVE = {
    "turret": Glyph((PLAIN, oval(0, 0, 26)), (PART, polygon("-23,-18 12,-20 27,-9 27,9 12,20 -23,18", 9))),
    "cupola": Glyph((PLAIN, oval(0, 0, 26)), (PART, oval(0, 0, 22)), (GLASS, oval(-5, 0, 14))),
    "pod": Glyph((PART, polygon("-44,0 -20,-11 30,-11 30,11 -20,11", 14)), (LINE, lines("-20,-9 -20,9"))),
    "rack": Glyph((PART, box(-32, -14.5, 64, 29, 3))),
    "sponson": Glyph((PART, oval(0, 0, 32, 16))),
    "periscope": Glyph((PART, oval(-1, 0, 9, 5)), (PLAIN, box(-3, -2.5, 12, 5, 2))),
    "mast": Glyph((PART, oval(0, 0, 5)), (LINE, lines("0,-9 0,9"))),
}
