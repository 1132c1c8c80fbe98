"""The library's browser. It takes the whole window while it is on show."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTableView, QToolButton, QWidget

from catalog.packs import games, pack_name
from ui.window.controls.flow import FlowLayout
from ui.window.controls.option_form import Choice
from ui.window.controls.widgets import ask, column, label, on_panel, row, search_box
from ui.window.keeper import Keeper
from ui.window.library.library_details import Details
from ui.window.library.library_model import FIELDS, STOCK, LibraryModel, is_stock
from ui.window.library.library_shelves import Shelves
from ui.window.transfers import Transfers
from workbench.aids.comparison import FEWEST, MOST
from workbench.evaluate import evaluate
from workbench.library.listing import Listed, search, summary
from workbench.library.store import as_copy
from workbench.report import Report
from workbench.stock import stock_designs

_DIGITS = {"game": 14, "frame": 23, "cost": 19, "top_speed": 13, "depth_limit": 14, "drag": 8, "saved_at": 12}
_MOST_OPENED = 20

Suits = Callable[[Sequence[Listed]], bool]


def _in_trash(designs: Sequence[Listed]) -> bool:
    return designs[0].trashed


def _on_shelf(designs: Sequence[Listed]) -> bool:
    return not designs[0].trashed


def _own(designs: Sequence[Listed]) -> bool:
    return _on_shelf(designs) and not all(map(is_stock, designs))


def _single(designs: Sequence[Listed]) -> bool:
    return _on_shelf(designs) and len(designs) == 1


def _comparable(designs: Sequence[Listed]) -> bool:
    return _on_shelf(designs) and FEWEST <= len(designs) <= MOST


class LibraryPanel(QWidget):
    def __init__(
        self,
        keeper: Keeper,
        transfers: Transfers,
        come_back: Callable[[], object],
        compare: Callable[[dict[str, Report]], object],
    ) -> None:
        """`come_back` shows this panel again, when closing a tab has shown a design."""
        super().__init__()
        self._keeper, self._workspace, self._come_back = keeper, keeper.workspace, come_back
        self._designs: list[Listed] = []
        self._stock: dict[str, Report] = {}
        self._stock_listed: list[Listed] = []
        self._chosen: set[str] = set()  # keys, so that the selection outlives a search or a sort
        self._display = self._workspace.display
        self.commands: dict[str, QAction] = {}
        self._offers: list[tuple[QAction, QToolButton, Suits]] = []
        self._lay_out()

        self.add_command(
            "open", "Open", self._open, lambda each: _on_shelf(each) and len(each) <= _MOST_OPENED
        )
        self.add_command("compare", "Compare", lambda: compare(self._selected_by_key()), _comparable)
        self.add_command("print", "Print…", lambda: self._print(transfers))
        self.add_command("export", "Export…", lambda: self._export(transfers), _single)
        self.add_command("duplicate", "Duplicate", self._duplicate, keys="Ctrl+D")
        self.add_command("rename", "Rename", self._rename, lambda each: len(each) == 1 and _own(each), "F2")
        self.add_command("trash", "Delete", self._trash, _own, "Del")
        self.add_command("restore", "Restore", self._restore, _in_trash)
        self.add_command("erase", "Delete for good…", self._erase, _in_trash)

        self.search.textChanged.connect(self._filter)
        self.shelves.chosen.connect(self._filter)
        for choice in self.filters.values():
            choice.activated.connect(self._filter)
        self.model.modelReset.connect(self._reselect)
        self.table.selectionModel().selectionChanged.connect(self._on_selected)
        self.table.doubleClicked.connect(self.commands["open"].trigger)
        keeper.saved.connect(self.refresh)
        self._workspace.recatalogued.connect(self._stock.clear)
        self._workspace.changed.connect(self._follow_units)

    def _lay_out(self) -> None:
        self.shelves, self.search, self._count = Shelves(), search_box("Search designs"), label(quiet=True)
        self.filters = {
            "game": _filter("Game", {None: "Any game"} | {game: pack_name(game) for game in games()}),
            "kind": _filter("Kind", {None: "Any kind", "sub": "Subs", "sled": "Sleds", "suit": "Suits"}),
            "legal": _filter("Legality", {None: "Legal or not", True: "Legal", False: "Illegal"}),
        }
        self.model = LibraryModel(self._workspace)
        self.table = self._table()
        buttons = QWidget()
        self._buttons = FlowLayout(buttons, across=4)
        self.details = Details(self._keeper, buttons)
        digit = self.fontMetrics().horizontalAdvance("0")
        self.shelves.setFixedWidth(23 * digit)
        self.details.setFixedWidth(38 * digit)
        middle = QWidget()
        column(middle, row(self.search, *self.filters.values(), self._count), self.table)
        column(self, row(self.shelves, middle, self.details, spacing=14), margin=8)
        on_panel(self)

    def _table(self) -> QTableView:
        table = QTableView(showGrid=False, wordWrap=False)
        table.setAlternatingRowColors(True)
        table.setTabKeyNavigation(False)
        table.setAccessibleName("Library")
        table.setFrameShape(QFrame.Shape.NoFrame)
        table.setModel(self.model)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = table.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for field, digits in _DIGITS.items():
            header.resizeSection(FIELDS.index(field), digits * self.fontMetrics().horizontalAdvance("0"))
        header.setSortIndicator(FIELDS.index("saved_at"), Qt.SortOrder.DescendingOrder)
        table.setSortingEnabled(True)
        header.setSortIndicatorShown(
            False
        )  # it would cover a heading that is set right; the model has its own
        return table

    def add_command(
        self, name: str, text: str, run: Callable[[], object], suits: Suits = _on_shelf, keys: str = ""
    ) -> None:
        """A button and a menu entry, on offer when something is selected that it `suits`."""
        action = self.commands[name] = QAction(text, self.table)
        action.setShortcut(QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: run())
        self.table.addAction(action)
        tool = QToolButton()
        tool.setDefaultAction(action)
        self._buttons.addWidget(tool)
        self._offers.append((action, tool, suits))

    def selected(self) -> list[Listed]:
        """In the order on show."""
        ranges = self.table.selectionModel().selection()
        spans = sorted({(each.top(), each.bottom()) for each in map(ranges.at, range(ranges.count()))})
        return [listed for top, bottom in spans for listed in self.model.designs[top : bottom + 1]]

    def reports_of(self, designs: Sequence[Listed]) -> Iterator[Report]:
        """Each is read only when its turn comes. One that is damaged is named, and left out."""
        return filter(None, map(self._report, designs))

    def _selected_by_key(self) -> dict[str, Report]:
        return {each.key: report for each in self.selected() if (report := self._report(each))}

    def _report(self, listed: Listed) -> Report | None:
        with self._keeper.reporting("A design was left out"):
            return self._stock.get(listed.key) or self._keeper.library.load(listed.key).report
        return None

    def show_shelf(self, shelf: str) -> None:
        self.search.clear()
        for choice in self.filters.values():
            choice.setCurrentIndex(0)
        self.shelves.shelf = shelf
        self.refresh()

    def show_revisions(self, key: str) -> None:
        self.show_shelf("own")
        self._chosen = {key}
        self._reselect()
        self.details.revisions.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._keeper.save()
        self.refresh()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowActivate and not self.details.isAncestorOf(
            self.focusWidget() or self
        ):
            self.refresh()  # another running copy may have saved
        return super().event(event)

    def refresh(self) -> None:
        if not self.isVisible():
            return
        if not self._stock:
            reports = stock_designs(self._workspace.catalog)
            self._stock.update({f"{STOCK}{number}": report for number, report in enumerate(reports)})
            self._stock_listed = [Listed(key, **summary(report)) for key, report in self._stock.items()]
        self._designs = self._stock_listed
        with self._keeper.reporting("The library cannot be read"):
            self._designs = self._keeper.library.listing() + self._stock_listed
        self.shelves.count_designs(self._designs)
        self._filter()

    def _follow_units(self) -> None:
        if self.isVisible() and self._display != self._workspace.display:
            self._display = self._workspace.display
            self._filter()

    def _filter(self) -> None:
        designs = search(self.shelves.pick(self._designs), self.search.text())
        for field, choice in self.filters.items():
            if (wanted := choice.value) is not None:
                designs = [each for each in designs if getattr(each, field) == wanted]
        self._count.setText(f"{self._workspace.display.number(len(designs))} shown" if designs else "None")
        self.model.show_designs(designs)

    def _reselect(self) -> None:
        """What was selected, or else the first, so that Enter has something to open."""
        model, selection = self.model, QItemSelection()
        rows = [number for number, each in enumerate(model.designs) if each.key in self._chosen]
        unchosen = not rows
        rows = rows or [0] * bool(model.designs)
        for _, run in groupby(enumerate(rows), lambda pair: pair[1] - pair[0]):
            numbers = [number for _, number in run]
            selection.select(model.index(numbers[0], 0), model.index(numbers[-1], len(FIELDS) - 1))
        if not rows:
            self._on_selected()
            return
        flag = QItemSelectionModel.SelectionFlag
        self.table.selectionModel().setCurrentIndex(model.index(rows[0], 0), flag.NoUpdate)
        self.table.selectionModel().select(selection, flag.ClearAndSelect)
        self.table.scrollTo(model.index(rows[0], 0))
        if unchosen:
            self._chosen = set()  # so that the next search or sort starts from the top again

    def _on_selected(self) -> None:
        designs = self.selected()
        self._chosen = {each.key for each in designs}
        for action, tool, suits in self._offers:
            offered = bool(designs) and suits(designs)
            action.setVisible(offered)
            tool.setVisible(offered)
        self.details.show_designs(designs, self._stock.get(designs[0].key) if len(designs) == 1 else None)

    def _own_keys(self) -> list[str]:
        return [each.key for each in self.selected() if not is_stock(each)]

    def _open(self) -> None:
        for listed in self.selected():
            if is_stock(listed):
                self._workspace.open_afresh(self._stock[listed.key])
            else:
                self._keeper.open(listed.key)

    def _export(self, transfers: Transfers) -> None:
        for report in self.reports_of(self.selected()):
            transfers.ask_export(report)

    def _print(self, transfers: Transfers) -> None:
        chosen = self.selected()
        transfers.ask_print_job(len(chosen), lambda: self.reports_of(chosen))

    def _duplicate(self) -> None:
        library, originals = self._keeper.library, self.selected()
        with self._keeper.reporting("Not duplicated"):
            read = [(each, report) for each in originals if (report := self._report(each))]
            tickets = library.add(evaluate(as_copy(report.design), library.catalog) for _, report in read)
            for (listed, _), ticket in zip(read, tickets, strict=True):
                if listed.tags:
                    library.retag([ticket.key], listed.tags.splitlines())
            self._chosen = {ticket.key for ticket in tickets}
            self.shelves.shelf = "own" if self.shelves.shelf in ("stock", "altered") else self.shelves.shelf
            self._keeper.saved.emit()

    def _rename(self) -> None:
        self._chosen = set(self._own_keys())
        self.details.name.setFocus()
        self.details.name.selectAll()

    def _trash(self) -> None:
        keys, what = self._own_keys(), _named([each for each in self.selected() if not is_stock(each)])
        self._keeper.trash(keys)
        self._come_back()
        if {each.key for each in self._designs if each.trashed}.issuperset(keys):
            self._workspace.told.emit(f"Moved {what} to the Trash shelf, which has Restore.")
        self.table.setFocus()

    def _restore(self) -> None:
        with self._keeper.reporting("Not restored"):
            self._keeper.library.set_trashed(self._own_keys(), False)
            self._keeper.saved.emit()

    def _erase(self) -> None:
        designs = self.selected()
        if ask(self, f"Delete {_named(designs)} for good, with every revision?", "&Delete for good") == 0:
            with self._keeper.reporting("Not deleted"):
                self._keeper.library.erase(each.key for each in designs)
                self._keeper.saved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that the search box and the table leave unused."""
        browsing = self.search.hasFocus() or self.table.hasFocus()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and browsing:
            self.commands["open"].trigger()
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.table.setFocus()
        elif event.key() == Qt.Key.Key_Escape:
            self.search.clear() if self.search.text() else self._workspace.switch_to(self._workspace.current)
        else:
            super().keyPressEvent(event)


def _named(designs: Sequence[Listed]) -> str:
    return f"“{designs[0].name[:80]}”" if len(designs) == 1 else f"these {len(designs):,} designs"


def _filter(name: str, labels: dict[object, str]) -> Choice:
    choice = Choice()
    choice.setAccessibleName(name)
    choice.offer(labels, None)
    return choice
