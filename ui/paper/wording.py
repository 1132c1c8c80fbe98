"""A block's numbers are put into the reader's units once, however many times the block is then laid out."""

from dataclasses import replace

from catalog.display import Display, Text
from catalog.units import Measure
from workbench.model.blocks import Blank, Block, Boxes, Cell, Notes, Titled, Track, TrackRow


def in_words(block: Block, display: Display) -> Block:
    """Return a copy that holds only strings and tuples, so that it can be a key of a cache."""
    if isinstance(block, Notes):
        return replace(block, paragraphs=tuple(map(display, block.paragraphs)))
    if isinstance(block, Track):
        rows = tuple(_track_row(row, display) for row in block.rows)
        # A lone row with the track's own name needs no label, so its unit goes in the title.
        if len(rows) == 1 and block.rows[0].label == block.title:
            block, rows = replace(block, title=str(rows[0].label)), (rows[0]._replace(label=""),)
        return replace(block, rows=rows, caption=display(block.caption))
    cells = tuple(tuple(_cell(cell, display) for cell in row) for row in block.rows)
    return replace(block, headings=tuple(map(display, block.headings)), rows=cells, caption=display(block.caption))


def _cell(cell: Cell, display: Display) -> Cell:
    if isinstance(cell, Titled):
        return Titled(display(cell.name), display(cell.detail))
    return cell if isinstance(cell, Boxes | Blank) else display(cell)


def _track_row(row: TrackRow, display: Display) -> TrackRow:
    def bare(value: Text | Blank) -> str | Blank:
        if isinstance(value, Blank):
            return value
        return display.bare(value) if isinstance(value, Measure) else display(value)

    unit = next((display.unit(value.unit) for value in row.values if isinstance(value, Measure)), "")
    return TrackRow(display(row.label) + f", {unit}" * bool(unit), tuple(map(bare, row.values)))
