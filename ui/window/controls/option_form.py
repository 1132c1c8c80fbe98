"""A form made from an options model: one control for each field, by its kind."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QLabel, QWidget

from catalog.measures import write_measure
from catalog.units import Fraction
from ui.window.controls.flow import FlowLayout
from ui.window.controls.measure_field import MeasureField
from ui.window.controls.theme import scaled_font
from ui.window.controls.widgets import column, label, refilling, tooltip, without_mnemonic
from ui.window.previews import PreviewOnHover
from ui.window.workspace import Workspace
from workbench.design import Design
from workbench.options import Listed, Number, Option, Options, Switch, options_of


class _ListPreviewer(QObject):
    def __init__(self, choice: "Choice", workspace: Workspace, would_be: Callable[[Any], Design]) -> None:
        super().__init__(choice)
        self._choice, self._workspace, self._would_be = choice, workspace, would_be
        choice.highlighted.connect(self._preview)

    def _preview(self, index: int) -> None:
        if (view := self._choice.view()).isVisible():
            view.installEventFilter(self)
            self._workspace.preview(lambda: self._would_be(self._choice.value_at(index)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Hide:
            watched.removeEventFilter(self)
            self._workspace.end_preview()
        return False


class Choice(QComboBox):
    def __init__(self, most_letters: int = 22) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents, maxVisibleItems=26)
        self._labels: list[tuple[Any, str]] = []
        self._most_letters = most_letters

    def sizeHint(self) -> QSize:
        # One long choice should not push the other controls onto another row.
        widest = self.fontMetrics().horizontalAdvance("0") * self._most_letters
        return super().sizeHint().boundedTo(QSize(widest, widest))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(super().sizeHint().width())
        super().showPopup()

    @property
    def value(self) -> Any:
        return self.value_at(self.currentIndex())

    def value_at(self, index: int) -> Any:
        return self._labels[index][0]

    def preview_with(self, workspace: Workspace, would_be: Callable[[Any], Design]) -> None:
        """While the list is open, preview the design that its highlighted value would give."""
        _ListPreviewer(self, workspace, would_be)

    def offer(self, labels: Mapping[Any, str], current: Any) -> None:
        offered: list[tuple[Any, str]] = list(labels.items())
        if current not in labels:
            offered.append((current, f"{str(current)[:30]} (unknown)"))
        if offered != self._labels:
            self._labels = offered
            self.clear()
            self.addItems([text for _, text in offered])
        self.setCurrentIndex([value for value, _ in offered].index(current))


def heading(title: str) -> QLabel:
    made = label(title)
    made.setFont(scaled_font(bold=True))
    return made


def labelled(text: str, control: QWidget, *, spread: bool = False) -> QWidget:
    pair, caption = QWidget(), label(text, quiet=not spread)
    control.setAccessibleName(text)
    row = QHBoxLayout(pair)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(5)
    row.addWidget(caption, int(spread))
    row.addWidget(control)
    return pair


class OptionForm(QWidget):
    chosen = Signal(Option, object)  # the value as a design file holds it

    def __init__(
        self, workspace: Workspace, would_be: Callable[[Option, Any], Design], *, listed: bool = False
    ) -> None:
        """`would_be` gives the design with such a value. Controls flow in rows, or are `listed` downwards."""
        super().__init__()
        self._would_be = would_be
        self._workspace, self._listed = workspace, listed
        self.rows = column(self) if listed else FlowLayout(self)
        self.controls: dict[str, QWidget] = {}
        self._widgets: list[QWidget] = []
        self._made: dict[type[Options], tuple[list[QWidget], dict[str, QWidget]]] = {}
        self._model: type[Options] | None = None

    def show_options(self, values: Options) -> None:
        model = type(values)
        if model is not self._model:
            with refilling(self.rows):
                self._turn_to(model)
        for key, option in options_of(model).items():
            control, value = self.controls[key], getattr(values, key)
            if isinstance(control, MeasureField):
                control.show_value(value, self._workspace.display)
            elif isinstance(control, QCheckBox):
                control.setChecked(value)
            elif isinstance(control, Choice):
                self._offer(control, option, value)

    def focus(self, key: str) -> None:
        if key in self.controls:
            self.controls[key].setFocus(Qt.FocusReason.TabFocusReason)

    def _offer(self, control: Choice, option: Option, value: Any) -> None:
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
        """Controls are kept for next time: Qt never frees what it learns of a text field's style."""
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
                pair.setToolTip(tooltip(option.help))
                self.rows.addWidget(pair)
                widgets.append(pair)
        return widgets, controls

    def _start_row(self, widget: QWidget) -> None:
        if isinstance(self.rows, FlowLayout):
            self.rows.start_row(widget)
        else:
            self.rows.addWidget(widget)

    def _control(self, option: Option) -> QWidget:
        def choose(value: Any) -> None:
            self.chosen.emit(option, value)

        if is_typed(option):
            assert isinstance(option.kind, Number)
            field = MeasureField(option.kind, "not set" if option.default is None else "")
            field.chosen.connect(choose)
            field.refused.connect(self._workspace.complain)
            return field
        if isinstance(option.kind, Switch):
            switch = QCheckBox(without_mnemonic(option.label))
            switch.setAccessibleName(option.label)
            switch.clicked.connect(lambda: choose(switch.isChecked()))
            PreviewOnHover(self._workspace, lambda: self._would_be(option, not switch.isChecked()), switch)
            return switch
        choice = Choice()
        choice.activated.connect(lambda: choose(_stored(choice.value)))
        choice.preview_with(self._workspace, lambda value: self._would_be(option, _stored(value)))
        return choice


def _stored(value: Any) -> Any:
    return write_measure(value) if isinstance(value, Fraction) else value


def is_typed(option: Option) -> bool:
    return isinstance(option.kind, Number) and not isinstance(option.kind, Listed)


def run_of(option: Option, *place: object) -> tuple[object, ...] | None:
    """Keystrokes in one number undo together; each choice and each tick is a step of its own."""
    return (option.key, *place) if is_typed(option) else None
