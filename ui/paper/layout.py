"""A sheet is laid out in the largest type at which its tables fit one page, and the drawing gets what is left."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from catalog.display import Display, join_text
from ui.paper import header_footer
from ui.paper.blocks import BlockRenderer, section_of
from ui.paper.flow import GAP, PageFlow, column_width
from ui.paper.items import GREY, ItemGroup, PageItem, paragraph, stacked
from ui.paper.numbers import rounded
from ui.paper.page import MARGIN, Paper
from ui.paper.schematic import SchematicItem, schematic
from ui.paper.sections import Section, log
from ui.paper.text import TextStyle
from ui.paper.wording import in_words
from workbench.model.blocks import Notes, Side, has_content
from workbench.printing.sheet import Sheet


class Density(NamedTuple):
    scale: float  # There are this many points to one of the sheet's units.
    tight: bool
    picture: float = 0  # The drawing gets at least this much more than its least height.
    close: bool = False


# The roomiest comes first. Body type runs from 11 to 7.4 points, and boxes from 3.9 to 2.5 mm.
# The drawing gives up all that it can before the type gets smaller than 8.6 points.
_DENSITIES = (
    Density(0.92, False, 130),
    Density(0.84, False, 110),
    Density(0.78, False, 80),
    Density(0.78, True, 40),
    Density(0.78, True, close=True),
    Density(0.75, True, close=True),
    Density(0.72, True, close=True),
    # This is better than a second page for a few lines.
    Density(0.67, True, close=True),
)
# With no schematic to take up the slack, a page needs finer steps to come out full.
_FOR_ONE_PAGE = (
    *(Density(scale / 100, False) for scale in range(110, 84, -2)),
    *(Density(scale / 100, True) for scale in range(90, 78, -2)),
    *(Density(scale / 100, True, close=True) for scale in range(84, 62, -1)),
)
_FOR_MANY_PAGES = Density(0.78, True, 110)
# A sheet of so many rows seldom fits the roomier densities, so they are not tried first.
_ROWS_OF_A_FULL_SHEET, _FIRST_FOR_A_FULL_SHEET = 30, 4
_TALLEST_PICTURE = 0.45  # This is a share of the page.
_MOST_FOOTER_LINES = 10
_ROOM_FOR_PAGE_NUMBER = 130


class Page(NamedTuple):
    paper: Paper
    scale: float
    content: ItemGroup

    def paint(self, painter: QPainter, sheet_of_paper: QRectF) -> None:
        """Preview, printer and PDF all paint through this. The rectangle has the paper's proportions."""
        zoom = sheet_of_paper.width() / self.paper.points[0]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(sheet_of_paper.left() + MARGIN * zoom, sheet_of_paper.top() + MARGIN * zoom)
        painter.scale(zoom * self.scale, zoom * self.scale)
        self.content.paint(painter, 0, 0)
        painter.restore()


def lay_out(sheet: Sheet, display: Display, paper: Paper) -> list[Page]:
    display = display.native if sheet.native else rounded(display)
    sheet = replace(sheet, blocks=[in_words(block, display) for block in sheet.blocks if has_content(block)])

    @cache
    def draft(density: Density) -> Draft:
        return Draft(sheet, display, paper, density)

    def pages(density: Density) -> int:
        return len(draft(density).flow.pages)

    densities = _FOR_ONE_PAGE if sheet.one_page else _DENSITIES
    if sheet.one_page:
        first = bisect_left(densities, True, key=lambda density: pages(density) == 1)
    else:
        rows = sum(len(each.paragraphs if isinstance(each, Notes) else each.rows) for each in sheet.blocks)
        first = _FIRST_FOR_A_FULL_SHEET if rows >= _ROWS_OF_A_FULL_SHEET else 0
        while first and pages(densities[first]) == 1 and draft(densities[first]).has_room_to_spare:
            first -= 1
    fitting: list[Draft] = []
    too_long: Draft | None = None
    for density in densities[first:]:
        if too_long and not too_long.might_fit_at(density):
            continue
        if pages(density) > 1:
            too_long = draft(density) if density.close else None
        else:
            fitting.append(draft(density))
            flow = draft(density).flow
            # One step smaller is a fair price for keeping every table whole, and any for keeping it in its place.
            if not flow.is_out_of_place and (not flow.has_split or len(fitting) > 1):
                break
    if fitting:
        return min(fitting, key=lambda each: (each.flow.is_out_of_place, each.flow.has_split)).finish()
    return draft(_FOR_MANY_PAGES).finish()


