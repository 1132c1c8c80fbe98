"""The search form takes the optimiser's goal, and its limits in any unit that suits."""

from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtWidgets import QWidget

from catalog.measures import read_measure
from catalog.units import Real
from ui.window.controls.choice import ComboBox
from ui.window.controls.flow import FlowLayout
from ui.window.controls.measure_field import MeasureField
from ui.window.controls.widgets import column, delete_widget, label
from ui.window.state.document import Document
from ui.window.state.workspace import Workspace
from workbench.analysis.optimiser import Goal, label_of, no_worse_than, unavailable_reason, unit_of
from workbench.analysis.search_space import Criterion, Limits
from workbench.model.options import Number, WholeNumber

_STEPS = {
    Criterion.SPEED: 5,
    Criterion.DEPTH: 100,
    Criterion.RANGE: 10,
    Criterion.ARMOUR: 1,
    Criterion.POINTS: 50,
    Criterion.COST: 1000,
}


class SearchForm(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._units: dict[Criterion, str] = {}
        # These are the limits that the user has typed for each design. None is a limit that was cleared.
        self._limits: WeakKeyDictionary[Document, dict[Criterion, Real | None]] = WeakKeyDictionary()
        self._pairs: list[QWidget] = []
        self.goal = ComboBox()
        self.goal.setAccessibleName("Goal")
        self.fields: dict[Criterion, MeasureField] = {}
        self._flow = FlowLayout(self, across=6)
        self._add("Goal", self.goal)

    def _add(self, title: str, control: QWidget) -> QWidget:
        pair = QWidget()
        column(pair, label(title, quiet=True), control, spacing=1)
        self._flow.addWidget(pair)
        return pair

    @property
    def limits(self) -> Limits:
        """Return the limits. Any that the user has not typed follows the design."""
        limits = {**no_worse_than(self._workspace.report), **self._typed}
        return {each: value for each in self.fields if (value := limits.get(each)) is not None}

    @property
    def _typed(self) -> dict[Criterion, Real | None]:
        return self._limits.setdefault(self._workspace.current, {})

    def relax(self, remedy: Limits) -> None:
        self._typed.update(remedy)
        self.refresh()

    def refresh(self) -> None:
        report = self._workspace.report
        units = {
            criterion: unit_of(report, criterion) for criterion in _STEPS if not unavailable_reason(report, criterion)
        }
        if units != self._units:
            self._rebuild(units)
        limits = self.limits
        for criterion, field in self.fields.items():
            field.show_value(limits.get(criterion), self._workspace.display)

    def _rebuild(self, units: dict[Criterion, str]) -> None:
        goals = {goal: goal.capitalize() for goal in Goal if goal.criterion in units}
        chosen = self.goal.value if self.goal.count() else None
        self.goal.offer(goals, chosen if chosen in goals else Goal.CHEAPEST)
        for widget in self._pairs:
            delete_widget(widget)
        self._units, self.fields, self._pairs = units, {}, []
        for criterion, unit in units.items():
            report = self._workspace.report
            title = f"{'Most' if criterion.is_price else 'Least'} {label_of(report, criterion)}"
            title += " a face" * bool(criterion is Criterion.ARMOUR and report.craft.rules.faces)
            step = 1 if unit == "MP" else _STEPS[criterion]
            kind = WholeNumber if step == 1 else Number
            field = self.fields[criterion] = MeasureField(kind(unit, step=step), "any")
            field.setAccessibleName(title)
            field.setMinimumWidth(80)
            field.chosen.connect(partial(self._set, criterion))
            field.refused.connect(self._workspace.show_notice)
            self._pairs.append(self._add(title, field))

    def _set(self, criterion: Criterion, stored: object) -> None:
        self._workspace.clear_notice()
        self._typed[criterion] = None if stored is None else read_measure(stored, self._units[criterion])
        self.refresh()
