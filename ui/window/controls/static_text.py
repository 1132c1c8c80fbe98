"""Widgets that paint themselves get their text here. Shaping is slower than painting, so shaped text is cached."""

from functools import lru_cache
from math import floor
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QStaticText

from ui.window.controls.widgets import LEFT, RIGHT

_SHARE_BEFORE = {LEFT: 0, RIGHT: 1, Qt.AlignmentFlag.AlignCenter: 0.5}  # of the spare width
_SMALLEST = 7.5  # points
_KEPT = 400  # about what a large window shows at once; each takes 7 KB


class StaticText(NamedTuple):
    text: QStaticText
    font: QFont
    width: float
    height: float


@lru_cache(maxsize=_KEPT)
def _shaped(text: str, font: QFont) -> StaticText:
    metrics, shaped = QFontMetricsF(font), QStaticText(text)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    return StaticText(shaped, font, metrics.horizontalAdvance(text), metrics.height())


def elided(text: str, font: QFont, width: float) -> StaticText:
    if (whole := _shaped(text, font)).width <= width:
        return whole
    return _shaped(QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width), font)


def width_of(text: str, font: QFont) -> float:
    return _shaped(text, font).width


def _shrunk(text: str, font: QFont, width: float) -> StaticText:
    whole = _shaped(text, font)
    if not whole.width > width > 0:
        return whole
    smaller = QFont(font)
    # The size goes in half points, since Qt keeps each size that it has met.
    size = floor(2 * font.pointSizeF() * width / whole.width) / 2
    smaller.setPointSizeF(max(size, min(_SMALLEST, font.pointSizeF())))
    return _shaped(text, smaller) if size >= _SMALLEST else elided(text, smaller, width)


def share_before(align: Qt.AlignmentFlag) -> float:
    return _SHARE_BEFORE[align]


def draw_text(
    painter: QPainter, area: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = LEFT
) -> float:
    """Draw text, and return the width used. Text that is too wide is set smaller, and cut only if it must be."""
    left, top, width, height = area.x(), area.y(), area.width(), area.height()
    shaped = _shrunk(text, font, width)
    painter.setFont(shaped.font)
    painter.setPen(colour)
    corner = QPointF(left + (width - shaped.width) * share_before(align), top + (height - shaped.height) / 2)
    painter.drawStaticText(corner, shaped.text)
    return shaped.width
