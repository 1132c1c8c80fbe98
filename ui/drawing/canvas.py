"""A canvas gives a schematic its area, its colours and its options."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor

from workbench.model.design import Address


@dataclass(frozen=True, eq=False)
class DrawingColours:
    """A drawing takes its colours from here and none from the application, so that a theme cannot leak onto paper."""

    ground: QColor
    line: QColor
    faint: QColor
    hull: QColor
    part: QColor
    glass: QColor
    accent: QColor  # the selected part


def _colours(*colours: str) -> DrawingColours:
    return DrawingColours(*map(QColor, colours))


PAPER_COLOURS = _colours("#ffffff", "#000000", "#777777", "#f2f2f2", "#d4d4d4", "#ffffff", "#000000")
LIGHT_COLOURS = _colours("#eaf3f8", "#16384d", "#7896a8", "#fbfdfe", "#b9d0de", "#8fd3e8", "#e07b00")
DARK_COLOURS = _colours("#0f2330", "#c4e0f0", "#5f8196", "#1c3a4d", "#35607a", "#3f97b5", "#ffb347")


@dataclass(frozen=True)
class Canvas:
    area: QRectF  # nothing is drawn outside it
    ink: DrawingColours
    # This much room is kept clear beside each armoured face, for a spin box or tick boxes. None keeps no room.
    slot_size: QSizeF | None = None
    selected: Address = ()
    thumbnail: bool = False  # one view, and no words
    overhead: bool = False  # a thumbnail's view is the last, which is from above if any is
    slot_heights: Mapping[str, float] = field(default_factory=dict)  # of faces that need less than the rest
    pixel_ratio: float = 1  # of the screen that it is shown on
