"""This model shows the library's designs as a table. It sorts itself, since Qt's proxy takes seventy times as long."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from operator import attrgetter
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QDateTime, QLocale, QMimeData, QModelIndex, Qt

from ui.window.controls.icons import verdict_look
from ui.window.controls.theme import colours
from ui.window.controls.widgets import LEFT, RIGHT, ROOT, Index, tooltip
from ui.window.state.workspace import Workspace
from workbench.model.stats import COMMON_STATS
from workbench.storage.library.listing import DesignSummary, ordered, stored_stat

STOCK = "stock:"  # begins the key of a design that ships with the program
KEYS_TYPE = "application/x-fathom-designs"  # of a drag
_WORDS = {"name": "Design", "game": "Game", "frame": "Frame"}
_COLUMNS = _WORDS | COMMON_STATS | {"saved_at": "Saved"}
_MOST_STATS, _SAMPLE = 5, 60
_FLAGS = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled


def columns_for(designs: Sequence[DesignSummary]) -> dict[str, str]:
    """Return the headings by field. Designs of one game get its headline stats, and a mixture the common four."""
    if not designs or any(each.game != designs[0].game for each in designs):
        return _COLUMNS
    sample = [each.headline for each in sorted(designs, key=attrgetter("key"))[:_SAMPLE]]
    labels = {key: label for headline in sample for key, label in headline.items()}
    usual = {key for key, _ in Counter(chain.from_iterable(sample)).most_common(_MOST_STATS)}
    stats = {key: label for key, label in labels.items() if key in usual} or COMMON_STATS
    return {"name": "Design", "frame": "Frame", **stats, "saved_at": "Saved"}


def is_stock(listed: DesignSummary) -> bool:
    return listed.key.startswith(STOCK)


def when(seconds: float, *, exact: bool = False) -> str:
    """Format a moment as a time if it is today, and otherwise as a date, with the time too if `exact`."""
    moment, locale = QDateTime.fromSecsSinceEpoch(int(min(max(seconds, 0), 1e11))), QLocale()
    day = locale.toString(moment.date(), "d MMM yyyy")
    time = locale.toString(moment.time(), QLocale.FormatType.ShortFormat)
    if moment.date() == QDateTime.currentDateTime().date():
        return time
    return f"{day}, {time}" if exact else day


def state_of(listed: DesignSummary) -> tuple[str, str, str]:
    """Return a design's state as an icon's name, a colour and a description."""
    theme = colours()
    if listed.fault:
        return "warning", theme.error, listed.fault
    if listed.altered:
        return "warning", theme.warning, "Its figures have changed"
    return *verdict_look(listed.known_verdict), listed.known_verdict.label


class LibraryModel(QAbstractTableModel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.designs: list[DesignSummary] = []
        self.columns, self.fields = _COLUMNS, tuple(_COLUMNS)
        self._order = ("saved_at", True)

    def show_designs(self, designs: list[DesignSummary], columns: dict[str, str]) -> None:
        self.beginResetModel()
        self.columns, self.fields = columns, tuple(columns)
        self.designs = ordered(designs, *self._order)
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (self.fields[column], order is Qt.SortOrder.DescendingOrder)
        self.show_designs(self.designs, self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _FLAGS if index.isValid() else Qt.ItemFlag.NoItemFlags

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data, keys = QMimeData(), dict.fromkeys(self.designs[index.row()].key for index in indexes)
        data.setData(KEYS_TYPE, " ".join(keys).encode())
        return data

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.designs)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.fields)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return LEFT if self.fields[section] in _WORDS else RIGHT
        field, descending = self._order
        arrow = (" ▾" if descending else " ▴") * (self.fields[section] == field)
        return self.columns[self.fields[section]] + arrow if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        listed, field = self.designs[index.row()], self.fields[index.column()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self.text(listed, field)
        if role == Qt.ItemDataRole.AccessibleDescriptionRole and field == "name":
            return state_of(listed)[2]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(self.text(listed, field), state_of(listed)[2] * (field == "name"))
        return None

    def text(self, listed: DesignSummary, field: str) -> str:
        if field not in _WORDS and field != "saved_at":
            return self._workspace.display(stored_stat(listed.stats, field))
        if field == "saved_at":
            if is_stock(listed):
                return "stock"
            return when(listed.saved_at) if listed.saved_at else ""
        return {"name": listed.name, "game": listed.game_name, "frame": listed.frame}[field][:200]
