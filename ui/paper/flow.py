"""Sections flow down pages in their order: wide ones across, and the others in two columns."""

from collections.abc import Sequence
from typing import TypeAlias

from ui.paper.items import ItemGroup, PageItem, Placed, stacked
from ui.paper.sections import CONTINUED, Section, log

GAP = 7  # This is between one section and the next.
GUTTER = 16
_WORTH_A_SPLIT = 60  # A section runs on to the next column only if that saves so much height.

_Columns: TypeAlias = tuple[list[Section], list[Section]]


def column_width(width: float) -> float:
    return (width - GUTTER) / 2


class PageFlow:
    """Each page is a list of items, to be stacked with `GAP` between them."""

    def __init__(self, width: float, height: float, running_title: PageItem, logs: bool) -> None:
        """With `logs`, ruled lines fill out the shorter of two columns."""
        self.logs = logs
        self.width, self.height, self.running_title = width, height, running_title
        self.pages: list[list[PageItem]] = [[]]
        self.has_split = False  # A section runs on from one column to the next.
        self.is_out_of_place = False  # A section may have left its own column.

    @property
    def room(self) -> float:
        """This is the height left on the last page for one more item."""
        return self.height - sum(item.height + GAP for item in self.pages[-1])

    def whole(self, item: PageItem) -> None:
        if item.height > self.room:
            self._turn_page()
        self.pages[-1].append(item)

    def across(self, section: Section) -> None:
        rest = [section]
        while rest:
            fitted, rest = _fill(rest, self.room)
            if fitted:
                self.pages[-1].append(_column(fitted))
            if rest:
                self._turn_page()

    def in_columns(self, left: Sequence[Section], right: Sequence[Section], loose: Sequence[Section]) -> None:
        """Each column starts with its own sections, and the loose ones fill both. Too many run on in order."""
        if columns := _balance(left, right, loose, self.room):
            self.pages[-1].append(self._abreast(*columns))
            return
        if not _fill([*left, *right, *loose], self.room)[0]:
            self._turn_page()
            self.in_columns(left, right, loose)
            return
        self.is_out_of_place |= bool(left or right)
        sections = [*left, *right, *loose]
        while sections:
            if columns := _balance([], [], sections, self.room):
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
        for x, sections in ((0, left), (width + GUTTER, right)):
            used = _height(sections) + GAP * bool(sections)
            placed.append((x, 0, _column(sections)))
            if self.logs and (lines := log(width, height - used, of_play=False)):
                placed.append((x, used, lines))
        return ItemGroup(self.width, height, placed)


def _column(sections: Sequence[Section]) -> ItemGroup:
    return stacked((stacked(section.items) for section in sections), GAP)


def _height(sections: Sequence[Section]) -> float:
    return max(0, sum(section.height + GAP for section in sections) - GAP)


def _fill(sections: Sequence[Section], room: float) -> tuple[list[Section], list[Section]]:
    """Return what fits a column, in order, and what is left."""
    fitted: list[Section] = []
    for number, section in enumerate(sections):
        first, rest = section.split(room)
        if first:
            fitted.append(first)
        if rest:
            return fitted, [rest, *sections[number + 1 :]]
        room -= section.height + GAP
    return fitted, []


def _balance(
    left: Sequence[Section], right: Sequence[Section], loose: Sequence[Section], room: float
) -> _Columns | None:
    """Deal the loose sections to the feet of two columns so that their heights are alike, if they fit the room."""
    # Measuring all that is left, at every page, would make a long section slower by the page.
    if _fill(loose, 2 * (room + GAP))[1]:
        return None

    def dealt(first: Sequence[Section], rest: Sequence[Section]) -> _Columns:
        return [*left, *first], [*right, *rest]

    def tallest(columns: _Columns) -> float:
        return max(map(_height, columns))

    whole = min((dealt(loose[:n], loose[n:]) for n in range(len(loose), -1, -1)), key=tallest)
    share = _height([*left, *right, *loose]) / 2 - _height(left)
    split = min((dealt(*_fill(loose, share + extra)) for extra in (0, 12, 24, 36)), key=tallest)
    best = whole if tallest(whole) <= min(room, tallest(split) + _WORTH_A_SPLIT) else split
    return best if tallest(best) <= room else None
