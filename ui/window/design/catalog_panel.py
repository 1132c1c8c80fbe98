"""The catalog panel searches the parts. A double click, Enter or a drag fits one."""

from collections.abc import Iterator

from PySide6.QtCore import QModelIndex, QSignalBlocker, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QApplication, QCheckBox, QWidget

from catalog.parts import Part
from ui.window.controls.widgets import (
    PAUSE_MS,
    ROOT,
    column,
    debounce_timer,
    label,
    row,
    search_box,
    use_base_background,
)
from ui.window.design.catalog_model import CatalogModel
from ui.window.design.catalog_view import CatalogView
from ui.window.state.workspace import Workspace
from workbench.model.problems import Cause

_FIRST_FILL = 0.02  # seconds, so that the first picture has its what-ifs
_NONE_FITS = "No parts to show."
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class CatalogPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._toggled: dict[str, bool] = {}  # categories that the user has opened or closed
        self.model = CatalogModel(workspace)
        self.search = search_box("Search parts")
        self.only_fits = QCheckBox("Only what fits")
        self.show_all = QCheckBox("Unsuitable parts too")
        self.show_all.setToolTip("Also list the parts that this frame cannot use, or that are not meant for it.")
        self.tree = CatalogView(self.model)
        self._chosen: Part | None = None  # previewed whenever the pointer is on no other
        self._previewing = False
        self._current: Part | None = None  # from before the list was last replaced
        self._sized_for: tuple[str, ...] = ()
        self._empty = label(_NONE_FITS, quiet=True, wrap=True)
        use_base_background(self)
        column(
            self,
            self.search,
            row(self.only_fits, self.show_all, None, spacing=12),
            self._empty,
            self.tree,
            margin=6,
            spacing=4,
        )

        what_ifs = self.model.what_ifs
        what_ifs.wanted = self._wanted
        what_ifs.finished.connect(self._filter_again)
        bar = self.tree.verticalScrollBar()
        for moved in (
            self.model.modelReset,
            self.tree.expanded,
            self.tree.collapsed,
            bar.valueChanged,
            bar.rangeChanged,
        ):
            moved.connect(what_ifs.restart)
        for ended in (workspace.changed, workspace.selection_changed):
            ended.connect(self._end_preview)
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._follow_focus)
        # The columns wait for the what-ifs, and for typing to pause, so that they do not jump about.
        self._sizing = debounce_timer(self, PAUSE_MS, self.tree.size_columns)
        for stale in (what_ifs.finished, self.tree.expanded, self.tree.collapsed):
            stale.connect(lambda: self._sizing.start())
        workspace.changed.connect(self._sizing.stop)
        for listed in (workspace.changed, self.model.modelReset):
            listed.connect(lambda: self.show_all.setVisible(bool(self.model.unsuitable)))
        self.show_all.toggled.connect(self.model.show_unsuitable)
        self.only_fits.toggled.connect(self._filter)
        self.only_fits.toggled.connect(what_ifs.restart)
        self.search.textChanged.connect(self._search)
        self.model.modelAboutToBeReset.connect(self._note_current)
        self.model.modelReset.connect(self._arrange)
        self.tree.hovered.connect(self._preview)
        self.tree.pressed.connect(self._choose)
        self.tree.selectionModel().currentChanged.connect(self._choose)
        self.tree.selectionModel().currentChanged.connect(self._browse)
        self.tree.clicked.connect(self._on_clicked)
        self.tree.doubleClicked.connect(self._fit)
        self.tree.expanded.connect(lambda index: self._remember(index, True))
        self.tree.collapsed.connect(lambda index: self._remember(index, False))
        workspace.cause_revealed.connect(self._reveal)
        workspace.current_changed.connect(self.search.clear)

    def _note_current(self) -> None:
        self._current = self.model.part(self.tree.currentIndex())

    def _arrange(self) -> None:
        searching = bool(self.search.text().strip())
        few = sum(len(parts) for _, parts in self.model.groups) < 24
        self._empty.setVisible(not self.model.groups)
        self.tree.blockSignals(True)
        for group, (key, _) in enumerate(self.model.groups):
            self.tree.setExpanded(self.model.index(group, 0), searching or self._toggled.get(key, few or group == 0))
        # Spanning comes last, because it lays the tree out, and from then on so would each expansion.
        for group in range(len(self.model.groups)):
            self.tree.setFirstColumnSpanned(group, ROOT, True)
        self.tree.blockSignals(False)
        # The list changes when a launcher is fitted, and Enter must still fit another.
        if self._current:
            with QSignalBlocker(selection := self.tree.selectionModel()):
                selection.setCurrentIndex(self.model.index_of(self._current.id), selection.SelectionFlag.NoUpdate)
        if self._sized_for != self.model.columns:
            self._sized_for = self.model.columns
            self.tree.size_columns()
        self._filter_again()

    def _wanted(self) -> Iterator[Part]:
        """A part that is out of sight needs a what-if only to size the columns, or to know whether it is listed."""
        if self.isVisible():
            yield from list(self.tree.parts_in_sight())
            for _, parts in self.model.groups:
                yield from (p for p in parts if self.only_fits.isChecked() or p.id not in self.model.what_ifs.known)

    def showEvent(self, event: QShowEvent) -> None:
        self.model.what_ifs.restart()
        self.model.what_ifs.work(_FIRST_FILL)
        self.tree.size_columns()

    def hideEvent(self, event: QHideEvent) -> None:
        self._end_preview()

    def _filter(self) -> None:
        self._empty.setVisible(not self.tree.show_only(self.only_fits.isChecked()))

    def _filter_again(self) -> None:
        if self.only_fits.isChecked():
            self._filter()

    def _choose(self, index: QModelIndex) -> None:
        self._chosen = self.model.part(index)
        self._preview(None)

    def _preview(self, hovered: Part | None) -> None:
        part = hovered or self._chosen
        if part:
            self._workspace.preview_part(part)
        elif self._previewing:
            self._workspace.end_preview()
        self._previewing = part is not None

    def _end_preview(self) -> None:
        self._choose(ROOT)

    def _follow_focus(self, _old: QWidget | None, new: QWidget | None) -> None:
        if self._chosen and new and not self.isAncestorOf(new):
            self._end_preview()

    def _search(self, text: str) -> None:
        self.model.search(text)
        self._empty.setText(_NONE_FITS if self.model.groups else f"No part matches “{text.strip()[:60]}”.")
        if not self.model.groups:
            self._workspace.part_browsed.emit(None)
        if text.strip() and (match := self._best_match()).isValid():
            self.tree.setCurrentIndex(match)
            if self._chosen is not self.model.part(match):
                self._choose(match)
                self._browse(match)
        else:
            self.tree.selectionModel().reset()
            self._end_preview()

    def _best_match(self) -> QModelIndex:
        matches = (self.model.index_of(part.id) for _, parts in self.model.groups for part in parts)
        return next((match for match in matches if not self.tree.is_hidden(match)), ROOT)

    def _remember(self, index: QModelIndex, expanded: bool) -> None:
        self._toggled[self.model.groups[index.row()][0]] = expanded

    def _browse(self, index: QModelIndex) -> None:
        if part := self.model.part(index):
            self._workspace.part_browsed.emit(part)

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
        self.only_fits.setChecked(False)
        for group, (key, _) in enumerate(self.model.groups):
            if key == cause.key:
                category = self.model.index(group, 0)
                self.tree.setCurrentIndex(self.model.index(0, 0, category))
                self.tree.expand(category)
                self.tree.scrollTo(category, QAbstractItemView.ScrollHint.PositionAtTop)
                self.tree.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handle the keys that the search box and the tree leave unused."""
        current = self.tree.currentIndex()
        if event.key() in _ENTER and current.isValid() and not self.tree.is_hidden(current):
            (self._fit if self.model.part(current) else self._toggle)(current)
            self.search.selectAll()  # so that the next name replaces this one
        elif event.key() == Qt.Key.Key_Down and self.search.hasFocus():
            self.tree.setFocus()
        elif event.key() == Qt.Key.Key_Escape:
            self.search.clear()
            self._end_preview()
            event.ignore()  # the window ends any other preview
        else:
            super().keyPressEvent(event)
