"""A section is a block that has been laid out, as strips between which a column or a page may end."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from ui.paper.items import (
    BLACK,
    GREY,
    TINT,
    ItemGroup,
    PageItem,
    Placed,
    Rectangle,
    RuledLine,
    TextLine,
    height_of,
    paragraph,
    stacked,
)
from ui.paper.text import TextStyle, width_of, wrap

CONTINUED = ", continued"
INSET = 6  # This is from a block's edge to its text.
PENCIL_LINE = 22
_TALLEST_STRIP = 160
_LOG_COLUMNS, _LOG_COLUMN = ("Turn", "Speed", "Depth", "Events"), 50


@dataclass(frozen=True)
class Section:
    """The `head` of a section is repeated wherever the section continues."""

    title: str
    width: float
    head: Sequence[PageItem]
    strips: Sequence[PageItem]
    remark: str = ""  # This is small print in the heading.

    @property
    def items(self) -> list[PageItem]:
        return [*([heading(self.title, self.width, self.remark)] if self.title else []), *self.head, *self.strips]

    @cached_property
    def height(self) -> float:
        return height_of(self.items)

    def split(self, room: float) -> "tuple[Section | None, Section | None]":
        """Return what fits the room, and what does not."""
        if self.height <= room:
            return self, None
        kept, room = 0, room - height_of(replace(self, strips=()).items)
        for strip in self.strips[:-1]:
            if (room := room - strip.height) < 0:
                break
            kept += 1
        if not kept:
            return None, self
        title = self.title and self.title.removesuffix(CONTINUED) + CONTINUED
        return replace(self, strips=self.strips[:kept]), replace(
            self, title=title, strips=self.strips[kept:], remark=""
        )


@lru_cache(maxsize=256)
def heading(title: str, width: float, remark: str = "") -> ItemGroup:
    words = stacked(paragraph(title.upper(), TextStyle.HEADING, width - 2 * INSET))
    height = words.height + 3
    rule = RuledLine(width, weight=1.4, colour=BLACK)
    placed: list[Placed] = [(0, 0, Rectangle(width, height, TINT)), (0, 0, rule), (INSET, 2, words)]
    if remark:
        line = TextLine(remark, TextStyle.SMALL, GREY)
        placed.append((width - INSET - line.width, 3.8, line))
    return ItemGroup(width, height + 1, placed)


def captioned(section: Section, caption: str) -> Section:
    """Put a caption in the section's heading if there is room, and else beneath it."""
    if not caption:
        return section
    room = section.width - 2 * INSET
    lines = wrap(caption, TextStyle.SMALL, room)
    beside = room - width_of(section.title.upper(), TextStyle.HEADING) - 2 * INSET
    if section.title and len(lines) == 1 and width_of(lines[0], TextStyle.SMALL) <= beside:
        return replace(section, remark=lines[0])
    beneath = [inset(stacked(chunk), 3) for chunk in chunks(paragraph(caption, TextStyle.SMALL, room, GREY))]
    return replace(section, strips=[*section.strips, *beneath])


def log(width: float, height: float, of_play: bool = True) -> ItemGroup | None:
    """Fill the height with ruled lines, if it has room for two. A log of play has columns."""
    title = heading("Log" if of_play else "Jottings", width)
    top = title.height + (TextStyle.LABEL.height + 3) * of_play
    count = int((height - top) // PENCIL_LINE)
    if count < 2:
        return None
    placed: list[Placed] = [(0, 0, title)]
    placed += [(0, top + (height - top) * n / count, RuledLine(width)) for n in range(count + 1)]
    for n, name in enumerate(_LOG_COLUMNS if of_play else ()):
        placed.append((n * _LOG_COLUMN + INSET, title.height + 1, TextLine(name, TextStyle.LABEL)))
        if n:
            placed.append((n * _LOG_COLUMN, top, RuledLine(0, height - top)))
    return ItemGroup(width, height, placed)


def inset(item: PageItem, above: float) -> ItemGroup:
    return ItemGroup(item.width + INSET, item.height + above, [(INSET, above, item)])


def chunks(lines: Sequence[PageItem]) -> list[list[PageItem]]:
    """Group lines into runs that are short enough for any page."""
    runs: list[list[PageItem]] = []
    used = float("inf")
    for line in lines:
        if used + line.height > _TALLEST_STRIP:
            runs.append([])
            used = 0
        runs[-1].append(line)
        used += line.height
    return runs
