"""The window has a light and a dark set of colours."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from ui import fonts
from ui.drawing.canvas import DARK_COLOURS, LIGHT_COLOURS, DrawingColours


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Colours:
    window: str
    panel: str
    tile: str
    rule: str
    edge: str  # of a control
    text: str
    quiet: str
    accent: str
    on_accent: str
    chosen: str
    good: str
    warning: str
    error: str
    ink: DrawingColours
    series: tuple[str, ...]  # of a chart
    ramp: tuple[str, ...]  # from little to much


LIGHT = Colours(
    window="#edf1f4",
    panel="#ffffff",
    tile="#f1f6f9",
    rule="#d2dbe2",
    edge="#a3b2bd",
    text="#15232e",
    quiet="#5a6c79",
    accent="#0b6a96",
    on_accent="#ffffff",
    chosen="#d3e9f5",
    good="#1c7a45",
    warning="#9a5b00",
    error="#bd2a2a",
    ink=LIGHT_COLOURS,
    series=("#0b6a96", "#c9701a", "#2a8c78", "#8a56b0"),
    ramp=("#9ccfdc", "#62b0cc", "#2f8bb8", "#17639b", "#143d73"),
)
DARK = Colours(
    window="#131b22",
    panel="#1b252e",
    tile="#24323d",
    rule="#364653",
    edge="#566b7b",
    text="#e2ebf1",
    quiet="#98abb9",
    accent="#5ab8e6",
    on_accent="#0b1820",
    chosen="#24495f",
    good="#62cf92",
    warning="#f0b454",
    error="#ff8580",
    ink=DARK_COLOURS,
    series=("#5ab8e6", "#f0a558", "#5fcdb4", "#c39ae6"),
    ramp=("#35678a", "#3c88b4", "#52abd8", "#86ceee", "#c8ecfb"),
)


@cache  # until the theme is changed
def colours() -> Colours:
    return DARK if QApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128 else LIGHT


@cache  # a font that has been used once is quicker to use again
def scaled_font(scale: float = 1, *, bold: bool = False) -> QFont:
    """Return the application's font at a scale. The font is shared, so copy it before changing it."""
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setBold(bold)
    return font


def _palette(c: Colours) -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(QColor(c.tile), QColor(c.window))
    roles = {
        c.text: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText),
        c.panel: (role.Base, role.ToolTipBase),
        c.tile: (role.AlternateBase,),
        c.quiet: (role.PlaceholderText,),
        c.chosen: (role.Highlight,),
        c.accent: (role.Link, role.LinkVisited, role.Accent),
    }
    for colour, its_roles in roles.items():
        for each in its_roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(c.quiet)
    faded.setAlpha(140)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette


def apply_theme(theme: Theme) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    is_first = app.font().family() != fonts.family()
    if is_first:
        app.setStyle("Fusion")
    follows_dark = theme is Theme.SYSTEM and app.styleHints().colorScheme() is Qt.ColorScheme.Dark
    chosen = DARK if theme is Theme.DARK or follows_dark else LIGHT
    style = Template((fonts.ASSETS / "window.qss").read_text(encoding="utf-8")).substitute(
        vars(chosen), assets=fonts.ASSETS.as_posix()
    )
    if style != app.styleSheet():
        app.setPalette(_palette(chosen))
        colours.cache_clear()
        app.setStyleSheet(style)
    # The font comes last, since the first style sheet brings back the system's fonts for tables and menus.
    if is_first:
        font = fonts.font()
        # The typeface is small for its size; this matches it to the platform's own.
        font.setPointSizeF(max(app.font().pointSizeF(), 9) * 1.14)
        app.setFont(font)
        scaled_font.cache_clear()
