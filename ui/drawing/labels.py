"""A drawing to scale has names with leader lines, a scale bar, and a person for comparison."""

from collections.abc import Sequence
from functools import lru_cache
from math import floor, log10

from PySide6.QtCore import QPointF, QRectF

from catalog.units import magnitude, quantity
from ui.drawing.draw_items import width_of
from ui.drawing.glyph import DARK, FAINT, LINE, PLAIN, Glyph, box, lines, oval, through
from ui.drawing.people import STANDING, UNITS_A_METRE
from ui.drawing.view import Label, View, at, spread

LABEL_SIZE = 11
_LINE = LABEL_SIZE * 1.3
_GAP = 8
_WIDE = 2.2  # times as wide as it is high
_METRES_A_FOOT = float(magnitude(quantity(1, "ft"), "m"))

Callout = tuple[str, QPointF]


def label(view: View, text: str, x: float, y: float) -> None:
    """Add words that are centred on a point."""
    width = width_of(text, LABEL_SIZE)
    room = QRectF(x - width / 2, y - _LINE / 2, width, _LINE)
    view.labels.append(Label(text, room))
    view.bounds |= room


def add_callouts(view: View, callouts: Sequence[Callout], side: int) -> None:
    """Name points of the craft in a row above it, if `side` is -1, or below it, if it is 1."""
    if not callouts:
        return
    callouts, craft = sorted(callouts, key=lambda each: each[1].x()), (view.bare or view).bounds
    widths = [width_of(text, LABEL_SIZE) + _GAP for text, _ in callouts]
    spare = max(sum(widths) - craft.width(), 0) / 2
    wanted = [point.x() - width / 2 for (_, point), width in zip(callouts, widths, strict=True)]
    starts = spread(wanted, widths, craft.left() - spare, craft.right() + spare)
    edge = craft.bottom() if side > 0 else craft.top()
    for (text, point), start, width in zip(callouts, starts, widths, strict=True):
        end = QPointF(start + width / 2, edge + side * 12)
        view.add(_leader(point.x(), point.y(), edge + side * 2, end.x(), end.y()))
        label(view, text, end.x(), end.y() + side * _LINE / 2)


@lru_cache(maxsize=32)  # An edit moves few of them.
def _leader(x: float, y: float, bend: float, end_x: float, end_y: float) -> Glyph:
    return Glyph((FAINT, through([QPointF(x, y), QPointF(x, bend), QPointF(end_x, end_y)])), (DARK, oval(x, y, 1.3)))


@lru_cache(maxsize=4)
def _bar(width: float, foot_mark: float) -> Glyph:
    fifths = ((DARK, box(width * step / 5, -2, width / 5, 4)) for step in (0, 2, 4))
    return Glyph((PLAIN, box(0, -2, width, 4)), *fifths, (LINE, lines(f"0,2 0,7; {foot_mark},2 {foot_mark},7")))


def _round_down(length: float) -> float:
    power = 10.0 ** floor(log10(length))
    return next(step * power for step in (5, 2, 1) if step * power <= length * 1.0001)


def add_scale_bar(view: View, units_a_metre: float) -> None:
    """Add a bar with both metres and feet, so that it serves either reader. It goes beside a tall craft."""
    is_beside = view.bounds.width() < _WIDE * view.bounds.height()
    metres = _round_down((110 if is_beside else 170) / units_a_metre)
    feet = _round_down(metres / _METRES_A_FOOT)
    x, y = (view.bare or view).bounds.left(), view.bounds.bottom() + _GAP + _LINE / 2
    if is_beside:
        x, y = view.bounds.right() + 2 * _GAP, view.bounds.bottom() - 7 - _LINE
    width, foot_mark = metres * units_a_metre, feet * _METRES_A_FOOT * units_a_metre
    view.add(_bar(width, foot_mark), at(x, y))
    text = f"{metres:g} m"
    label(view, text, x + width + 4 + width_of(text, LABEL_SIZE) / 2, y)
    label(view, f"{feet:g} ft", x + foot_mark, y + 7 + _LINE / 2)


def add_person(view: View, units_a_metre: float, floor_level: float) -> None:
    """Stand a person ahead of the craft."""
    scale = units_a_metre / UNITS_A_METRE
    view.add(STANDING, at((view.bare or view).bounds.right() + _GAP + 18 * scale, floor_level, scale))
