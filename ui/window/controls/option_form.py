"""An option form has one control for each field of an options model, chosen by the field's kind."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLineEdit, QWidget

from catalog.measures import write_measure
from ui.window.controls.choice import ComboBox
from ui.window.controls.flow import FlowLayout
from ui.window.controls.measure_field import MeasureField
from ui.window.controls.measure_slider import MeasureSlider
from ui.window.controls.previews import PreviewOnHover
from ui.window.controls.widgets import (
    column,
    heading,
    labelled,
    layout_suspended,
    share_shortcuts,
    tooltip,
    without_mnemonic,
)
from ui.window.state.workspace import Workspace
from workbench.model.design import Design
from workbench.model.options import FreeText, ListedNumber, Number, Option, Options, Slider, Switch, options_of

_TEXT_LETTERS = 14


class OptionForm(QWidget):
    chosen = Signal(Option, object)  # the value as a design file holds it
    blank = "not set"  # what an empty field says

    def __init__(
        self, workspace: Workspace, would_be: Callable[[Option, Any], Design] | None = None, *, listed: bool = False
    ) -> None:
        """Build a form whose controls flow in rows, or run downwards if `listed`.

        `would_be` returns the design with an option set to a value, for previews.
        """
        super().__init__()
        self._would_be = would_be
        self._workspace, self._listed = workspace, listed
        self.rows = column(self) if listed else FlowLayout(self)
        self.controls: dict[str, QWidget] = {}
        self._pairs: dict[QWidget, QWidget] = {}  # each control, with its label and its slider
        self._widgets: list[QWidget] = []
        self.sliders: dict[MeasureField, MeasureSlider] = {}
        self._made: dict[type[Options], tuple[list[QWidget], dict[str, QWidget]]] = {}
        self._model: type[Options] | None = None

    def show_options(self, values: Options) -> None:
        if type(values) is self._model:
            self._fill(values)
        else:
            with layout_suspended(self.rows):
                self._turn_to(type(values))
                self._fill(values)

    def _fill(self, values: Options) -> None:
        for key, option in options_of(type(values)).items():
            control, value = self.controls[key], getattr(values, key)
            self._pairs[control].setEnabled(self._applies(option))
            if isinstance(control, MeasureField):
                control.show_value(value, self._workspace.display)
                if value is not None and (slider := self.sliders.get(control)):
                    slider.show_value(value)
            elif isinstance(control, QCheckBox):
                control.setChecked(value)
            elif isinstance(control, ComboBox):
                self._offer(control, option, value)
            elif isinstance(control, QLineEdit) and control.text() != (value or ""):
                control.setText(value or "")

    def _applies(self, option: Option) -> bool:
        return self._workspace.craft.rules.applies(self._workspace.craft, option)

    def focus(self, key: str) -> None:
        if key in self.controls:
            self.controls[key].setFocus(Qt.FocusReason.TabFocusReason)

    def _offer(self, control: ComboBox, option: Option, value: Any) -> None:
        craft, display = self._workspace.craft, self._workspace.display
        labels: dict[Any, str] = {}
        if option.default is None:
            picked = craft.rows.get(option.key) if value is None else None
            labels[None] = f"Auto: {picked.label}" if picked else "Automatic"
        labels |= {key: display(text) for key, text in craft.rules.choices(craft, option).items()}
        if isinstance(value, str) and value not in labels and (row := craft.pack.find(value)):
            value = row.id
        control.offer(labels, value)

    def _turn_to(self, model: type[Options]) -> None:
        """Show a model's controls. They are kept for reuse, since Qt never frees a text field's style data."""
        for control in self.controls.values():
            control.blockSignals(True)
        for widget in self._widgets:
            widget.hide()
        if model not in self._made:
            self._made[model] = self._make(model)
        self._model, (self._widgets, self.controls) = model, self._made[model]
        for widget in self._widgets:
            widget.show()
        for control in self.controls.values():
            control.blockSignals(False)
            if isinstance(control, MeasureField):
                control.rewrite()

    def _make(self, model: type[Options]) -> tuple[list[QWidget], dict[str, QWidget]]:
        groups: dict[str, list[Option]] = {"": []}
        for option in options_of(model).values():
            groups.setdefault(option.group, []).append(option)
        widgets: list[QWidget] = []
        controls = {}
        for title, options in groups.items():
            if title:
                widgets.append(heading(title))
                self._start_row(widgets[-1])
            for option in options:
                control = controls[option.key] = self._control(option)
                is_switch = isinstance(control, QCheckBox)
                pair = control if is_switch else labelled(option.label, control, spread=self._listed)
                if isinstance(option.kind, Slider) and isinstance(control, MeasureField):
                    self._add_slider(pair, control, option.kind, option.label)
                self._pairs[control] = pair
                pair.setToolTip(tooltip(option.help))
                self.rows.addWidget(pair)
                widgets.append(pair)
        return widgets, controls

    def _add_slider(self, pair: QWidget, field: MeasureField, kind: Slider, name: str) -> None:
        slider = self.sliders[field] = MeasureSlider(kind)
        slider.setAccessibleName(name)
        slider.chosen.connect(field.chosen)
        layout = pair.layout()
        assert isinstance(layout, QBoxLayout)
        layout.insertWidget(1, slider)

    def _start_row(self, widget: QWidget) -> None:
        if isinstance(self.rows, FlowLayout):
            self.rows.start_row(widget)
        else:
            self.rows.addWidget(widget)

    def _control(self, option: Option) -> QWidget:
        def choose(value: Any) -> None:
            self.chosen.emit(option, value)

        if isinstance(option.kind, FreeText):
            line = QLineEdit(maxLength=option.kind.longest)
            line.setMaximumWidth(line.fontMetrics().horizontalAdvance("0" * _TEXT_LETTERS))
            line.textEdited.connect(choose)
            share_shortcuts(line)
            return line
        would_be = self._would_be
        if is_typed(option):
            assert isinstance(option.kind, Number)
            field = MeasureField(option.kind, self.blank if option.default is None else "")
            field.chosen.connect(choose)
            field.refused.connect(self._workspace.show_notice)
            return field
        if isinstance(option.kind, Switch) and option.default is not None:
            switch = QCheckBox(without_mnemonic(option.label))
            switch.setAccessibleName(option.label)
            switch.clicked.connect(lambda: choose(switch.isChecked()))
            if would_be:
                PreviewOnHover(self._workspace, lambda: would_be(option, not switch.isChecked()), switch)
            return switch
        choice = ComboBox()
        choice.activated.connect(lambda: choose(_stored(choice.value)))
        if would_be:
            choice.preview_with(self._workspace, lambda value: would_be(option, _stored(value)))
        return choice


def _stored(value: Any) -> Any:
    return write_measure(value) if isinstance(value, Fraction) else value


def is_typed(option: Option) -> bool:
    return isinstance(option.kind, Number | FreeText) and not isinstance(option.kind, ListedNumber)


def merge_key_of(option: Option, *place: object) -> tuple[object, ...] | None:
    """Return an option's undo merge key. Keystrokes in one number undo together, but choices and ticks do not."""
    return (option.key, *place) if is_typed(option) else None
