"""A typeface is bundled, since a machine with no fonts would otherwise print sheets with no text."""

from functools import cache
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase

ASSETS = Path(__file__).with_name("assets")


@cache
def family() -> str:
    loaded = [QFontDatabase.addApplicationFont(str(path)) for path in sorted(ASSETS.glob("*.ttf"))]
    return QFontDatabase.applicationFontFamilies(loaded[0])[0]


def font(*, bold: bool = False) -> QFont:
    """Return the bundled font. The caller sets its size."""
    made = QFont(family())
    made.setBold(bold)
    # With ligatures, "Rifle" could not be searched for in a PDF.
    made.setFeature(QFont.Tag("liga"), 0)
    return made


def unhinted(pixels: int, *, bold: bool) -> QFont:
    """Return a font whose letters have the same shapes and widths at any scale, and on any device."""
    made = font(bold=bold)
    made.setPixelSize(pixels)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return made
