"""The library's browser takes the whole window while it is on show."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from catalog.packs import games, pack_name
from ui.tuning import gc_paused
from ui.window.controls.choice import ComboBox
from ui.window.controls.widgets import column, debounce_timer, label, row, search_box, use_base_background
from ui.window.files.file_actions import FileActions
from ui.window.library.design_index import DesignIndex
from ui.window.library.library_commands import LibraryCommands
from ui.window.library.library_details import Details
from ui.window.library.library_model import LibraryModel, columns_for
from ui.window.library.library_sidebar import LibrarySidebar
from ui.window.library.library_table import LibraryTable
from ui.window.state.autosaver import Autosaver
from workbench.model.report import Report
from workbench.storage.library.listing import SCENARIO, search

_MANY = 100  # so many designs fill the table, and need not wait for the stock ones


class LibraryPanel(QWidget):
    def __init__(
        self,
        autosaver: Autosaver,
        file_actions: FileActions,
        come_back: Callable[[], object],
        compare: Callable[[dict[str, Report]], object],
    ) -> None:
        """Build the browser. `come_back` shows this panel again after closing a tab has shown a design."""
        super().__init__()
        self._autosaver, self._workspace = autosaver, autosaver.workspace
        self._display = self._workspace.display
        self.design_index, self.model = DesignIndex(autosaver), LibraryModel(self._workspace)
        self.table = LibraryTable(self.model)
        self._buttons = LibraryCommands(autosaver, file_actions, self.design_index, self.table, come_back, compare)
        self.commands = self._buttons.by_name
        self._stocking = debounce_timer(self, 200, self._list_with_stock)
        self._lay_out()

        self.search.textChanged.connect(self._filter)
        self.sidebar.chosen.connect(self._filter)
        for choice in self.filters.values():
            choice.activated.connect(self._filter)
        self.table.picked.connect(self._show_selected)
        self.table.doubleClicked.connect(self.commands["open"].trigger)
        self._buttons.rename_requested.connect(self.details.edit_name)
        self._buttons.duplicated.connect(self._show_copies)
        autosaver.saved.connect(self.refresh)
        self._workspace.catalog_changed.connect(self.design_index.forget_stock)
        self._workspace.catalog_changed.connect(self.refresh)
        self._workspace.changed.connect(self._follow_units)

    def _lay_out(self) -> None:
        self.sidebar, self.search, self._count = (LibrarySidebar(), search_box("Search designs"), label(quiet=True))
        self.filters = {
            "game": _choice("Game", {None: "Any game"} | {game: pack_name(game) for game in games()}),
            "kind": _choice(
                "Kind", {None: "Any kind", "sub": "Subs", "sled": "Sleds", "suit": "Suits", SCENARIO: "Scenarios"}
            ),
            "legal": _choice("Legality", {None: "Legal or not", True: "Legal", False: "Illegal"}),
        }
        self.details = Details(self._autosaver, self._buttons)
        digit = self.fontMetrics().horizontalAdvance("0")
        self.sidebar.setFixedWidth(23 * digit)
        self.details.setFixedWidth(38 * digit)
        middle = QWidget()
        column(middle, row(self.search, *self.filters.values(), self._count), self.table)
        column(self, row(self.sidebar, middle, self.details, spacing=14), margin=8)
        use_base_background(self)

    def show_shelf(self, shelf: str) -> None:
        self.search.clear()
        for choice in self.filters.values():
            choice.setCurrentIndex(0)
        self.sidebar.shelf = shelf
        self.refresh()

    def show_revisions(self, key: str) -> None:
        self.show_shelf("own")
        self.table.wanted = {key}
        self.table.reselect()
        self.details.revisions.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._autosaver.save()
        self.refresh()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowActivate and not self._in_details():
            self.refresh()  # another running copy may have saved
        return super().event(event)

    def _in_details(self) -> bool:
        return self.details.isAncestorOf(self.focusWidget() or self)

    @gc_paused()
    def refresh(self) -> None:
        if not self.isVisible():
            return
        self.design_index.read()
        if self.design_index.stock or len(self.design_index.designs) < _MANY:
            self._list_with_stock()
        else:
            self._list()
            self._stocking.start()

    def _list_with_stock(self) -> None:
        self.design_index.add_stock()
        self._list()

    def _list(self) -> None:
        self.sidebar.count_designs(self.design_index.designs, self._workspace.display)
        self._filter()

    def _follow_units(self) -> None:
        if self.isVisible() and self._display != self._workspace.display:
            self._display = self._workspace.display
            self._filter()

    def _filter(self) -> None:
        designs = search(self.sidebar.pick(self.design_index.designs), self.search.text())
        for field, choice in self.filters.items():
            if (wanted := choice.value) is not None:
                designs = [each for each in designs if getattr(each, field) == wanted]
        self._count.setText(f"{self._workspace.display.number(len(designs))} shown" if designs else "None")
        self.model.show_designs(designs, columns_for(designs))

    def _show_selected(self) -> None:
        designs = self.table.selected()
        self._buttons.offer(designs)
        stock = self.design_index.stock.get(designs[0].key) if len(designs) == 1 else None
        self.details.show_designs(designs, stock)

    def _show_copies(self) -> None:
        if self.sidebar.shelf in ("stock", "altered"):
            self.sidebar.shelf = "own"

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handle the keys that the search box and the table leave unused."""
        browsing = self.search.hasFocus() or self.table.hasFocus()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and browsing:
            self.commands["open"].trigger()
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.table.setFocus()
        elif event.key() == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
        elif event.key() == Qt.Key.Key_Escape:
            self._workspace.switch_to(self._workspace.front)
        else:
            super().keyPressEvent(event)


def _choice(name: str, labels: dict[object, str]) -> ComboBox:
    choice = ComboBox()
    choice.setAccessibleName(name)
    choice.offer(labels, None)
    return choice
