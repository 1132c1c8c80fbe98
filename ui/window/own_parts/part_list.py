"""The part editor's list shows every row of a game's catalog, by category."""

from collections.abc import Callable

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from catalog.catalog import Catalog
from catalog.packs import Pack, games, pack_name, shipped_pack
from catalog.parts import Origin, Part
from catalog.search import search_parts
from ui.window.controls.choice import ComboBox
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import RIGHT, column, name_table, row, search_box

_ID = Qt.ItemDataRole.UserRole
_FILTERS: dict[str, Callable[[str], bool]] = {
    "Every row": lambda state: True,
    "Yours": lambda state: state in ("yours", "corrected"),
    "Blank or in doubt": lambda state: state not in ("", "yours", "corrected"),
}


def state_of(part: Part, game: str) -> str:
    if part.origin is Origin.CUSTOM:
        return "corrected" if part.id in shipped_pack(game).parts else "yours"
    if part.origin.needs_mark:
        return part.origin.value
    return "blank" if shipped_pack(game).lacks_figures(part) else ""


class PartList(QWidget):
    chosen = Signal(str, str)  # a game, and the id of a row

    def __init__(self, catalog: Catalog) -> None:
        super().__init__()
        self._catalog, self._current = catalog, ""
        self._shown: object = None
        self.items: dict[str, QTreeWidgetItem] = {}
        self.game, self.filter, self.search = ComboBox(), ComboBox(), search_box("Search rows")
        self.game.setAccessibleName("Game")
        self.filter.setAccessibleName("Rows to show")
        self.filter.offer({name: name for name in _FILTERS}, next(iter(_FILTERS)))
        self.tree = QTreeWidget(columnCount=2)
        name_table(self.tree, "Rows")
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(12)
        self.tree.setUniformRowHeights(True)
        self.tree.setFrameShape(QFrame.Shape.NoFrame)
        self.tree.header().setStretchLastSection(False)
        self.tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.tree.header().resizeSection(1, self.fontMetrics().horizontalAdvance("unverified") + 12)
        column(self, row(self.game, self.filter), self.search, self.tree)

        self.search.textChanged.connect(self.refresh)
        self.filter.activated.connect(self.refresh)
        self.game.activated.connect(self._choose_game)
        # The connection is queued, because the receiver may fill the tree anew.
        self.tree.itemSelectionChanged.connect(self._choose, Qt.ConnectionType.QueuedConnection)

    def show_row(self, game: str, key: str) -> None:
        self.game.offer({each: pack_name(each) for each in games()}, game)
        self._current = key
        self.refresh()

    def refresh(self) -> None:
        pack, words = self._catalog.pack(self.game.value), self.search.text().strip()
        wanted = _FILTERS[self.filter.value]
        self.tree.blockSignals(True)
        if (shown := (pack, words, wanted, colours())) != self._shown:
            self._shown = shown
            self._fill(pack, words, wanted)
        self.tree.clearSelection()
        if self._current in self.items:
            self.tree.setCurrentItem(
                self.items[self._current],
                0,
                QItemSelectionModel.SelectionFlag.ClearAndSelect | QItemSelectionModel.SelectionFlag.Rows,
            )
        self.tree.blockSignals(False)

    def _fill(self, pack: Pack, words: str, wanted: Callable[[str], bool]) -> None:
        scrolled = self.tree.verticalScrollBar().value()
        self.tree.clear()
        self.items, found = {}, {part.id for _, part in search_parts(pack, pack.all_rows(), words)}
        for category, title in pack.categories.items():
            group = QTreeWidgetItem([title])
            group.setFont(0, scaled_font(bold=True))
            group.setFlags(Qt.ItemFlag.ItemIsEnabled)
            for part in pack.rows(category):
                state = state_of(part, pack.game)
                if wanted(state) and part.id in found:
                    item = self.items[part.id] = QTreeWidgetItem(group, [part.label, state])
                    item.setData(0, _ID, part.id)
                    item.setTextAlignment(1, RIGHT)
                    item.setForeground(1, QColor(colours().quiet))
            if group.childCount():
                self.tree.addTopLevelItem(group)
        self.tree.expandAll()
        self.tree.doItemsLayout()
        self.tree.verticalScrollBar().setValue(scrolled)

    def _choose_game(self) -> None:
        self.chosen.emit(self.game.value, next(iter(self._catalog.pack(self.game.value).parts)))

    def _choose(self) -> None:
        for item in self.tree.selectedItems():
            if item.data(0, _ID) != self._current:
                self.chosen.emit(self.game.value, item.data(0, _ID))
