"""`Panels` makes the window's panels, and brings forward the one that is wanted."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QLineEdit, QWidget

from ui.window.controls.tab_order import tab_stops
from ui.window.controls.widgets import LazyPage
from ui.window.design.catalog_panel import CatalogPanel
from ui.window.design.design_page import DesignPage
from ui.window.design.inspector import Inspector
from ui.window.design.stand_in import StandInLink
from ui.window.files.file_actions import FileActions
from ui.window.shell.banner import Banner
from ui.window.shell.layout import tabs
from ui.window.shell.panes import Panes
from ui.window.shell.tabs import DesignTabs
from ui.window.state.autosaver import Autosaver
from ui.window.stats.problems_panel import ProblemsPanel
from ui.window.stats.stats_panel import StatsPanel
from workbench.model.problems import Cause
from workbench.model.report import Report

if TYPE_CHECKING:
    from ui.window.analysis.charts_page import ChartsPage
    from ui.window.analysis.compare_page import ComparePage
    from ui.window.analysis.optimise_page import OptimisePage
    from ui.window.design.notes_page import NotesPage
    from ui.window.library.library_panel import LibraryPanel
    from ui.window.own_parts.part_editor import PartEditor
    from ui.window.printing.sheet_page import SheetPage
    from ui.window.scenario.scenario_page import ScenarioPage


class Panels(QObject):
    turned = Signal()  # another tab or page has come forward

    def __init__(self, autosaver: Autosaver, file_actions: FileActions) -> None:
        super().__init__(autosaver)
        self.autosaver, self.file_actions = autosaver, file_actions
        self.workspace = workspace = autosaver.workspace
        self.tabs, self.banner = DesignTabs(workspace), Banner()
        self.catalog, self.inspector = CatalogPanel(workspace), Inspector(workspace)
        self.design_page, self.stand_in = DesignPage(workspace), StandInLink(workspace)
        self.stats, self.problems = StatsPanel(workspace), ProblemsPanel(workspace)
        self.library = LazyPage(self._make_library)
        self.own_parts = LazyPage(self._make_own_parts)
        self.notes_page = LazyPage(self._make_notes_page)
        self.sheet_page = LazyPage(self._make_sheet_page)
        self.charts_page = LazyPage(self._make_charts_page)
        self.compare_page = LazyPage(self._make_compare_page)
        self.optimise_page = LazyPage(self._make_optimise_page)
        side_tabs = {"Catalog": self.catalog, "Library": self.library, "Own parts": self.own_parts}
        self.side_tabs = tabs("Catalog, library and own parts", side_tabs)
        pages: dict[str, QWidget] = {
            "Design": self.design_page,
            "Notes and rulings": self.notes_page,
            "Sheet": self.sheet_page,
        }
        analysis: dict[str, QWidget] = {
            "Charts": self.charts_page,
            "Compare": self.compare_page,
            "Optimise": self.optimise_page,
        }
        self.pages = tabs("Pages", pages | analysis)
        self.scenario_page = LazyPage(self._make_scenario_page)
        self.panes = Panes(
            self.banner, self.side_tabs, self.inspector, self.pages, self.stats, self.problems, self.scenario_page
        )

        workspace.cause_revealed.connect(self._show_cause)
        workspace.warning_raised.connect(self.banner.show_message)
        workspace.action_offered.connect(self.banner.show_message)
        workspace.warning_cleared.connect(self.banner.withdraw)
        workspace.front_changed.connect(self._show_front)
        workspace.part_edit_requested.connect(lambda part: self.show_own_parts().take_from_design(part))
        self.tabs.tabBarClicked.connect(self.show_design)
        self.side_tabs.currentChanged.connect(self._on_side_tab_changed)
        self.pages.currentChanged.connect(self._make_room)

    def _make_library(self) -> "LibraryPanel":
        from ui.window.library.library_panel import LibraryPanel

        return LibraryPanel(self.autosaver, self.file_actions, self.show_library, self.compare)

    def _make_own_parts(self) -> "PartEditor":
        from ui.window.own_parts.part_editor import PartEditor

        return PartEditor(self.autosaver, self.file_actions)

    def _make_notes_page(self) -> "NotesPage":
        from ui.window.design.notes_page import NotesPage

        return NotesPage(self.workspace)

    def _make_sheet_page(self) -> "SheetPage":
        from ui.window.printing.sheet_page import SheetPage

        return SheetPage(self.workspace)

    def _make_charts_page(self) -> "ChartsPage":
        from ui.window.analysis.charts_page import ChartsPage

        return ChartsPage(self.workspace, self.file_actions)

    def _make_compare_page(self) -> "ComparePage":
        from ui.window.analysis.compare_page import ComparePage

        return ComparePage(self.autosaver, self.show_library)

    def _make_optimise_page(self) -> "OptimisePage":
        from ui.window.analysis.optimise_page import OptimisePage

        return OptimisePage(self.workspace)

    def _make_scenario_page(self) -> "ScenarioPage":
        from ui.window.scenario.scenario_page import ScenarioPage

        return ScenarioPage(self.autosaver, self.file_actions)

    def _show_front(self) -> None:
        if not self.showing_tab:
            self.show_design()
        elif self.workspace.scenario or not self.scenario_page.isHidden():
            self._on_side_tab_changed()

    def _on_side_tab_changed(self) -> None:
        """Give the whole window to the library or the part editor, or give it back to the tab on show."""
        self.workspace.clear_notice()
        is_scenario = self.showing_tab and not self.designing
        if is_scenario:
            self.autosaver.follow_designs()
        self.panes.show_design_panes(self.designing, is_scenario)
        self._make_room()

    def _make_room(self) -> None:
        """Fold the stats away while Compare is on show. It has stats of its own, and needs the room."""
        self.panes.fold_stats(self.designing and self.pages.currentWidget() is self.compare_page)
        self.turned.emit()

    @property
    def showing_tab(self) -> bool:
        """Return whether a design or a scenario is on show, and not the library or the part editor."""
        return self.side_tabs.currentWidget() is self.catalog

    @property
    def designing(self) -> bool:
        return self.showing_tab and not self.workspace.scenario

    def show_design(self) -> None:
        self.side_tabs.setCurrentWidget(self.catalog)

    def show_page(self, number: int) -> None:
        self.show_design()
        self.pages.setCurrentIndex(number)
        if first := next(tab_stops(self.pages.currentWidget()), None):
            first.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def compare(self, reports: Mapping[str, Report]) -> None:
        if self.workspace.scenario:  # a comparison is a page of a design
            if not self.workspace.documents:
                self.workspace.open_first_design()
            self.workspace.switch_to(self.workspace.documents[-1])
        self.compare_page.built().take(reports)
        self.show_page(self.pages.indexOf(self.compare_page))

    def show_library(self) -> "LibraryPanel":
        self.side_tabs.setCurrentWidget(self.library)
        self.focus_search()
        return self.library.built()

    def show_own_parts(self) -> "PartEditor":
        self.side_tabs.setCurrentWidget(self.own_parts)
        self.focus_search()
        return self.own_parts.built()

    def show_revisions(self) -> None:
        self.autosaver.keep(self.workspace.front)
        self.show_library().show_revisions(self.workspace.front.key)

    def focus_search(self) -> None:
        """Put the cursor in the search box of the catalog, the library or the part editor."""
        tab = self.scenario_page if self.showing_tab and not self.designing else self.side_tabs.currentWidget()
        if search := (tab.built() if isinstance(tab, LazyPage) else tab).findChild(QLineEdit, "search"):
            search.setFocus()
            search.selectAll()

    def _show_stats(self) -> None:
        if not self.stats.isVisible():
            self.show_page(0)

    def show_problems(self) -> None:
        self._show_stats()
        self.problems.list.setFocus()

    def rename(self) -> None:
        if self.designing:
            self._show_stats()
        name = self.stats.name if self.designing else self.scenario_page.built().name
        name.setFocus()
        name.selectAll()

    def _show_cause(self, cause: Cause) -> None:
        if cause.kind == "category":
            self.side_tabs.setCurrentWidget(self.catalog)
        elif cause.kind != "stat":
            self.pages.setCurrentWidget(self.notes_page if cause.kind == "ruling" else self.design_page)
