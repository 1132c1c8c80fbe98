"""A hard suit is drawn to scale from the front, cut away to show its wall, with its parts on either side."""

from collections.abc import Iterator
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainterPath

from ui.drawing.cutaway import fitted_into, icon_of
from ui.drawing.glyph import BAY, DARK, GLASS, LINE, PART, PLAIN, Glyph, box, box_glyph, limb, lines, oval, polygon
from ui.drawing.labels import add_person, add_scale_bar, label
from ui.drawing.view import View, at
from workbench.model.report import Report

_UNITS_A_METRE = 100
_MOST_PARTS = 8
_LONGEST_NAME = 20
_DOME = Glyph((GLASS, oval(0, -177, 20)))
_WEARER = Glyph(
    (PART, polygon("-6,-168 6,-168 7,-161 21,-156 19,-126 16,-100 -16,-100 -19,-126 -21,-156 -7,-161", 6)),
    (LINE, lines("-14,-146 -13,-120; 14,-146 13,-120")),
    (PLAIN, oval(0, -177, 9.5, 12)),
)


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    return box(rect.x(), rect.y(), rect.width(), rect.height(), radius)


@cache
def _limbs(bulk: float) -> Glyph:
    """Return an arm and a leg, each a chain of hollow segments with a rotary joint between each pair."""
    arm, leg = (
        ((30, -152, 14), (47, -134, 12), (56, -113, 11), (59, -93, 10)),
        ((16, -90, 16), (21, -64, 14.5), (23, -40, 13), (24, -19, 11.5)),
    )
    layers = [
        (PART, polygon("12,-12 36,-12 43,-5 43,0 10,0", 4)),
        (DARK, polygon("57,-76 51,-68 55,-59 56,-68 60,-72 64,-68 65,-59 69,-68 63,-76")),
        (PART, oval(60, -81, 10 * bulk)),
    ]
    for joints in (leg, arm):
        layers.append((PART, limb(" ".join(f"{x},{y},{radius * bulk * 0.85}" for x, y, radius in joints))))
        layers += [(PLAIN, oval(x, y, radius * bulk, radius * 0.86)) for x, y, radius in reversed(joints)]
    return Glyph(*layers)


def views(report: Report) -> Iterator[View]:
    model, bulk = report.drawing_hints.model, 1.18 if report.drawing_hints.variant == "deep" else 1
    view = View("")
    view.add(box_glyph(PART, -40 * bulk, -186, 80 * bulk, 76, 12))
    for side in (-1, 1):
        view.add(_limbs(bulk), at(0, 0, mirror=side))
    if model:
        wall, width, height = (size * _UNITS_A_METRE for size in (model.wall, model.cabin_width, model.cabin_length))
        outer = QRectF(-width / 2, -143 - height / 2, width, height)
        inner = outer.adjusted(wall, wall, -wall, -wall)
        view.add(
            Glyph(
                (GLASS if model.is_clear else DARK, _rounded(outer, width / 2)),
                (PLAIN, _rounded(inner, inner.width() / 2)),
            )
        )
    view.add(_DOME)
    view.add(_WEARER)
    view.begin_labels()
    fills = [fill for fill in (*model.inside, *model.flooded, *model.outside) if fill.address] if model else []
    for number, fill in enumerate(fills[:_MOST_PARTS]):
        column, row = divmod(number, 4)
        room, glyph = QRectF(-150 - 112 * column, -204 + 52 * row, 48, 32), icon_of(fill.look)
        view.add(box_glyph(BAY, room.x(), room.y(), room.width(), room.height(), 4), None, fill.address)
        tally = fill.number if fill.number > 1 else 0
        view.add(glyph, fitted_into(glyph, room.adjusted(4, 4, -4, -4), 1.4), fill.address, tally)
        label(view, fill.name[:_LONGEST_NAME], room.center().x(), room.bottom() + 8)
    add_person(view, _UNITS_A_METRE, 0)
    add_scale_bar(view, _UNITS_A_METRE)
    yield view
