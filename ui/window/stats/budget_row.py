"""The budget row has the field for a design's budget, and its gauge."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ui.window.controls.measure_field import MeasureField
from ui.window.controls.widgets import label
from ui.window.state.workspace import Workspace
from ui.window.stats.stat_widget import StatStyle, StatWidget
from workbench.model import edits
from workbench.model.budget import budgeted_stat, money_of
from workbench.model.options import Number
from workbench.model.report import Report


class BudgetRow(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.field = MeasureField(Number(), "none")
        self.field.setAccessibleName("Budget")
        self.field.chosen.connect(self._set)
        self.field.refused.connect(workspace.show_notice)
        self.gauge = StatWidget(StatStyle.BAR)
        self.gauge.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 0, 0, 4)
        row.addWidget(label("Budget", quiet=True))
        row.addWidget(self.field)
        row.addWidget(self.gauge, 1)
        row.addStretch()

    def show_budget(self) -> None:
        money = money_of(self._workspace.craft.pack)
        self.setVisible(bool(money))
        if money and money != self.field.kind.unit:
            self.field.kind = Number(money, step=1000)
            self.field.setMinimumWidth(self.fontMetrics().horizontalAdvance(f"0,000,000 {money}") + 32)
            self.field.rewrite()
        if money:
            self.field.show_value(budgeted_stat(self._workspace.report).limit, self._workspace.display)

    def show_gauge(self, preview: Report | None) -> None:
        cost = budgeted_stat(self._workspace.report)
        self.gauge.setVisible(cost.limit is not None and cost.value is not None)
        self.gauge.show_stat(cost, budgeted_stat(preview) if preview else cost, self._workspace.display)

    def _set(self, budget: object) -> None:
        self._workspace.edit("budget", edits.replaced(self._workspace.design, budget=budget), merge_key="budget")
