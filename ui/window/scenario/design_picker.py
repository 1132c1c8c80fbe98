"""The picker lists the library's designs of the scenario's game, to add to a side."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QWidget

from ui.window.controls.widgets import button, column, name_table, search_box, use_base_background, without_mnemonic
from ui.window.library.design_index import DesignIndex
from ui.window.library.library_model import LibraryModel, is_stock
from ui.window.library.library_table import LibraryTable
from ui.window.state.autosaver import Autosaver
from ui.window.state.document import ScenarioDocument
from workbench.model.design import Address
from workbench.model.report import Report
from workbench.scenarios import edits
from workbench.scenarios.scenario import Scenario, Unit
from workbench.scenarios.totals import PRICES, price_units
from workbench.storage.library.listing import SCENARIO, DesignSummary, search

_LONGEST_NAME = 18


class DesignPicker(QWidget):
    def __init__(self, autosaver: Autosaver) -> None:
        super().__init__()
        self._workspace, self._index = autosaver.workspace, DesignIndex(autosaver)
        self._designs: list[DesignSummary] = []
        self._columns: dict[str, str] = {}
        self._shown: object = None
        self.search, self.model = search_box("Search the library"), LibraryModel(self._workspace)
        self.table, self.add = LibraryTable(self.model), button("", self._add_selected)
        name_table(self.table, "Designs to add")
        self.table.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        column(self, self.search, self.table, self.add, margin=6)
        use_base_background(self)
        self.search.textChanged.connect(self._filter)
        self.table.doubleClicked.connect(self._add_selected)
        self._workspace.catalog_changed.connect(self._index.forget_stock)

    def list_designs(self, game: str) -> None:
        self._index.read()
        self._index.add_stock(game)
        usable = (each for each in self._index.designs if not each.trashed and each.kind != SCENARIO)
        self._designs = [each for each in usable if each.game == game]
        self._filter()

    def show_scenario(self, document: ScenarioDocument) -> None:
        """Name the side that a design would join, and list the price that its budget is in."""
        side = document.report.sides[document.selection[0]] if document.selection else None
        self.add.setText(f"&Add to {without_mnemonic(side.title[:_LONGEST_NAME])}" if side else "&Add to a new side")
        price = side.side.budget_in if side else "cost"
        self._columns = {"name": "Design"} | (
            {price: PRICES[price]} if price in price_units(document.report.pack) else {}
        )
        if self._shown != (shown := (self._columns, self._workspace.display)):
            self._shown = shown
            self._filter()

    def _filter(self) -> None:
        self.model.show_designs(search(self._designs, self.search.text()), self._columns or {"name": "Design"})

    def _add_selected(self) -> None:
        if document := self._workspace.scenario:
            self.add_designs([each.key for each in self.table.selected()], (*document.selection, 0)[0])

    def add_designs(self, keys: Iterable[str], side: int) -> None:
        wanted = set(keys)
        reports = ((each, self._index.report_of(each)) for each in self._designs if each.key in wanted)
        units = [
            Unit(design=report.design, key="" if is_stock(each) else each.key)
            for each, report in reports
            if isinstance(report, Report)
        ]

        def add(scenario: Scenario) -> tuple[Scenario, Address]:
            added: tuple[Scenario, Address] = (scenario if scenario.sides else edits.add_side(scenario), ())
            for unit in units:
                added = edits.add_unit(added[0], side, unit)
            return added

        if units:
            self._workspace.edit_scenario(f"add {units[0].design.title if len(units) == 1 else 'units'}", add)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._add_selected()
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.table.setFocus()
        else:
            super().keyPressEvent(event)
