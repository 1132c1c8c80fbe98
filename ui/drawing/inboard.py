"""The parts inside a hull are packed into its cutaway, aft to fore, with nothing overlapping."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from ui.drawing.drawn_parts import MODULE, DrawnPart
from ui.drawing.glyph import Glyph
from ui.drawing.hull import Hull
from ui.drawing.looks import LOOSE
from ui.drawing.outboard import put, stow
from ui.drawing.view import View, at

_STORES = ("magazine", "tank", "cargo", MODULE)
_AFT_TO_FORE = ("plant", "water-room", *_STORES, "person")
_GAP = 4
_MAGAZINE = QRectF(-24, -13, 48, 26)
_TANDEM = 0.7  # the crew are one behind another until that would make them smaller than this


class Bay(NamedTuple):
    hull: Hull
    aft: float  # stations
    fore: float
    reach: float  # the share of the hull's depth that is cut away


class _PackedPart(NamedTuple):
    piece: DrawnPart
    glyph: Glyph
    growth: float
    width: float
    height: float


def fill(view: View, bay: Bay, pieces: Sequence[DrawnPart], person: Glyph) -> None:
    if not pieces:
        return
    depth = 2 * bay.hull.radius * bay.reach - _GAP
    # The first of the crew is the pilot, and goes in front.
    ordered = sorted(pieces, key=lambda piece: -_AFT_TO_FORE.index(piece.look))[::-1]
    items = [_item(piece, person, depth * 0.85) for piece in ordered]
    x, fore = bay.aft * bay.hull.length + _GAP, bay.fore * bay.hull.length - _GAP
    scale = 1.0
    while True:
        columns = _columns(items, depth / scale, tandem=scale > _TANDEM)
        widths = [max(item.width for item in column) * scale for column in columns]
        if sum(widths) <= fore - x:
            break
        scale *= 0.93
    # A plant stays on its shaft, and the crew at the controls; other ends get a share of the spare room.
    aft_free, fore_free = ordered[0].look != "plant", ordered[-1].look != "person"
    spare = (fore - x - sum(widths)) / (len(columns) - 1 + aft_free + fore_free)
    x += spare * aft_free
    for column, width in zip(columns, widths, strict=True):
        room = 2 * bay.reach * min(bay.hull.half(x + _GAP), bay.hull.half(x + width - _GAP))
        height = sum(item.height for item in column)
        fit = min(scale, room / height)
        y = -height * fit / 2
        for item in column:
            size, centre = fit * item.growth, item.glyph.bounds.center()
            place = at(x + width / 2 - centre.x() * size, y + item.height * fit / 2 - centre.y() * size, size)
            put(view, item.piece, item.glyph, place)
            stow(view, item.piece.holds if item.piece.look == "magazine" else (), _MAGAZINE, place)
            y += item.height * fit
        x += width + spare


def _item(piece: DrawnPart, person: Glyph, depth: float) -> _PackedPart:
    glyph = person if piece.look == "person" else LOOSE[piece.look]
    growth = 0.8 + 0.07 * min(piece.bulk or 4, 8) if piece.look in ("plant", "cargo", "water-room") else 1
    growth = min(growth, depth / glyph.bounds.height())
    return _PackedPart(
        piece, glyph, growth, glyph.bounds.width() * growth + _GAP, glyph.bounds.height() * growth + _GAP
    )


def _columns(items: Sequence[_PackedPart], depth: float, *, tandem: bool) -> list[list[_PackedPart]]:
    """Pile the items into columns. Stores, and things of one look, are piled as high as the hull allows."""
    columns, height = [[items[0]]], items[0].height
    for item in items[1:]:
        look = item.piece.look
        height += item.height
        above = columns[-1][0].piece.look
        alike = look == above or (look in _STORES and above in _STORES)
        if alike and height <= depth and not (tandem and look == "person"):
            columns[-1].append(item)
        else:
            columns.append([item])
            height = item.height
    return columns
