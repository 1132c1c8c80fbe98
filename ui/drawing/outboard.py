"""These functions draw parts on the outside of a hull."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from ui.drawing.drawn_parts import MODULE, MOUNTS, WEAPONS, DrawnPart
from ui.drawing.glyph import LINE, PART, Glyph, polygon, through
from ui.drawing.hull import Hull
from ui.drawing.looks import FOLDED_ARM, FROM_ABOVE, LOOSE, STANDING
from ui.drawing.people import SEATED
from ui.drawing.view import Face, View, at, spread

_BARRELS = ("gun", "harpoon", "laser")
_CRADLE = Glyph((PART, polygon("-9,3 -6,-7 6,-7 9,3")))
_AFT_TO_FORE = ("mine", "charge", "mast", "winch", "periscope", "door", *MOUNTS, *WEAPONS[2:], "arm", "sonar")
_ORDER = {look: rank for rank, look in enumerate(_AFT_TO_FORE)}
# A mount's load goes in this rectangle, seen from the side.
_HOLDS = {
    "turret": QRectF(-8, -25, 56, 21),
    "cupola": QRectF(6, -21, 50, 18),
    "sponson": QRectF(-8, -21, 56, 20),
    "pod": QRectF(-12, -28, 58, 20),
    "rack": QRectF(-30, -34, 70, 27),
}
_GUNNER = QRectF(-20, -37, 28, 32)


class Stand(NamedTuple):
    """A stand is the place of a piece, or of a stack of pieces, along a hull."""

    pieces: Sequence[DrawnPart]
    x: float
    scale: float


def put(view: View, piece: DrawnPart, glyph: Glyph, place: QTransform) -> None:
    view.add(glyph, place, piece.address, piece.tally)


def _loose(piece: DrawnPart) -> Glyph:
    if piece.look == "person":
        return SEATED
    return LOOSE.get(piece.look) or STANDING.get(piece.look, LOOSE[MODULE])


def stow(view: View, pieces: Sequence[DrawnPart], room: QRectF, place: QTransform) -> None:
    """Draw a mount's load inside `room`, up to three pieces high."""
    if not pieces:
        return
    columns = ceil(len(pieces) / 3)
    rows = ceil(len(pieces) / columns)
    width, height = room.width() / columns, room.height() / rows
    for number, piece in enumerate(pieces):
        glyph, (column, row) = _loose(piece), divmod(number, rows)
        bounds = glyph.bounds
        scale = min(width / bounds.width(), height / bounds.height(), 1.1)
        x, y = room.left() + column * width, room.top() + (row + 0.5) * height
        put(view, piece, glyph, at(x - bounds.left() * scale, y - bounds.center().y() * scale, scale) * place)


def _load(mount: DrawnPart) -> list[DrawnPart]:
    return [piece for piece in mount.holds if piece.look != "person"]


def _standing(piece: DrawnPart) -> Glyph | None:
    return FOLDED_ARM if piece.look == "arm" and piece.retracts else STANDING.get(piece.look)


def _growth(piece: DrawnPart) -> float:
    return 0.85 + 0.1 * min(piece.bulk or 1, 4) if piece.look in (*MOUNTS, *_BARRELS) else 1


def _reach(piece: DrawnPart) -> tuple[float, float]:
    """Return how far a piece reaches aft and forward of where it stands."""
    bounds = (_standing(piece) or _loose(piece)).bounds
    if piece.look in _BARRELS:
        return -9, bounds.right()
    fore = _HOLDS[piece.look] if piece.holds and piece.look in _HOLDS else bounds
    return bounds.left(), fore.right()


def line_up(pieces: Sequence[DrawnPart], aft: float, fore: float, largest: float = 1) -> list[Stand]:
    """Return stands between two points of a hull, made smaller if they would not fit. Torpedoes go in threes."""
    groups: list[list[DrawnPart]] = []
    for piece in sorted(pieces, key=lambda piece: _ORDER.get(piece.look, len(_ORDER))):
        if groups and piece.look == groups[-1][0].look == "torpedo" and len(groups[-1]) < 3:
            groups[-1].append(piece)
        else:
            groups.append([piece])
    if not groups:
        return []
    reaches = [_reach(group[0]) for group in groups]
    widths = [(high - low + 6) * _growth(group[0]) for group, (low, high) in zip(groups, reaches, strict=True)]
    fit = min((fore - aft) / sum(widths), largest)
    widths = [width * fit for width in widths]
    middle = (aft + fore) / 2
    homes = {"arm": fore, "sonar": fore, "light": fore, "mine": aft, "charge": aft}
    wanted, x = [], middle - sum(w for g, w in zip(groups, widths, strict=True) if g[0].look not in homes) / 2
    for group, width in zip(groups, widths, strict=True):
        wanted.append(homes.get(group[0].look, x))
        x += 0 if group[0].look in homes else width
    return [
        Stand(group, start + (3 - low) * fit * _growth(group[0]), fit * _growth(group[0]))
        for group, start, (low, _) in zip(groups, spread(wanted, widths, aft, fore), reaches, strict=True)
    ]


