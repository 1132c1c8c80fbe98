"""A diver's body swims towards the bow, and has places where kit is worn."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from PySide6.QtGui import QPainterPath, QTransform

from ui.drawing.glyph import DARK, FAINT, GLASS, LINE, PART, PLAIN, Glyph, PathStyle, blob, limb, lines, oval, polygon
from ui.drawing.view import turned


@dataclass(frozen=True)
class Body:
    """A body holds a diver's glyphs and places for kit. Shapes in the `clad` style take the colour of any suit."""

    far: Glyph  # the limbs behind the trunk
    trunk: Glyph
    head: Glyph
    arm: Glyph  # the near one, which goes over the kit
    feet: Sequence[QTransform]  # the far one first
    back: QTransform = field(default_factory=lambda: turned(54, -27, -9))
    flank: QTransform = field(default_factory=lambda: turned(50, -7, -9))
    chest: QTransform = field(default_factory=lambda: turned(62, 9, 10))
    belt: QTransform = field(default_factory=lambda: turned(12, -1, -6))
    calf: QTransform = field(default_factory=lambda: turned(-92, 20, 8))
    crown: QTransform = field(default_factory=lambda: turned(119, -35))
    wrist: QTransform = field(default_factory=lambda: turned(137, 25, -6))
    hand: QTransform = field(default_factory=lambda: turned(156, 22))
    struts: str = "84,-8 14,-1 -2,4 -66,21 -130,13; 84,-8 104,27 142,24"  # of an exoskeleton


def _all(style: PathStyle, *paths: QPainterPath) -> list[tuple[PathStyle, QPainterPath]]:
    return [(style, path) for path in paths]


def _human(clad: PathStyle) -> Body:
    return Body(
        far=Glyph(
            (PLAIN, limb("-120,-37,5.5 -131,-45,7 -150,-54,3")),
            (PLAIN, limb("160,-5,4 171,-7,6 183,-8,2.5")),
            (clad, limb("2,-2,15 -30,-4,14.5 -66,-3,9.5 -88,-16,10.5 -121,-38,5.5")),
            (clad, limb("88,-12,10 108,-4,9 126,1,7 140,-1,7 160,-5,4.5")),
        ),
        trunk=Glyph(
            (PLAIN, limb("-130,13,5.5 -143,14,7 -164,15,3")),
            (PLAIN, limb("94,-17,9 114,-29,8")),
            (
                clad,
                polygon(
                    "104,-22 88,-35 58,-29 24,-15 2,-21 -16,-12 -38,-2 -64,11 -88,8 -132,7.5 -132,18.5 "
                    "-96,26 -66,33 -28,27 6,18 30,13 66,15 92,8 104,-8",
                    16,
                ),
            ),
            (FAINT, lines("-60,15 -62,21 -60,28; -124,8 -124,19")),
        ),
        head=Glyph(
            (PLAIN, blob("102,-34 106,-54 130,-55 138,-40 139,-26 136,-14 122,-15 108,-20")),
            (clad, polygon("100,-24 101,-51 122,-57 135,-48 123,-43 120,-24 128,-14 112,-14", 12)),
            (DARK, polygon("102,-41 125,-42 125,-37 102,-36")),
            (PLAIN, polygon("122,-46 141,-46 143,-29 133,-28 123,-33", 4)),
            (GLASS, polygon("126,-43 140,-43.5 141,-32 127,-35", 3)),
            (PLAIN, oval(138, -20, 5.5)),
            (DARK, oval(138, -20, 2)),
        ),
        arm=Glyph(
            (PLAIN, limb("143,24,4.5 154,22,7 159,22,5.5")),
            (clad, limb("82,-12,12 92,8,10 103,28,8 120,27,7.5 142,24,5")),
        ),
        feet=[turned(-127, -42, 29), turned(-138, 14, -3)],
    )


def _swimmer(clad: PathStyle) -> Body:
    """Return a human body with a bare face and a tunic."""
    human = _human(clad)
    tunic = polygon("96,-29 84,-33 58,-28 24,-16 2,-20 -30,-9 -24,8 -26,27 6,18 30,13 66,15 92,7 100,-6", 9)
    return replace(
        human,
        trunk=Glyph(*human.trunk.layers[:3], (PART, tunic), (FAINT, lines("-22,0 0,-4; -20,15 2,8"))),
        head=Glyph(
            (PLAIN, polygon("104,-30 106,-52 132,-53 137,-38 143,-30 137,-27 136,-14 120,-16", 7)),
            (PART, polygon("135,-47 124,-60 100,-56 76,-60 88,-49 70,-46 90,-40 84,-33 112,-27 120,-44", 9)),
            (DARK, oval(131, -37, 1.7)),
            (LINE, lines("127,-41 134,-41.5; 131,-22 136,-22.5")),
        ),
    )


