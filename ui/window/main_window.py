"""The main window: it makes the panels, and brings forward the one that is wanted."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QMainWindow

from ui.about import NAME
from ui.window.controls.tab_order import step_focus, tab_stops
from ui.window.controls.theme import apply_theme
from ui.window.controls.widgets import LazyPage, ask, debounce_timer
from ui.window.design.catalog_panel import CatalogPanel
from ui.window.design.design_page import DesignPage
from ui.window.design.inspector import Inspector
from ui.window.design.stand_in import StandInLink
from ui.window.files.backups import Backups
from ui.window.files.file_actions import FileActions
from ui.window.library.stats_refresher import StatsRefresher
from ui.window.shell.banner import Banner
from ui.window.shell.layout import restore_layout, save_layout, tabs
from ui.window.shell.menus import (
    build_menus,
    build_toolbar,
    enable_commands,
    enable_history,
    name_history,
    tint_tools,
)
from ui.window.shell.panes import Panes
from ui.window.shell.preferences import Preferences, stored_theme
from ui.window.shell.tabs import DesignTabs
from ui.window.state.autosaver import Autosaver
from ui.window.state.document import Document
from ui.window.state.workspace import Workspace
from ui.window.stats.problems_panel import ProblemsPanel
from ui.window.stats.stats_panel import StatsPanel
from workbench.model.report import Cause, Report
from workbench.storage.home import home, library_file, users_catalog
from workbench.storage.library.store import Library

if TYPE_CHECKING:
    from ui.window.analysis.compare_page import ComparePage
    from ui.window.analysis.optimise_page import OptimisePage
    from ui.window.library.library_panel import LibraryPanel
    from ui.window.own_parts.part_editor import PartEditor


class MainWindow(QMainWindow):
    def __init__(self, files: Sequence[Path] = ()) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setAnimated(False)  # nothing docks, yet every change of Undo's text would start an animation
        self.settings = QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat, self)
        apply_theme(stored_theme(self.settings))
        self.workspace = Workspace(users_catalog(), self)
        self.autosaver = Autosaver(
            self.workspace, Library(library_file(), self.workspace.catalog), self.settings
        )
        self.stats_refresher = StatsRefresher(self.autosaver)
        self.file_actions = FileActions(self, self.autosaver, self.settings)
        self.backups = Backups(self.autosaver, self.file_actions)
        self.preferences = Preferences(self.workspace, self.settings, self)
        self._make_panels()
        self._lay_out()
        self.commands = build_menus(self)
        self.addToolBar(build_toolbar(self))
        self._naming = debounce_timer(self, 50, lambda: name_history(self))  # it lays the toolbar out again
        self._connect()
        restore_layout(self, self.settings)

        self.autosaver.reopen()
        self.unopened = self.file_actions.open_files(files)
        if not self.workspace.documents:
            self.workspace.open_first_design()
        self.backups.offer_rescued()
        self.preferences.restore()
        tint_tools(self)
        self.catalog.search.setFocus()

    def _make_panels(self) -> None:
        workspace = self.workspace
        self.tabs, self.banner = DesignTabs(workspace), Banner()
        self.catalog, self.inspector = CatalogPanel(workspace), Inspector(workspace)
        self.design_page = DesignPage(workspace)
        self.stats, self.problems = StatsPanel(workspace), ProblemsPanel(workspace)
        self.library = LazyPage(
            "library.library_panel.LibraryPanel",
            self.autosaver,
            self.file_actions,
            self.show_library,
            self.compare,
        )
        self.notes_page = LazyPage("design.notes_page.NotesPage", workspace)
        self.sheet_page = LazyPage("printing.sheet_page.SheetPage", workspace)
        self.charts_page = LazyPage("analysis.charts_page.ChartsPage", workspace, self.file_actions)
        self.compare_page = LazyPage("analysis.compare_page.ComparePage", self.autosaver, self.show_library)
        self.optimise_page = LazyPage("analysis.optimise_page.OptimisePage", workspace)
        self.own_parts = LazyPage("own_parts.part_editor.PartEditor", self.autosaver, self.file_actions)
        side_tabs = {"Catalog": self.catalog, "Library": self.library, "Own parts": self.own_parts}
        self.side_tabs = tabs("Catalog, library and own parts", side_tabs)
        pages = {"Design": self.design_page, "Notes and rulings": self.notes_page, "Sheet": self.sheet_page}
        aids = {"Charts": self.charts_page, "Compare": self.compare_page, "Optimise": self.optimise_page}
        self.pages = tabs("Pages", pages | aids)
        self.stand_in = StandInLink(workspace)

    def _lay_out(self) -> None:
        self._panes = Panes(
            self.banner, self.side_tabs, self.inspector, self.pages, self.stats, self.problems
        )
        self.setCentralWidget(self._panes)
        self._panes.fill_status_bar(self.statusBar(), self.stand_in)

    def _connect(self) -> None:
        workspace = self.workspace
        workspace.changed.connect(self._show_state)
        workspace.selection_changed.connect(self._show_state)
        workspace.undo_group.indexChanged.connect(self._show_history)
        workspace.cause_revealed.connect(self._show_cause)
        workspace.warning_raised.connect(self.banner.show_message)
        workspace.action_offered.connect(self.banner.show_message)
        workspace.warning_cleared.connect(self.banner.withdraw)
        workspace.current_changed.connect(self.show_design)
        self.tabs.tabBarClicked.connect(self.show_design)
        self.side_tabs.currentChanged.connect(self._on_side_tab_changed)
        self.pages.currentChanged.connect(self._make_room)
        self.autosaver.folder_requested.connect(self.file_actions.ask_save_elsewhere)
        self.stats_refresher.show_requested.connect(lambda: self.show_library().show_shelf("altered"))
        workspace.part_edit_requested.connect(lambda part: self.show_own_parts().take_from_design(part))
        workspace.status_message.connect(lambda message: self.statusBar().showMessage(message, 8000))
        self.tabs.close_requested.connect(self.close_design)
        self.preferences.theme_changed.connect(lambda: tint_tools(self))

    def _show_state(self) -> None:
        self.setWindowTitle(f"{self.workspace.design.title[:100].replace('[*]', '[*][*]')} — {NAME}")
        enable_commands(self)

    def _show_history(self) -> None:
        enable_history(self)
        self._naming.start()

    def _show_cause(self, cause: Cause) -> None:
        if cause.kind == "category":
            self.side_tabs.setCurrentWidget(self.catalog)
        elif cause.kind != "stat":
            self.pages.setCurrentWidget(self.notes_page if cause.kind == "ruling" else self.design_page)

    def _on_side_tab_changed(self) -> None:
        """Any shelf but the catalog takes the whole window."""
        self.workspace.clear_refusal()
        self._panes.show_design_panes(self.designing)
        self._make_room()
        self._show_history()

    def _make_room(self) -> None:
        """A comparison has its own figures, and needs the room of the design's."""
        self._panes.fold_stats(self.designing and self.pages.currentWidget() is self.compare_page)
        self._show_state()

    @property
    def designing(self) -> bool:
        return self.side_tabs.currentWidget() is self.catalog

    def show_design(self) -> None:
        self.side_tabs.setCurrentWidget(self.catalog)

    def ask_new(self) -> None:
        from ui.window.shell.new_dialog import NewDialog

        NewDialog(self.workspace, self).open()

    def ask_print(self) -> None:
        """The design on show, or those selected in the library."""
        if self.designing:
            self.file_actions.ask_print()
        else:
            self.show_library().commands["print"].trigger()

    def ask_export(self) -> None:
        if self.designing:
            self.file_actions.ask_export(self.workspace.report)
        elif (export := self.show_library().commands["export"]).isVisible():
            export.trigger()
        else:
            self.workspace.status_message.emit("Select one design to export.")

    def show_about(self) -> None:
        from ui.window.shell.about_dialog import AboutDialog

        AboutDialog(self).open()

    def show_page(self, number: int) -> None:
        self.show_design()
        self.pages.setCurrentIndex(number)
        if first := next(tab_stops(self.pages.currentWidget()), None):
            first.setFocus(Qt.FocusReason.ShortcutFocusReason)

    def compare(self, reports: Mapping[str, Report]) -> None:
        cast("ComparePage", self.compare_page.built()).take(reports)
        self.show_page(self.pages.indexOf(self.compare_page))

    def show_library(self) -> "LibraryPanel":
        self.side_tabs.setCurrentWidget(self.library)
        self.find_part()
        return cast("LibraryPanel", self.library.built())

    def show_own_parts(self) -> "PartEditor":
        self.side_tabs.setCurrentWidget(self.own_parts)
        self.find_part()
        return cast("PartEditor", self.own_parts.built())

    def show_revisions(self) -> None:
        self.autosaver.keep(self.workspace.current)
        self.show_library().show_revisions(self.workspace.current.key)

    def find_part(self) -> None:
        """Or a design, in the library."""
        shelf = self.side_tabs.currentWidget()
        if search := (shelf.built() if isinstance(shelf, LazyPage) else shelf).findChild(QLineEdit, "search"):
            search.setFocus()
            search.selectAll()

    def _show_stats(self) -> None:
        if not self.stats.isVisible():
            self.show_page(0)

    def show_problems(self) -> None:
        self._show_stats()
        self.problems.list.setFocus()

    def rename(self) -> None:
        self._show_stats()
        self.stats.name.setFocus()
        self.stats.name.selectAll()

    def save_now(self) -> None:
        if self.side_tabs.currentWidget() is self.own_parts:
            self.show_own_parts().save()
            return
        if self.autosaver.keep(self.workspace.current):
            self.workspace.status_message.emit(
                "Saved in your library, as every change is. Export writes a file."
            )

    def close_design(self, document: Document) -> None:
        if self._may_close([document]):
            self.autosaver.unsaved.discard(document)
            self.workspace.close(document)

    def _may_close(self, documents: Sequence[Document]) -> bool:
        if self.autosaver.save() or not any(map(self.autosaver.has_unwritten_changes, documents)):
            return True
        question = "Your changes could not be saved to the library."
        answer = ask(self, question, "Save else&where…", "&Discard them")
        if answer == 0:
            self.file_actions.ask_save_elsewhere()
        return answer == 1

    def closeEvent(self, event: QCloseEvent) -> None:
        editor = cast("PartEditor | None", self.own_parts.page)
        if (editor and not editor.may_leave()) or not self._may_close(self.workspace.documents):
            event.ignore()
            return
        self.show_design()
        self.pages.setCurrentIndex(0)
        save_layout(self, self.settings)
        if optimiser := cast("OptimisePage | None", self.optimise_page.page):
            optimiser.run.stop()
        self.stats_refresher.stop()
        self.backups.finish()
        self.autosaver.close()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return step_focus(self, forward=forward) or super().focusNextPrevChild(forward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.workspace.hold_preview(None)
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.workspace.reload_catalog()  # another copy, or a text editor, may have changed it
            self.autosaver.reload_changed()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.file_actions.open_files(Path(url.toLocalFile()) for url in urls if url.isLocalFile())
