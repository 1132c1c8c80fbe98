"""The parts that suit the current frame, as a tree of categories."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QMimeData, QModelIndex, Qt
from PySide6.QtGui import QColor

from catalog.parts import Part, searchable
from ui.window import dragging
from ui.window.fitted_model import figure_text, heading
from ui.window.theme import colours, scaled_font
from ui.window.widgets import LEFT, RIGHT, ROOT, Index, marked, tooltip
from ui.window.workspace import Workspace

_Role = Qt.ItemDataRole
_CATEGORY = Qt.ItemFlag.ItemIsEnabled
_PART = (
    _CATEGORY
    | Qt.ItemFlag.ItemIsSelectable
    | Qt.ItemFlag.ItemIsDragEnabled
    | Qt.ItemFlag.ItemNeverHasChildren
)


class CatalogModel(QAbstractItemModel):
    """A part's index carries its category's row, plus one; a category's carries 0."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.groups: list[tuple[str, list[Part]]] = []
        self._columns: tuple[str, ...] = ()
        self._words: list[str] = []
        self._shown: object = None
        workspace.changed.connect(self._refresh)

    def search(self, text: str) -> None:
        self._words = searchable(text).split()
        self._refresh()

    def _refresh(self) -> None:
        craft = self._workspace.craft
        packs = (self._workspace.catalog.pack(craft.design.game), craft.design.custom_parts)
        shown = (packs, craft.frame.id, self._workspace.display, self._words, colours())
        if shown == self._shown:
            return
        self.beginResetModel()
        self._shown, self._columns = shown, craft.pack.bill
        groups = [(key, list(filter(self._matches, craft.pack.rows(key)))) for key in craft.rules.categories]
        self.groups = [(key, parts) for key, parts in groups if parts]
        self.endResetModel()

    def _matches(self, part: Part) -> bool:
        if not self._words:
            return True
        pack = self._workspace.craft.pack
        names = (
            part.label,
            part.name,
            pack.categories[part.category],
            *(mod.label for mod in pack.mods(part)),
        )
        text = searchable(" ".join(names))
        return all(word in text for word in self._words)

    def part(self, index: Index) -> Part | None:
        group = index.internalId() if index.isValid() else 0
        return self.groups[group - 1][1][index.row()] if group else None

    def index_of(self, part_id: str) -> QModelIndex:
        for group, (_, parts) in enumerate(self.groups):
            for row, part in enumerate(parts):
                if part.id == part_id:
                    return self.createIndex(row, 0, group + 1)
        return ROOT

    def index(self, row: int, column: int, parent: Index = ROOT) -> QModelIndex:
        if not (0 <= row < self.rowCount(parent) and 0 <= column <= len(self._columns)):
            return ROOT
        return self.createIndex(row, column, parent.row() + 1)

    def parent(self, index: Index = ROOT) -> QModelIndex:  # type: ignore[override]
        group = index.internalId() if index.isValid() else 0
        return self.createIndex(group - 1, 0, 0) if group else ROOT

    def rowCount(self, parent: Index = ROOT) -> int:
        if not parent.isValid():
            return len(self.groups)
        return 0 if parent.internalId() or parent.column() else len(self.groups[parent.row()][1])

    def columnCount(self, parent: Index = ROOT) -> int:
        return 1 + len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.TextAlignmentRole:
            return RIGHT if section else LEFT
        if role != _Role.DisplayRole or section > len(self._columns):
            return None
        return heading(self._workspace, self._columns[section - 1]) if section else "Part"

    def flags(self, index: Index) -> Qt.ItemFlag:
        return (_PART if index.internalId() else _CATEGORY) if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        craft, part, column = self._workspace.craft, self.part(index), index.column()
        if not part:
            if role == _Role.DisplayRole and not column:
                return craft.pack.categories.get(self.groups[index.row()][0])
            return scaled_font(bold=True) if role == _Role.FontRole else None
        display = self._workspace.display
        if role == _Role.DisplayRole:
            if column:
                return figure_text(display, craft.pack.measure(part, self._columns[column - 1]))
            return marked(part.label, [part.origin])
        if role == _Role.TextAlignmentRole:
            return RIGHT if column else LEFT
        if role == _Role.ForegroundRole and craft.rules.forbids(craft, part):
            return QColor(colours().quiet)
        if role == _Role.FontRole and craft.rules.forbids(craft, part):
            font = scaled_font()
            font.setStrikeOut(True)
            return font
        if role == _Role.ToolTipRole:
            return tooltip(
                part.label, display(craft.rules.forbids(craft, part) or ""), part.effect, part.note
            )
        return None

    def mimeTypes(self) -> list[str]:
        return [dragging.PART]

    def mimeData(self, indexes: Sequence[Index]) -> QMimeData:
        part = self.part(indexes[0])
        return dragging.part_data(part) if part else QMimeData()
