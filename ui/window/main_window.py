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
from ui.window.controls.widgets import Lazy, ask, later
from ui.window.design.catalog_panel import CatalogPanel
from ui.window.design.design_page import DesignPage
from ui.window.design.inspector import Inspector
from ui.window.design.stand_in import StandInLink
from ui.window.files.backups import Backups
from ui.window.files.file_actions import Transfers
from ui.window.library.stats_refresher import Reviewer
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
from ui.window.state.autosaver import Keeper
from ui.window.state.document import Document
from ui.window.state.workspace import Workspace
from ui.window.stats.problems_panel import ProblemsPanel
from ui.window.stats.stats_panel import FiguresPanel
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
        self.keeper = Keeper(self.workspace, Library(library_file(), self.workspace.catalog), self.settings)
        self.reviewer = Reviewer(self.keeper)
        self.transfers = Transfers(self, self.keeper, self.settings)
        self.backups = Backups(self.keeper, self.transfers)
        self.preferences = Preferences(self.workspace, self.settings, self)
        self._make_panels()
        self._lay_out()
        self.commands = build_menus(self)
        self.addToolBar(build_toolbar(self))
        self._naming = later(self, 50, lambda: name_history(self))  # it lays the toolbar out again
        self._connect()
        restore_layout(self, self.settings)

        self.keeper.reopen()
        self.unopened = self.transfers.open_files(files)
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
        self.figures, self.problems = FiguresPanel(workspace), ProblemsPanel(workspace)
        self.library = Lazy(
            "library.library_panel.LibraryPanel", self.keeper, self.transfers, self.show_library, self.compare
        )
        self.notes_page = Lazy("design.notes_page.NotesPage", workspace)
        self.sheet_page = Lazy("printing.sheet_page.SheetPage", workspace)
        self.charts_page = Lazy("analysis.charts_page.ChartsPage", workspace, self.transfers)
        self.compare_page = Lazy("analysis.compare_page.ComparePage", self.keeper, self.show_library)
        self.optimise_page = Lazy("analysis.optimise_page.OptimisePage", workspace)
        self.own_parts = Lazy("own_parts.part_editor.PartEditor", self.keeper, self.transfers)
        shelves = {"Catalog": self.catalog, "Library": self.library, "Own parts": self.own_parts}
        self.shelves = tabs("Catalog, library and own parts", shelves)
        pages = {"Design": self.design_page, "Notes and rulings": self.notes_page, "Sheet": self.sheet_page}
        aids = {"Charts": self.charts_page, "Compare": self.compare_page, "Optimise": self.optimise_page}
        self.pages = tabs("Pages", pages | aids)
        self.stand_in = StandInLink(workspace)

    def _lay_out(self) -> None:
        self._panes = Panes(
            self.banner, self.shelves, self.inspector, self.pages, self.figures, self.problems
        )
        self.setCentralWidget(self._panes)
        self._panes.fill_status_bar(self.statusBar(), self.stand_in)

    def _connect(self) -> None:
        workspace = self.workspace
        workspace.changed.connect(self._show_state)
        workspace.selected.connect(self._show_state)
        workspace.undo_group.indexChanged.connect(self._show_history)
        workspace.revealed.connect(self._show_cause)
        workspace.warned.connect(self.banner.say)
        workspace.offered.connect(self.banner.say)
        workspace.withdrawn.connect(self.banner.withdraw)
        workspace.switched.connect(self.show_design)
        self.tabs.tabBarClicked.connect(self.show_design)
        self.shelves.currentChanged.connect(self._show_shelf)
        self.pages.currentChanged.connect(self._make_room)
        self.keeper.needs_folder.connect(self.transfers.ask_save_elsewhere)
        self.reviewer.wanted.connect(lambda: self.show_library().show_shelf("altered"))
        workspace.part_wanted.connect(lambda part: self.show_own_parts().take_from_design(part))
        workspace.told.connect(lambda news: self.statusBar().showMessage(news, 8000))
        self.tabs.closing.connect(self.close_design)
        self.preferences.themed.connect(lambda: tint_tools(self))

    def _show_state(self) -> None:
        self.setWindowTitle(f"{self.workspace.design.title[:100].replace('[*]', '[*][*]')} — {NAME}")
        enable_commands(self)

    def _show_history(self) -> None:
        enable_history(self)
        self._naming.start()

    def _show_cause(self, cause: Cause) -> None:
        if cause.kind == "category":
            self.shelves.setCurrentWidget(self.catalog)
        elif cause.kind != "stat":
            self.pages.setCurrentWidget(self.notes_page if cause.kind == "ruling" else self.design_page)

    def _show_shelf(self) -> None:
        """Any shelf but the catalog takes the whole window."""
        self.workspace.drop_complaint()
        self._panes.show_design_panes(self.designing)
        self._make_room()
        self._show_history()

    def _make_room(self) -> None:
        """A comparison has its own figures, and needs the room of the design's."""
        self._panes.fold_figures(self.designing and self.pages.currentWidget() is self.compare_page)
        self._show_state()

    @property
    def designing(self) -> bool:
        return self.shelves.currentWidget() is self.catalog

    def show_design(self) -> None:
        self.shelves.setCurrentWidget(self.catalog)

    def ask_new(self) -> None:
        from ui.window.shell.new_dialog import NewDialog

        NewDialog(self.workspace, self).open()

    def ask_print(self) -> None:
        """The design on show, or those selected in the library."""
        if self.designing:
            self.transfers.ask_print()
        else:
            self.show_library().commands["print"].trigger()

    def ask_export(self) -> None:
        if self.designing:
            self.transfers.ask_export(self.workspace.report)
        elif (export := self.show_library().commands["export"]).isVisible():
            export.trigger()
        else:
            self.workspace.told.emit("Select one design to export.")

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
        self.shelves.setCurrentWidget(self.library)
        self.find_part()
        return cast("LibraryPanel", self.library.built())

    def show_own_parts(self) -> "PartEditor":
        self.shelves.setCurrentWidget(self.own_parts)
        self.find_part()
        return cast("PartEditor", self.own_parts.built())

    def show_revisions(self) -> None:
        self.keeper.keep(self.workspace.current)
        self.show_library().show_revisions(self.workspace.current.key)

    def find_part(self) -> None:
        """Or a design, in the library."""
        shelf = self.shelves.currentWidget()
        if search := (shelf.built() if isinstance(shelf, Lazy) else shelf).findChild(QLineEdit, "search"):
            search.setFocus()
            search.selectAll()

    def _show_figures(self) -> None:
        if not self.figures.isVisible():
            self.show_page(0)

    def show_problems(self) -> None:
        self._show_figures()
        self.problems.list.setFocus()

    def rename(self) -> None:
        self._show_figures()
        self.figures.name.setFocus()
        self.figures.name.selectAll()

    def save_now(self) -> None:
        if self.shelves.currentWidget() is self.own_parts:
            self.show_own_parts().save()
            return
        if self.keeper.keep(self.workspace.current):
            self.workspace.told.emit("Saved in your library, as every change is. Export writes a file.")

    def close_design(self, document: Document) -> None:
        if self._may_close([document]):
            self.keeper.unsaved.discard(document)
            self.workspace.close(document)

    def _may_close(self, documents: Sequence[Document]) -> bool:
        if self.keeper.save() or not any(map(self.keeper.at_risk, documents)):
            return True
        question = "Your changes could not be saved to the library."
        answer = ask(self, question, "Save else&where…", "&Discard them")
        if answer == 0:
            self.transfers.ask_save_elsewhere()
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
        self.reviewer.stop()
        self.backups.finish()
        self.keeper.close()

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
            self.keeper.reload_changed()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.transfers.open_files(Path(url.toLocalFile()) for url in urls if url.isLocalFile())
