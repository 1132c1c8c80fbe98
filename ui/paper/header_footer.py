"""A page starts with its title, any stamp and the leading stats, and ends with the small print."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, inf
from typing import NamedTuple

from PySide6.QtGui import QPainter

from catalog.display import Display, phrase
from ui.about import NAME
from ui.paper.boxes import field
from ui.paper.items import (
    BLACK,
    GREY,
    WHITE,
    ItemGroup,
    PageItem,
    Placed,
    Rectangle,
    RuledLine,
    TextLine,
    paragraph,
    run_on,
    stacked,
)
from ui.paper.text import TextStyle, largest, shortened
from workbench.model.blocks import Blank
from workbench.model.stats import Missing, Stat
from workbench.printing.sheet import Sheet

_MOST_STATS_ABREAST = 8
_BAND_INSET, _FIELD_WIDTH = 8, 80


class Stamp(NamedTuple):
    width: float = 150
    height: float = 38

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        width, height = self.width - 8, self.height - 6
        word = TextLine("ILLEGAL", TextStyle.FIGURE)
        painter.save()
        painter.translate(x + self.width / 2, y + self.height / 2 - 2)
        painter.rotate(-3)
        Rectangle(width, height, None, 2.5, 4).paint(painter, -width / 2, -height / 2)
        Rectangle(width - 7, height - 7, None, 0.8, 2).paint(painter, 3.5 - width / 2, 3.5 - height / 2)
        word.paint(painter, -word.width / 2, -word.height / 2)
        painter.restore()


def title(sheet: Sheet, width: float) -> list[PageItem]:
    """Show the name, with the stamp or a line for the player's name beside it, over a black band."""
    corner: PageItem = Stamp() if sheet.illegal else _line_for("Player", 170) if sheet.report else ItemGroup(0, 38)
    badge = _badge(sheet.number) if sheet.number else ItemGroup(0, 0)
    room = width - corner.width - badge.width - 12
    style = largest(sheet.title, (TextStyle.TITLE, TextStyle.FIGURE, TextStyle.LEAD), room)
    first, *rest = paragraph(sheet.title, style, room) or [_line_for("Name", room)]
    placed: list[Placed] = [(0, 0, badge), (badge.width, corner.height - first.height, first)]
    return [
        ItemGroup(width, corner.height, [*placed, (width - corner.width, 0, corner)]),
        *(ItemGroup(width, line.height, [(badge.width, 0, line)]) for line in rest),
        ItemGroup(0, 4),
        *_band(sheet.subtitle, sheet.kind, width),
    ]


def _line_for(name: str, width: float) -> ItemGroup:
    return ItemGroup(
        width, 38, [(0, 21, TextLine(name, TextStyle.SMALL, GREY)), (32, 31, RuledLine(width - 32, colour=BLACK))]
    )


def _badge(number: int) -> ItemGroup:
    words = TextLine(f"#{number}", TextStyle.FIGURE, WHITE)
    ground = Rectangle(words.width + 14, 31, BLACK, radius=4)
    return ItemGroup(ground.width + 8, 38, [(0, 4, ground), (7, 7, words)])


def running_title(sheet: Sheet, width: float) -> ItemGroup:
    """This heads every page but the first, which has the name in full."""
    name = f"#{sheet.number} {sheet.title}" if sheet.number else sheet.title
    remark = f"{'Illegal · ' * sheet.illegal}{sheet.kind}, continued"
    return stacked(_band(shortened(name, TextStyle.LEAD, width * 0.6), remark, width))


def _band(text: str, remark: str, width: float) -> list[PageItem]:
    right = TextLine(remark.upper(), TextStyle.HEADING, WHITE)
    lines = paragraph(text, TextStyle.LEAD, width - right.width - 3 * _BAND_INSET, WHITE) or [ItemGroup(0, 0)]
    ground = Rectangle(width, TextStyle.LEAD.height + 5, BLACK)
    strips: list[list[Placed]] = [[(0, 0, ground), (_BAND_INSET, 2.5, line)] for line in lines]
    strips[0].append((width - right.width - _BAND_INSET, 4.5, right))
    return [ItemGroup(width, ground.height, strip) for strip in strips]


def stats_row(sheet: Sheet, width: float, display: Display) -> list[PageItem]:
    stats = sheet.stats
    if sheet.blank:
        stats = [replace(stat, value=None, missing=Missing.NOT_PRINTED, instead="", aside="") for stat in stats]
    if not stats:
        return []
    abreast = ceil(len(stats) / ceil(len(stats) / _MOST_STATS_ABREAST))
    return [_stat_row(stats[n : n + abreast], width, display) for n in range(0, len(stats), abreast)]


def _stat_row(stats: Sequence[Stat], width: float, display: Display) -> ItemGroup:
    # If the row is crowded, all its numbers are smaller alike.
    for style in (TextStyle.FIGURE, TextStyle.LEAD):
        wants = [_stat_cell(stat, inf, display, style).width + 12 for stat in stats]
        if sum(wants) <= width:
            break
    spare = width - sum(wants)
    widths = [want + spare / len(wants) if spare > 0 else want * width / sum(wants) for want in wants]
    cells = [
        stacked([_stat_cell(stat, room - 4, display, style)], centred_in=room)
        for stat, room in zip(stats, widths, strict=True)
    ]
    height = max(cell.height for cell in cells) + 10
    placed: list[Placed] = [(0, height, RuledLine(width, weight=1.4, colour=BLACK))]
    x = 0.0
    for cell in cells:
        placed += [(x, 6, cell), *([(x, 6, RuledLine(0, height - 12))] if x else [])]
        x += cell.width
    return ItemGroup(width, height, placed)


def _stat_cell(stat: Stat, room: float, display: Display, style: TextStyle) -> ItemGroup:
    """To keep the number large, its unit is small and "at least" goes with the label."""
    measure = stat.measure
    label = f"{stat.label}, {stat.bound.replace('_', ' ')}" if stat.bound and measure else stat.label
    limit = phrase("of {}", measure._replace(value=stat.limit)) if measure and stat.limit else ""
    text = display(measure or stat.text)
    number, _, unit = text.partition(" ")
    large = run_on(TextLine(number, style), TextLine(unit, TextStyle.NAME), 3 * bool(unit))
    value = [large] if measure and large.width <= room else [ItemGroup(0, 6), *paragraph(text, TextStyle.NAME, room)]
    if not measure and stat.missing is Missing.NOT_PRINTED and not stat.instead:
        value = [ItemGroup(0, 3), field(Blank(display.unit(stat.unit), long=True), min(room, _FIELD_WIDTH), 22)]
    remark = paragraph(display(stat.aside or limit), TextStyle.SMALL, room, GREY)
    lines = [*paragraph(label, TextStyle.LABEL, room, GREY), *value, *remark]
    return stacked(lines, centred_in=max(line.width for line in lines))


def footer(lines: Sequence[PageItem], width: float, number: int = 1, count: int = 1) -> ItemGroup:
    maker = TextLine(NAME + (f" · page {number} of {count}" if count > 1 else ""), TextStyle.FINE, GREY)
    small_print = stacked(lines)
    placed: list[Placed] = [(0, 0, RuledLine(width, colour=BLACK)), (0, 3, small_print)]
    height = max(small_print.height, maker.height) + 3
    return ItemGroup(width, height, [*placed, (width - maker.width, height - maker.height, maker)])
