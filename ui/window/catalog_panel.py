"""The searchable catalog. Double-click, Enter or a drag fits a part."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTreeView, QWidget

from ui.window.catalog_model import CatalogModel
from ui.window.widgets import column, label, on_panel, search_box
from ui.window.workspace import Workspace
from workbench.report import Cause

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class CatalogPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._toggled: dict[str, bool] = {}  # categories that the user has opened or closed
        self.model = CatalogModel(workspace)
        self.search = search_box("Search parts")
        self.tree = QTreeView(uniformRowHeights=True, indentation=12)
        self.tree.setFrameShape(QFrame.Shape.NoFrame)
        self.tree.setAccessibleName("Catalog")
        self.tree.setModel(self.model)
        self.tree.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.tree.setExpandsOnDoubleClick(False)
        self.tree.header().setStretchLastSection(False)
        self._empty = label("No parts to show.", quiet=True)
        on_panel(self)
        column(self, self.search, self._empty, self.tree, margin=6, spacing=4)

        self.search.textChanged.connect(self._search)
        self.model.modelReset.connect(self._arrange)
        self.tree.selectionModel().currentChanged.connect(self._browse)
        self.tree.clicked.connect(self._on_clicked)
        self.tree.doubleClicked.connect(self._fit)
        self.tree.expanded.connect(lambda index: self._remember(index, True))
        self.tree.collapsed.connect(lambda index: self._remember(index, False))
        workspace.revealed.connect(self._reveal)

    def _arrange(self) -> None:
        searching, header = bool(self.search.text().strip()), self.tree.header()
        few = sum(len(parts) for _, parts in self.model.groups) < 24
        self._empty.setVisible(not self.model.groups)
        self.tree.blockSignals(True)
        for row, (key, _) in enumerate(self.model.groups):
            self.tree.setFirstColumnSpanned(row, QModelIndex(), True)
            self.tree.setExpanded(
                self.model.index(row, 0), searching or self._toggled.get(key, few or row == 0)
            )
        self.tree.blockSignals(False)
        digit = self.fontMetrics().horizontalAdvance("0")
        header.setMinimumSectionSize(digit)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for section in range(1, header.count()):
            header.resizeSection(section, (9 if section == 1 else 7) * digit + 2)

    def _search(self, text: str) -> None:
        self.model.search(text)
        if text.strip() and self.model.groups:
            self.tree.setCurrentIndex(self._best_match())

    def _best_match(self) -> QModelIndex:
        named = self.model.index_of(getattr(self._workspace.craft.pack.find(self.search.text()), "id", ""))
        return named if named.isValid() else self.model.index(0, 0, self.model.index(0, 0))

    def _remember(self, index: QModelIndex, expanded: bool) -> None:
        self._toggled[self.model.groups[index.row()][0]] = expanded

    def _browse(self, index: QModelIndex) -> None:
        if part := self.model.part(index):
            self._workspace.browsed.emit(part)

    def _on_clicked(self, index: QModelIndex) -> None:
        if self.model.part(index):
            self._browse(index)
        else:
            self._toggle(index)

    def _toggle(self, index: QModelIndex) -> None:
        category = index.siblingAtColumn(0)
        self.tree.setExpanded(category, not self.tree.isExpanded(category))

    def _fit(self, index: QModelIndex) -> None:
        if part := self.model.part(index):
            self._workspace.fit(part)

    def _reveal(self, cause: Cause) -> None:
        if cause.kind != "category":
            return
        self.search.clear()
        for row, (key, _) in enumerate(self.model.groups):
            if key == cause.key:
                category = self.model.index(row, 0)
                self.tree.setCurrentIndex(self.model.index(0, 0, category))
                self.tree.expand(category)
                self.tree.scrollTo(category, QAbstractItemView.ScrollHint.PositionAtTop)
                self.tree.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that the search box and the tree leave unused."""
        current = self.tree.currentIndex()
        if event.key() in _ENTER and current.isValid():
            (self._fit if self.model.part(current) else self._toggle)(current)
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.tree.setFocus()
        elif event.key() == Qt.Key.Key_Escape:
            self.search.clear()
        else:
            super().keyPressEvent(event)
