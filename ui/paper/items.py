"""A page is made of a few kinds of item, and of groups that place them."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ui.paper.text import TextStyle, font, width_of, wrap

BLACK, WHITE = QColor("#000000"), QColor("#ffffff")
GREY, FAINT, TINT = QColor("#444444"), QColor("#aaaaaa"), QColor("#ececec")
SHADE = QColor("#cccccc")


class PageItem(Protocol):
    @property
    def width(self) -> float: ...

    @property
    def height(self) -> float: ...

    def paint(self, painter: QPainter, x: float, y: float) -> None: ...


class TextLine(NamedTuple):
    text: str
    style: TextStyle
    colour: QColor = BLACK

    @property
    def width(self) -> float:
        return width_of(self.text, self.style)

    @property
    def height(self) -> float:
        return self.style.height

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        painter.setFont(font(self.style))
        painter.setPen(self.colour)
        painter.drawText(QPointF(x, y + self.style.baseline), self.text)


@cache
def _flat_pen(rgb: int, weight: float) -> QPen:
    return QPen(QColor(rgb), weight, c=Qt.PenCapStyle.FlatCap)


class RuledLine(NamedTuple):
    """A ruled line runs across or down."""

    width: float
    height: float = 0
    weight: float = 0.5
    colour: QColor = FAINT

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        painter.setPen(_flat_pen(self.colour.rgb(), self.weight))
        painter.drawLine(QLineF(x, y, x + self.width, y + self.height))


class Rectangle(NamedTuple):
    """A rectangle is filled, outlined with a line of `weight`, or both."""

    width: float
    height: float
    fill: QColor | None = None
    weight: float = 0
    radius: float = 0

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        painter.setPen(QPen(BLACK, self.weight) if self.weight else Qt.PenStyle.NoPen)
        painter.setBrush(Qt.BrushStyle.NoBrush if self.fill is None else self.fill)
        painter.drawRoundedRect(QRectF(x, y, self.width, self.height), self.radius, self.radius)


Placed = tuple[float, float, PageItem]


class ItemGroup(NamedTuple):
    """Each item is placed from the group's top left corner."""

    width: float
    height: float
    items: Sequence[Placed] = ()

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        for across, down, item in self.items:
            item.paint(painter, x + across, y + down)


def stacked(items: Iterable[PageItem], gap: float = 0, *, centred_in: float = 0) -> ItemGroup:
    placed: list[Placed] = []
    width, y = centred_in, 0.0
    for item in items:
        placed.append(((centred_in - item.width) / 2 if centred_in else 0, y, item))
        width, y = max(width, item.width), y + item.height + gap
    return ItemGroup(width, y - gap if placed else 0, placed)


def run_on(first: TextLine, second: TextLine, space: float) -> ItemGroup:
    """Put smaller words after larger ones, on one baseline."""
    x, y = first.width + space, first.style.baseline - second.style.baseline
    return ItemGroup(x + second.width, first.height, [(0, 0, first), (x, y, second)])


def paragraph(text: str, style: TextStyle, width: float, colour: QColor = BLACK) -> list[PageItem]:
    return [TextLine(line, style, colour) for line in wrap(text, style, width)]


def height_of(items: Iterable[PageItem]) -> float:
    return sum(item.height for item in items)
