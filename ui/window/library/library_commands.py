"""These commands act on the designs selected in the library. They appear as buttons and in the table's menu."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QToolButton, QWidget

from ui.window.controls.flow import FlowLayout
from ui.window.controls.widgets import ask
from ui.window.files.file_actions import FileActions
from ui.window.library.design_index import DesignIndex
from ui.window.library.library_model import STOCK, is_stock
from ui.window.library.library_table import LibraryTable
from ui.window.state.autosaver import Autosaver
from workbench.analysis.comparison import FEWEST, MOST
from workbench.model.report import Report
from workbench.scenarios.edits import new_scenario
from workbench.scenarios.report import ScenarioReport, content_of, evaluate_any, evaluate_scenario
from workbench.scenarios.scenario import MOST_UNITS
from workbench.storage.library.listing import SCENARIO, DesignSummary
from workbench.storage.library.store import as_copy

_MOST_OPENED = 20

Suits = Callable[[Sequence[DesignSummary]], bool]


def _in_trash(designs: Sequence[DesignSummary]) -> bool:
    return designs[0].trashed


def _outside_trash(designs: Sequence[DesignSummary]) -> bool:
    return not designs[0].trashed


def _own(designs: Sequence[DesignSummary]) -> bool:
    return _outside_trash(designs) and not all(map(is_stock, designs))


def _single(designs: Sequence[DesignSummary]) -> bool:
    return _outside_trash(designs) and len(designs) == 1


def _comparable(designs: Sequence[DesignSummary]) -> bool:
    return _outside_trash(designs) and FEWEST <= len(designs) <= MOST and all(each.kind != SCENARIO for each in designs)


def _one_force(designs: Sequence[DesignSummary]) -> bool:
    alike = (each.kind != SCENARIO and each.game == designs[0].game for each in designs)
    return _outside_trash(designs) and len(designs) <= MOST_UNITS and all(alike)


def _openable(designs: Sequence[DesignSummary]) -> bool:
    return _outside_trash(designs) and len(designs) <= _MOST_OPENED


class LibraryCommands(QWidget):
    rename_requested = Signal()
    duplicated = Signal()  # before the library is listed again

    def __init__(
        self,
        autosaver: Autosaver,
        file_actions: FileActions,
        design_index: DesignIndex,
        table: LibraryTable,
        come_back: Callable[[], object],
        compare: Callable[[dict[str, Report]], object],
    ) -> None:
        super().__init__()
        self._autosaver, self._workspace, self._file_actions = autosaver, autosaver.workspace, file_actions
        self._design_index, self._table, self._come_back = design_index, table, come_back
        self.by_name: dict[str, QAction] = {}
        self._offers: list[tuple[QAction, QToolButton, Suits]] = []
        self._flow = FlowLayout(self, across=4)
        self._add("open", "Open", self._open, _openable)
        self._add("compare", "Compare", lambda: compare(self._selected_by_key()), _comparable)
        self._add("scenario", "Make a scenario", self._make_scenario, _one_force)
        self._add("print", "Print…", self._print, _outside_trash)
        self._add("export", "Export…", self._export, _outside_trash)
        self._add("duplicate", "Duplicate", self._duplicate, _outside_trash, "Ctrl+D")
        self._add("rename", "Rename", self._rename, lambda each: _single(each) and _own(each), "F2")
        self._add("trash", "Delete", self._trash, _own, "Del; Backspace")
        self._add("restore", "Restore", self._restore, _in_trash)
        self._add("erase", "Delete for good…", self._erase, _in_trash)

    def _add(self, name: str, text: str, run: Callable[[], object], suits: Suits, keys: str = "") -> None:
        action = self.by_name[name] = QAction(text, self._table)
        action.setShortcuts(QKeySequence.listFromString(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: run())
        self._table.addAction(action)
        tool = QToolButton()
        tool.setDefaultAction(action)
        self._flow.addWidget(tool)
        self._offers.append((action, tool, suits))

    def offer(self, designs: Sequence[DesignSummary]) -> None:
        """Show only the commands that suit this selection."""
        for action, tool, suits in self._offers:
            offered = bool(designs) and suits(designs)
            action.setVisible(offered)
            tool.setVisible(offered)

    def _selected_by_key(self) -> dict[str, Report]:
        selected = self._table.selected()
        reports = ((each.key, self._design_index.report_of(each)) for each in selected)
        return {key: report for key, report in reports if isinstance(report, Report)}

    def _selected_as_scenario(self) -> ScenarioReport | None:
        designs = [("" if key.startswith(STOCK) else key, each.design) for key, each in self._selected_by_key().items()]
        return (
            evaluate_scenario(new_scenario(designs[0][1].game, designs), self._workspace.catalog) if designs else None
        )

    def _make_scenario(self) -> None:
        if report := self._selected_as_scenario():
            self._workspace.open_as_new(report)
            self._autosaver.keep(self._workspace.front)

    def _selected_own(self) -> list[DesignSummary]:
        return [each for each in self._table.selected() if not is_stock(each)]

    def _own_keys(self) -> list[str]:
        return [each.key for each in self._selected_own()]

    def _open(self) -> None:
        for listed in self._table.selected():
            if is_stock(listed):
                self._workspace.open_as_new(self._design_index.stock[listed.key], is_stock=True)
            else:
                self._autosaver.open(listed.key)

    def _export(self) -> None:
        """Several designs of one game go into one file, as a scenario. Any other mixture goes into a folder."""
        chosen = self._table.selected()
        if len(chosen) > 1 and not _one_force(chosen):
            self._file_actions.ask_export_each(lambda: self._design_index.reports_of(chosen))
        elif report := self._selected_as_scenario() if len(chosen) > 1 else self._design_index.report_of(chosen[0]):
            self._file_actions.ask_export(report)

    def _print(self) -> None:
        chosen = self._table.selected()
        self._file_actions.ask_print_job(len(chosen), lambda: self._design_index.reports_of(chosen))

    def _duplicate(self) -> None:
        library, originals = self._autosaver.library, self._table.selected()
        with self._autosaver.reporting("Not duplicated"):
            read = [(each, report) for each in originals if (report := self._design_index.report_of(each))]
            refs = library.add(evaluate_any(as_copy(content_of(report)), library.catalog) for _, report in read)
            for (listed, _), ref in zip(read, refs, strict=True):
                if listed.tags:
                    library.retag([ref.key], listed.tags.splitlines())
            self._table.wanted = {ref.key for ref in refs}
            self.duplicated.emit()
            self._autosaver.saved.emit()

    def _rename(self) -> None:
        self._table.wanted = set(self._own_keys())
        self.rename_requested.emit()

    def _trash(self) -> None:
        keys, what = self._own_keys(), _named(self._selected_own())
        self._autosaver.trash(keys)
        self._come_back()
        if {each.key for each in self._design_index.designs if each.trashed}.issuperset(keys):
            self._workspace.status_message.emit(f"Moved {what} to the Trash shelf, which has Restore.")
        self._table.setFocus()

    def _restore(self) -> None:
        with self._autosaver.reporting("Not restored"):
            self._autosaver.library.set_trashed(self._own_keys(), False)
            self._autosaver.saved.emit()

    def _erase(self) -> None:
        designs = self._table.selected()
        if ask(self, f"Delete {_named(designs)} for good, with every revision?", "&Delete for good") == 0:
            with self._autosaver.reporting("Not deleted"):
                self._autosaver.library.erase(each.key for each in designs)
                self._autosaver.saved.emit()


def _named(designs: Sequence[DesignSummary]) -> str:
    return f"“{designs[0].name[:80]}”" if len(designs) == 1 else f"these {len(designs):,} designs"
