"""A record sheet as pages: the largest type at which it fits one, and a use for the room that is left."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catalog.display import Display, joined
from ui.paper import masthead
from ui.paper.blocks import Section, Setter, log
from ui.paper.flow import GAP, MOST_PICTURE_GROWTH, Flow, column_width
from ui.paper.lettering import Style
from ui.paper.marks import GREY, Mark, Piece, paragraph, stacked
from ui.paper.page import MARGIN, Paper
from ui.paper.schematic import schematic
from workbench.sheet import Notes, Sheet


class Density(NamedTuple):
    scale: float  # points to one of the sheet's units
    tight: bool
    picture: float  # added to the height of the schematic


# From the roomiest. Body type runs from 11 to 7.5 points, and boxes from 3.9 to 2.6 mm.
_DENSITIES = (
    Density(0.92, False, 50),
    Density(0.84, False, 50),
    Density(0.77, False, 30),
    Density(0.75, True, 20),
    Density(0.7, True, -10),
    Density(0.66, True, -40),
    Density(0.62, True, -40),
)
_FOR_MANY_PAGES = Density(0.75, True, 60)
_MOST_FOOTER_LINES = 10
_ROOM_FOR_PAGE_NUMBER = 130


class Page(NamedTuple):
    paper: Paper
    scale: float
    content: Piece

    def paint(self, painter: QPainter, sheet_of_paper: QRectF) -> None:
        """The one painter of preview, printer and PDF. The rectangle has the paper's proportions."""
        zoom = sheet_of_paper.width() / self.paper.points[0]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(sheet_of_paper.left() + MARGIN * zoom, sheet_of_paper.top() + MARGIN * zoom)
        painter.scale(zoom * self.scale, zoom * self.scale)
        self.content.paint(painter, 0, 0)
        painter.restore()


def lay_out(sheet: Sheet, display: Display, paper: Paper) -> list[Page]:
    fitting = None
    roomier, denser = 0, len(_DENSITIES)
    while roomier < denser:
        middle = (2 * roomier + denser - 1) // 3  # most sheets fit one of the roomier densities
        draft = _Draft(sheet, display, paper, _DENSITIES[middle])
        if len(draft.flow.pages) == 1:
            fitting, denser = draft, middle
        elif len(draft.flow.pages) > 2:
            break
        else:
            roomier = middle + 1
    return (fitting or _Draft(sheet, display, paper, _FOR_MANY_PAGES)).finish()


class _Draft:
    """A sheet flowed at one density."""

    def __init__(self, sheet: Sheet, display: Display, paper: Paper, density: Density) -> None:
        self.paper, self.scale = paper, density.scale
        width, height = ((side - 2 * MARGIN) / density.scale for side in paper.points)
        self.width, self.height = width, height
        blocks = list(sheet.blocks)
        self.small_print = self._small_print(display(joined(sheet.footer, " ")))
        if len(self.small_print) > _MOST_FOOTER_LINES:
            blocks.append(Notes("Small print", sheet.footer, wide=True))
            self.small_print = []
        room = height - masthead.footer(self.small_print, width).height - GAP
        self.flow = Flow(width, room, masthead.running_title(sheet, width))

        top = [*masthead.title(sheet, width), *masthead.figures(sheet.figures, width, display)]
        self.flow.across(Section("", width, [], top))
        picture = schematic(sheet.report, width, display)
        self.picture = picture._replace(height=picture.height + density.picture)
        self.flow.whole(self.picture)
        setter = Setter(display, density.tight)
        for wide, group in groupby(blocks, lambda block: block.wide):
            run = list(group)
            if wide or len(run) == 1:
                for block in run:
                    self.flow.across(setter.section(block, width))
            else:
                self.flow.in_columns([setter.section(block, column_width(width)) for block in run])

    def _small_print(self, text: str) -> list[Mark]:
        return paragraph(text, Style.FINE, self.width - _ROOM_FOR_PAGE_NUMBER, GREY)

    def finish(self) -> list[Page]:
        pages = []
        for number, marks in enumerate(self.flow.pages, 1):
            foot = masthead.footer(self.small_print, self.width, number, len(self.flow.pages))
            body = stacked(self._filled(marks), GAP)
            content = Piece(self.width, self.height, [(0, 0, body), (0, self.height - foot.height, foot)])
            pages.append(Page(self.paper, self.scale, content))
        return pages

    def _filled(self, marks: Sequence[Mark]) -> list[Mark]:
        """Spare height goes to the schematic, and then to a log."""
        spare = self.flow.height - stacked(marks, GAP).height
        growth = MOST_PICTURE_GROWTH if any(mark is self.picture for mark in marks) else 0
        growth *= 1 if self.picture.faces else 4  # one with no tick boxes starts smaller
        lines = log(self.width, spare - growth - GAP)
        grown = self.picture._replace(height=self.picture.height + (growth if lines else spare))
        return [*(grown if mark is self.picture else mark for mark in marks), *([lines] if lines else [])]