def _sea_folk(clad: PathStyle) -> Body:
    human = _human(clad)
    foot = polygon("14,-4 -20,-9 -52,-20 -44,-7 -54,0 -44,7 -50,18 -20,9 14,4", 3)
    rays = lines("-8,-2 -50,-19; -8,0 -52,0; -8,2 -48,17")
    webs = [((GLASS, place.map(foot)), (FAINT, place.map(rays))) for place in human.feet]
    scales = "; ".join(
        f"{x + 3},{y - 4} {x},{y} {x + 3},{y + 4}"
        for column, x in enumerate(range(-46, 76, 11))
        for y in (-3 - x / 6 + column % 2 * 4, 7 - x / 6 + column % 2 * 4)
    )
    return replace(
        human,
        far=Glyph(*human.far.layers[1:], *webs[0]),
        trunk=Glyph(
            (GLASS, polygon("90,-28 66,-56 60,-42 44,-50 40,-35 24,-40 22,-26 8,-29 12,-10", 2)),
            (FAINT, lines("78,-28 66,-55; 58,-24 44,-49; 38,-18 24,-39")),
            (GLASS, polygon("-76,26 -108,44 -106,33 -122,33 -116,18", 2)),
            *webs[1],
            *human.trunk.layers[1:3],
            (FAINT, lines(scales)),
        ),
        head=Glyph(
            (GLASS, polygon("132,-48 118,-74 112,-62 98,-70 98,-55 84,-55 104,-32", 2)),
            (FAINT, lines("122,-48 118,-72; 113,-46 99,-69; 107,-42 86,-54")),
            (PLAIN, blob("102,-30 106,-54 130,-53 146,-34 144,-18 122,-14")),
            (GLASS, oval(131, -37, 4.6)),
            (DARK, oval(132, -37, 2.2)),
            (GLASS, polygon("118,-38 98,-44 103,-35 96,-29 117,-28", 1)),
            (LINE, lines("143,-25 130,-23; 116,-24 118,-18; 112,-24 114,-19; 120,-24 122,-18")),
        ),
        arm=Glyph((GLASS, polygon("104,32 100,50 112,43 118,47 134,28", 2)), *human.arm.layers),
    )


def _yazirian(clad: PathStyle) -> Body:
    human = _human(clad)
    far_wing = polygon("96,-20 128,-66 150,-84 84,-72 20,-52 -40,-12", 20)
    return replace(
        human,
        far=Glyph(
            (PLAIN, far_wing),
            (FAINT, lines("70,-30 100,-72; 46,-24 56,-61; 14,-16 12,-45")),
            (PLAIN, limb("152,-80,3.5 163,-83,5.5 177,-84,2")),
            (clad, limb("86,-20,9 100,-46,7.5 114,-66,6 134,-75,6 152,-80,4")),
            human.far.layers[0],
            human.far.layers[2],
        ),
        trunk=Glyph(
            (PLAIN, polygon("90,0 104,30 128,30 88,56 20,42 -56,28 0,0", 26)),
            (FAINT, lines("74,14 84,47; 48,14 50,47; 20,16 14,40")),
            *human.trunk.layers,
        ),
        head=Glyph(
            (
                PART,
                polygon(
                    "130,-52 116,-62 112,-57 98,-59 99,-51 86,-48 93,-41 84,-33 94,-29 90,-18 102,-19 104,-7 "
                    "113,-13 122,-5 128,-16",
                    2,
                ),
            ),
            (PLAIN, polygon("110,-46 126,-55 137,-45 139,-35 153,-31 152,-16 132,-13 113,-22", 8)),
            (PLAIN, polygon("115,-32 104,-38 104,-52 115,-43", 3)),
            (LINE, lines("152,-22 138,-21 134,-24; 115,-41 126,-41")),
            (DARK, polygon("124,-46 140,-45 140,-35 126,-34", 4)),
            (DARK, oval(149, -29, 2, 1.5)),
        ),
    )


