"""A diver is drawn from the side, wearing the kit and riding any scooter. Spare weapons lie alongside."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

from PySide6.QtGui import QPainterPathStroker, QTransform

from ui.drawing import kit
from ui.drawing.bodies import Body, body_of
from ui.drawing.drawn_parts import DrawnPart
from ui.drawing.glyph import BAY, DARK, PLAIN, Glyph, box_glyph, lines, oval
from ui.drawing.labels import add_scale_bar
from ui.drawing.view import View, at
from workbench.model.report import Report

_WHOLE_BODY = ("wetsuit", "armour", "exoskeleton", "screen", "scooter")
_PLACES = {
    **dict.fromkeys(kit.WEAPONS, "hand"),
    **dict.fromkeys(kit.PACKS, "back"),
    **dict.fromkeys(kit.FINS, "feet"),
    **{look: look for look in (*kit.WORN, *_WHOLE_BODY)},
}
_MOST = {"hand": 8, "back": 3, "belt": 6}  # one of anything else, and the next goes on the belt
_GAP, _RACK_HEIGHT = 12, 170
_UNITS_A_METRE = 150

Kit = defaultdict[str, list[DrawnPart]]


def _kit_of(report: Report) -> Kit:
    """Group the kit by its place on the body. A part with no place, or whose place is taken, is a belt pouch."""
    pieces = [DrawnPart(look) for look in report.drawing_hints.built_in if look in _PLACES]
    for fitted in report.craft.parts:
        count = fitted.entry.count
        pieces.append(DrawnPart(fitted.part.text("look"), fitted.address, tally=count if count > 1 else 0))
    worn: Kit = defaultdict(list)
    for piece in pieces:
        for place in (_PLACES.get(piece.look, "belt"), "belt"):
            if len(worn[place]) < _MOST.get(place, 1):
                worn[place].append(piece)
                break
    return worn


@cache
def _exoskeleton(struts: str) -> Glyph:
    stroker, bones = QPainterPathStroker(), lines(struts)
    stroker.setWidth(4.5)
    joints = [(joint.x, joint.y) for joint in map(bones.elementAt, range(bones.elementCount()))]
    return Glyph(
        (PLAIN, stroker.createStroke(bones).simplified()),
        *((style, oval(x, y, size)) for x, y in joints for style, size in ((PLAIN, 5.5), (DARK, 2))),
    )


def _wear(view: View, pieces: Sequence[DrawnPart], glyph: Glyph, place: QTransform | None = None) -> None:
    for piece in pieces:
        view.add(glyph, place, piece.address, piece.tally)


def _belt(view: View, body: Body, pieces: Sequence[DrawnPart]) -> None:
    if pieces:
        view.add(kit.BELT, body.belt)
    foot = body.belt.mapRect(kit.BELT.bounds)
    for number, piece in enumerate(pieces):
        along = (number + 1) // 2 * (-15 if number % 2 else 15)
        place = at(foot.center().x() + along, foot.bottom() - 11 - along / 8)
        _wear(view, [piece], kit.GRENADE if piece.look == "grenade" else kit.POUCH, place)


def _spares(view: View, pieces: Sequence[DrawnPart]) -> None:
    """Draw the spare weapons one above another, in a rack ahead of the diver."""
    glyphs = [kit.WEAPONS[piece.look] for piece in pieces]
    height = sum(glyph.bounds.height() + _GAP for glyph in glyphs)
    scale = min(0.8, _RACK_HEIGHT / height)
    x, y = view.bounds.right() + _GAP, -height * scale / 2
    width = max(glyph.bounds.width() for glyph in glyphs) * scale
    view.add(box_glyph(BAY, x - 8, y - 8, width + 16, (height - _GAP) * scale + 16, 6))
    for piece, glyph in zip(pieces, glyphs, strict=True):
        _wear(view, [piece], glyph, at(x - glyph.bounds.left() * scale, y - glyph.bounds.top() * scale, scale))
        y += (glyph.bounds.height() + _GAP) * scale


def views(report: Report) -> Iterator[View]:
    worn = _kit_of(report)
    body = body_of(report.drawing_hints.variant, suited=bool(worn["wetsuit"]))
    suit = worn["wetsuit"][0].address if worn["wetsuit"] else ()
    weapons = sorted(worn["hand"], key=lambda piece: piece.look == "dagger")
    sheathed = [weapons.pop()] if len(weapons) > 1 and weapons[-1].look == "dagger" else []
    held, spares = weapons[:1], weapons[1:]

    view = View("")
    view.add(kit.WATER)
    view.add(body.far, None, suit)
    _wear(view, worn["scooter"], kit.SCOOTER)
    for layer, piece in reversed(list(enumerate(worn["back"]))):
        _wear(view, [piece], kit.PACKS[piece.look], at(-6 * layer, -19 * layer) * body.back)
    view.add(body.trunk, None, suit)
    view.add(body.head)
    for piece in worn["feet"]:
        for foot in body.feet:
            view.add(kit.FINS[piece.look], foot, piece.address)
    _wear(view, worn["armour"], kit.ARMOUR)
    _wear(view, sheathed, kit.WEAPONS["dagger"], at(10, 0, 0.8, mirror=-1) * body.calf)
    for look in ("gill", "light", "radio"):
        _wear(view, worn[look], kit.WORN[look][1], getattr(body, kit.WORN[look][0]))
    _belt(view, body, worn["belt"])
    _wear(view, worn["screen"], kit.SCREEN)
    if not worn["scooter"]:
        for piece in held:
            _wear(view, [piece], kit.WEAPONS[piece.look], body.hand)
    view.add(body.arm, None, suit)
    _wear(view, worn["exoskeleton"], _exoskeleton(body.struts))
    for look in ("gauge", "fist"):
        _wear(view, worn[look], kit.WORN[look][1], getattr(body, kit.WORN[look][0]))
    if worn["scooter"]:  # the hands are steering, so the weapon is clipped to its side
        for piece in held:
            glyph = kit.WEAPONS[piece.look]
            centre = glyph.bounds.center() * 0.8
            _wear(view, [piece], glyph, at(-centre.x(), 64 - centre.y(), 0.8))
    if spares:
        _spares(view, spares)
    if report.drawing_hints.model:
        view.begin_labels()
        add_scale_bar(view, _UNITS_A_METRE)
    yield view
