"""A preview's pages are counted a sheet at a time, and laid out again when they come into sight."""

from collections.abc import Iterable
from functools import lru_cache

from catalog.display import Display
from ui.paper.layout import Page
from ui.paper.missing_glyphs import MissingGlyphs
from ui.paper.page import Paper
from ui.paper.printing import pages_of
from workbench.printing.job import Printable

MOST_PAGES = 3000  # At full zoom, Qt's tallest widget holds few more.


class Pagination:
    def __init__(self, contents: Iterable[Printable | None], display: Display, paper: Paper) -> None:
        self.paper, self.complete, self.cut_short = paper, False, False
        self._contents = iter(contents)
        self._places: list[tuple[int, int]] = []  # Each page has its item's index, and its own within that.
        self.missing = MissingGlyphs()
        items: list[Printable] = []
        self._items = items
        self._laid_out = lru_cache(maxsize=16)(lambda index: pages_of(items[index], display, paper))
        self._next: Printable | None = None

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, number: int) -> Page:
        index, page = self._places[number]
        return self._laid_out(index)[page]

    def count_on(self) -> Printable | None:
        """Take one short step, and return the item whose pages it added, if any."""
        item = self._next or self._look_ahead()
        self._next = self._look_ahead()
        if item:
            self._items.append(item)
            index = len(self._items) - 1
            self._places += [(index, page) for page in range(len(self._laid_out(index)))]
            self.missing.check(self._laid_out(index))
        if len(self) > MOST_PAGES:
            del self._places[MOST_PAGES:]
            self.complete = self.cut_short = True
        return item

    def _look_ahead(self) -> Printable | None:
        """Pass a few designs that add no page of their own, so that a short job is known to be whole."""
        for _ in range(4):
            try:
                if item := next(self._contents):
                    return item
            except StopIteration:
                self.complete = True
                break
        return None
