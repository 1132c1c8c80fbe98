"""A side's panel has its name, its budget, its units and its totals."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFocusEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolButton, QWidget

from ui.window.controls.choice import ComboBox
from ui.window.controls.icons import icon
from ui.window.controls.measure_field import MeasureField
from ui.window.controls.text_fields import title_field
from ui.window.controls.theme import colours
from ui.window.controls.widgets import column, label, name_table, row, use_base_background
from ui.window.library.library_model import KEYS_TYPE
from ui.window.scenario.units_table import UNIT_TYPE, UnitsModel, UnitsTable
from ui.window.state.document import ScenarioDocument
from ui.window.state.workspace import Workspace
from ui.window.stats.explanation import ExplanationPopover
from ui.window.stats.stat_widget import StatStyle, StatWidget
from workbench.model.options import Number
from workbench.model.stats import Stat
from workbench.scenarios import edits
from workbench.scenarios.totals import PRICES, price_units

_MARKER = 3  # the height of the line along the top of the selected side
_CHOSEN_FOCUS = (Qt.FocusReason.MouseFocusReason, Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class SidePanel(QWidget):
    designs_dropped = Signal(list, int)  # keys, and the side's number
    print_requested = Signal(int)
    edit_requested = Signal()  # of the selected unit's design

    def __init__(self, workspace: Workspace, number: int) -> None:
        super().__init__()
        self._workspace, self._number, self._is_selected = workspace, number, False
        self._stats: dict[str, Stat] = {}
        self._following = False
        self.name = title_field("The side's name", 1.2)
        self.name.setPlaceholderText(f"Side {number + 1}")
        self.print, self.remove = self._tool("Print this side alone"), self._tool("Remove this side")
        self.budget, self.budget_in = MeasureField(Number(), "none"), ComboBox()
        self.budget.setAccessibleName("Budget")
        self.budget.setMinimumWidth(self.fontMetrics().horizontalAdvance("0,000,000 C-bills") + 32)
        self.budget_in.setAccessibleName("Budget in")
        self._budget_row = row(label("Budget", quiet=True), self.budget, self.budget_in, None)
        self.gauge, self.model = StatWidget(StatStyle.GAUGE), UnitsModel(number)
        self.table = UnitsTable(self.model)
        name_table(self.table, f"Units of side {number + 1}")
        self.widgets: dict[str, StatWidget] = {}
        self._totals = QWidget()
        self._rows = column(self._totals, spacing=0)
        head = row(self.name, self.print, self.remove, spacing=0)
        layout = column(self, head, self._budget_row, self.gauge, margin=8, spacing=4)
        layout.addWidget(self.table, 1)
        layout.addWidget(self._totals)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 46)
        self.setAcceptDrops(True)
        use_base_background(self)

        self.name.textEdited.connect(lambda name: self._set("name of the side", "name", name))
        self.budget.chosen.connect(lambda budget: self._set("budget", "budget", budget))
        self.budget.refused.connect(workspace.show_notice)
        self.budget_in.activated.connect(self._set_budget_in)
        self.print.clicked.connect(lambda: self.print_requested.emit(number))
        self.remove.clicked.connect(
            lambda: workspace.edit_scenario("remove side", partial(edits.remove_side, number=number))
        )
        self.gauge.clicked.connect(lambda: self._explain(self.budget_in.value, self.gauge))
        self.table.selectionModel().selectionChanged.connect(self._on_row)
        self.table.doubleClicked.connect(self.edit_requested)
        for widget in (self.name, self.budget, self.table):
            widget.installEventFilter(self)

    def _tool(self, name: str) -> QToolButton:
        tool = QToolButton(autoRaise=True)
        tool.setToolTip(name)
        tool.setAccessibleName(name)
        return tool

    def show_side(self, document: ScenarioDocument) -> None:
        side, display = document.report.sides[self._number], self._workspace.display
        self._stats, budgeted, prices = side.stats, side.budgeted, price_units(document.report.pack)
        self.name.show_text(side.side.name)
        for tool, name in ((self.print, "print"), (self.remove, "close")):
            if tool.icon().cacheKey() != icon(name).cacheKey():
                tool.setIcon(icon(name))
        self._budget_row.setVisible(bool(prices))
        self.budget_in.setVisible(len(prices) > 1)
        self.budget_in.offer({key: PRICES[key] for key in prices or PRICES}, budgeted.key)
        if self.budget.kind.unit != budgeted.unit:
            self.budget.kind = Number(budgeted.unit, step=1000)
        self.budget.show_value(budgeted.limit, display)
        self.gauge.setVisible(budgeted.limit is not None)
        self.gauge.show_stat(budgeted, budgeted, display)
        self._show_totals(budgeted)
        self._following = True
        if self.model.show_side(side, display):
            self.table.size_columns(display(budgeted.measure or ""))
            self.table.viewport().update()
        self._show_selection(document)
        self._following = False

    def _show_totals(self, budgeted: Stat) -> None:
        for key in ("units", *PRICES, *self._stats):
            if key not in self.widgets:
                widget = self.widgets[key] = StatWidget(StatStyle.ROW)
                widget.clicked.connect(partial(self._explain, key, widget))
                self._rows.addWidget(widget)
        for key, widget in self.widgets.items():
            stat = self._stats.get(key)
            # Every side keeps the same rows, so that they can be read across.
            widget.setVisible(stat is not None and not (key in PRICES and stat.has_no_rule))
            if stat:
                plain = replace(stat, limit=None) if stat is budgeted else stat
                widget.show_stat(plain, plain, self._workspace.display)

    def _show_selection(self, document: ScenarioDocument) -> None:
        is_selected = document.selection[:1] == (self._number,)
        wanted = list(document.selection[1:]) if is_selected else []
        if [run.start for run in self.table.selected_runs()] != wanted:
            self.table.setCurrentIndex(self.model.index(wanted[0], 0) if wanted else QModelIndex())
        if is_selected != self._is_selected:
            self._is_selected = is_selected
            self.update(0, 0, self.width(), _MARKER)

    def _on_row(self) -> None:
        if not self._following:
            self._workspace.select_in_scenario((self._number, *(run.start for run in self.table.selected_runs())))

    def _set(self, label: str, field: str, value: Any) -> None:
        change = partial(edits.set_side, number=self._number, **{field: value})
        self._workspace.edit_scenario(label, change, merge_key=(field, self._number))

    def _set_budget_in(self) -> None:
        """A budget in one kind of price means nothing in another, so it is cleared."""
        document, kind = self._workspace.scenario, self.budget_in.value
        if document and kind != document.scenario.sides[self._number].budget_in:
            self._workspace.edit_scenario(
                "budget", partial(edits.set_side, number=self._number, budget_in=kind, budget=None)
            )

    def _explain(self, key: str, beside: QWidget) -> None:
        ExplanationPopover(self._stats[key], self._workspace.display, beside)

    def _select(self) -> None:
        if not self._is_selected:
            self._workspace.select_in_scenario((self._number,))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.gotFocus() and event.reason() in _CHOSEN_FOCUS:
            self._select()
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._select()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_selected:
            with QPainter(self) as painter:
                painter.fillRect(0, 0, self.width(), _MARKER, colours().accent)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(KEYS_TYPE) or event.mimeData().hasFormat(UNIT_TYPE))

    def dropEvent(self, event: QDropEvent) -> None:
        keys, unit = (bytes(event.mimeData().data(kind).data()).decode().split() for kind in (KEYS_TYPE, UNIT_TYPE))
        if keys:
            self.designs_dropped.emit(keys, self._number)
        elif event.source():  # a unit from another window has no address here
            move = partial(edits.move_unit, address=tuple(map(int, unit)), side=self._number)
            self._workspace.edit_scenario("move unit", move)
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
