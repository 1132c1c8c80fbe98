"""Letters that no installed font has would print as empty boxes, so the user is told of them."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from PySide6.QtGui import QTextLayout

from ui.paper.items import ItemGroup, PageItem, TextLine
from ui.paper.layout import Page
from ui.paper.text import TextStyle, font

_MOST_NAMED = 3


class MissingGlyphs:
    """This gathers, page by page, the characters of a job that cannot be printed."""

    def __init__(self) -> None:
        self._characters: dict[str, None] = {}
        self._first_line = ""

    def check(self, pages: Iterable[Page]) -> None:
        for page in pages:
            for line in _lines_beyond_ascii(page.content):
                if missing := [character for character in line if not _has_glyph(character)]:
                    self._characters |= dict.fromkeys(missing)
                    self._first_line = self._first_line or line

    @property
    def message(self) -> str:
        """The message is empty if every character can be printed."""
        if not (count := len(self._characters)):
            return ""
        # The characters themselves would be boxes here too, so they go by their names.
        names = [unicodedata.name(each, f"U+{ord(each):04X}") for each in list(self._characters)[:_MOST_NAMED]]
        listed = ", ".join(names) + (f" and {count - _MOST_NAMED:,} more" if count > _MOST_NAMED else "")
        return (
            f"Some text prints as boxes, first in “{self._first_line[:40]}”. No installed font has {listed}. "
            "Install a font for that script, or change the text."
        )


def _lines_beyond_ascii(item: PageItem) -> Iterator[str]:
    waiting = [item]
    while waiting:
        item = waiting.pop()
        if isinstance(item, ItemGroup):
            waiting += [inner for _, _, inner in reversed(item.items)]
        elif isinstance(item, TextLine) and not item.text.isascii():
            yield item.text


@lru_cache(maxsize=4096)
def _has_glyph(character: str) -> bool:
    """Qt looks through every installed font for a character, and gives glyph 0 if none has it."""
    if character.isascii():
        return True
    layout = QTextLayout(character, font(TextStyle.BODY))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(0 not in run.glyphIndexes() for run in layout.glyphRuns())
