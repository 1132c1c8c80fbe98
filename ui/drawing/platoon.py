"""A platoon of frogmen is drawn in formation: swimming, under jump packs, or riding sea sleds."""

from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtGui import QTransform

from ui.drawing import kit
from ui.drawing.bodies import body_of
from ui.drawing.formation import formation
from ui.drawing.glyph import DARK, FAINT, GLASS, HULL, LINE, PART, PLAIN, SHADE, Glyph, box, lines, oval, polygon
from ui.drawing.looks import LOOSE
from ui.drawing.view import View, at
from workbench.model.report import Report

_SHOWN = 3

_TUBE = polygon("-196,58 -130,34 190,34 262,56 236,80 -130,82", 30)
_SLED = Glyph(
    (PLAIN, polygon("-176,52 -188,22 -166,22 -132,40", 5)),
    (PLAIN, polygon("-176,64 -188,96 -166,96 -132,76", 5)),
    (GLASS, polygon("176,36 186,-6 176,-34 214,-10 240,48", 22)),
    (DARK, polygon("158,36 152,14 158,12 168,36", 2)),
    (PLAIN, _TUBE),
    (SHADE, _TUBE.intersected(box(-200, 70, 470, 20))),
    (FAINT, lines("-124,36 -124,81; -20,35 -20,80; 186,35 186,80")),
    (LINE, lines("-104,46 -104,62; -96,46 -96,62; -88,46 -88,62")),
    (HULL, _TUBE),
    (PART, box(-60, 27, 170, 9, 4)),
    (GLASS, oval(226, 58, 8, 6)),
)


@lru_cache(maxsize=16)
def _trooper(looks: tuple[str, ...]) -> Glyph:
    body, rides = body_of("", suited=True), "sled" in looks
    weapon = next((kit.WEAPONS[look] for look in looks if look in kit.WEAPONS), kit.WEAPONS["gun"])
    here = QTransform()
    packs = [kit.PACKS["tank"], *([kit.PACKS["jet-pack"]] if "jet-pack" in looks else [])]
    pieces = [
        (body.far, here),
        *([(LOOSE["propeller"], at(-186, 58)), (_SLED, here)] if rides else [(kit.WATER, here)]),
        *((pack, at(-6 * layer, -19 * layer) * body.back) for layer, pack in enumerate(packs)),
        (body.trunk, here),
        (body.head, here),
        *((kit.FINS["fins"], foot) for foot in body.feet),
        (kit.BELT, body.belt),
        (weapon, at(64, 66, 0.9) if rides else body.hand),
        (body.arm, here),
    ]
    return Glyph(*((style, place.map(path)) for glyph, place in pieces for style, path in glyph.layers))


def views(report: Report) -> Iterator[View]:
    view, trooper = View(""), _trooper(report.drawing_hints.built_in)
    for place in formation(_SHOWN, trooper.bounds):
        view.add(trooper, place)
    yield view
