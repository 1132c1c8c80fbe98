"""A combo box lists values, and can preview each one as it is highlighted."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSize
from PySide6.QtWidgets import QComboBox

from ui.window.state.workspace import Workspace
from workbench.model.design import Design


class _ListPreviewer(QObject):
    def __init__(self, choice: "ComboBox", workspace: Workspace, would_be: Callable[[Any], Design]) -> None:
        super().__init__(choice)
        self._choice, self._workspace, self._would_be = choice, workspace, would_be
        choice.highlighted.connect(self._preview)

    def _preview(self, index: int) -> None:
        if (view := self._choice.view()).isVisible():
            view.installEventFilter(self)
            self._workspace.preview(lambda: self._would_be(self._choice.value_at(index)))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Hide:
            watched.removeEventFilter(self)
            self._workspace.end_preview()
        return False


class ComboBox(QComboBox):
    def __init__(self, most_letters: int = 22) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents, maxVisibleItems=26)
        self._labels: list[tuple[Any, str]] = []
        self._most_letters = most_letters

    def sizeHint(self) -> QSize:
        # One long choice should not push the other controls onto another row.
        widest = self.fontMetrics().horizontalAdvance("0") * self._most_letters
        return super().sizeHint().boundedTo(QSize(widest, widest))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def showPopup(self) -> None:
        self.view().setMinimumWidth(super().sizeHint().width())
        super().showPopup()

    @property
    def value(self) -> Any:
        return self.value_at(self.currentIndex())

    def value_at(self, index: int) -> Any:
        return self._labels[index][0]

    def preview_with(self, workspace: Workspace, would_be: Callable[[Any], Design]) -> None:
        """While the list is open, preview the design that its highlighted value would give."""
        _ListPreviewer(self, workspace, would_be)

    def offer(self, labels: Mapping[Any, str], current: Any) -> None:
        offered: list[tuple[Any, str]] = list(labels.items())
        if current not in labels:
            offered.append((current, f"{str(current)[:30]} (unknown)"))
        if offered != self._labels:
            self._labels = offered
            self.clear()
            self.addItems([text for _, text in offered])
        self.setCurrentIndex([value for value, _ in offered].index(current))