def along(view: View, hull: Hull, stands: Sequence[Stand], side: int) -> None:
    """Draw the stands on the upper skin if `side` is -1, and on the lower skin if it is 1."""
    for pieces, x, scale in stands:
        piece, place = pieces[0], at(x, side * hull.half(x), scale, flip=-side)
        if glyph := _standing(piece):
            put(view, piece, glyph, place)
            if piece.look in _HOLDS:
                stow(view, having(piece.holds, "person")[:1], _GUNNER, place)
                stow(view, _load(piece), _HOLDS[piece.look], place)
            if piece.look == "turret":
                roof = place.map(through([QPointF(-19, -25), QPointF(10, -25)]))
                view.faces["turret"] = Face("up" if side < 0 else "down", place.map(QPointF(-14, -25)), roof)
        elif piece.look in _BARRELS:
            put(view, piece, _loose(piece), at(10, 0, 0.85) * QTransform().rotate(-38) * at(0, -7) * place)
            view.add(_CRADLE, place, piece.address)
        else:
            view.add(_CRADLE, place, piece.address)
            for tier, piece in enumerate(pieces):
                glyph = _loose(piece)
                put(view, piece, glyph, at(0, -4 - glyph.bounds.height() * (tier + 0.5)) * place)


def on_deck(view: View, stands: Sequence[Stand]) -> None:
    """Draw, as seen from above, the stands that `along` puts on top of the hull."""
    for pieces, x, scale in stands:
        piece, place = pieces[0], at(x, 0, scale)
        if glyph := FROM_ABOVE.get(piece.look):
            view.add(glyph, place, piece.address)
            if room := _HOLDS.get(piece.look):
                stow(view, _load(piece), room.translated(0, -room.center().y()), place)
        else:
            for number, piece in enumerate(pieces):
                y = (number - (len(pieces) - 1) / 2) * 9
                view.add(_loose(piece), at(0, y, 0.7 if piece.look in _BARRELS else 1) * place, piece.address)


def _abreast(pieces: Sequence[DrawnPart], span: float, largest: float) -> list[tuple[DrawnPart, float, float]]:
    """Set the pieces abreast, and return each with its distance from the axis and its scale."""
    heights = [(_loose(piece).bounds.height() + 1.5) * _growth(piece) for piece in pieces]
    fit = min(span / sum(heights), largest) if pieces else 1
    placed, y = [], -sum(heights) * fit / 2
    for piece, height in zip(pieces, heights, strict=True):
        placed.append((piece, y + height * fit / 2, fit * _growth(piece)))
        y += height * fit
    return placed


def at_bow(view: View, hull: Hull, pieces: Sequence[DrawnPart]) -> None:
    """Draw the pieces at the bow. Torpedoes lie in their tubes, on either side of whatever else is there."""
    torpedoes = having(pieces, "torpedo")
    rest, half = [piece for piece in pieces if piece.look != "torpedo"], len(torpedoes) // 2
    for piece, y, scale in _abreast([*torpedoes[:half], *rest, *torpedoes[half:]], hull.radius * 1.25, 0.9):
        sunk = 13 if piece.look == "torpedo" else 8
        put(view, piece, _loose(piece), at(hull.bow(y) - sunk * scale, y, scale))


def at_stern(view: View, hull: Hull, pieces: Sequence[DrawnPart]) -> None:
    """Draw the pieces on either side of the tail, clear of the propeller."""
    for side, half in ((1, pieces[::2]), (-1, pieces[1::2])):
        rounds = [piece for piece in half if piece.look in ("mine", "charge")]
        for number, piece in enumerate(rounds):
            x = 18 + 21 * number
            put(view, piece, _loose(piece), at(x, side * (hull.half(x) + 8)))
        base = hull.half(60) + (16 if rounds else 0)
        long = [piece for piece in half if piece.look not in ("mine", "charge")]
        placed = _abreast(long, 30, 0.9)
        for piece, y, scale in placed:
            put(view, piece, _loose(piece), at(42, side * (base + y - placed[0][1]), scale, mirror=-1))


def drive(view: View, pieces: Sequence[DrawnPart], scale: float, *, abreast: bool) -> None:
    """Draw the propellers and jets. Two are in line from the side, and `abreast` from above."""
    drives = [piece for piece in pieces if piece.look in ("propeller", "jet")]
    if not abreast and len({piece.look for piece in drives}) == 1:
        drives = drives[:1]
    for number, piece in enumerate(drives):
        share = scale / len(drives)
        put(view, piece, LOOSE[piece.look], at(0, (2 * number + 1 - len(drives)) * 28 * share, share))
    for piece in having(pieces, "shroud"):
        view.add(LOOSE["shroud"], at(0, 0, scale), piece.address)


def having(pieces: Sequence[DrawnPart], look: str) -> list[DrawnPart]:
    return [piece for piece in pieces if piece.look == look]


def pair(view: View, glyph: Glyph, piece: DrawnPart | None = None) -> None:
    """Draw a glyph and its mirror image across the axis."""
    for flip in (1, -1):
        view.add(glyph, at(0, 0, flip=flip), piece.address if piece else ())


@lru_cache(maxsize=32)
def rail(hull: Hull, aft: float, fore: float, y: float) -> Glyph:
    aft, fore = aft * hull.length, fore * hull.length
    posts = [aft + 4 + (fore - aft - 8) * step / 3 for step in range(4)]
    legs = through([])
    for x in posts:
        legs.moveTo(x, y)
        legs.lineTo(x, min(y - 6, hull.half(x)))
    return Glyph((LINE, legs), (PART, polygon(f"{aft},{y} {fore},{y} {fore},{y + 3.5} {aft},{y + 3.5}", 2)))
