"""Flowing sections down pages: wide ones across, the others in two balanced columns."""

from collections.abc import Sequence
from itertools import product
from operator import mul

from ui.paper.blocks import CONTINUED, Section, log
from ui.paper.items import ItemGroup, PageItem, Placed, stacked

GAP = 10  # between one section and the next
GUTTER = 16
MOST_PICTURE_GROWTH = 20  # spare height beyond this goes to a log
_MOST_TO_SHUFFLE = 10
_WORTH_A_SPLIT = 70


def column_width(width: float) -> float:
    return (width - GUTTER) / 2


class PageFlow:
    """Pages, each a list of marks to be stacked with `GAP` between them."""

    def __init__(self, width: float, height: float, running_title: PageItem, logs: bool) -> None:
        """With `logs`, ruled lines fill out the shorter of two columns."""
        self.logs = logs
        self.width, self.height, self.running_title = width, height, running_title
        self.pages: list[list[PageItem]] = [[]]
        self.has_split = False  # whether a section runs on from one column to the next

    @property
    def room(self) -> float:
        """The height left on the last page for one more mark."""
        return self.height - sum(mark.height + GAP for mark in self.pages[-1])

    def whole(self, mark: PageItem) -> None:
        if mark.height > self.room:
            self._turn_page()
        self.pages[-1].append(mark)

    def across(self, section: Section) -> None:
        rest = [section]
        while rest:
            fitted, rest = _fill(rest, self.room)
            if fitted:
                self.pages[-1].append(_column(fitted))
            if rest:
                self._turn_page()

    def in_columns(self, sections: Sequence[Section]) -> None:
        while sections:
            # Measuring all that is left, at every page, would make a long section slower by the page.
            columns = None if _fill(sections, 2 * (self.room + GAP))[1] else _balance(sections, self.room)
            if columns:
                self.pages[-1].append(self._abreast(*columns))
                return
            left, sections = _fill(sections, self.room)
            right, sections = _fill(sections, self.room)
            if left:
                self.pages[-1].append(self._abreast(left, right))
            if sections:
                self._turn_page()

    def _turn_page(self) -> None:
        if self.pages[-1] == [self.running_title]:
            raise ValueError("a part of the sheet is taller than a page")
        self.pages.append([self.running_title])

    def _abreast(self, left: Sequence[Section], right: Sequence[Section]) -> ItemGroup:
        width, height = column_width(self.width), max(_height(left), _height(right))
        self.has_split |= any(section.title.endswith(CONTINUED) for section in right)
        placed: list[Placed] = []
        log_follows = log(self.width, self.room - height - 2 * GAP - MOST_PICTURE_GROWTH)
        for x, sections in ((0, left), (width + GUTTER, right)):
            used = _height(sections) + GAP * bool(sections)
            placed.append((x, 0, _column(sections)))
            if self.logs and not log_follows and (lines := log(width, height - used)):
                placed.append((x, used, lines))
        return ItemGroup(self.width, height, placed)


def _column(sections: Sequence[Section]) -> ItemGroup:
    return stacked((stacked(section.marks) for section in sections), GAP)


def _height(sections: Sequence[Section]) -> float:
    return max(0, sum(section.height + GAP for section in sections) - GAP)


def _fill(sections: Sequence[Section], room: float) -> tuple[list[Section], list[Section]]:
    """What fits a column, in order, and what is left."""
    fitted: list[Section] = []
    for number, section in enumerate(sections):
        first, rest = section.split(room)
        if first:
            fitted.append(first)
        if rest:
            return fitted, [rest, *sections[number + 1 :]]
        room -= section.height + GAP
    return fitted, []


def _balance(sections: Sequence[Section], room: float) -> tuple[list[Section], list[Section]] | None:
    """Two columns of like height, if they fit the room. A section is split only when that gains much."""
    half = _height(sections) / 2
    choices = [_fill(sections, half + extra) for extra in (0, 12, 24, 36)]
    best = min(choices, key=lambda columns: max(map(_height, columns)))
    height = max(map(_height, best))
    if len(sections) <= _MOST_TO_SHUFFLE:
        whole = _shuffle(sections)
        if max(map(_height, whole)) <= min(room, height + _WORTH_A_SPLIT):
            return whole
    return best if height <= room else None


def _shuffle(sections: Sequence[Section]) -> tuple[list[Section], list[Section]]:
    """The most even way to deal whole sections to two columns, with the first at the top left."""
    heights = [section.height + GAP for section in sections]
    deals = ((1, *sides) for sides in product((1, -1), repeat=len(sections) - 1))
    deal = min(deals, key=lambda sides: abs(sum(map(mul, sides, heights))))
    dealt = list(zip(deal, sections, strict=True))
    return [s for side, s in dealt if side > 0], [s for side, s in dealt if side < 0]
