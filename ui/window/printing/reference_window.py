"""The reference window shows any game's rules of play, beside the design."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QComboBox, QDialog, QWidget

from catalog.packs import games, pack_name
from ui.paper.preview import SheetPreview
from ui.paper.printing import local_paper
from ui.window.controls.widgets import button, column, row
from ui.window.printing.print_dialog import AskPath, PrintDialog
from ui.window.state.workspace import Workspace
from workbench.printing.job import PrintJob


class ReferenceWindow(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, ask_path: AskPath) -> None:
        super().__init__(parent)
        self._workspace, self._ask_path = workspace, ask_path
        self.setWindowTitle("Referee's reference")
        self.game, self.preview = QComboBox(), SheetPreview()
        self.game.setAccessibleName("Game")
        for game in games():
            self.game.addItem(pack_name(game), game)
        self.print_button = button("&Print…", self._print)
        self.print_button.setAutoDefault(False)
        column(self, row(self.game, None, self.print_button), self.preview, margin=8)
        self.resize(QSize(900, 900).boundedTo(self.screen().availableSize() - QSize(40, 70)))
        self._display = workspace.display
        self.game.currentIndexChanged.connect(self._refresh)
        workspace.catalog_changed.connect(self._refresh)
        workspace.changed.connect(self._follow_units)

    def show_game(self, game: str) -> None:
        self.game.setCurrentIndex(self.game.findData(game))
        self._refresh()
        self.show()
        self.raise_()
        self.activateWindow()

    def _follow_units(self) -> None:
        if self._display != self._workspace.display:
            self._refresh()

    def _refresh(self) -> None:
        self._display = self._workspace.display
        job = PrintJob(self._workspace.catalog, references=(self.game.currentData(),))
        self.preview.show_job(job.contents([]), self._display, local_paper())

    def _print(self) -> None:
        dialog = PrintDialog(self, self._workspace, self._ask_path, 0, list)
        dialog.options.reference.setCurrentText(self.game.currentText())
        dialog.open()
