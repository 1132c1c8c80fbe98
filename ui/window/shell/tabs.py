"""Each open design or scenario has a tab."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QMenu, QTabBar, QToolButton

from ui.window.controls.icons import icon
from ui.window.controls.theme import colours
from ui.window.controls.widgets import without_mnemonic
from ui.window.state.document import BaseDocument
from ui.window.state.workspace import Workspace

_LONGEST_TITLE = 32


class DesignTabs(QTabBar):
    close_requested = Signal(BaseDocument)
    overflow_changed = Signal(bool)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(expanding=False, movable=True, drawBase=False)
        self.setObjectName("designs")
        self._workspace = workspace
        self._shown: object = None
        self.setAccessibleName("Open designs")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.list_button = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        self.list_button.setText("All tabs")
        self.list_button.setMenu(QMenu(self.list_button))
        self.list_button.menu().aboutToShow.connect(self._list)
        self.currentChanged.connect(self._switch)
        self.tabMoved.connect(self._reorder)
        workspace.documents_changed.connect(self._refresh)
        workspace.shown_changed.connect(self._refresh)

    def step(self, by: int) -> None:
        self.setCurrentIndex((self.currentIndex() + by) % self.count())

    def _list(self) -> None:
        menu = self.list_button.menu()
        menu.clear()
        for index in range(self.count()):
            action = menu.addAction(self.tabText(index), partial(self.setCurrentIndex, index))
            action.setCheckable(True)
            action.setChecked(index == self.currentIndex())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A tab's menu acts on the tab on show, so a right click shows it first.
        if event.button() is Qt.MouseButton.RightButton and (index := self.tabAt(event.position().toPoint())) >= 0:
            self.setCurrentIndex(index)
        super().mousePressEvent(event)

    def tabLayoutChange(self) -> None:
        self.overflow_changed.emit(self.sizeHint().width() > self.width())

    def _switch(self, index: int) -> None:
        if self._workspace.tabs[index] is not self._workspace.front:
            self._workspace.switch_to(self._workspace.tabs[index])

    def _reorder(self, source: int, target: int) -> None:
        documents = self._workspace.tabs
        documents.insert(target, documents.pop(source))
        self._workspace.documents_changed.emit()

    def _refresh(self) -> None:
        documents, theme = self._workspace.tabs, colours()
        titles = [document.content.title for document in documents]
        current = documents.index(self._workspace.front)
        if (titles, current, theme) == self._shown:
            return
        self._shown = (titles, current, theme)
        self.blockSignals(True)
        while self.count() > len(titles):
            self.removeTab(self.count() - 1)
        while self.count() < len(titles):
            self._add_tab()
        for index, title in enumerate(titles):
            short = title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1] + "…"
            self.setTabText(index, without_mnemonic(short))
            self._closer(index).setIcon(icon("close", theme.on_accent if index == current else theme.quiet))
        self.setCurrentIndex(current)
        self.blockSignals(False)
        self.tabLayoutChange()

    def _add_tab(self) -> None:
        closer = QToolButton()
        closer.setAccessibleName("Close design")
        closer.setToolTip("Close. It stays in your library.")
        closer.setStyleSheet("border: none; padding: 0; background: transparent")
        closer.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        closer.clicked.connect(partial(self._close, closer))
        self.setTabButton(self.addTab(""), QTabBar.ButtonPosition.RightSide, closer)

    def _closer(self, index: int) -> QToolButton:
        closer = self.tabButton(index, QTabBar.ButtonPosition.RightSide)
        assert isinstance(closer, QToolButton)
        return closer

    def _close(self, closer: QToolButton) -> None:
        index = next(index for index in range(self.count()) if self._closer(index) is closer)
        self.close_requested.emit(self._workspace.tabs[index])
