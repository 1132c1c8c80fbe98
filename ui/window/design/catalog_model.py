"""The catalog model holds the parts that suit the frame, as a tree of categories, with a what-if for each."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QMimeData, QModelIndex, Qt

from catalog.parts import Part, search_key
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import LEFT, PAUSE_MS, RIGHT, ROOT, Index, debounce_timer, tooltip, with_origin_mark
from ui.window.design import dragging
from ui.window.design.fitted_model import heading
from ui.window.design.what_if_cache import WhatIfCache
from ui.window.state.workspace import Workspace
from workbench.analysis import what_if
from workbench.model.craft import CatalogCell, Craft

_SHORT_LABELS = {"top_speed": "Speed", "depth_limit": "Depth", "battle_value": "BV", "name": "Part", "Damage": "Dmg"}
_OWN_FIGURES = ("Damage", "Range")  # the other columns show the change that fitting a part would make
_MATCHES, _MOST_MATCHES = "matches", 60
_CATEGORY = Qt.ItemFlag.ItemIsEnabled
_PART = _CATEGORY | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled | Qt.ItemFlag.ItemNeverHasChildren


class CatalogModel(QAbstractItemModel):
    """In this model, a part's index has its category's row plus one as its internal id. A category's has 0."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.groups: list[tuple[str, list[Part]]] = []
        self.columns: tuple[str, ...] = ()  # between the name and the verdict: stats' keys, and `_OWN_FIGURES`
        self.headings: tuple[str, ...] = ("Part", "Fits")
        self.what_ifs = WhatIfCache(workspace, self)
        self.unsuitable: set[str] = set()  # ids
        self._places: dict[str, tuple[int, int]] = {}
        self._figures: dict[str, Mapping[str, CatalogCell]] = {}
        self._text, self._shows_all = "", False
        self._order: tuple[str, bool] | None = None  # the column, and whether it descends
        self._basis: object = None
        self._filter: object = None
        self._shown: object = None
        self._choices: object = None
        self._following = debounce_timer(self, PAUSE_MS, self._follow_design)
        workspace.changed.connect(self._refresh)
        workspace.changed.connect(self._following.start)

    def search(self, text: str) -> None:
        self._text, self._order = text.strip(), None
        self._follow_design()

    def show_unsuitable(self, shown: bool) -> None:
        self._shows_all = shown
        self._refresh()

    def sort_by(self, section: int) -> None:
        """Sort each category by a column: upwards, then downwards, and then in the catalog's own order again."""
        key = ("name", *self.columns, "fits")[section]
        self._order = (
            (key, False) if not self._order or self._order[0] != key else None if self._order[1] else (key, True)
        )
        self._refresh()

    def _follow_design(self) -> None:
        """What suits a craft can depend on its options and its parts, as rounds do on their launcher."""
        craft = self._workspace.craft
        self._choices = craft.options, craft.rulings, {fitted.part.id for fitted in craft.parts}
        self._refresh()

    def _refresh(self) -> None:
        workspace, craft = self._workspace, self._workspace.craft
        changes = what_if.columns(workspace.report)
        columns = tuple(dict.fromkeys((*changes[: "cost" in changes], *_OWN_FIGURES, *changes)))
        headings = tuple(map(self._heading, ("name", *columns, "fits")))
        look = (
            workspace.catalog.pack(craft.design.game),
            craft.design.custom_parts,
            headings,
            workspace.display,
            colours(),
        )
        basis = (look, craft.frame, workspace.current, self._choices)
        filter_ = (self._text, self._shows_all, self._order)
        if basis != self._basis:
            every = (part for key in craft.rules.categories for part in craft.pack.rows(key))
            self.unsuitable, self._figures = {part.id for part in every if not craft.rules.suits(craft, part)}, {}
        elif filter_ == self._filter:
            return
        self._basis, self._filter = basis, filter_
        groups = self._groups(craft)
        if (look, self._order, groups) == self._shown:
            return
        self.beginResetModel()
        self._shown, self.columns, self.headings = (look, self._order, groups), columns, headings
        self.groups = [(key, self._sorted(parts)) for key, parts in groups]
        self._places = {
            part.id: (row, group) for group, (_, parts) in enumerate(self.groups, 1) for row, part in enumerate(parts)
        }
        self.endResetModel()

    def _groups(self, craft: Craft) -> list[tuple[str, list[Part]]]:
        rows = {key: craft.pack.rows(key) for key in craft.rules.categories}
        hidden = set() if self._shows_all else self.unsuitable
        if not self._text:
            groups = [(key, [part for part in parts if part.id not in hidden]) for key, parts in rows.items()]
            return [(key, parts) for key, parts in groups if parts]
        from catalog.search import Match, search_parts  # here, to keep RapidFuzz out of the start

        # The command line searches every row, and must break ties in the same way.
        found = search_parts(craft.pack, (part for part in craft.pack.all_rows() if part.category in rows), self._text)
        # An unsuitable part is listed if it matches better than any other, lest Enter fit something else.
        best = next((match for match, part in found if part.id not in hidden), max(Match) + 1)
        parts = [part for match, part in found if part.id not in hidden or match < best]
        return [(_MATCHES, parts[:_MOST_MATCHES])] if parts else []

    def _sorted(self, parts: list[Part]) -> list[Part]:
        """Parts with nothing in the column come last, in either direction."""
        if not self._order:
            return parts
        key, descending = self._order
        values = {part.id: self._value(part, key) for part in parts}
        known = sorted(
            (part for part in parts if values[part.id]), key=lambda part: values[part.id], reverse=descending
        )
        return known + [part for part in parts if not values[part.id]]

    def _value(self, part: Part, key: str) -> Any:
        if key == "name":
            return search_key(part.label)
        if key in _OWN_FIGURES:
            return cell.order if (cell := self._own_figures(part).get(key)) else None
        result = self.what_ifs.now(part)
        if key == "fits":
            return (not result.fits, result.verdict)
        return result.changes[key].by.value if key in result.changes else None

    def _heading(self, key: str) -> str:
        """A column of the bill is headed by its unit, as in the fitted table."""
        report, display = self._workspace.report, self._workspace.display
        if key in report.craft.pack.bill:
            name = heading(self._workspace, key)
        elif key not in _OWN_FIGURES and (stat := report.stats.get(key)):
            name, unit = _SHORT_LABELS.get(key, stat.label), display.unit(stat.unit)
            name += "" if unit == name.lower() else f"\n{unit.removeprefix(f'{name.lower()} ')}"
        else:
            name = _SHORT_LABELS.get(key, key.capitalize())
        arrow = ("▾" if self._order[1] else "▴") if self._order and self._order[0] == key else ""
        return arrow + name.strip()

    def column_name(self, key: str) -> str:
        report = self._workspace.report
        named = report.craft.pack.columns[key] if key in report.craft.pack.bill else report.stats.get(key)
        return named.label if named else key

    def is_basic(self, key: str) -> bool:
        """Return whether a column is one that a part is chosen by, and not a further effect of fitting it."""
        return key in _OWN_FIGURES or key in self._workspace.craft.pack.bill

    def _own_figures(self, part: Part) -> Mapping[str, CatalogCell]:
        if part.id not in self._figures:
            self._figures[part.id] = self._workspace.craft.rules.catalog_cells(self._workspace.craft, part)
        return self._figures[part.id]

    def cell(self, part: Part, key: str) -> str:
        display = self._workspace.display
        if key in _OWN_FIGURES:
            return display(cell.text) if (cell := self._own_figures(part).get(key)) else ""
        result = self.what_ifs.known.get(part.id)
        return result.changes[key].text(display) if result and key in result.changes else ""

    def cells(self, part: Part) -> list[str]:
        result = self.what_ifs.known.get(part.id)
        texts = (self.cell(part, key) for key in self.columns)
        return [with_origin_mark(part.label, [part.origin]), *texts, result.verdict if result else ""]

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
            key = self.columns[section - 1]
            what = "" if key in _OWN_FIGURES else ": the change that fitting the part would make"
            return f"{self.column_name(key)}{what}. Click to sort."
        if role == Qt.ItemDataRole.AccessibleTextRole and 0 < section <= len(self.columns):
            return self.column_name(self.columns[section - 1])
        return self.headings[section] if role == Qt.ItemDataRole.DisplayRole and section < len(self.headings) else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return (_PART if index.internalId() else _CATEGORY) if index.isValid() else Qt.ItemFlag.NoItemFlags

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        craft, part, column = self._workspace.craft, self.part(index), index.column()
        if not part:
            if role == Qt.ItemDataRole.DisplayRole and not column:
                return craft.pack.categories.get(self.groups[index.row()][0], "Best matches")
            return scaled_font(bold=True) if role == Qt.ItemDataRole.FontRole else None
        if role == Qt.ItemDataRole.DisplayRole:
            if column:
                self.what_ifs.now(part)  # A screen reader may ask about a part that is out of sight.
            return self.cells(part)[column]
        if role == Qt.ItemDataRole.ToolTipRole:
            reasons = [self._workspace.display(reason) for reason in self.what_ifs.now(part).reasons]
            figures = " · ".join(
                f"{self.column_name(key)} {text}" for key in self.columns if (text := self.cell(part, key))
            )
            return tooltip(part.label, figures, *(f"Does not fit: {why}" for why in reasons), part.effect, part.note)
        return None

    def mimeTypes(self) -> list[str]:
        return [dragging.PART]

    def mimeData(self, indexes: Sequence[Index]) -> QMimeData:
        part = self.part(indexes[0])
        return dragging.part_data(part) if part else QMimeData()
