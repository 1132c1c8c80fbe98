"""These popovers serve the armour tools that need a number. Each previews its answer as the number is typed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QWidget

from catalog.measures import read_measure
from catalog.units import Real
from ui.window.controls.choice import ComboBox
from ui.window.controls.measure_field import MeasureField
from ui.window.controls.widgets import button, column, heading, label, labelled, row
from ui.window.state.workspace import Workspace
from ui.window.stats.stat_widget import BECOMES
from workbench.analysis import armour
from workbench.analysis.search_space import AnalysisError
from workbench.model.design import Design
from workbench.model.options import Number


class ArmourPopover(QFrame):
    title = ""

    def __init__(self, workspace: Workspace, below: QWidget, stat: str, step: int, blank: str) -> None:
        """Build a popover whose field takes a measure of the same kind as `stat`."""
        super().__init__(below.window(), Qt.WindowType.Popup)
        self.setObjectName("popover")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._workspace, self._below, self._unit = workspace, below, workspace.report.stats[stat].unit
        self._answer: Design | None = None
        self.measure: Real | None = None
        self.field = MeasureField(Number(self._unit, step=step), blank)
        self.field.show_value(None, workspace.display)
        self.result = label(wrap=True)
        self.result.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.result.setMinimumHeight(3 * self.fontMetrics().height())
        self.apply = button("Add the armour", self._apply)
        self.apply.setDefault(True)
        self._form = column(self, heading(self.title), margin=12)
        self.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 52)
        self.field.chosen.connect(self._set_measure)
        self.field.refused.connect(lambda fault: self._offer(None, fault))

    def answer(self) -> Design:
        raise NotImplementedError

    def pop_up(self) -> None:
        self._form.addWidget(self.result)
        self._form.addWidget(row(None, button("Cancel", self.close), self.apply))
        self.work_out()
        corner, window = self._below.mapToGlobal(self._below.rect().bottomLeft()), self._below.window()
        self.move(corner.x(), min(corner.y(), window.geometry().bottom() - self.height()))
        self.show()
        self.field.setFocus()

    def _set_measure(self, stored: object) -> None:
        self.measure = None if stored is None else read_measure(stored, self._unit)
        self.field.show_value(self.measure, self._workspace.display)
        self.work_out()

    def work_out(self) -> None:
        try:
            design = self.answer()
        except AnalysisError as error:
            self._offer(None, f"{self._workspace.display(error.reason)}.")
            return
        faces = [(face, old, design.armour.get(face, 0)) for face, old in self._workspace.craft.armour.items()]
        changes = [f"{face.capitalize()} {old} {BECOMES} {new}" for face, old, new in faces if old != new]
        self._offer(design, ", ".join(change.replace(" ", "\N{NO-BREAK SPACE}") for change in changes))

    def _offer(self, design: Design | None, words: str) -> None:
        self._answer = design
        self.result.setText(words)
        self.apply.setEnabled(design is not None)
        self.resize(self.width(), self._form.totalHeightForWidth(self.width()))
        self._workspace.preview(lambda: design or self._workspace.design)

    def _apply(self) -> None:
        if design := self._answer:
            self.close()
            self._workspace.edit(self.title.lower(), design)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif (focused := self.focusWidget()) is not self.apply and isinstance(focused, type(self.apply)):
            focused.click()
        else:
            self._apply()

    def hideEvent(self, event: QHideEvent) -> None:
        self.field.blockSignals(True)  # losing the focus would start another preview
        self._workspace.end_preview()
        # A popup keeps the button from hearing that the pointer has left it.
        self._below.setAttribute(Qt.WidgetAttribute.WA_UnderMouse, False)
        self._below.update()


class DepthPopover(ArmourPopover):
    title = "Armour for a depth"

    def __init__(self, workspace: Workspace, below: QWidget) -> None:
        super().__init__(workspace, below, "depth_limit", 500, "")
        self._form.addWidget(labelled("Depth", self.field, spread=True))

    def answer(self) -> Design:
        if self.measure is None:
            raise AnalysisError("Type a depth in any unit, such as 2,000 m")
        return armour.for_depth(self._workspace.report, self.measure)


class SpendPopover(ArmourPopover):
    title = "Spend the remaining weight"

    def __init__(self, workspace: Workspace, below: QWidget) -> None:
        super().__init__(workspace, below, "top_speed", 5, "any")
        self.spread = ComboBox()
        self.spread.offer({False: "Evenly", True: "Front-heavy"}, False)
        kept = workspace.report.stats.get(workspace.craft.rules.lowered_by_armour)
        self.keep_other_stat = QCheckBox(f"Keep the present {kept.label.lower()}" if kept else "")
        self.keep_other_stat.setChecked(True)
        self._form.addWidget(labelled("Spread", self.spread, spread=True))
        self._form.addWidget(labelled("Least top speed", self.field, spread=True))
        self._form.addWidget(self.keep_other_stat)
        self.keep_other_stat.setVisible(bool(kept and kept.value is not None))
        self.spread.activated.connect(self.work_out)
        self.keep_other_stat.toggled.connect(self.work_out)

    def answer(self) -> Design:
        return armour.spend_weight(
            self._workspace.report,
            front_heavy=self.spread.value,
            keep_other_stat=self.keep_other_stat.isChecked(),
            min_speed=self.measure,
        )
