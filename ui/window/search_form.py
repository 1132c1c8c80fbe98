"""What to ask the optimiser: a goal, and limits in any unit that suits."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from catalog.measures import read_measure
from catalog.units import Exact
from ui.window.measure_field import MeasureField
from ui.window.option_form import Choice
from ui.window.widgets import discard, label
from ui.window.workspace import Workspace
from workbench.aids.choices import Figure
from workbench.aids.optimiser import Goal, unit_of, why_not
from workbench.aids.search import Limits
from workbench.options import Number, Whole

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
        self._limits: dict[str, dict[Figure, Exact]] = {}  # by game, in whose units they are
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
        return {figure: value for figure, value in self._typed.items() if figure in self.fields}

    @property
    def _typed(self) -> dict[Figure, Exact]:
        return self._limits.setdefault(self._workspace.design.game, {})

    def relax(self, remedy: Limits) -> None:
        self._typed.update(remedy)
        self.refresh()

    def refresh(self) -> None:
        report = self._workspace.report
        units = {figure: unit_of(report, figure) for figure in _LIMITS if not why_not(report, figure)}
        if units != self._units:
            self._rebuild(units)
        for figure, field in self.fields.items():
            field.show_value(self._typed.get(figure), self._workspace.display)

    def _rebuild(self, units: dict[Figure, str]) -> None:
        goals = {goal: goal.capitalize() for goal in Goal if goal.figure in units}
        chosen = self.goal.value if self.goal.count() else None
        self.goal.offer(goals, chosen if chosen in goals else Goal.CHEAPEST)
        for widget in (*self.fields.values(), *self._captions):
            discard(widget)
        self._units, self.fields, self._captions = units, {}, []
        before: QWidget = self.goal
        for place, (figure, unit) in enumerate(units.items(), 1):
            title, step = _LIMITS[figure]
            field = self.fields[figure] = MeasureField(
                (Whole if step == 1 else Number)(unit, step=step), "any"
            )
            field.setAccessibleName(title)
            field.setMinimumWidth(80)
            field.chosen.connect(partial(self._set, figure))
            field.refused.connect(self._workspace.warned)
            self._captions.append(label(title, quiet=True))
            self._grid.addWidget(self._captions[-1], 0, place)
            self._grid.addWidget(field, 1, place)
            self.setTabOrder(before, field)
            before = field

    def _set(self, figure: Figure, stored: object) -> None:
        if stored is None:
            self._typed.pop(figure, None)
        else:
            self._typed[figure] = read_measure(stored, self._units[figure])
        self.refresh()
