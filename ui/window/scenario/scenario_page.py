"""The scenario page has the designs to add and the shared settings on the left, and the sides next to each other."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QTabWidget, QWidget

from ui.window.controls.icons import icon, verdict_look
from ui.window.controls.option_form import merge_key_of
from ui.window.controls.text_fields import NotesField, title_field
from ui.window.controls.widgets import button, column, heading, label, row, scrolling, tooltip, use_base_background
from ui.window.files.file_actions import FileActions
from ui.window.scenario.design_picker import DesignPicker
from ui.window.scenario.override_form import OverrideForm
from ui.window.scenario.side_panel import SidePanel
from ui.window.scenario.unit_editor import UnitEditor
from ui.window.state.autosaver import Autosaver
from ui.window.state.document import ScenarioDocument
from workbench.model.design import Address
from workbench.model.edits import replaced, with_setting
from workbench.model.options import Option
from workbench.scenarios import edits
from workbench.scenarios.scenario import Scenario
from workbench.scenarios.settings import SettingGroup, shared_settings

_MOST_PROBLEMS = 20


class ScenarioPage(QWidget):
    def __init__(self, autosaver: Autosaver, file_actions: FileActions) -> None:
        super().__init__()
        self._workspace = workspace = autosaver.workspace
        self._file_actions = file_actions
        self._listed_for: ScenarioDocument | None = None
        self._shown_problems: object = None
        self.sides: list[SidePanel] = []
        self.picker, self.unit = DesignPicker(autosaver), UnitEditor(autosaver)
        self.forms: dict[SettingGroup, OverrideForm] = {
            "options": OverrideForm(workspace, listed=True),
            "rulings": OverrideForm(workspace, listed=True),
        }
        self.notes = NotesField("What is at stake, and who knows what. Printed only on the referee's page.")
        self.name = title_field("The scenario's name", 1.35)
        self._badge, self.verdict = QLabel(), label(wrap=True)
        self.verdict.setMinimumWidth(1)
        self.add_side = button("Add a &side", lambda: workspace.edit_scenario("add side", _with_another_side))
        self._lay_out()

        self.name.textEdited.connect(partial(self._set, "name"))
        self.notes.typed.connect(partial(self._set, "notes"))
        for group, form in self.forms.items():
            form.chosen.connect(partial(self._share, group))
        workspace.shown_changed.connect(self._refresh)

    def _lay_out(self) -> None:
        shared, self._rulings = QWidget(), heading("Rulings")
        about = label("These lie over every unit, and leave the designs as they are.", quiet=True, wrap=True)
        column(shared, about, self.forms["options"], self._rulings, self.forms["rulings"], margin=8).addStretch()
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.setAccessibleName("Designs, shared settings and notes")
        for title, page in (("Library", self.picker), ("Shared settings", scrolling(shared)), ("Notes", self.notes)):
            self.tabs.addTab(page, title)
        self.tabs.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 46)

        head, sides, right = QWidget(), QWidget(), QWidget()
        line = QHBoxLayout(head)
        line.setContentsMargins(8, 4, 8, 4)
        for widget, stretch in ((self.name, 2), (self._badge, 0), (self.verdict, 3), (self.add_side, 0)):
            line.addWidget(widget, stretch)
        use_base_background(head)
        self._across = QHBoxLayout(sides)
        self._across.setContentsMargins(0, 0, 0, 0)
        area = scrolling(sides)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        sides.setBackgroundRole(self.backgroundRole())
        column(right, head, area, self.unit).setStretch(1, 1)
        column(self, row(self.tabs, right))

    def showEvent(self, event: QShowEvent) -> None:
        self._listed_for = None
        self._refresh()

    def _refresh(self) -> None:
        document = self._workspace.scenario
        if not (document and self.isVisible()):
            return
        scenario = document.scenario
        self.picker.show_scenario(document)
        if document is not self._listed_for:
            self._listed_for = document
            self.picker.list_designs(scenario.game)
        self.name.show_text(scenario.name)
        self.notes.show_text(scenario.notes)
        for group, form in self.forms.items():
            form.show_options(shared_settings(scenario, group))
        self._rulings.setVisible(bool(self.forms["rulings"].controls))
        while len(self.sides) < len(scenario.sides):
            self._add_panel()
        for number, panel in enumerate(self.sides):
            if number < len(scenario.sides):
                panel.show_side(document)
            panel.setVisible(number < len(scenario.sides))
        self.unit.show_unit(document)
        self._show_problems(document)

    def _add_panel(self) -> None:
        panel = SidePanel(self._workspace, len(self.sides))
        panel.designs_dropped.connect(self.picker.add_designs)
        panel.print_requested.connect(self._file_actions.ask_print)
        panel.edit_requested.connect(self.unit.edit_design)
        self.sides.append(panel)
        self._across.addWidget(panel, 1)

    def _show_problems(self, document: ScenarioDocument) -> None:
        report, display = document.report, self._workspace.display
        problems, more = report.problems[:_MOST_PROBLEMS], len(report.problems) - 1
        shown = (report.pack.name, report.verdict.label, verdict_look(report.verdict), display, problems, more)
        if shown != self._shown_problems:
            self._shown_problems, messages = shown, [display(each.message) for each in problems]
            first = f". {messages[0][:200]}" + f", and {more:,} more" * bool(more) if messages else ""
            self.verdict.setText(f"{report.pack.name} · {report.verdict.label}{first}")
            self.verdict.setToolTip(tooltip(*messages))
            self._badge.setPixmap(icon(*verdict_look(report.verdict)).pixmap(20))

    def _set(self, field: str, text: str) -> None:
        self._workspace.edit_scenario(field, lambda scenario: replaced(scenario, **{field: text}), merge_key=field)

    def _share(self, group: SettingGroup, option: Option, value: object) -> None:
        def change(scenario: Scenario) -> Scenario:
            return replaced(scenario, **{group: with_setting(getattr(scenario, group), option.key, value)})

        self._workspace.edit_scenario(option.label.lower(), change, merge_key_of(option, group))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        in_table = any(panel.table.hasFocus() for panel in self.sides)
        if in_table and event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.unit.remove_unit()
        elif in_table and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.unit.edit_design()
        else:
            super().keyPressEvent(event)


def _with_another_side(scenario: Scenario) -> tuple[Scenario, Address]:
    return edits.add_side(scenario), (len(scenario.sides),)
