"""A slider sets the measure in the field beside it."""

from fractions import Fraction
from math import log

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QSlider

from catalog.measures import write_measure
from catalog.units import Real
from workbench.model.options import Slider

_POSITIONS = 400


class MeasureSlider(QSlider):
    """Equal moves give equal ratios, so that one slider serves a scooter and a nuclear boat."""

    chosen = Signal(object)  # the value as a design file holds it

    def __init__(self, kind: Slider) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMaximum(_POSITIONS)
        self.setSingleStep(2)
        self.setPageStep(20)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # the field beside it takes the same keys
        self._low, self._ratio = float(kind.span[0]), float(kind.span[1] / kind.span[0])
        self.valueChanged.connect(self._choose)

    def sizeHint(self) -> QSize:
        return QSize(13 * self.fontMetrics().horizontalAdvance("0"), super().sizeHint().height())

    def show_value(self, value: Real) -> None:
        if not self.isSliderDown():
            self.blockSignals(True)
            self.setValue(round(_POSITIONS * log(max(value / self._low, 1), self._ratio)))
            self.blockSignals(False)

    def _choose(self, position: int) -> None:
        value = self._low * self._ratio ** (position / _POSITIONS)
        self.chosen.emit(write_measure(Fraction(f"{value:.{3 if value >= 1 else 2}g}")))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # or scrolling past it would change the design
