"""The main window: it lays the panels out, and remembers how they were left."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, QEvent, QSettings, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QLineEdit,
    QMainWindow,
    QSplitter,
    QTabWidget,
    QWidget,
)

from catalog.display import Units
from ui.about import NAME
from ui.window.banner import Banner
from ui.window.catalog_panel import CatalogPanel
from ui.window.design_page import DesignPage
from ui.window.document import Document
from ui.window.figures_panel import FiguresPanel
from ui.window.inspector import Inspector
from ui.window.keeper import Keeper
from ui.window.menus import ON_DESIGN, build_menus, build_toolbar, tint_tools
from ui.window.option_form import Choice
from ui.window.problems_panel import ProblemsPanel
from ui.window.reviewer import Reviewer
from ui.window.stand_in import StandInLink
from ui.window.tabs import DesignTabs
from ui.window.theme import Theme, apply_theme
from ui.window.transfers import Transfers
from ui.window.widgets import Lazy, ask, column, label, on_panel, without_mnemonic
from ui.window.workspace import Workspace
from workbench.home import home, library_file, users_catalog
from workbench.library.store import Library
from workbench.report import Cause

if TYPE_CHECKING:
    from ui.window.library_panel import LibraryPanel
    from ui.window.part_editor import PartEditor

_USUAL_SIZE = QSize(1366, 768)
_HINT = "  Double-click a part to fit it. Click a figure to see its working."
_LEGEND = "    † stand-in or unverified    * your own    ? not printed  "


def _splitter(name: str, orientation: Qt.Orientation, *panes: tuple[QWidget, int]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=6)
    splitter.setObjectName(name)
    for index, (pane, _) in enumerate(panes):
        splitter.addWidget(pane)
        splitter.setStretchFactor(index, 1)
    splitter.setSizes([share * 100 for _, share in panes])
    return splitter


def _tabs(name: str, pages: dict[str, QWidget]) -> QTabWidget:
    tabs = QTabWidget()
    tabs.setAccessibleName(name)
    on_panel(tabs)
    for title, page in pages.items():
        tabs.addTab(page, title)
    return tabs


class MainWindow(QMainWindow):
    def __init__(self, files: Sequence[Path] = ()) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.settings = QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat, self)
        apply_theme(self._theme)
        self.workspace = Workspace(users_catalog(), self)
        self.keeper = Keeper(self.workspace, Library(library_file(), self.workspace.catalog), self.settings)
        self.reviewer = Reviewer(self.keeper)
        self.transfers = Transfers(self, self.keeper, self.settings)
        self._lay_out()
        self.commands = build_menus(self)
        self.addToolBar(build_toolbar(self))
        self._connect()
        self._restore_layout()

        self.keeper.reopen()
        self.unopened = self.transfers.open_files(files)
        if not self.workspace.documents:
            self.workspace.open_first_design()
        self.set_units(str(self.settings.value("units", Units.NATIVE)))
        self.commands[f"theme-{self._theme}"].setChecked(True)
        tint_tools(self)
        self.catalog.search.setFocus()

    def _lay_out(self) -> None:
        workspace = self.workspace
        self.tabs, self.banner, self.units = DesignTabs(workspace), Banner(), Choice()
        self.catalog, self.inspector = CatalogPanel(workspace), Inspector(workspace)
        self.design_page = DesignPage(workspace)
        self.figures, self.problems = FiguresPanel(workspace), ProblemsPanel(workspace)
        self.library = Lazy("library_panel.LibraryPanel", self.keeper, self.show_library)
        self.notes_page = Lazy("notes_page.NotesPage", workspace)
        self.sheet_page = Lazy("sheet_page.SheetPage", workspace)
        self.own_parts = Lazy("part_editor.PartEditor", self.keeper, self.transfers)
        shelves = {"Catalog": self.catalog, "Library": self.library, "Own parts": self.own_parts}
        self.shelves = _tabs("Catalog, library and own parts", shelves)
        pages = {"Design": self.design_page, "Notes and rulings": self.notes_page, "Sheet": self.sheet_page}
        self.pages = _tabs("Pages", pages)

        down, across = Qt.Orientation.Vertical, Qt.Orientation.Horizontal
        left = _splitter("left", down, (self.shelves, 66), (self.inspector, 34))
        right = _splitter("right", down, (self.figures, 72), (self.problems, 28))
        left.setMinimumWidth(280)
        right.setMinimumWidth(260)
        body = QWidget()
        layout = column(body, self.banner)
        layout.addWidget(_splitter("across", across, (left, 26), (self.pages, 52), (right, 22)), 1)
        layout.setContentsMargins(6, 2, 6, 0)
        self.setCentralWidget(body)
        self.statusBar().setSizeGripEnabled(False)
        hint, legend = label(_HINT, quiet=True), label(_LEGEND, quiet=True)
        self.statusBar().addWidget(hint)
        self.stand_in = StandInLink(workspace)
        self.statusBar().addPermanentWidget(self.stand_in)
        self.statusBar().addPermanentWidget(legend)
        self._design_panes = (self.inspector, self.pages, right, hint, self.stand_in, legend)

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
        self.keeper.needs_folder.connect(self.ask_save_elsewhere)
        self.reviewer.wanted.connect(lambda: self.show_library().show_shelf("altered"))
        workspace.part_wanted.connect(lambda part: self.show_own_parts().take_from_design(part))
        workspace.told.connect(lambda news: self.statusBar().showMessage(news, 8000))
        self.tabs.closing.connect(self.close_design)
        self.units.activated.connect(lambda: self.set_units(self.units.value))
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_platform)

    def _show_state(self) -> None:
        self.setWindowTitle(f"{self.workspace.design.title[:100].replace('[*]', '[*][*]')} — {NAME}")
        for name in ON_DESIGN:
            self.commands[name].setEnabled(self.designing)
        for name in ("duplicate", "remove"):
            self.commands[name].setEnabled(self.designing and self.workspace.selection is not None)

    def _show_history(self) -> None:
        group = self.workspace.undo_group
        steps = (("undo", group.canUndo(), group.undoText()), ("redo", group.canRedo(), group.redoText()))
        for name, possible, step in steps:
            self.commands[name].setEnabled(possible and self.designing)
            self.commands[name].setText(f"&{name.capitalize()} {without_mnemonic(step)}".strip())

    def _show_cause(self, cause: Cause) -> None:
        if cause.kind == "category":
            self.shelves.setCurrentWidget(self.catalog)
        elif cause.kind != "stat":
            self.pages.setCurrentWidget(self.notes_page if cause.kind == "ruling" else self.design_page)

    def _show_shelf(self) -> None:
        """Any shelf but the catalog takes the whole window."""
        for pane in self._design_panes:
            pane.setVisible(self.designing)
        self._show_history()
        self._show_state()

    @property
    def designing(self) -> bool:
        return self.shelves.currentWidget() is self.catalog

    def show_design(self) -> None:
        self.shelves.setCurrentWidget(self.catalog)

    @property
    def _theme(self) -> Theme:
        stored = str(self.settings.value("theme", ""))
        return Theme(stored) if stored in tuple(Theme) else Theme.SYSTEM

    def set_theme(self, theme: str) -> None:
        self.settings.setValue("theme", str(theme))
        self.commands[f"theme-{theme}"].setChecked(True)
        self._follow_platform()

    def _follow_platform(self) -> None:
        apply_theme(self._theme)
        tint_tools(self)
        self.workspace.changed.emit()

    def set_units(self, name: str) -> None:
        units = Units(name) if name in tuple(Units) else Units.NATIVE
        self.settings.setValue("units", units.value)
        self.commands[f"units-{units}"].setChecked(True)
        self.units.offer({each.value: each.capitalize() for each in Units}, units.value)
        if units is not self.workspace.display.units:
            self.workspace.set_units(units)

    def ask_new(self) -> None:
        from ui.window.new_dialog import NewDialog

        NewDialog(self.workspace, self).open()

    def show_about(self) -> None:
        from ui.window.about_dialog import AboutDialog

        AboutDialog(self).open()

    def show_page(self, number: int) -> None:
        self.show_design()
        self.pages.setCurrentIndex(number)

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
        self.keeper.save()
        self.show_library().show_revisions(self.workspace.current.key)

    def find_part(self) -> None:
        """Or a design, in the library."""
        shelf = self.shelves.currentWidget()
        if search := (shelf.built() if isinstance(shelf, Lazy) else shelf).findChild(QLineEdit, "search"):
            search.setFocus()
            search.selectAll()

    def ask_save_elsewhere(self) -> None:
        dialog = self.transfers.file_dialog("Choose a folder for the unsaved designs", [])
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda chosen: self.keeper.save_elsewhere(Path(chosen)))
        dialog.open()

    def rename(self) -> None:
        self.figures.name.setFocus()
        self.figures.name.selectAll()

    def save_now(self) -> None:
        if self.shelves.currentWidget() is self.own_parts:
            self.show_own_parts().save()
            return
        self.keeper.keep(self.workspace.current)
        if self.keeper.save():
            self.workspace.current.new_revision = True
            self.workspace.told.emit("Saved in your library, as every change is. Export writes a file.")

    def close_design(self, document: Document) -> None:
        if self._may_close([document]):
            self.keeper.unsaved.discard(document)
            self.workspace.close(document)

    def _may_close(self, documents: Sequence[Document]) -> bool:
        if self.keeper.save() or not any(map(self.keeper.at_risk, documents)):
            return True
        question = "Your changes could not be saved to the library."
        answer = ask(self, question, "Save &elsewhere…", "&Discard them")
        if answer == 0:
            self.ask_save_elsewhere()
        return answer == 1

    def _restore_layout(self) -> None:
        geometry = self.settings.value("geometry")
        if not isinstance(geometry, QByteArray) or not self.restoreGeometry(geometry):
            screen = self.screen().availableSize()
            size = (screen * 0.85).expandedTo(_USUAL_SIZE)
            self.resize(size if QApplication.platformName() == "offscreen" else size.boundedTo(screen))
        for splitter in self.findChildren(QSplitter):
            if isinstance(state := self.settings.value(f"splitter/{splitter.objectName()}"), QByteArray):
                splitter.restoreState(state)

    def closeEvent(self, event: QCloseEvent) -> None:
        editor = cast("PartEditor | None", self.own_parts.page)
        if (editor and not editor.may_leave()) or not self._may_close(self.workspace.documents):
            event.ignore()
            return
        self.show_design()
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.settings.setValue("geometry", self.saveGeometry())
        for splitter in self.findChildren(QSplitter):
            self.settings.setValue(f"splitter/{splitter.objectName()}", splitter.saveState())
        self.settings.sync()
        self.reviewer.stop()
        self.keeper.close()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.workspace.reload_catalog()  # another copy, or a text editor, may have changed it

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.transfers.open_files(
            Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()
        )
