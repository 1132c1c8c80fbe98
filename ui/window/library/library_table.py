"""The library's table keeps its selection through a search or a sort."""

from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QHeaderView

from ui.window.controls.icons import icon
from ui.window.controls.painted_table import PaintedTable
from ui.window.controls.theme import colours
from ui.window.controls.widgets import name_table
from ui.window.library.library_model import LibraryModel, state_of
from workbench.storage.library.listing import DesignSummary

_DIGITS = {
    "name": 24,
    "game": 14,
    "frame": 20,
    "cost": 20,
    "top_speed": 13,
    "depth_limit": 14,
    "drag": 10,
    "saved_at": 12,
}
_FIRST_TO_GO = ("drag", "frame", "saved_at")
_QUIET = ("game", "frame", "saved_at")


class LibraryTable(PaintedTable):
    picked = Signal()

    def __init__(self, model: LibraryModel) -> None:
        super().__init__(spacing=8)
        self._model = model
        self.wanted: set[str] = set()  # the keys to select when the rows next change
        self.setAlternatingRowColors(True)
        name_table(self, "Library")
        self.setModel(model)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        header = self.horizontalHeader()
        self._sized: object = None
        self._size_columns()
        header.setSortIndicator(model.fields.index("saved_at"), Qt.SortOrder.DescendingOrder)
        self.setSortingEnabled(True)
        # Qt's sort arrow would cover a right-aligned heading, so the model supplies its own.
        header.setSortIndicatorShown(False)
        model.modelReset.connect(self._size_columns)
        model.modelReset.connect(self.reselect)
        self.selectionModel().selectionChanged.connect(self._on_selected)

    def _size_columns(self) -> None:
        """In a narrow table, the columns that matter least give way before the names are cut short."""
        header, width_of = self.horizontalHeader(), self.fontMetrics().horizontalAdvance
        if self._sized == (sized := (self._model.fields, self.viewport().width())):
            return
        self._sized, widths = sized, {}
        for field, title in self._model.columns.items():
            widths[field] = max(width_of("0") * _DIGITS.get(field, 11), width_of(f"{title} 000"))
        for field in (*_FIRST_TO_GO, *self._model.fields[:2:-1]):
            if sum(widths.values()) > self.viewport().width():
                widths.pop(field, None)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for number, field in enumerate(self._model.fields[1:], 1):
            header.setSectionHidden(number, field not in widths)
            header.resizeSection(number, widths.get(field, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_columns()

    def cells(self, row: int) -> list[tuple[str, str]]:
        listed, theme = self._model.designs[row], colours()
        return [
            (self._model.text(listed, field), theme.quiet if field in _QUIET else theme.text)
            for field in self._model.fields
        ]

    def icon(self, row: int) -> QIcon:
        return icon(*state_of(self._model.designs[row])[:2])

    def selected(self) -> list[DesignSummary]:
        """Return the selected designs, in the order shown."""
        return [each for run in self.selected_runs() for each in self._model.designs[run.start : run.stop]]

    def reselect(self) -> None:
        """Select the `wanted` designs, or else the first, so that Enter has something to open."""
        if rows := [number for number, each in enumerate(self._model.designs) if each.key in self.wanted]:
            self._select_rows(rows)
        elif self._model.designs:
            self._select_rows([0])
            self.wanted = set()  # so that the next search or sort starts from the top again
        else:
            self._on_selected()

    def _select_rows(self, rows: list[int]) -> None:
        model, selection = self._model, QItemSelection()
        for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
            numbers = [number for _, number in run]
            selection.select(model.index(numbers[0], 0), model.index(numbers[-1], len(model.fields) - 1))
        flag = QItemSelectionModel.SelectionFlag
        self.selectionModel().setCurrentIndex(model.index(rows[0], 0), flag.NoUpdate)
        self.selectionModel().select(selection, flag.ClearAndSelect)
        self.scrollTo(model.index(rows[0], 0))

    def _on_selected(self) -> None:
        self.wanted = {each.key for each in self.selected()}
        self.picked.emit()
