"""These commands act on whatever is on show, or ask before they act."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ui.window.controls.widgets import ask
from ui.window.shell.panels import Panels
from ui.window.state.document import BaseDocument


class Commands:
    def __init__(self, window: QWidget, panels: Panels) -> None:
        self._window, self._panels = window, panels
        self._workspace, self._autosaver, self._file_actions = (panels.workspace, panels.autosaver, panels.file_actions)

    def ask_new(self) -> None:
        from ui.window.shell.new_dialog import NewDialog

        NewDialog(self._workspace, self._window).open()

    def ask_print(self) -> None:
        """Open the print dialog for the design on show, or for those selected in the library."""
        if self._panels.showing_tab:
            self._file_actions.ask_print()
        else:
            self._panels.show_library().commands["print"].trigger()

    def ask_export(self) -> None:
        if self._panels.showing_tab:
            self._file_actions.ask_export(self._workspace.front.report)
        elif (export := self._panels.show_library().commands["export"]).isVisible():
            export.trigger()
        else:
            self._workspace.status_message.emit("Select what to export.")

    def show_manual(self) -> None:
        from ui.window.shell.manual_window import ManualWindow

        manual = self._window.findChild(ManualWindow) or ManualWindow(self._window)
        manual.show()
        manual.raise_()
        manual.activateWindow()

    def show_about(self) -> None:
        from ui.window.shell.about_dialog import AboutDialog

        AboutDialog(self._window).open()

    def save_now(self) -> None:
        if self._panels.side_tabs.currentWidget() is self._panels.own_parts:
            self._panels.show_own_parts().save()
            return
        if self._autosaver.keep(self._workspace.front):
            self._workspace.status_message.emit("Saved in your library, as every change is. Export writes a file.")

    def close_design(self, document: BaseDocument) -> None:
        if self.may_close([document]):
            self._autosaver.unsaved.discard(document)
            self._workspace.close(document)

    def may_close(self, documents: Sequence[BaseDocument]) -> bool:
        if self._autosaver.save() or not any(map(self._autosaver.has_unwritten_changes, documents)):
            return True
        question = "Your changes could not be saved to the library."
        answer = ask(self._window, question, "Save else&where…", "&Discard them")
        if answer == 0:
            self._file_actions.ask_save_elsewhere()
        return answer == 1
