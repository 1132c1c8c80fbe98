"""A measure field takes any unit of the right kind, and the user's decimal mark."""

from fractions import Fraction
from math import ceil, floor

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QAbstractSpinBox

from catalog.display import Display
from catalog.measures import read_typed, write_measure
from catalog.units import Measure, Real
from ui.window.controls.theme import colours
from ui.window.controls.widgets import share_shortcuts, tooltip
from workbench.model.options import Number, Percentage, Slider, WholeNumber


class MeasureField(QAbstractSpinBox):
    chosen = Signal(object)  # the value as a design file holds it; None for the default
    refused = Signal(str)

    def __init__(self, kind: Number, blank: str = "") -> None:
        super().__init__()
        self.kind, self._display, self._fault = kind, Display(), ""
        self._value: Real | None = None
        self._before: Real | None = None  # the value when typing began
        self._typing = self._typed_ahead = False
        self.lineEdit().setPlaceholderText(blank)
        self.lineEdit().textEdited.connect(self._on_typed)
        self.editingFinished.connect(self._finish)
        share_shortcuts(self)

    def sizeHint(self) -> QSize:
        high, unit = self.kind.measure(self.kind.high or 0)
        digits = "0" * (len(str(high)) if high else 6 if unit and not isinstance(self.kind, Slider) else 4)
        digits += "" if self.kind.step % 1 == 0 or not high else ".00"
        text = max(f"{digits} {unit}", self.lineEdit().placeholderText(), key=len)
        return QSize(self.fontMetrics().horizontalAdvance(text) + 32, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_value(self, value: Real | None, display: Display) -> None:
        # A whole number of the game's unit is seldom a whole number of another.
        display = display.native if isinstance(self.kind, WholeNumber) else display
        different = (value, display) != (self._value, self._display)
        self._value, self._display = value, display
        if different and not self._typing:
            self.rewrite()

    def stepEnabled(self) -> QAbstractSpinBox.StepEnabledFlag:
        flag = QAbstractSpinBox.StepEnabledFlag
        return flag.StepUpEnabled | flag.StepDownEnabled

    def stepBy(self, steps: int) -> None:
        kind = self.kind
        shown, unit = self._display.convert(kind.measure(self._value or 0))
        on_grid = (floor if steps > 0 else ceil)(Fraction(shown) / kind.step)
        stepped = Measure((on_grid + steps) * kind.step, unit)
        native = stepped.to(kind.unit).value
        allowed = max(kind.low, native if kind.high is None else min(native, kind.high))
        self.chosen.emit(self._stored(stepped if allowed == native else Measure(allowed, kind.unit)))
        self.rewrite()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.selectAll()

    def _stored(self, measure: Measure) -> int | float | str:
        if isinstance(self.kind, Percentage):
            measure = measure.to("")
        return write_measure(measure.value, "" if measure.unit == self.kind.unit else measure.unit)

    def _on_typed(self, text: str) -> None:
        stored = None
        try:
            if text.strip():
                unit = self._display.unit(self.kind.measure(0).unit)
                stored = self._stored(read_typed(text, unit, self._display.decimal))
                self.kind.read(stored)
        except ValueError as error:
            self._mark(str(error))
            return
        self._mark("")
        self._typing = self._typed_ahead = True
        self.chosen.emit(stored)
        self._typing = False

    def _finish(self) -> None:
        fault = self._fault
        if fault and self._typed_ahead:
            # Its first keystrokes were taken for a whole value: "300" on the way to "300 m".
            self.chosen.emit(None if self._before is None else write_measure(self._before))
        self.rewrite()
        if fault:
            self.refused.emit(f"{self.accessibleName()}: {fault}. It stays {self.text() or 'blank'}.")

    def rewrite(self) -> None:
        """Show the value, in place of anything typed."""
        self._mark("")
        value, unit = self._value, self.kind.measure(0).unit
        self._before, self._typed_ahead = value, False
        if value is None:
            self.lineEdit().clear()
        elif not unit and isinstance(write_measure(value), str):
            self.lineEdit().setText(str(value))  # a third stays 1/3
        else:
            self.lineEdit().setText(self._display(self.kind.measure(value)))

    def _mark(self, fault: str) -> None:
        if bool(fault) != bool(self._fault):
            self.lineEdit().setStyleSheet(f"color: {colours().error}; font-style: italic" if fault else "")
        if fault != self._fault:
            self._fault = fault
            self.setToolTip(tooltip(fault))