def _dralasite(clad: PathStyle) -> Body:
    veins = (
        "122,-36 110,-46 98,-46; 122,-36 108,-32 100,-24; 122,-36 124,-50; 122,-36 131,-30 139,-33; "
        "122,-36 120,-22 112,-15; 139,-33 136,-46 130,-51; 139,-33 137,-21 130,-14; 110,-46 108,-53"
    )
    return Body(
        far=Glyph(
            (clad, limb("0,-14,20 -40,-22,15 -76,-32,12 -108,-42,10")),
            (clad, limb("90,-4,14 126,2,10 150,-2,8 170,-8,8")),
        ),
        trunk=Glyph(
            (clad, limb("0,0,18 -44,-4,13 -80,-8,11 -104,-12,9")),
            (
                clad,
                blob(
                    "152,-30 136,-64 98,-56 66,-40 10,-44 -26,-16 -44,4 -84,8 -128,4 -130,26 -84,32 -30,32 "
                    "24,40 84,30 112,0 144,-6"
                ),
            ),
        ),
        head=Glyph((FAINT, lines(veins)), (DARK, oval(122, -36, 5, 6)), (DARK, oval(139, -33, 3.6, 5.5))),
        arm=Glyph(
            (clad, limb("152,22,4 164,15,3.2")),
            (clad, limb("152,25,4 165,28,3.2")),
            (clad, limb("80,2,14 100,22,11 126,26,9 152,23,8.5")),
        ),
        feet=[turned(-104, -41, 18), turned(-98, -11, 8), turned(-116, 15, 2)],
        back=turned(44, -42, -2),
        flank=turned(48, -12, -4, 1.15),
        chest=turned(62, 26, 10),
        belt=turned(8, -1, -3, 1).scale(1, 2.05),
        calf=turned(-76, 19, 5),
        crown=turned(120, -40),
        struts="80,2 10,4 -60,19 -108,16; 80,2 102,23 142,24",
    )


def _vrusk(clad: PathStyle) -> Body:
    def leg(x: float, y: float, reach: float) -> list[tuple[PathStyle, QPainterPath]]:
        knee, foot = f"{x + 2},{y + reach * 0.55}", f"{x - 36},{y + reach}"
        return _all(clad, limb(f"{knee},3.8 {foot},2"), limb(f"{x},{y},5.5 {knee},4"))

    hips = (-78, -50, -22, 6)
    return Body(
        far=Glyph(
            *(layer for x in hips for layer in leg(x + 8, -12, -46)),
            (PLAIN, limb("156,-6,3 168,-8,5 180,-9,2")),
            *_all(clad, limb("124,2,4.5 158,-6,3.2"), limb("90,-14,6 124,2,4.5")),
        ),
        trunk=Glyph(
            (PLAIN, limb("94,-20,6 114,-30,5")),
            (clad, limb("16,0,12 40,-6,11")),
            (clad, blob("-142,-2 -104,-28 -20,-28 28,-16 28,18 -20,26 -104,22")),
            (LINE, lines("; ".join(f"{x},-25 {x - 5},-12 {x - 5},8 {x},22" for x in (-92, -64, -36, -8)))),
            (clad, blob("26,-14 62,-30 98,-40 108,-10 78,14 28,12")),
            *(layer for x in hips for layer in leg(x, 12, 48)),
        ),
        head=Glyph(
            (LINE, lines("128,-48 134,-64 148,-74 164,-75; 122,-50 124,-68 134,-80 148,-85")),
            (PART, polygon("136,-28 152,-26 157,-14 149,-20 138,-19", 3)),
            (PLAIN, blob("104,-34 110,-54 134,-52 148,-32 140,-16 116,-18")),
            (PART, polygon("130,-22 140,-19 147,-7 138,-12 128,-15", 3)),
            (GLASS, oval(128, -37, 9.5, 10.5)),
            (FAINT, lines("120,-41 136,-41; 120,-34 136,-34; 125,-46 125,-28; 131,-46 131,-28")),
        ),
        arm=Glyph(
            (PLAIN, limb("143,24,3.5 154,22,6.5 159,22,5")),
            *_all(clad, limb("104,27,5 144,24,3.8"), limb("84,-10,7.5 104,27,5")),
        ),
        feet=[turned(-100, -56, 6, 0.62), turned(-108, 58, -8, 0.62)],
        back=turned(-40, -26),
        flank=turned(58, -9, -16, 0.8),
        belt=turned(30, -2, -8, 0.8),
        calf=turned(-54, -4),
        struts="84,-10 30,0 -22,6 -104,0; 84,-10 104,27 142,24",
    )


_BODIES: dict[str, Callable[[PathStyle], Body]] = {
    "dralasite": _dralasite,
    "vrusk": _vrusk,
    "yazirian": _yazirian,
    "swimmer": _swimmer,
    "sea-folk": _sea_folk,
}


@cache
def body_of(variant: str, *, suited: bool) -> Body:
    return _BODIES.get(variant, _human)(PART if suited else PLAIN)
