"""Tick boxes are drawn in fives, and a blank as a field to write in."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from catalog.display import Display
from ui.paper.items import BLACK, GREY, WHITE, ItemGroup, PageItem, Placed, Rectangle, TextLine, paragraph
from ui.paper.text import TextStyle
from workbench.model.blocks import Blank, Boxes

SIDE, CLOSE_SIDE = 12, 10.5
MOST_BOXES = 400  # Nobody ticks more than this, so more become a field to write in.
_BETWEEN_FIVES, _BETWEEN_LINES = 1 / 3, 1 / 4  # These are shares of a box.
_BETWEEN_SETS = 11
_FIELD = Rectangle(44, 14, WHITE, 0.4, 2)
_SHORTEST_FIELD, _SHORTEST_LONG_FIELD = 28, 50


class BoxRow(NamedTuple):
    boxes: int
    side: float = SIDE

    @property
    def width(self) -> float:
        return self.boxes * self.side + (self.boxes - 1) // 5 * self.side * _BETWEEN_FIVES

    @property
    def height(self) -> float:
        return self.side * (1 + _BETWEEN_LINES)

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        side, top = self.side, y + self.side * _BETWEEN_LINES / 2
        painter.setPen(QPen(BLACK, 0.7, j=Qt.PenJoinStyle.MiterJoin))
        painter.setBrush(WHITE)
        lefts = (x + side * (box + box // 5 * _BETWEEN_FIVES) for box in range(self.boxes))
        painter.drawRects([QRectF(left, top, side, side) for left in lefts])


def box_lines(
    boxes: Boxes, width: float, display: Display, side: float = SIDE, most: int = MOST_BOXES
) -> list[PageItem]:
    """Return lines no wider than `width`. A set is broken only if it is longer than a line."""
    each, sets = _merged(boxes)
    if each * sets > most:
        return _write_in(Boxes(each, sets), width, display)
    if each <= 0:
        return []
    run = BoxRow(each, side)
    if run.width <= width:
        step = run.width + _BETWEEN_SETS
        abreast = int((width + _BETWEEN_SETS) // step)
        return [
            ItemGroup(count * step - _BETWEEN_SETS, run.height, [(n * step, 0, run) for n in range(count)])
            for count in _shares(sets, abreast)
        ]
    fives = int((width / side + _BETWEEN_FIVES) // (5 + _BETWEEN_FIVES))
    lines: list[PageItem] = [BoxRow(count, side) for count in _shares(each, 5 * fives or max(1, int(width // side)))]
    return ([*lines, ItemGroup(0, side * _BETWEEN_LINES)] * sets)[:-1]


@lru_cache(maxsize=256)
def box_widths(boxes: Boxes, display: Display, side: float = SIDE) -> tuple[float, float]:
    """Return the least width that the boxes look right in, and the most that they have a use for."""
    each, sets = _merged(boxes)
    if each * sets > MOST_BOXES:
        return BoxRow(5).width, _write_in(Boxes(each, sets), float("inf"), display)[0].width
    if each <= 0:
        return 0, 0
    longest = 5 * min(4, max(2 + (10 < each <= 15), ceil(each / 15)))
    lines = box_lines(boxes, BoxRow(longest, side).width + 0.01, display, side)
    return BoxRow(min(each, 5), side).width, max(line.width for line in lines)


def field(blank: Blank, width: float, height: float = _FIELD.height) -> ItemGroup:
    width = width if blank.long else min(width, field_widths(blank)[1])
    hint = TextLine(blank.hint, TextStyle.FINE, GREY)
    placed: list[Placed] = [(0, 0.5, _FIELD._replace(width=width, height=height))]
    if 0 < hint.width < width - 2:
        placed.append((width - hint.width - 2, height - hint.height, hint))
    return ItemGroup(width, height + 1, placed)


def field_widths(blank: Blank) -> tuple[float, float]:
    """Return the least width that a field can be written in, and the most that it has a use for."""
    hint = TextLine(blank.hint, TextStyle.FINE).width
    return (_SHORTEST_LONG_FIELD if blank.long else _SHORTEST_FIELD) + hint, _FIELD.width * (1 + blank.long) + hint


def _merged(boxes: Boxes) -> Boxes:
    """Sets of one box are easier to count as one run."""
    return Boxes(boxes.sets) if boxes.each == 1 else boxes


def _shares(total: int, most: int) -> list[int]:
    return [min(most, total - done) for done in range(0, total, most)]


def _write_in(boxes: Boxes, width: float, display: Display) -> list[PageItem]:
    sets = f"{display(boxes.sets)} × " if boxes.sets > 1 else ""
    total = TextLine(f"of {sets}{display(boxes.each)}", TextStyle.SMALL)
    needed = _FIELD.width + 4 + total.width
    if needed > width:
        return [_FIELD._replace(width=min(width, _FIELD.width)), *paragraph(total.text, total.style, width)]
    placed: list[Placed] = [(0, 0, _FIELD), (_FIELD.width + 4, 1.5, total)]
    return [ItemGroup(needed, _FIELD.height, placed)]
