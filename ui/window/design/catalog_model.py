"""The catalog model holds the parts that suit the frame, as a tree of categories, with a what-if for each."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QMimeData, QModelIndex, Qt

from catalog.packs import Pack
from catalog.parts import Part, search_key
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import LEFT, RIGHT, ROOT, Index, tooltip, with_origin_mark
from ui.window.design import dragging
from ui.window.design.what_if_cache import WhatIfCache
from ui.window.state.workspace import Workspace
from workbench.analysis import what_if

_SHORT_LABELS = {"top_speed": "Speed", "depth_limit": "Depth", "weight": "Weight"}
_CATEGORY = Qt.ItemFlag.ItemIsEnabled
_PART = _CATEGORY | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled | Qt.ItemFlag.ItemNeverHasChildren


@lru_cache(maxsize=1024)
def _found_by(pack: Pack, part: Part) -> str:
    names = (part.label, part.name, pack.categories[part.category], *(mod.label for mod in pack.mods(part)))
    return search_key(" ".join(names))


class CatalogModel(QAbstractItemModel):
    """In this model, a part's index has its category's row plus one as its internal id. A category's has 0."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.groups: list[tuple[str, list[Part]]] = []
        self.columns: tuple[str, ...] = ()  # the stats between the name and the verdict
        self.headings: tuple[str, ...] = ("Part", "Fits")
        self.what_ifs = WhatIfCache(workspace, self)
        self._places: dict[str, tuple[int, int]] = {}
        self._words: list[str] = []
        self._shown: object = None
        workspace.changed.connect(self._refresh)

    def search(self, text: str) -> None:
        self._words = search_key(text).split()
        self._refresh()

    def _refresh(self) -> None:
        craft = self._workspace.craft
        packs = (self._workspace.catalog.pack(craft.design.game), craft.design.custom_parts)
        columns = what_if.columns(self._workspace.report)
        headings = ("Part", *map(self._heading, columns), "Fits")
        shown = (packs, craft.rules.categories, headings, self._workspace.display, self._words, colours())
        if shown == self._shown:
            return
        self.beginResetModel()
        self._shown, self.columns, self.headings = shown, columns, headings
        groups = [(key, list(filter(self._matches, craft.pack.rows(key)))) for key in craft.rules.categories]
        self.groups = [(key, parts) for key, parts in groups if parts]
        self._places = {
            part.id: (row, group) for group, (_, parts) in enumerate(self.groups, 1) for row, part in enumerate(parts)
        }
        self.endResetModel()

    def _heading(self, key: str) -> str:
        stat = self._workspace.report.stats[key]
        name, unit = _SHORT_LABELS.get(key, stat.label), self._workspace.display.unit(stat.unit)
        return name if unit == name.lower() else f"{name}\n{unit.removeprefix(f'{name.lower()} ')}".strip()

    def cells(self, part: Part) -> list[str]:
        result, display = self.what_ifs.known.get(part.id), self._workspace.display
        changes = result.changes if result else {}
        texts = (changes[key].text(display) if key in changes else "" for key in self.columns)
        return [with_origin_mark(part.label, [part.origin]), *texts, result.verdict if result else ""]

    def _matches(self, part: Part) -> bool:
        return all(word in _found_by(self._workspace.craft.pack, part) for word in self._words)

    def part(self, index: Index) -> Part | None:
        group = index.internalId() if index.isValid() else 0
        return self.groups[group - 1][1][index.row()] if group else None

    def index_of(self, part_id: str) -> QModelIndex:
        row, group = self._places.get(part_id, (0, 0))
        return self.createIndex(row, 0, group) if group else ROOT

    def index(self, row: int, column: int, parent: Index = ROOT) -> QModelIndex:
        if not (0 <= row < self.rowCount(parent) and 0 <= column < len(self.headings)):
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
        return len(self.headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return RIGHT if section else LEFT
        if role == Qt.ItemDataRole.ToolTipRole and 0 < section <= len(self.columns):
            return "The change that fitting the part would make"
        return self.headings[section] if role == Qt.ItemDataRole.DisplayRole and section < len(self.headings) else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return (_PART if index.internalId() else _CATEGORY) if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        craft, part, column = self._workspace.craft, self.part(index), index.column()
        if not part:
            if role == Qt.ItemDataRole.DisplayRole and not column:
                return craft.pack.categories.get(self.groups[index.row()][0])
            return scaled_font(bold=True) if role == Qt.ItemDataRole.FontRole else None
        if role == Qt.ItemDataRole.DisplayRole:
            return self.cells(part)[column]
        if role == Qt.ItemDataRole.ToolTipRole:
            reasons = [self._workspace.display(reason) for reason in self.what_ifs.now(part).reasons]
            return tooltip(part.label, *(f"Does not fit: {why}" for why in reasons), part.effect, part.note)
        return None

    def mimeTypes(self) -> list[str]:
        return [dragging.PART]

    def mimeData(self, indexes: Sequence[Index]) -> QMimeData:
        part = self.part(indexes[0])
        return dragging.part_data(part) if part else QMimeData()
