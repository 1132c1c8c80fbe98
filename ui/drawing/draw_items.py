"""A schematic is a list of draw items. Equal items look alike, so a window repaints only those that differ.

At 200%, repainting the whole schematic would more than double the time that an edit takes.
"""

from functools import cache, lru_cache
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from ui.drawing.canvas import DrawingColours
from ui.drawing.glyph import Glyph, PathStyle
from ui.fonts import unhinted

_BLEED = 3  # how far the widest line reaches past its path
_FINEST = 0.5  # A thinner line would be hard to see.
_IN_PLACE = QTransform()
_CENTRED = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextDontClip)


class Pens:
    """`Pens` holds the pen and the brush of each path style."""

    def __init__(self, ink: DrawingColours, weight: float, pixel_ratio: float, *, selected: bool) -> None:
        def pen(colour: QColor, width: float) -> QPen:
            return QPen(colour, width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)

        # Qt draws a line of up to one of the screen's own pixels several times faster than a wider one.
        widest = max(1 / pixel_ratio, _FINEST)
        thin, faint, empty = pen(ink.line, min(weight, widest)), pen(ink.faint, min(0.8 * weight, widest)), QBrush()
        axis = QPen(faint)
        axis.setDashPattern([16, 5, 2, 5])
        part, plain = (ink.accent, ink.accent) if selected else (ink.part, ink.hull)
        self.of = {
            PathStyle.HULL: (pen(ink.line, 1.7 * weight), empty),
            PathStyle.PLAIN: (thin, QBrush(plain)),
            PathStyle.PART: (thin, QBrush(part)),
            PathStyle.GLASS: (thin, QBrush(ink.accent if selected else ink.glass)),
            PathStyle.DARK: (QPen(Qt.PenStyle.NoPen), QBrush(ink.line)),
            PathStyle.BAY: (faint, QBrush(ink.ground)),
            PathStyle.SHADE: (QPen(Qt.PenStyle.NoPen), QBrush(part)),
            PathStyle.LINE: (thin, empty),
            PathStyle.FAINT: (faint, empty),
            PathStyle.AXIS: (axis, empty),
            PathStyle.HEAVY: (pen(ink.line, 4.2 * weight), empty),
        }


class DrawItem(Protocol):
    @property
    def room(self) -> QRect:
        """Return the rectangle outside which the item paints nothing."""

    def paint(self, painter: QPainter) -> None: ...


def room_around(bounds: QRectF) -> QRect:
    return bounds.toAlignedRect().adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED)


class PathItem(NamedTuple):
    """A path item scales its paths and not the painter, so that lines keep their weight at any size."""

    room: QRect
    layers: tuple[tuple[PathStyle, QPainterPath], ...]
    place: QTransform
    pens: Pens

    def __hash__(self) -> int:
        return hash(self.room)  # Qt cannot hash a path

    def paint(self, painter: QPainter) -> None:
        for style, path in self.layers:
            pen, brush = self.pens.of[style]
            painter.setPen(pen)
            painter.setBrush(brush)
            painter.drawPath(self.place.map(path))


@lru_cache(maxsize=512)  # an edit moves few of a craft's glyphs
def glyph_item(glyph: Glyph, in_view: QTransform, onto_page: QTransform, pens: Pens) -> PathItem:
    place = in_view * onto_page
    return PathItem(room_around(place.mapRect(glyph.bounds)), glyph.layers, place, pens)


def path_item(style: PathStyle, path: QPainterPath, pens: Pens) -> PathItem:
    """Return the draw item for a path that is already in page coordinates."""
    return PathItem(room_around(path.controlPointRect()), ((style, path),), _IN_PLACE, pens)


class TextItem(NamedTuple):
    box: QRectF
    text: str
    font: QFont
    colour: QColor

    def __hash__(self) -> int:
        return hash(self.text)

    @property
    def room(self) -> QRect:
        return room_around(self.box)

    def paint(self, painter: QPainter) -> None:
        painter.setFont(self.font)
        painter.setPen(self.colour)
        painter.drawText(self.box, _CENTRED, self.text)


@cache
def label_font(size: int) -> QFont:
    # A size in points would be scaled twice on paper: by the painter, and by the printer's resolution.
    return unhinted(size, bold=True)


@lru_cache(maxsize=64)
def width_of(text: str, size: int) -> float:
    return QFontMetricsF(label_font(size)).horizontalAdvance(text)
