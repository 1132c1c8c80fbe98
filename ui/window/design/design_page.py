"""The Design page shows a craft's frame and options, its schematic, and what is fitted."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QWidget

from catalog.display import Text, join_text
from ui.window.controls.choice import ComboBox
from ui.window.controls.option_form import OptionForm, merge_key_of
from ui.window.controls.widgets import column, labelled, scrolling, use_base_background, with_origin_mark
from ui.window.design.fitted_view import FittedView
from ui.window.design.schematic import SchematicView
from ui.window.state.workspace import Workspace
from workbench.model import edits
from workbench.model.design import Design
from workbench.model.fitting import change_frame
from workbench.model.options import Option
from workbench.model.problems import Cause

_LEAST_HEAD = 70


class DesignPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._head_frame: object = None  # the frame whose options the head last made room for
        self.frame = ComboBox(most_letters=28)
        self.options = OptionForm(workspace, self._with_option)
        self.options.rows.addWidget(labelled("Frame", self.frame))
        self.schematic = SchematicView(workspace)
        self.armour_tools = self.schematic.tools
        self.fitted = FittedView(workspace)
        self.splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self.splitter.setObjectName("design")
        self.splitter.addWidget(self.schematic)
        self.splitter.addWidget(self.fitted)
        self.splitter.setSizes([5400, 4600])
        head = QWidget()
        column(head, self.options, margin=7)
        self._head, self._head_area = head, scrolling(head)
        head.installEventFilter(self)
        column(self, self._head_area, spacing=0).addWidget(self.splitter, 1)
        use_base_background(self)

        self.frame.activated.connect(self._set_frame)
        self.frame.preview_with(workspace, lambda frame: self._with_frame(frame)[0])
        self.options.chosen.connect(self._set_option)
        workspace.changed.connect(self._refresh)
        workspace.cause_revealed.connect(self._reveal)

    def minimumSizeHint(self) -> QSize:
        return self.splitter.minimumSizeHint() + QSize(0, _LEAST_HEAD)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_head()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.LayoutRequest:
            self._fit_head()
        return False

    def _fit_head(self) -> None:
        """The options scroll only if the window is too short for them, the drawing and a few fitted parts."""
        spare = self.height() - self.splitter.minimumSizeHint().height()
        height = min(self._head.heightForWidth(self.width()), max(spare, _LEAST_HEAD))
        if height != self._head_area.maximumHeight() and (layout := self.layout()):
            self._head_area.setFixedHeight(height)
            layout.activate()  # now, or the page would be painted before the room has changed

    def _refresh(self) -> None:
        craft = self._workspace.craft
        frames = {frame.id: with_origin_mark(frame.label, [frame.origin]) for frame in craft.pack.rows("frame")}
        self.frame.offer(frames, craft.frame.id)
        self.options.show_options(craft.options)
        if craft.frame is not self._head_frame:
            self._head_frame = craft.frame
            self._fit_head()

    def _with_frame(self, frame: str) -> tuple[Design, list[Text]]:
        workspace = self._workspace
        return change_frame(workspace.report, workspace.craft.pack.parts[frame], workspace.catalog)

    def _set_frame(self) -> None:
        design, changes = self._with_frame(self.frame.value)
        self._workspace.edit("frame", design)
        if changes:
            told = self._workspace.display(join_text(changes, "; "))
            self._workspace.show_notice(f"To keep the craft legal, these changes came with the frame: {told}.")

    def _with_option(self, option: Option, value: object) -> Design:
        return edits.set_option(self._workspace.design, option.key, value)

    def _set_option(self, option: Option, value: object) -> None:
        self._workspace.edit(option.label.lower(), self._with_option(option, value), merge_key=merge_key_of(option))

    def _reveal(self, cause: Cause) -> None:
        if cause.kind == "option":
            self.options.focus(cause.key)
        elif cause.kind == "frame":
            self.frame.setFocus()
