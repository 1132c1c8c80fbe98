"""A link invites the user to replace a design's stand-in with the figures from their rulebook."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from catalog.parts import Origin, Part
from ui.window.controls.widgets import without_mnemonic
from ui.window.state.workspace import Workspace


class Link(QPushButton):
    """This button looks like a link."""

    def __init__(self) -> None:
        super().__init__(flat=True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setStyleSheet(
            "QPushButton { border: none; padding: 0; background: none; color: palette(link) }"
            "QPushButton { text-align: left }"
            "QPushButton:hover, QPushButton:focus { text-decoration: underline }"
        )


class StandInLink(Link):
    """This link opens the design's first stand-in in the part editor. It is blank while there is none."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._part: Part | None = None
        self.setAccessibleName("Enter the figures from my rulebook")
        self.clicked.connect(lambda: workspace.part_edit_requested.emit(self._part))
        workspace.changed.connect(self._refresh)

    def _refresh(self) -> None:
        part = next((row for row in self._workspace.craft.used_rows() if row.origin is Origin.STAND_IN), None)
        if part is not self._part or self.isEnabled() != bool(part):
            self._part = part
            name = without_mnemonic(part.label) if part else ""
            self.setText(f"{name} is a stand-in: enter the figures from my rulebook" if part else "")
            self.setEnabled(bool(part))
