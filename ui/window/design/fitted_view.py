"""The table of fitted parts is edited in place."""

from functools import partial

from PySide6.QtCore import QAbstractItemModel, QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QHeaderView,
    QMenu,
    QSpinBox,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from ui.window.controls.measure_field import MeasureField
from ui.window.controls.painted_table import PaintedTable
from ui.window.controls.theme import colours
from ui.window.controls.widgets import Index, name_table, share_shortcuts, without_mnemonic
from ui.window.design.fitted_model import COUNT, FIRST_AMOUNT, MODS, NAME, NO_MODS, SIZE, WHERE, FittedModel, size_of
from ui.window.state.workspace import Workspace
from workbench.model import edits
from workbench.model.design import LARGEST_COUNT
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause

_NAME_DIGITS, _MODS_DIGITS = 20, 9
_ONLY_ROW = QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows


class _CountDelegate(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        spin = QSpinBox(parent, minimum=1, maximum=LARGEST_COUNT, value=int(index.data()))
        spin.setAccessibleName("Count")
        spin.valueChanged.connect(lambda: self.commitData.emit(spin))
        share_shortcuts(spin)
        return spin

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QSpinBox) and editor.value() != int(index.data()):
            editor.setValue(int(index.data()))

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QSpinBox):
            model.setData(index, editor.value())


