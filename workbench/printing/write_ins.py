"""A record sheet has blanks to write in, for the crew's names and for figures that are not printed."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.display import Phrase, Text
from workbench.model.blocks import Blank, Block, Cell, CrewMember, Notes, Table, Titled, Track, crew_table

_NOT_PRINTED = "not printed"
_RULED_GAP = "_____"


def with_blanks(block: Block) -> Block:
    """Put a blank wherever a cell, or a value in a sentence, is "not printed"."""
    if isinstance(block, Notes):
        return replace(block, paragraphs=[_in_sentence(text) for text in block.paragraphs])
    if isinstance(block, Track):
        rows = [row._replace(values=[Blank() if v == _NOT_PRINTED else v for v in row.values]) for row in block.rows]
        return replace(block, rows=rows, caption=_in_sentence(block.caption))
    cells = [[_in_cell(cell) for cell in row] for row in block.rows]
    return replace(block, rows=cells, caption=_in_sentence(block.caption))


def _in_cell(cell: Cell) -> Cell:
    if isinstance(cell, Titled):
        return Titled(cell.name, _in_sentence(cell.detail))
    if isinstance(cell, Phrase):
        return _in_sentence(cell)
    return Blank() if isinstance(cell, str) and cell == _NOT_PRINTED else cell


def _in_sentence(text: Text) -> Text:
    if isinstance(text, Phrase):
        return Phrase(text.template, tuple(map(_in_sentence, text.values)))
    return _RULED_GAP if isinstance(text, str) and text == _NOT_PRINTED else text


def with_crew_names(blocks: Sequence[Block], crew: str) -> list[Block]:
    """Write comma-separated names on the crew's lines, in order, and add a line for any name that is left."""
    blocks, names = list(blocks), [name.strip() for name in crew.rstrip(", ").split(",")]
    if not any(names):
        return blocks
    found = ((n, block) for n, block in enumerate(blocks) if isinstance(block, Table) and block.is_crew)
    place, table = next(found, (len(blocks), crew_table([CrewMember("")])))
    spare_line: list[Cell] = ["", *[Blank()] * (len(table.headings) - 1)]
    rows = [list(row) for row in (*table.rows, *[spare_line] * (len(names) - len(table.rows)))]
    for row, name in zip(rows, names, strict=False):
        row[1] = name or row[1]
    blocks[place : place + 1] = [replace(table, rows=rows)]
    return blocks
