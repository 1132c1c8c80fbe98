"""An override form sets options over the designs' own. A blank leaves each design as it is."""

from typing import Any

from ui.window.controls.choice import ComboBox
from ui.window.controls.option_form import OptionForm
from workbench.model.options import CatalogRow, OneOf, Option, Switch


class OverrideForm(OptionForm):
    blank = "as designed"

    def _applies(self, option: Option) -> bool:
        return True

    def _offer(self, control: ComboBox, option: Option, value: Any) -> None:
        labels: dict[Any, str] = {None: self.blank.capitalize()}
        if isinstance(option.kind, Switch):
            labels |= {True: "Yes", False: "No"}
        elif isinstance(option.kind, OneOf):
            labels |= option.kind.labels
        elif isinstance(option.kind, CatalogRow) and (document := self._workspace.scenario):
            labels |= {row.id: row.label for row in document.report.pack.rows(option.kind.category)}
        elif value is not None:
            labels[value] = str(value)
        control.offer(labels, value)
