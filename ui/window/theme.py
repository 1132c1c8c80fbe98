"""The window's colours, in light and dark."""

from dataclasses import dataclass
from enum import StrEnum

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from ui import fonts
from ui.drawing.canvas import DARK_INK, LIGHT_INK, Ink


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
    text: str
    quiet: str
    accent: str
    on_accent: str
    chosen: str
    good: str
    warning: str
    error: str
    ink: Ink


LIGHT = Colours(
    window="#edf1f4",
    panel="#ffffff",
    tile="#f1f6f9",
    rule="#d2dbe2",
    text="#15232e",
    quiet="#5a6c79",
    accent="#0b6a96",
    on_accent="#ffffff",
    chosen="#d3e9f5",
    good="#1c7a45",
    warning="#9a5b00",
    error="#bd2a2a",
    ink=LIGHT_INK,
)
DARK = Colours(
    window="#131b22",
    panel="#1b252e",
    tile="#24323d",
    rule="#364653",
    text="#e2ebf1",
    quiet="#98abb9",
    accent="#5ab8e6",
    on_accent="#0b1820",
    chosen="#24495f",
    good="#62cf92",
    warning="#f0b454",
    error="#ff8580",
    ink=DARK_INK,
)

_STYLE = """
QToolBar {{ border: none; padding: 2px 6px; spacing: 2px; background: {window}; }}
QToolBar QToolButton {{ border: 1px solid transparent; border-radius: 5px; padding: 3px 7px; }}
QToolBar QToolButton:hover, QToolBar QToolButton:focus {{ background: {chosen}; }}
QStatusBar {{ color: {quiet}; }}
QStatusBar::item {{ border: none; }}
QSplitter::handle {{ background: {window}; }}
QTabWidget::pane {{ border: none; border-top: 1px solid {rule}; }}
QTabBar::tab {{ color: {quiet}; padding: 5px 12px; border: none; border-bottom: 2px solid transparent; }}
QTabBar::tab:hover {{ color: {text}; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QTabBar::tab:selected:focus {{ background: {chosen}; }}
QTabBar#designs::tab {{ border: none; margin: 2px 3px 0 0; border-radius: 6px; padding: 4px 6px 4px 12px; }}
QTabBar#designs::tab:selected {{ background: {accent}; color: {on_accent}; }}
QTabBar#designs::tab:!selected {{ background: {panel}; }}
QTreeView::item {{ padding: 1px 0; }}
QTreeView::item:selected {{ background: {chosen}; color: {text}; }}
QScrollBar {{ background: transparent; border: none; }}
QScrollBar:vertical {{ width: 12px; }}
QScrollBar:horizontal {{ height: 12px; }}
QScrollBar::handle {{ background: {rule}; border-radius: 3px; margin: 3px; min-height: 28px; }}
QScrollBar::handle:hover {{ background: {quiet}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QHeaderView::section {{
    background: {panel}; color: {quiet}; border: none; border-bottom: 1px solid {rule}; padding: 3px 4px;
}}
QLineEdit#name {{ border: 1px solid transparent; border-radius: 4px; background: transparent; }}
QLineEdit#name:hover {{ border-color: {rule}; }}
QLineEdit#name:focus {{ border-color: {accent}; }}
QFrame#banner {{ background: {panel}; border: 1px solid {warning}; border-left-width: 5px; }}
QFrame#popover {{ background: {panel}; border: 1px solid {quiet}; }}
"""


def colours() -> Colours:
    return DARK if QApplication.palette().color(QPalette.ColorRole.Window).lightness() < 128 else LIGHT


def scaled_font(scale: float = 1, *, bold: bool = False) -> QFont:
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
    if app.font().family() != fonts.family():
        app.setStyle("Fusion")
        font = fonts.font()
        # The typeface is small for its size; this matches it to the platform's own.
        font.setPointSizeF(max(app.font().pointSizeF(), 9) * 1.14)
        app.setFont(font)
    follows_dark = theme is Theme.SYSTEM and app.styleHints().colorScheme() is Qt.ColorScheme.Dark
    chosen = DARK if theme is Theme.DARK or follows_dark else LIGHT
    style = _STYLE.format(**vars(chosen))
    if style != app.styleSheet():
        app.setPalette(_palette(chosen))
        app.setStyleSheet(style)