class Draft:
    """A draft is a sheet that has been flowed at one density. Its blocks must already be in words."""

    def __init__(self, sheet: Sheet, display: Display, paper: Paper, density: Density) -> None:
        self.paper, self.scale = paper, density.scale
        width, height = ((side - 2 * MARGIN) / density.scale for side in paper.points)
        self.width, self.height = width, height
        blocks = list(sheet.blocks)
        self.small_print = self._small_print(display(join_text(sheet.footer, " ")))
        if len(self.small_print) > _MOST_FOOTER_LINES:
            blocks.append(in_words(Notes("Small print", sheet.footer, wide=True), display))
            self.small_print = []
        room = height - header_footer.footer(self.small_print, width).height - GAP
        self.flow = PageFlow(width, room, header_footer.running_title(sheet, width), logs=bool(sheet.report))

        top = [*header_footer.title(sheet, width), *header_footer.stats_row(sheet, width, display)]
        self.flow.across(Section("", width, [], top))
        self.picture: SchematicItem | None = None
        if sheet.report:
            picture = schematic(sheet, width, display, density.close)
            tallest = room - self.flow.running_title.height - 2 * GAP
            self.picture = picture._replace(height=min(picture.height + density.picture, tallest))
            self.flow.whole(self.picture)
        renderer = BlockRenderer(display, density.tight, density.close)
        for wide, group in groupby(blocks, lambda block: block.wide):
            run = list(group)
            if wide or len(run) == 1:
                for block in run:
                    self.flow.across(section_of(block, width, renderer))
            else:
                left, right, loose = (
                    [section_of(block, column_width(width), renderer) for block in run if block.side is side]
                    for side in (*Side, None)
                )
                self.flow.in_columns(left, right, loose)

    @property
    def has_room_to_spare(self) -> bool:
        return self.flow.room > self.flow.height / 10

    def might_fit_at(self, density: Density) -> bool:
        """Smaller type makes the page longer and wraps less, and a section that no longer splits is shorter."""
        used = sum(
            item.height + GAP for page in self.flow.pages for item in page if item is not self.flow.running_title
        )
        return bool(used / self.flow.height < (self.scale / density.scale) ** 2.2)

    def _small_print(self, text: str) -> list[PageItem]:
        return paragraph(text, TextStyle.FINE, self.width - _ROOM_FOR_PAGE_NUMBER, GREY)

    def finish(self, fill: bool = True) -> list[Page]:
        pages = []
        for number, items in enumerate(self.flow.pages, 1):
            foot = header_footer.footer(self.small_print, self.width, number, len(self.flow.pages))
            body = stacked(self._filled(items) if fill else items, GAP)
            content = ItemGroup(self.width, self.height, [(0, 0, body), (0, self.height - foot.height, foot)])
            pages.append(Page(self.paper, self.scale, content))
        return pages

    def _filled(self, items: Sequence[PageItem]) -> list[PageItem]:
        """Spare height goes to the drawing, as far as it has a use for it, and then to a log."""
        spare = self.flow.height - stacked(items, GAP).height
        if not self.picture:
            return [*items, *filter(None, [log(self.width, spare - GAP, of_play=False)])]
        if not any(item is self.picture for item in items):
            return [*items, *filter(None, [log(self.width, spare - GAP)])]
        picture = self.picture.with_views()
        useful = min(picture.useful_height(), self.height * _TALLEST_PICTURE)
        growth = min(max(useful - picture.height, 0), spare)
        lines = log(self.width, spare - growth - GAP)
        grown = picture._replace(height=picture.height + (growth if lines else spare))
        return [*(grown if item is self.picture else item for item in items), *([lines] if lines else [])]
