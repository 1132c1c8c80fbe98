"""This model shows the library's designs as a table. It sorts itself, since Qt's proxy takes seventy times as long."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QDateTime, QLocale, Qt

from ui.window.controls.icons import verdict_look
from ui.window.controls.theme import colours
from ui.window.controls.widgets import LEFT, RIGHT, ROOT, Index, tooltip
from ui.window.state.workspace import Workspace
from workbench.storage.library.listing import SORT_UNITS, DesignSummary, ordered, stored_stat

COLUMNS = {
    "name": "Design",
    "game": "Game",
    "frame": "Frame",
    "cost": "Cost",
    "top_speed": "Top speed",
    "depth_limit": "Depth limit",
    "drag": "Drag",
    "saved_at": "Saved",
}
FIELDS = tuple(COLUMNS)
STOCK = "stock:"  # begins the key of a design that ships with the program
_ALIGNED = [RIGHT if number > FIELDS.index("frame") else LEFT for number in range(len(FIELDS))]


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
        self._order = ("saved_at", True)

    def show_designs(self, designs: list[DesignSummary]) -> None:
        self.beginResetModel()
        self.designs = ordered(designs, *self._order)
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._order = (FIELDS[column], order is Qt.SortOrder.DescendingOrder)
        self.show_designs(self.designs)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.designs)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _ALIGNED[section]
        field, descending = self._order
        arrow = (" ▾" if descending else " ▴") * (FIELDS[section] == field)
        return COLUMNS[FIELDS[section]] + arrow if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        listed, field = self.designs[index.row()], FIELDS[index.column()]
        if role == Qt.ItemDataRole.DisplayRole:
            return self.text(listed, field)
        if role == Qt.ItemDataRole.AccessibleDescriptionRole and field == "name":
            return state_of(listed)[2]
        if role == Qt.ItemDataRole.ToolTipRole:
            return tooltip(self.text(listed, field), state_of(listed)[2] * (field == "name"))
        return None

    def text(self, listed: DesignSummary, field: str) -> str:
        if field in SORT_UNITS:
            return self._workspace.display(stored_stat(listed.stats, field))
        if field == "saved_at":
            if is_stock(listed):
                return "stock"
            return when(listed.saved_at) if listed.saved_at else ""
        return {"name": listed.name, "game": listed.game_name, "frame": listed.frame}[field][:200]
