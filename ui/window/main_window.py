"""The main window puts the workspace, the panels and the menus together."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow

from ui.about import NAME
from ui.window.controls.tab_order import step_focus
from ui.window.controls.theme import apply_theme
from ui.window.files.backups import Backups
from ui.window.files.file_actions import FileActions
from ui.window.library.stats_refresher import StatsRefresher
from ui.window.shell.commands import Commands
from ui.window.shell.layout import restore_layout, save_layout
from ui.window.shell.menus import Menus
from ui.window.shell.panels import Panels
from ui.window.shell.preferences import Preferences, stored_theme
from ui.window.state.autosaver import Autosaver
from ui.window.state.workspace import Workspace
from workbench.storage.home import home, library_file, users_catalog
from workbench.storage.library.store import Library


class MainWindow(QMainWindow):
    def __init__(self, files: Sequence[Path] = ()) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setAnimated(False)  # nothing docks, yet every change of Undo's text would start an animation
        self.settings = QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat, self)
        apply_theme(stored_theme(self.settings))
        self.workspace = Workspace(users_catalog(), self)
        self.autosaver = Autosaver(self.workspace, Library(library_file(), self.workspace.catalog), self.settings)
        self.stats_refresher = StatsRefresher(self.autosaver)
        self.file_actions = FileActions(self, self.autosaver, self.settings)
        self.backups = Backups(self.autosaver, self.file_actions)
        self.preferences = Preferences(self.workspace, self.settings, self)
        self.panels = panels = Panels(self.autosaver, self.file_actions)
        self.commands = Commands(self, panels)
        self.menus = Menus(self, panels, self.commands, self.backups, self.preferences)
        self.setCentralWidget(panels.panes)
        panels.panes.fill_status_bar(self.statusBar(), panels.stand_in)
        panels.tabs.close_requested.connect(self.commands.close_design)
        self.workspace.shown_changed.connect(self._show_title)
        self.workspace.status_message.connect(lambda message: self.statusBar().showMessage(message, 8000))
        self.autosaver.folder_requested.connect(self.file_actions.ask_save_elsewhere)
        self.stats_refresher.show_requested.connect(lambda: panels.show_library().show_shelf("altered"))
        restore_layout(self, self.settings)

        self.autosaver.open_tabs.reopen()
        self.unopened = self.file_actions.open_files(files)
        if not self.workspace.tabs:
            self.workspace.open_first_design()
        self.backups.offer_rescued()
        self.preferences.restore()
        panels.focus_search()

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.workspace.front.content.title[:100].replace('[*]', '[*][*]')} — {NAME}")

    def closeEvent(self, event: QCloseEvent) -> None:
        editor = self.panels.own_parts.page
        if (editor and not editor.may_leave()) or not self.commands.may_close(self.workspace.tabs):
            event.ignore()
            return
        self.panels.show_design()
        self.panels.pages.setCurrentIndex(0)
        save_layout(self, self.settings)
        if optimiser := self.panels.optimise_page.page:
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
            self.autosaver.follow_designs()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        urls = event.mimeData().urls()
        self.file_actions.open_files(Path(url.toLocalFile()) for url in urls if url.isLocalFile())
