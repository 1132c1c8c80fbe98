"""Type for paper. It is measured unhinted, so that every device breaks lines in the same places."""

import re
from enum import Enum
from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontMetricsF

from ui import fonts

_SPACES = re.compile(r"[\x00-\x20\x7f-\x9f\u2028\u2029]+")


class TextStyle(Enum):
    """Size, line height and boldness, in the sheet's own units."""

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
    lines: list[str] = []
    words: list[str] = []
    space, used = width_of(" ", style), indent
    for word in words_of(text):
        for piece in _pieces(word, style, width):
            needed = width_of(piece, style)
            if used and used + needed > width + 0.01:
                lines.append(" ".join(words))
                words, used = [], 0
            words.append(piece)
            used += needed + space
    return (*lines, " ".join(words)) if words else ()


def _pieces(word: str, style: TextStyle, width: float) -> list[str]:
    """A word that is wider than a line is broken between letters."""
    if width_of(word, style) <= width + 0.01:
        return [word]
    pieces, used = [""], 0.0
    for letter in word:
        needed = width_of(letter, style)
        # The room of half a letter allows for kerning.
        if pieces[-1] and needed and used + needed > width - style.size / 2:
            pieces.append("")
            used = 0
        pieces[-1] += letter
        used += needed
    return pieces


def shortened(text: str, style: TextStyle, width: float) -> str:
    """The first line, with a mark if there is more."""
    first, *rest = wrap(text, style, width) or [""]
    return first + ("…" if rest else "")


def largest(text: str, styles: tuple[TextStyle, ...], width: float) -> TextStyle:
    """The first style in which the text fits one line, or else the last."""
    return next((style for style in styles if width_of(text, style) <= width), styles[-1])
