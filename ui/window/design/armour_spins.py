"""Each face has a spin box for its armour."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QSpinBox, QWidget

from ui.window.controls.widgets import share_shortcuts
from ui.window.state.workspace import Workspace
from workbench.model import edits
from workbench.model.design import LARGEST_COUNT
from workbench.model.problems import Cause

_LIMITING = "This face has the least armour, so it sets the depth limit."


class ArmourSpins(QObject):
    """The armour spin boxes are children of `host`, which places them."""

    def __init__(self, workspace: Workspace, host: QWidget) -> None:
        super().__init__(host)
        self._workspace, self._host = workspace, host
        self.by_face: dict[str, QSpinBox] = {}
        self._resting: dict[str, QSpinBox] = {}  # of faces that this craft lacks
        workspace.cause_revealed.connect(self._reveal)

    def refresh(self) -> None:
        report = self._workspace.report
        for face in self.by_face.keys() - report.craft.armour.keys():
            self._resting[face] = self.by_face.pop(face)
            self._resting[face].hide()
        for face, points in report.craft.armour.items():
            spin = self.by_face.get(face) or self._add(face)
            if spin.value() != points:
                spin.blockSignals(True)
                spin.setValue(points)
                spin.blockSignals(False)
            if spin.toolTip() != (tip := _LIMITING if face in report.limiting_faces else ""):
                spin.setToolTip(tip)

    def _add(self, face: str) -> QSpinBox:
        spin = self.by_face[face] = self._resting.pop(face) if face in self._resting else self._make(face)
        spin.show()
        return spin

    def _make(self, face: str) -> QSpinBox:
        spin = QSpinBox(self._host, maximum=LARGEST_COUNT)
        spin.setAccelerated(True)
        spin.setAccessibleName(f"{face.capitalize()} armour")
        spin.setAlignment(Qt.AlignmentFlag.AlignCenter)
        spin.valueChanged.connect(lambda points: self._set(face, points))
        share_shortcuts(spin)
        return spin

    def _set(self, face: str, points: int) -> None:
        if face in self.by_face:  # one that is being hidden may still finish what was typed in it
            design = edits.set_armour(self._workspace.design, face, points)
            self._workspace.edit(f"{face} armour", design, merge_key=("armour", face))

    def _reveal(self, cause: Cause) -> None:
        if cause.kind == "face" and cause.key in self.by_face:
            self.by_face[cause.key].setFocus(Qt.FocusReason.TabFocusReason)
