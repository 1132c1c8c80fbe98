"""The sidebar lists the library's shelves and tags, each with how many designs it holds."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeWidget, QTreeWidgetItem

from catalog.display import Display
from ui.window.controls.theme import scaled_font
from ui.window.controls.widgets import RIGHT, name_table
from ui.window.library.library_model import is_stock
from workbench.storage.library.listing import DesignSummary, read_tags

# Each shelf has a title, and holds the designs that have one of these standings.
_SHELVES = {
    "all": ("All designs", {"own", "altered", "stock"}),
    "own": ("Yours", {"own", "altered"}),
    "stock": ("Stock", {"stock"}),
    "altered": ("Figures changed", {"altered"}),
    "trash": ("Trash", {"trash"}),
}
_TAG = "tag:"


def _standing(listed: DesignSummary) -> str:
    if listed.trashed:
        return "trash"
    return "altered" if listed.altered else "stock" if is_stock(listed) else "own"


class LibrarySidebar(QTreeWidget):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__(columnCount=2)
        name_table(self, "Shelves and tags")
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QTreeView::item { padding: 4px 2px }")
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setMinimumSectionSize(1)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.shelf = "all"
        self.by_key: dict[str, QTreeWidgetItem] = {}
        self.currentItemChanged.connect(self._choose)

    def count_designs(self, designs: Sequence[DesignSummary], display: Display) -> None:
        self.blockSignals(True)
        self.clear()
        self.by_key = {}
        standings = Counter(map(_standing, designs))
        for key, (title, held) in _SHELVES.items():
            if (count := sum(standings[each] for each in held)) or key != "altered":
                self._add(key, title, display(count))
        tagged = [each.tags for each in designs if each.tags and not each.trashed]
        counts = Counter("\n".join(tagged).casefold().splitlines())
        if tagged:
            heading = QTreeWidgetItem(self, ["Tags"])
            heading.setFont(0, scaled_font(bold=True))
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
        for tag in read_tags("\n".join(dict.fromkeys(tagged)).splitlines()):
            self._add(_TAG + tag.casefold(), tag, display(counts[tag.casefold()]))
        self.shelf = self.shelf if self.shelf in self.by_key else "all"
        self.setCurrentItem(self.by_key[self.shelf])
        self.blockSignals(False)

    def pick(self, designs: Sequence[DesignSummary]) -> list[DesignSummary]:
        if self.shelf in _SHELVES:
            _, held = _SHELVES[self.shelf]
            return [each for each in designs if _standing(each) in held]
        tag = self.shelf.removeprefix(_TAG)
        return [each for each in designs if not each.trashed and tag in each.tags.casefold().splitlines()]

    def _add(self, key: str, title: str, count: str) -> None:
        item = self.by_key[key] = QTreeWidgetItem(self, [title, count])
        item.setTextAlignment(1, RIGHT)
        item.setData(0, Qt.ItemDataRole.UserRole, key)

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item and (key := item.data(0, Qt.ItemDataRole.UserRole)):
            self.shelf = key
            self.chosen.emit()
