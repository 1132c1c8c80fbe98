"""The Sheet page shows the record sheet as it will print."""

from PySide6.QtWidgets import QWidget

from ui.paper.preview import SheetPreview
from ui.paper.printing import local_paper
from ui.window.controls.widgets import column
from ui.window.state.workspace import Workspace


class SheetPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.preview = SheetPreview()
        column(self, self.preview)
        workspace.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.preview.show_report(self._workspace.report, self._workspace.display, local_paper())
