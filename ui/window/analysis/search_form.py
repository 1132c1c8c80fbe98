"""What to ask the optimiser: a goal, and limits in any unit that suits."""

from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtWidgets import QGridLayout, QWidget

from catalog.measures import read_measure
from catalog.units import Exact
from ui.window.controls.choice import Choice
from ui.window.controls.measure_field import MeasureField
from ui.window.controls.widgets import discard, label
from ui.window.state.document import Document
from ui.window.state.workspace import Workspace
from workbench.analysis.optimiser import Goal, no_worse_than, unit_of, why_not
from workbench.analysis.search import Limits
from workbench.analysis.search_space import Figure
from workbench.model.options import Number, Whole

_LIMITS = {
    Figure.SPEED: ("Least speed", 5),
    Figure.DEPTH: ("Least depth", 100),
    Figure.ARMOUR: ("Least armour", 1),
    Figure.COST: ("Most cost", 1000),
}


class SearchForm(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._units: dict[Figure, str] = {}
        # What the user has typed for each design. None is a limit that was cleared.
        self._limits: WeakKeyDictionary[Document, dict[Figure, Exact | None]] = WeakKeyDictionary()
        self._captions: list[QWidget] = []
        self.goal = Choice()
        self.goal.setAccessibleName("Goal")
        self.fields: dict[Figure, MeasureField] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(1)
        self._grid.addWidget(label("Goal", quiet=True), 0, 0)
        self._grid.addWidget(self.goal, 1, 0)

    @property
    def limits(self) -> Limits:
        """Those that were not typed follow the design."""
        limits = {**no_worse_than(self._workspace.report), **self._typed}
        return {each: value for each in self.fields if (value := limits.get(each)) is not None}

    @property
    def _typed(self) -> dict[Figure, Exact | None]:
        return self._limits.setdefault(self._workspace.current, {})

    def relax(self, remedy: Limits) -> None:
        self._typed.update(remedy)
        self.refresh()

    def refresh(self) -> None:
        report = self._workspace.report
        units = {figure: unit_of(report, figure) for figure in _LIMITS if not why_not(report, figure)}
        if units != self._units:
            self._rebuild(units)
        limits = self.limits
        for figure, field in self.fields.items():
            field.show_value(limits.get(figure), self._workspace.display)

    def _rebuild(self, units: dict[Figure, str]) -> None:
        goals = {goal: goal.capitalize() for goal in Goal if goal.figure in units}
        chosen = self.goal.value if self.goal.count() else None
        self.goal.offer(goals, chosen if chosen in goals else Goal.CHEAPEST)
        for widget in (*self.fields.values(), *self._captions):
            discard(widget)
        self._units, self.fields, self._captions = units, {}, []
        for place, (figure, unit) in enumerate(units.items(), 1):
            title, step = _LIMITS[figure]
            kind = Whole if step == 1 else Number
            field = self.fields[figure] = MeasureField(kind(unit, step=step), "any")
            field.setAccessibleName(title)
            field.setMinimumWidth(80)
            field.chosen.connect(partial(self._set, figure))
            field.refused.connect(self._workspace.complain)
            self._captions.append(label(title, quiet=True))
            self._grid.addWidget(self._captions[-1], 0, place)
            self._grid.addWidget(field, 1, place)

    def _set(self, figure: Figure, stored: object) -> None:
        self._workspace.drop_complaint()
        self._typed[figure] = None if stored is None else read_measure(stored, self._units[figure])
        self.refresh()
