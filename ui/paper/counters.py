"""Pages of true-size counters, under a rule by which to check the printer's scale."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catalog.catalog import Catalog
from catalog.display import Display, joined
from ui.drawing import compose
from ui.drawing.canvas import PAPER_INK, Canvas
from ui.paper.flow import GAP
from ui.paper.items import BLACK, GREY, Mark, Panel, Piece, Placed, Rule, Words, paragraph, stacked
from ui.paper.layout import Density, Draft, Page
from ui.paper.page import Paper
from ui.paper.text import Style, shortened
from workbench.model.evaluate import evaluate
from workbench.printing.counters import Counter, Counters
from workbench.printing.sheet import Sheet

_INCH = 96  # of the sheet's units
_RULE_INCHES = 6
_ADVICE = "Print at actual size, not fitted to the page: the rule should measure 6 inches, or 152.4 mm."


class _Face(NamedTuple):
    """The craft from above, with its bow to the right."""

    counter: Counter
    catalog: Catalog
    width: float
    height: float

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        area = QRectF(x, y, self.width, self.height)
        canvas = Canvas(area, PAPER_INK, thumbnail=True, overhead=True)
        compose(canvas, evaluate(self.counter.design, self.catalog)).paint(painter)


def counter_pages(counters: Counters, display: Display, paper: Paper) -> list[Page]:
    packs = counters.packs.values()
    games, footer = ", ".join(pack.name for pack in packs), [pack.trademark for pack in packs]
    sheet = Sheet("Counters", games, [], footer, kind="True size")
    draft = Draft(sheet, display, paper, Density(72 / _INCH, False))
    flow, width = draft.flow, draft.width
    remarks = display(joined([_ADVICE, *counters.remarks], " "))
    flow.running_title = stacked([flow.running_title, _scale_rule()], GAP)
    flow.whole(stacked([_scale_rule(), *paragraph(remarks, Style.BODY, width)], 2))
    for row in _rows([_counter(counter, counters.catalog) for counter in counters.counters], width):
        flow.whole(row)
    if flow.room > 2 * _INCH:
        label = Words("A ¼″ grid, to measure moves on or to cut spare counters from.", Style.SMALL, GREY)
        flow.whole(stacked([label, _grid(width, flow.room - label.height - 3)], 2))
    return draft.finish(fill=False)


def _counter(counter: Counter, catalog: Catalog) -> Piece:
    length, width = float(counter.length * _INCH), float(counter.width * _INCH)
    number = f"#{counter.number} " if counter.number else ""
    name = Words(shortened(number + counter.design.title, Style.FINE, length - 12), Style.FINE)
    face = _Face(counter, catalog, length - 3, width - name.height)
    placed: list[Placed] = [(0, 0, face), (3, face.height - 1, name)]
    bow = Panel(2.5, width, BLACK)
    return Piece(
        length, width, [*placed, (length - bow.width, 0, bow), (0, 0, Panel(length, width, None, 0.6))]
    )


def _rows(pieces: list[Piece], width: float) -> Iterator[Mark]:
    """Like sizes stand together, so that one cut serves a row."""
    row: list[Placed] = []
    x = 0.0
    for piece in sorted(pieces, key=lambda piece: (-piece.height, -piece.width)):
        if x + piece.width > width:
            yield Piece(width, row[0][2].height, row)
            row, x = [], 0
        row.append((x, 0, piece))
        x += piece.width + GAP
    if row:
        yield Piece(width, row[0][2].height, row)


def _scale_rule() -> Piece:
    placed: list[Placed] = [(0, 0, Rule(_RULE_INCHES * _INCH, 0, 1, BLACK))]
    for quarter in range(4 * _RULE_INCHES + 1):
        x = quarter * _INCH / 4
        placed.append((x, 0, Rule(0, (16, 6, 10, 6)[quarter % 4], 0.8, BLACK)))
        if quarter % 4 == 0:
            placed.append((x + 3, 8, Words(f"{quarter // 4}″", Style.LABEL)))
    return Piece(_RULE_INCHES * _INCH + 20, 22, placed)


def _grid(width: float, height: float) -> Piece:
    step = _INCH / 4
    across, down = int(width // step), int(height // step)
    width, height = across * step, down * step

    def line(number: int, length: float, drop: float) -> Rule:
        return Rule(length, drop) if number % 4 else Rule(length, drop, 0.8, GREY)

    placed: list[Placed] = [(n * step, 0, line(n, 0, height)) for n in range(across + 1)]
    return Piece(width, height, placed + [(0, n * step, line(n, width, 0)) for n in range(down + 1)])
