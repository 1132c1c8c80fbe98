"""A button on the schematic offers the armour tools. Their code loads when one is used."""

from functools import partial
from typing import Literal

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from ui.window.controls.widgets import tooltip
from ui.window.state.workspace import Workspace
from workbench.model.problems import Cause


class ArmourTools(QPushButton):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__("Armour tools", parent)
        self._workspace = workspace
        menu = QMenu(self)
        self.commands: dict[str, QAction] = {
            "armour-for-depth": menu.addAction("Armour for a &depth…", partial(self._ask, "for_depth")),
            "spend-weight": menu.addAction("&Spend the remaining weight…", partial(self._ask, "spend")),
            "mirror-left": menu.addAction("Mirror &left to right", partial(self._mirror, "left")),
            "mirror-right": menu.addAction("Mirror ri&ght to left", partial(self._mirror, "right")),
        }
        self.setMenu(menu)
        menu.setToolTipsVisible(True)
        menu.aboutToShow.connect(self.offer)
        workspace.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.setVisible(bool(self._workspace.craft.rules.faces))

    def offer(self) -> None:
        """Disable the tools that do not apply, with a tooltip that says why. Call this before a menu shows them."""
        from workbench.analysis.armour import ArmourTool, unavailable_reason

        tools = (ArmourTool.FOR_DEPTH, ArmourTool.SPEND, ArmourTool.MIRROR, ArmourTool.MIRROR)
        for action, tool in zip(self.commands.values(), tools, strict=True):
            reason = unavailable_reason(self._workspace.report, tool) or ""
            action.setEnabled(not reason)
            action.setToolTip(tooltip(reason))

    def _ask(self, name: str) -> None:
        from ui.window.design.armour_popover import DepthPopover, SpendPopover
        from workbench.analysis.armour import ArmourTool

        tool, workspace = ArmourTool(name), self._workspace
        workspace.reveal(Cause("face"))
        (DepthPopover if tool is ArmourTool.FOR_DEPTH else SpendPopover)(workspace, self).pop_up()

    def _mirror(self, source: Literal["left", "right"]) -> None:
        from workbench.analysis.armour import mirror
        from workbench.analysis.search_space import AnalysisError

        workspace = self._workspace
        try:
            workspace.edit("mirror armour", mirror(workspace.report, source))
        except AnalysisError as error:
            workspace.show_notice(f"{workspace.display(error.reason)}.")
