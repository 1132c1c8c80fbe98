"""The field for a design's budget, and its gauge."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ui.window.controls.measure_field import MeasureField
from ui.window.controls.widgets import discard, label
from ui.window.figures.figure import Figure, Form
from ui.window.workspace import Workspace
from workbench import edits
from workbench.budget import money_of
from workbench.options import Number
from workbench.report import Report


class BudgetRow(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._money = workspace, ""
        self.field: MeasureField | None = None
        self.gauge = Figure(Form.BAR)
        self.gauge.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(4, 0, 0, 4)
        self._row.addWidget(label("Budget", quiet=True))
        self._row.addWidget(self.gauge, 1)
        self._row.addStretch()

    def show_budget(self) -> None:
        money = money_of(self._workspace.craft.pack)
        self.setVisible(bool(money))
        if money and money != self._money:
            self._make_field(money)
        if self.field:
            self.field.show_value(self._workspace.report.stats["cost"].limit, self._workspace.display)

    def show_gauge(self, preview: Report | None) -> None:
        cost = self._workspace.report.stats["cost"]
        self.gauge.setVisible(cost.limit is not None and cost.value is not None)
        self.gauge.show_stat(cost, preview.stats["cost"] if preview else cost, self._workspace.display)

    def _make_field(self, money: str) -> None:
        if self.field:
            discard(self.field)
        self._money, self.field = money, MeasureField(Number(money, step=1000), "none")
        self.field.setAccessibleName("Budget")
        self.field.setMinimumWidth(self.fontMetrics().horizontalAdvance(f"0,000,000 {money}") + 32)
        self.field.chosen.connect(self._set)
        self.field.refused.connect(self._workspace.complain)
        self._row.insertWidget(1, self.field)

    def _set(self, budget: object) -> None:
        self._workspace.edit("budget", edits.changed(self._workspace.design, budget=budget), run="budget")
