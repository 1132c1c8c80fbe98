"""A link invites the user to replace a design's stand-in with the figures from their rulebook."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from catalog.packs import IN_PLACE_OF
from catalog.parts import Origin, Part
from ui.window.controls.previews import PreviewOnHover
from ui.window.controls.widgets import without_mnemonic
from ui.window.state.workspace import Workspace
from workbench.model.design import Design
from workbench.storage.own_parts.drafts import swapped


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
    """This link opens the design's first stand-in in the part editor, or swaps in the figures entered for it before."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._part: Part | None = None
        self._entered: Part | None = None
        self.setAccessibleName("Enter the figures from my rulebook")
        self.clicked.connect(self._follow)
        PreviewOnHover(workspace, self._swapped, self)
        workspace.changed.connect(self._refresh)

    def _swapped(self) -> Design:
        craft = self._workspace.craft
        return swapped(craft, self._part.id, self._entered) if self._part and self._entered else craft.design

    def _follow(self) -> None:
        if self._entered:
            self._workspace.edit(f"swap in {self._entered.label}", self._swapped())
        else:
            self._workspace.part_edit_requested.emit(self._part)

    def _refresh(self) -> None:
        craft = self._workspace.craft
        part = next((row for row in craft.used_rows() if row.origin is Origin.STAND_IN), None)
        rows = craft.pack.rows(part.category) if part else ()
        entered = next((row for row in rows if part and row.text(IN_PLACE_OF) == part.id), None)
        if (part, entered) != (self._part, self._entered) or self.isEnabled() != bool(part):
            self._part, self._entered = part, entered
            offer = f"swap in my {entered.label[:40]}" if entered else "enter the figures from my rulebook"
            self.setText(without_mnemonic(f"{part.label} is a stand-in: {offer}") if part else "")
            self.setEnabled(bool(part))
