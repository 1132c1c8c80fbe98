"""A side's units are listed in a table, from which one can be dragged to another side."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QMimeData, QModelIndex, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractItemView, QHeaderView

from catalog.display import Display, join_text
from ui.window.controls.icons import icon, verdict_look
from ui.window.controls.painted_table import PaintedTable
from ui.window.controls.theme import colours
from ui.window.controls.widgets import LEFT, RIGHT, ROOT, Index, tooltip
from workbench.printing.scenario import reading_text, skills_text
from workbench.scenarios.report import SideReport, UnitReport

UNIT_TYPE = "application/x-fathom-unit"  # of a drag
_NAME, _CREW, _COUNT, _PRICE = range(4)
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled


class UnitsModel(QAbstractTableModel):
    def __init__(self, side_number: int) -> None:
        super().__init__()
        self.units: list[UnitReport] = []
        self._side_number, self._price, self.price_label, self._display = side_number, "cost", "", Display()

    def show_side(self, side: SideReport, display: Display) -> bool:
        """Return whether anything that is shown has changed."""
        price = side.budgeted
        heading = (price.key, "" if price.has_no_rule else price.label, display)
        is_reshaped = len(side.units) != len(self.units) or heading != (self._price, self.price_label, self._display)
        is_changed = is_reshaped or any(new is not old for new, old in zip(side.units, self.units, strict=True))
        if is_reshaped:
            self.beginResetModel()
        self.units, (self._price, self.price_label, self._display) = side.units, heading
        if is_reshaped:
            self.endResetModel()
        return is_changed

    def texts(self, row: int) -> list[str]:
        each, display = self.units[row], self._display
        price = reading_text(each.readings[self._price], each.unit.count) if self.price_label else ""
        crew = join_text([" ".join(each.unit.crew[:200].split()), skills_text(each)], " · ")
        return [each.report.design.title[:200], display(crew), display(each.unit.count), display(price)]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.units)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else _PRICE + 1

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return RIGHT if section >= _COUNT else LEFT
        is_heading = role == Qt.ItemDataRole.DisplayRole and orientation is Qt.Orientation.Horizontal
        return ("Unit", "Crew", "No.", self.price_label)[section] if is_heading else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole:
            return self.texts(index.row())[index.column()]
        if role == Qt.ItemDataRole.ToolTipRole:
            report = self.units[index.row()].report
            return tooltip(*self.texts(index.row())[:_COUNT], report.verdict.label, "Double-click to edit the design.")
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(UNIT_TYPE, f"{self._side_number} {indexes[0].row()}".encode())
        return data


class UnitsTable(PaintedTable):
    def __init__(self, model: UnitsModel) -> None:
        super().__init__(spacing=6)
        self._model = model
        self.setModel(model)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.setMinimumHeight(3 * self.fontMetrics().height())
        self.horizontalHeader().setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)

    def size_columns(self, total: str) -> None:
        """No unit's price is wider than the side's `total`. The crews get room only if there are any."""
        header, width_of = self.horizontalHeader(), self.fontMetrics().horizontalAdvance
        has_crews = any(each.unit.crew or each.unit.skills for each in self._model.units)
        header.resizeSection(_COUNT, width_of("000000"))
        header.resizeSection(_PRICE, max(width_of(total), width_of(self._model.price_label)) + width_of("000"))
        header.resizeSection(_CREW, self.viewport().width() // 4)
        header.setSectionHidden(_CREW, not has_crews)

    def cells(self, row: int) -> list[tuple[str, str]]:
        theme = colours()
        return [(text, theme.quiet if n == _CREW else theme.text) for n, text in enumerate(self._model.texts(row))]

    def icon(self, row: int) -> QIcon:
        return icon(*verdict_look(self._model.units[row].report.verdict))
