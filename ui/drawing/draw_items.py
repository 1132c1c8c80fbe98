"""What a schematic puts on the page. Equal imprints look alike, so a window repaints only the others."""

from functools import cache, lru_cache
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QTransform

from ui.drawing.canvas import Ink
from ui.drawing.glyph import Glyph, Style
from ui.fonts import unhinted

_BLEED = 3  # how far the widest line reaches past its path
_IN_PLACE = QTransform()
_CENTRED = int(Qt.AlignmentFlag.AlignCenter) | int(Qt.TextFlag.TextDontClip)


class Pens:
    """The pen and the brush of each style."""

    def __init__(self, ink: Ink, weight: float, *, selected: bool) -> None:
        def pen(colour: QColor, width: float = 1) -> QPen:
            return QPen(colour, width * weight, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)

        thin, faint, empty = pen(ink.line), pen(ink.faint, 0.8), QBrush()
        axis = QPen(faint)
        axis.setDashPattern([16, 5, 2, 5])
        part, plain = (ink.accent, ink.accent) if selected else (ink.part, ink.hull)
        self.of = {
            Style.HULL: (pen(ink.line, 1.7), empty),
            Style.PLAIN: (thin, QBrush(plain)),
            Style.PART: (thin, QBrush(part)),
            Style.GLASS: (thin, QBrush(ink.accent if selected else ink.glass)),
            Style.DARK: (QPen(Qt.PenStyle.NoPen), QBrush(ink.line)),
            Style.BAY: (faint, QBrush(ink.ground)),
            Style.SHADE: (QPen(Qt.PenStyle.NoPen), QBrush(part)),
            Style.LINE: (thin, empty),
            Style.FAINT: (faint, empty),
            Style.AXIS: (axis, empty),
            Style.HEAVY: (pen(ink.line, 4.2), empty),
        }


class Imprint(Protocol):
    @property
    def room(self) -> QRect:
        """It paints nothing outside this."""

    def paint(self, painter: QPainter) -> None: ...


def room_around(bounds: QRectF) -> QRect:
    return bounds.toAlignedRect().adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED)


class Strokes(NamedTuple):
    """Paths are scaled, not the painter, so that lines keep their weight at any size."""

    room: QRect
    layers: tuple[tuple[Style, QPainterPath], ...]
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
def stroked(glyph: Glyph, in_view: QTransform, onto_page: QTransform, pens: Pens) -> Strokes:
    place = in_view * onto_page
    return Strokes(room_around(place.mapRect(glyph.bounds)), glyph.layers, place, pens)


def traced(style: Style, path: QPainterPath, pens: Pens) -> Strokes:
    """A path that is already in its place on the page."""
    return Strokes(room_around(path.controlPointRect()), ((style, path),), _IN_PLACE, pens)


class Words(NamedTuple):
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
def lettering(size: int) -> QFont:
    # A size in points would be scaled twice on paper: by the painter, and by the printer's resolution.
    return unhinted(size, bold=True)


@lru_cache(maxsize=64)
def width_of(text: str, size: int) -> float:
    return QFontMetricsF(lettering(size)).horizontalAdvance(text)
