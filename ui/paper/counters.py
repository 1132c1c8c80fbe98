"""Counters are printed at true size, under a rule by which to check the printer's scale."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catalog.catalog import Catalog
from catalog.display import Display, join_text
from ui.drawing.canvas import PAPER_COLOURS, Canvas
from ui.drawing.drawings import build_scene
from ui.paper.flow import GAP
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
    paragraph,
    stacked,
)
from ui.paper.layout import Density, Draft, Page
from ui.paper.page import Paper
from ui.paper.text import TextStyle, shortened
from workbench.model.evaluate import evaluate
from workbench.printing.counters import Counter, Counters, initials
from workbench.printing.sheet import Sheet

_INCH = 96  # This is in the sheet's units.
_RULE_INCHES = 6
_ADVICE = "Print at actual size, not fitted to the page: the rule should measure 6 inches, or 152.4 mm."


class _CounterPicture(NamedTuple):
    """This shows the craft from above, with its bow to the right."""

    counter: Counter
    catalog: Catalog
    width: float
    height: float

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        area = QRectF(x, y, self.width, self.height)
        canvas = Canvas(area, PAPER_COLOURS, thumbnail=True, overhead=True)
        build_scene(canvas, evaluate(self.counter.design, self.catalog)).paint(painter)


def counter_pages(counters: Counters, display: Display, paper: Paper) -> list[Page]:
    packs = counters.packs.values()
    games, footer = ", ".join(pack.name for pack in packs), [pack.trademark for pack in packs]
    sheet = Sheet("Counters", games, [], footer, kind="True size")
    draft = Draft(sheet, display, paper, Density(72 / _INCH, False))
    flow, width = draft.flow, draft.width
    remarks = display(join_text([_ADVICE, *counters.remarks], " "))
    flow.running_title = stacked([flow.running_title, _scale_rule()], GAP)
    flow.whole(stacked([_scale_rule(), *paragraph(remarks, TextStyle.BODY, width)], 2))
    for row in _rows([_counter(counter, counters.catalog) for counter in counters.counters], width):
        flow.whole(row)
    if flow.room > 2 * _INCH:
        label = TextLine("A ¼″ grid, to measure moves on or to cut spare counters from.", TextStyle.SMALL, GREY)
        flow.whole(stacked([label, _grid(width, flow.room - label.height - 3)], 2))
    return draft.finish(fill=False)


def _counter(counter: Counter, catalog: Catalog) -> ItemGroup:
    length, width = float(counter.length * _INCH), float(counter.width * _INCH)
    if counter.part:
        letters = TextLine(initials(counter.part), TextStyle.LABEL)
        middle = (length - letters.width) / 2, (width - letters.height) / 2
        disc = Rectangle(length - 4, width - 4, TINT, 0.8, min(length, width) / 2 - 2)
        return ItemGroup(length, width, [(2, 2, disc), (*middle, letters), (0, 0, Rectangle(length, width, None, 0.6))])
    number = f"#{counter.number} " if counter.number else ""
    name = TextLine(shortened(number + counter.design.title, TextStyle.FINE, length - 12), TextStyle.FINE)
    face = _CounterPicture(counter, catalog, length - 3, width - name.height)
    placed: list[Placed] = [(0, 0, face), (3, face.height - 1, name)]
    bow = Rectangle(2.5, width, BLACK)
    return ItemGroup(
        length, width, [*placed, (length - bow.width, 0, bow), (0, 0, Rectangle(length, width, None, 0.6))]
    )


def _rows(pieces: list[ItemGroup], width: float) -> Iterator[PageItem]:
    """Like sizes stand together, so that one cut serves a row."""
    row: list[Placed] = []
    x = 0.0
    for piece in sorted(pieces, key=lambda piece: (-piece.height, -piece.width)):
        if x + piece.width > width:
            yield ItemGroup(width, row[0][2].height, row)
            row, x = [], 0
        row.append((x, 0, piece))
        x += piece.width + GAP
    if row:
        yield ItemGroup(width, row[0][2].height, row)


def _scale_rule() -> ItemGroup:
    placed: list[Placed] = [(0, 0, RuledLine(_RULE_INCHES * _INCH, 0, 1, BLACK))]
    for quarter in range(4 * _RULE_INCHES + 1):
        x = quarter * _INCH / 4
        placed.append((x, 0, RuledLine(0, (16, 6, 10, 6)[quarter % 4], 0.8, BLACK)))
        if quarter % 4 == 0:
            placed.append((x + 3, 8, TextLine(f"{quarter // 4}″", TextStyle.LABEL)))
    return ItemGroup(_RULE_INCHES * _INCH + 20, 22, placed)


def _grid(width: float, height: float) -> ItemGroup:
    step = _INCH / 4
    across, down = int(width // step), int(height // step)
    width, height = across * step, down * step

    def line(number: int, length: float, drop: float) -> RuledLine:
        return RuledLine(length, drop) if number % 4 else RuledLine(length, drop, 0.8, GREY)

    placed: list[Placed] = [(n * step, 0, line(n, 0, height)) for n in range(across + 1)]
    return ItemGroup(width, height, placed + [(0, n * step, line(n, width, 0)) for n in range(down + 1)])
