"""The Notes page shows the design's notes, and the rulings that it is built under."""

from PySide6.QtWidgets import QWidget

from ui.window.controls.option_form import OptionForm, merge_key_of
from ui.window.controls.text_fields import NotesField
from ui.window.controls.theme import scaled_font
from ui.window.controls.widgets import column, label, use_base_background
from ui.window.state.workspace import Workspace
from workbench.model import edits
from workbench.model.design import Design
from workbench.model.options import Option


class NotesPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.notes = NotesField("What it is for, who uses it, what has happened to it. Printed on the sheet.")
        self.rulings = OptionForm(workspace, self._with_ruling, listed=True)
        self.rulings.setMaximumWidth(self.fontMetrics().horizontalAdvance("0") * 56)
        self._about_rulings = label(quiet=True, wrap=True)
        headings = [label("Notes"), label("Rulings")]
        for heading in headings:
            heading.setFont(scaled_font(1.1, bold=True))
        column(self, headings[0], self.notes, headings[1], self._about_rulings, self.rulings, margin=12)
        use_base_background(self)

        self.notes.typed.connect(self._set_notes)
        self.rulings.chosen.connect(self._set_ruling)
        workspace.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        craft = self._workspace.craft
        self.notes.show_text(craft.design.notes)
        self.rulings.show_options(craft.rulings)
        self._about_rulings.setText(
            "Where the rules can be read two ways, your table decides. The sheet lists what you change."
            if self.rulings.controls
            else "This frame needs none."
        )

    def _set_notes(self, notes: str) -> None:
        self._workspace.edit("notes", edits.replaced(self._workspace.design, notes=notes), merge_key="notes")

    def _with_ruling(self, option: Option, value: object) -> Design:
        return edits.set_option(self._workspace.design, option.key, value, "rulings")

    def _set_ruling(self, option: Option, value: object) -> None:
        self._workspace.edit("ruling", self._with_ruling(option, value), merge_key=merge_key_of(option, "ruling"))
