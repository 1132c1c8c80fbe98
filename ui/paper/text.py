"""Type for paper is measured unhinted, so that every device breaks lines in the same places."""

import re
from enum import Enum
from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption

from ui import fonts

_SPACES = re.compile(r"[\x00-\x20\x7f-\x9f\u2028\u2029]+")
# Qt would end a line inside "km/h" or "1–3", unless a word joiner is there.
_BREAKS_IN_A_WORD, _JOINER = re.compile(r"(?<=[-–/])(?=\S)"), "\N{WORD JOINER}"
_SLACK = 0.05  # Qt measures in sixty-fourths of a pixel.
_SURELY_TOO_LONG = 500  # This counts characters.
_WRAPPING = QTextOption()
_WRAPPING.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)


class TextStyle(Enum):
    """A style has a size, a line height and a boldness, in the sheet's own units."""

    TITLE = (34, 38, True)
    FIGURE = (23, 25, True)
    LEAD = (15, 19, True)
    HEADING = (11, 15, True)
    NAME = (12, 15, True)
    BODY = (12, 15, False)
    CLOSE_NAME = (11, 13, True)
    CLOSE_BODY = (11, 13, False)
    LABEL = (10, 12, True)
    SMALL = (10, 12, False)
    FINE = (9, 11, False)

    # Enum's own hash is a Python call, and styles are cache keys on every word.
    __hash__ = object.__hash__

    def __init__(self, size: int, height: int, bold: bool) -> None:
        self.size, self.height, self.bold = size, height, bold
        self.baseline = height / 2 + size * 0.33


@cache
def font(style: TextStyle) -> QFont:
    made = fonts.unhinted(style.size, bold=style.bold)
    made.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return made


@cache
def _metrics(style: TextStyle) -> QFontMetricsF:
    return QFontMetricsF(font(style))


@lru_cache(maxsize=8192)
def width_of(text: str, style: TextStyle) -> float:
    return _metrics(style).horizontalAdvance(text)


def words_of(text: str) -> list[str]:
    """A character with no shape counts as a space. A no-break space, as in a French number, does not."""
    return [word for word in _SPACES.split(text) if word]


@lru_cache(maxsize=8192)
def wrap(text: str, style: TextStyle, width: float, indent: float = 0) -> tuple[str, ...]:
    """The first line is shorter by `indent`, and is empty if no word fits there."""
    if not (words := words_of(text)):
        return ()
    text = " ".join(words)
    if len(text) < _SURELY_TOO_LONG and indent + width_of(text, style) <= width + _SLACK:
        return (text,)
    if indent and indent + width_of(words[0], style) > width + _SLACK:
        return ("", *wrap(text, style, width))
    text = _BREAKS_IN_A_WORD.sub(_JOINER, text)
    layout, units = QTextLayout(text, font(style)), text.encode("utf-16-le")  # Qt counts in these.
    lines: list[str] = []
    layout.setTextOption(_WRAPPING)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width + _SLACK - (0 if lines else indent))
        start, end = line.textStart(), line.textStart() + line.textLength()
        lines.append(units[2 * start : 2 * end].decode("utf-16-le").replace(_JOINER, "").rstrip(" "))
    layout.endLayout()
    return tuple(lines)


def shortened(text: str, style: TextStyle, width: float) -> str:
    """Return the first line, with an ellipsis if there is more."""
    first, *rest = wrap(text, style, width) or [""]
    return first + ("…" if rest else "")


def largest(text: str, styles: tuple[TextStyle, ...], width: float) -> TextStyle:
    """Return the first style in which the text fits one line, or else the last."""
    return next((style for style in styles if width_of(text, style) <= width), styles[-1])
