"""Tables and notes are laid out to a width, as sections."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, TypeAlias

from catalog.display import Display
from ui.paper.boxes import CLOSE_SIDE, SIDE, box_lines, box_widths, field, field_widths
from ui.paper.items import GREY, ItemGroup, PageItem, Placed, RuledLine, TextLine, paragraph, run_on, stacked
from ui.paper.sections import INSET, PENCIL_LINE, Section, captioned, chunks, inset
from ui.paper.text import TextStyle, width_of, words_of, wrap
from ui.paper.tracks import track_section
from workbench.model.blocks import Blank, Block, Boxes, Cell, Notes, Table, Titled, Track

_BETWEEN_CELLS, _AFTER_NAME = 10, 5
_WIDEST_WORD, _WIDEST_CELL, _NARROWEST_SMALL_PRINT = 90, 280, 150

Cells = list[tuple[float, list[PageItem]]]  # Each cell has its left edge and its lines.


class CellText(NamedTuple):
    """These are a cell's words, in the reader's units."""

    text: str
    style: TextStyle
    detail: str = ""


_Content: TypeAlias = CellText | Boxes | Blank


@dataclass(frozen=True)
class BlockRenderer:
    """When the renderer is `tight`, rows are closer and small print runs on from its name.

    When it is `close` as well, names, figures and boxes are little larger than the small print.
    """

    display: Display
    tight: bool
    close: bool = False

    @property
    def side(self) -> float:
        return CLOSE_SIDE if self.close else SIDE

    @property
    def body(self) -> TextStyle:
        return TextStyle.CLOSE_BODY if self.close else TextStyle.BODY

    def section(self, block: Block, width: float) -> Section:
        if isinstance(block, Notes):
            return Section(block.title, width, [], self._prose(block, width))
        if isinstance(block, Track):
            return track_section(block, width)
        if block.write_in:
            return self._form(block, width)
        headings = [CellText(self.display(text), TextStyle.LABEL) for text in block.headings]
        rows = [[self._typed(cell) for cell in row] for row in block.rows]
        widths = self._column_widths([headings, *rows], width)
        ranged = not headings and len(widths) == 2
        strips = [strip for row in rows for strip in self._row(self._cells(row, widths, ranged), width)]
        head = self._row(self._cells(headings, widths), width) if headings else []
        return captioned(Section(block.title, width, head, strips), self.display(block.caption))

    def _form(self, table: Table, width: float) -> Section:
        """Rule cells to write in. The first column is the widest, and boxes take what they need."""
        rows = [[self._typed(cell) for cell in row] for row in table.rows]
        count = len(rows[0])
        room = width - 2 * INSET - _BETWEEN_CELLS * (count - 1)
        last = rows[0][-1]
        other = self._wants(last)[1] if isinstance(last, Boxes) else room / (count + 2 * (count > 2))
        headings = [CellText(self.display(text), TextStyle.LABEL) for text in table.headings]
        other = max([other, *(min(self._wants(cell)[0], room / count) for cell in headings[1:])])
        widths = [room - other * (count - 1), *[other] * (count - 1)]
        strips: list[PageItem] = []
        for row in rows:
            cells = [(x, stacked(lines)) for x, lines in self._cells(row, widths)]
            height = max(PENCIL_LINE, *(cell.height + 2 for _, cell in cells))
            placed: list[Placed] = [(INSET + x, (height - cell.height) / 2, cell) for x, cell in cells]
            placed += [(INSET + x - _BETWEEN_CELLS / 2, 0, RuledLine(0, height)) for x, _ in cells[1:]]
            strips.append(ItemGroup(width, height, [*placed, (0, height, RuledLine(width))]))
        head = self._row(self._cells(headings, widths), width) if headings else []
        return Section(table.title, width, head, strips)

    def _prose(self, notes: Notes, width: float) -> list[PageItem]:
        style = TextStyle.CLOSE_BODY if self.tight else TextStyle.BODY
        return [
            inset(line, 0 if number else 3)
            for text in notes.paragraphs
            for number, line in enumerate(paragraph(self.display(text), style, width - 2 * INSET))
        ]

    def _typed(self, cell: Cell) -> _Content:
        if isinstance(cell, Titled):
            style = TextStyle.CLOSE_NAME if self.close else TextStyle.NAME
            return CellText(self.display(cell.name), style, self.display(cell.detail))
        return cell if isinstance(cell, Boxes | Blank) else CellText(self.display(cell), self.body)

    def _wants(self, cell: _Content) -> tuple[float, float]:
        """Return the least and the most width for a cell."""
        if isinstance(cell, Blank):
            return field_widths(cell)
        return box_widths(cell, self.display, self.side) if isinstance(cell, Boxes) else _text_widths(cell)

    def _column_widths(self, rows: Sequence[Sequence[_Content]], width: float) -> list[float]:
        count = max(map(len, rows))
        columns = [[row[n] for row in rows if n < len(row)] for n in range(count)]
        wants = [[self._wants(cell) for cell in set(column)] for column in columns]
        least = [max(low for low, _ in column) for column in wants]
        most = [max(high for _, high in column) for column in wants]
        room = width - 2 * INSET - _BETWEEN_CELLS * (count - 1)
        if sum(least) >= room:
            return [low * room / sum(least) for low in least]
        prose = [n for n in range(count) if any(map(_takes_spare_width, columns[n]))]
        widths, spare = list(least), room - sum(least)
        # The columns that lack least are served first, so that only the long ones wrap.
        others = sorted(set(range(count)) - set(prose), key=lambda n: most[n] - least[n])
        for served, n in enumerate(others):
            given = min(most[n] - least[n], spare / (len(others) - served))
            widths[n], spare = widths[n] + given, spare - given
        takers = prose or others
        return [width + spare / len(takers) * (n in takers) for n, width in enumerate(widths)]

    def _cells(self, row: Sequence[_Content], widths: Sequence[float], ranged: bool = False) -> Cells:
        """When `ranged`, boxes stand at the right edge, and the words beside them have all the rest."""
        if ranged and len(row) == 2:
            words, last = row
            room = sum(widths) + _BETWEEN_CELLS
            if isinstance(last, Boxes):
                wanted = max(widths[1], min(self._wants(last)[1], room - _WIDEST_WORD))
                boxes = self._lines(last, max(wanted, room - self._wants(words)[1] - 2 * _BETWEEN_CELLS))
                x = room - max((line.width for line in boxes), default=0)
                return [(0, self._lines(words, x - _BETWEEN_CELLS)), (x, boxes)]
            if isinstance(last, CellText) and not (last.text or last.detail):
                return [(0, self._lines(words, room))]
        lefts = accumulate((width + _BETWEEN_CELLS for width in widths), initial=0.0)
        return [(x, self._lines(cell, width)) for cell, width, x in zip(row, widths, lefts, strict=False)]

    def _lines(self, cell: _Content, width: float) -> list[PageItem]:
        if isinstance(cell, Boxes):
            return box_lines(cell, width + 0.01, self.display, self.side)
        if isinstance(cell, Blank):
            return [field(cell, width)]
        lines = paragraph(cell.text, cell.style, width)
        if not (self.tight and lines and cell.detail):
            return lines + paragraph(cell.detail, TextStyle.SMALL, width, GREY)
        name = wrap(cell.text, cell.style, width)[-1]
        indent = width_of(name, cell.style) + _AFTER_NAME
        detail = wrap(cell.detail, TextStyle.SMALL, width, indent) or [""]
        first, *rest = (TextLine(line, TextStyle.SMALL, GREY) for line in detail)
        shared = run_on(TextLine(name, cell.style), first, _AFTER_NAME) if first.text else lines[-1]
        return [*lines[:-1], shared, *rest]

    def _row(self, cells: Cells, width: float) -> list[PageItem]:
        """A row is one strip, unless the row is so tall that a page may have to end inside it."""
        padding = 0.6 if self.close else 1 if self.tight else 2.5
        strips: list[list[Placed]] = [[]]
        for x, cell in cells:
            for number, lines in enumerate(chunks(cell)):
                if number == len(strips):
                    strips.append([])
                strips[number].append((INSET + x, padding, stacked(lines)))
        heights = [max((item.height for *_, item in strip), default=0) + 2 * padding for strip in strips]
        strips[-1].append((0, heights[-1], RuledLine(width)))
        return [ItemGroup(width, height, strip) for height, strip in zip(heights, strips, strict=True)]


def _takes_spare_width(cell: _Content) -> bool:
    """Small print and long fields have a use for more room, so they take what the other columns leave."""
    return cell.long if isinstance(cell, Blank) else isinstance(cell, CellText) and bool(cell.detail)


@lru_cache(maxsize=2048)
def _text_widths(cell: CellText) -> tuple[float, float]:
    words = [width_of(word, cell.style) for word in words_of(cell.text)]
    whole = sum(words) + width_of(" ", cell.style) * len(words)
    most = max(whole, width_of(cell.detail, TextStyle.SMALL))
    least = min(most, _NARROWEST_SMALL_PRINT) if cell.detail else min(max(words, default=0), _WIDEST_WORD)
    return least, max(least, min(most, _WIDEST_CELL))


@lru_cache(maxsize=128)
def section_of(block: Block, width: float, renderer: BlockRenderer) -> Section:
    """The block must already be in words. Many are the same on every sheet of a game, so they are kept."""
    return renderer.section(block, width)
