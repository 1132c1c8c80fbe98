"""The unit editor sets the count, the crew, the skills and the side of the selected unit."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSpinBox, QWidget

from ui.window.controls.choice import ComboBox
from ui.window.controls.option_form import merge_key_of
from ui.window.controls.text_fields import TextField
from ui.window.controls.widgets import button, column, label, labelled, row, share_shortcuts, use_base_background
from ui.window.scenario.override_form import OverrideForm
from ui.window.state.autosaver import Autosaver
from ui.window.state.document import ScenarioDocument
from workbench.model.design import Address
from workbench.model.edits import replaced, with_setting
from workbench.model.options import Option
from workbench.scenarios import edits
from workbench.scenarios.scenario import MOST_OF_A_UNIT, Unit
from workbench.scenarios.settings import skills_of


class UnitEditor(QWidget):
    def __init__(self, autosaver: Autosaver) -> None:
        super().__init__()
        self._autosaver, self._workspace = autosaver, autosaver.workspace
        self._address: Address = ()
        self._unit: Unit | None = None
        self.count, self.side = QSpinBox(minimum=1, maximum=MOST_OF_A_UNIT), ComboBox(16)
        share_shortcuts(self.count)
        self.crew = TextField("Crew", "Crew: Ann, Bo; Cy, Di")
        self.crew.setToolTip("Put commas between names, and semicolons between the crews of the copies.")
        self.skills = OverrideForm(self._workspace)
        self.edit, self.remove = button("Edit the design", self.edit_design), button("Remove", self.remove_unit)
        self.duplicate = button("Duplicate", self._duplicate)
        self.duplicate.setToolTip("Add a line of the same design, for a crew with other skills.")
        self._controls = row(
            labelled("Number", self.count),
            self.crew,
            labelled("Side", self.side),
            self.edit,
            self.duplicate,
            self.remove,
        )
        self._hint = label(
            "Add a design from the list, or drag it to a side. Select a unit to set its crew.", quiet=True
        )
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._hint.setMinimumSize(1, self._controls.sizeHint().height())
        column(self, self._hint, self._controls, self.skills, margin=8, spacing=4)
        use_base_background(self)

        self.count.valueChanged.connect(lambda count: self._set("number", ("count",), count=count))
        self.crew.textEdited.connect(lambda crew: self._set("crew", ("crew",), crew=crew))
        self.skills.chosen.connect(self._set_skill)
        self.side.activated.connect(self._move)

    def show_unit(self, document: ScenarioDocument) -> None:
        self._address, self._unit = document.selection, None
        each = document.report.sides[self._address[0]].units[self._address[1]] if len(self._address) > 1 else None
        self._hint.setVisible(not each)
        self._controls.setVisible(bool(each))
        self.skills.setVisible(bool(each and each.report.craft.rules.skills))
        if each:
            if self.count.value() != each.unit.count:
                self.count.setValue(each.unit.count)
            self.crew.show_text(each.unit.crew)
            self.side.offer({n: side.title for n, side in enumerate(document.report.sides)}, self._address[0])
            self.skills.show_options(skills_of(each.unit, each.report.craft.rules))
            self._unit = each.unit

    def _set(self, label: str, merge_key: tuple[object, ...] | None, **fields: Any) -> None:
        if self._unit:
            address = self._address
            change = partial(edits.set_unit, address=address, **fields)
            self._workspace.edit_scenario(label, change, merge_key and (*merge_key, address))

    def _set_skill(self, option: Option, value: object) -> None:
        if self._unit:
            self._set("skill", merge_key_of(option), skills=with_setting(self._unit.skills, option.key, value))

    def _move(self) -> None:
        self._workspace.edit_scenario(
            "move unit", partial(edits.move_unit, address=self._address, side=self.side.value)
        )

    def _duplicate(self) -> None:
        if self._unit:
            unit = replaced(self._unit, count=1, crew="")
            self._workspace.edit_scenario(
                "duplicate unit", partial(edits.add_unit, side=self._address[0], unit=unit, apart=True)
            )

    def remove_unit(self) -> None:
        if self._unit:
            self._workspace.edit_scenario(
                f"remove {self._unit.design.title}", partial(edits.remove_unit, address=self._address)
            )

    def edit_design(self) -> None:
        if self._unit:
            self._autosaver.open_unit(self._unit)