class _SizeDelegate(QStyledItemDelegate):
    """The field edits the design at each keystroke, so nothing is left to commit when it closes."""

    def __init__(self, workspace: Workspace, model: FittedModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._model = workspace, model

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        fitted = self._model.lines[index.row()].fitted
        size = size_of(fitted) if fitted else None
        assert fitted and size
        field = MeasureField(size[0])
        field.setParent(parent)
        field.setAccessibleName("Size")
        field.chosen.connect(partial(self._workspace.set_size, fitted))
        field.refused.connect(self._workspace.show_notice)
        return field

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        fitted = self._model.lines[index.row()].fitted
        if isinstance(editor, MeasureField) and fitted and (size := size_of(fitted)):
            editor.show_value(size[1], self._workspace.display)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        pass


class FittedView(PaintedTable):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(spacing=4)
        self._workspace, self._following = workspace, False
        self.bill = FittedModel(workspace)
        self.setModel(self.bill)
        name_table(self, "Fitted parts")
        self.setItemDelegateForColumn(COUNT, _CountDelegate(self))
        self.setItemDelegateForColumn(SIZE, _SizeDelegate(workspace, self.bill, self))
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setMinimumHeight(96)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._lengths: list[int] = []
        workspace.changed.connect(self._widen_columns)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.bill.rows_about_to_be_replaced.connect(self.reset)
        for replaced in (self.bill.modelReset, self.bill.rows_replaced):
            replaced.connect(self._size_columns)
            replaced.connect(self.doItemsLayout)  # now, or the table could not scroll to a new last row
        self.clicked.connect(self._open_cell)
        workspace.changed.connect(self._follow_selection)
        workspace.selection_changed.connect(self._follow_selection)
        workspace.cause_revealed.connect(self._reveal)

    def cells(self, row: int) -> list[tuple[str, str]]:
        texts, colour = self.bill.rows[row]
        return [(text, colours().quiet if text == NO_MODS else colour) for text in texts]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_columns()

    def _longest_cells(self) -> list[str]:
        return [max(cells, key=len) for cells in zip(*(row.cells for row in self.bill.rows), strict=True)]

    def _size_columns(self) -> None:
        """Each column gets the room that its cells need. The last amounts give way before the names are cut short."""
        width_of, longest = self.fontMetrics().horizontalAdvance, self._longest_cells()
        self._lengths, digit = list(map(len, longest)), width_of("0")
        widths = {
            column: max(width_of(text), width_of(self.bill.headerData(column, Qt.Orientation.Horizontal))) + 3 * digit
            for column, text in enumerate(longest)
            if text and column not in (NAME, MODS)
        }
        has_mods = bool(longest and longest[MODS])
        least = (_NAME_DIGITS + _MODS_DIGITS * has_mods) * digit
        while self.viewport().width() - sum(widths.values()) < least and max(widths, default=0) > FIRST_AMOUNT:
            del widths[max(widths)]
        rest = self.viewport().width() - sum(widths.values())
        for_mods = max(min(rest * 2 // 5, width_of(longest[MODS]) + 2 * digit), _MODS_DIGITS * digit) if has_mods else 0
        widths |= {NAME: rest - for_mods} | ({MODS: for_mods} if has_mods else {})
        for column in range(self.bill.columnCount()):
            if self.columnWidth(column) != widths.get(column, 0):
                self.setColumnHidden(column, column not in widths)
                self.setColumnWidth(column, widths.get(column, 0))

    def _widen_columns(self) -> None:
        if any(len(text) > length for text, length in zip(self._longest_cells(), self._lengths, strict=False)):
            self._size_columns()

    def _reveal(self, cause: Cause) -> None:
        if cause.kind == "entry":
            self.setFocus()

    def _follow_selection(self) -> None:
        address, current = self._workspace.current.selection, self.selectionModel().selectedRows()
        if (self.bill.lines[current[0].row()].address if current else ()) == address:
            return
        self._following = True
        self.viewport().setUpdatesEnabled(False)  # or a scroll would first move pixels that are about to be repainted
        if (row := self.bill.row_of(address)) is None:
            self.clearSelection()
        else:
            self.selectionModel().setCurrentIndex(self.bill.index(row, max(self.currentIndex().column(), 0)), _ONLY_ROW)
        self.viewport().setUpdatesEnabled(True)
        self._following = False

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._following and selected.indexes():
            self._workspace.select(self.bill.lines[selected.indexes()[0].row()].address)

    def _open_cell(self, index: Index) -> None:
        line = self.bill.lines[index.row()]
        if not line.address and line.cause:
            self._workspace.cause_revealed.emit(line.cause)
        elif index.column() in (COUNT, SIZE) and self.bill.flags(index) & Qt.ItemFlag.ItemIsEditable:
            self.edit(index)
        elif line.fitted and self.bill.flags(index) & Qt.ItemFlag.ItemIsEditable:
            menu = self._menu()
            (self._add_places if index.column() == WHERE else self._add_mods)(menu, line.fitted)
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
        else:
            self._workspace.select(line.address)

    def _menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return menu

    def _add_places(self, menu: QMenu, fitted: Fitted) -> None:
        here = (fitted.at, fitted.address[:-1])
        for place in self.bill.places(fitted):
            action = menu.addAction(without_mnemonic(place.label))
            action.setCheckable(True)
            action.setChecked((place.at, place.mount) == here)
            action.triggered.connect(partial(self._workspace.move, fitted.address, place.at, place.mount))

    def _add_mods(self, menu: QMenu, fitted: Fitted) -> None:
        for mod, name in self._workspace.mods_for(fitted).items():
            action = menu.addAction(without_mnemonic(name))
            action.setCheckable(True)
            action.setChecked(mod in fitted.entry.mods)
            action.toggled.connect(partial(self._workspace.set_mod, fitted, mod))
            action.hovered.connect(partial(self._preview_mod, fitted, mod))
        menu.aboutToHide.connect(self._workspace.end_preview)

    def _preview_mod(self, fitted: Fitted, mod: str) -> None:
        workspace, count = self._workspace, int(mod not in fitted.entry.mods)
        workspace.preview(lambda: edits.set_mod(workspace.design, fitted.address, mod, count))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if not (fitted := self._workspace.selection):
            return
        menu = self._menu()
        if self.bill.places(fitted):
            self._add_places(menu.addMenu("&Where"), fitted)
        if self._workspace.mods_for(fitted):
            self._add_mods(menu.addMenu("&Mods"), fitted)
        menu.addAction("&Duplicate", self._workspace.duplicate_selected)
        menu.addAction("&Remove", self._workspace.remove_selected)
        menu.popup(event.globalPos())

    def _type_count(self, first_key: QKeyEvent) -> None:
        count = self.currentIndex().siblingAtColumn(COUNT)
        self.setCurrentIndex(count)
        self.edit(count)
        if spin := self.indexWidget(count):
            QApplication.sendEvent(spin, first_key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, fitted, workspace = event.key(), self._workspace.selection, self._workspace
        opens = key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_F2, Qt.Key.Key_Space)
        if self.state() is QAbstractItemView.State.EditingState:
            super().keyPressEvent(event)
        elif opens and self.currentIndex().isValid():
            self._open_cell(self.currentIndex())
        elif fitted and key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            workspace.set_count(fitted, fitted.entry.count + (-1 if key == Qt.Key.Key_Minus else 1))
        elif fitted and event.text().isdecimal():
            self._type_count(event)
        elif fitted and key == Qt.Key.Key_Backspace:
            workspace.remove_selected()
        else:
            super().keyPressEvent(event)
