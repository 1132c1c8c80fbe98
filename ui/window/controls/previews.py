"""A control can preview what it would do while the pointer or the keyboard focus is on it."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QWidget

from ui.window.state.workspace import Workspace
from workbench.model.design import Design

_BY_KEY = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_ENDINGS = (QEvent.Type.Leave, QEvent.Type.FocusOut, QEvent.Type.Hide)


def _by_key(event: QEvent) -> bool:
    return isinstance(event, QFocusEvent) and event.reason() in _BY_KEY


class PreviewOnHover(QObject):
    """This filter previews a design on hover or focus. An edit ends the preview until either comes back."""

    def __init__(self, workspace: Workspace, would_be: Callable[[], Design], *widgets: QWidget) -> None:
        super().__init__(widgets[0])
        self._workspace, self._would_be, self._showing = workspace, would_be, False
        for widget in widgets:
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind is QEvent.Type.Enter or (kind is QEvent.Type.FocusIn and _by_key(event)):
            self._showing = True
            self._workspace.preview(self._would_be)
        elif kind in _ENDINGS and self._showing:
            self._showing = False
            self._workspace.end_preview()
        return False
