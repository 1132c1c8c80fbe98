"""A list of the user's designs and the stock ones."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeWidget, QTreeWidgetItem

from ui.window.keeper import Keeper
from ui.window.theme import scaled_font
from workbench.library.store import LibraryError
from workbench.stock import stock_designs

_KEY = Qt.ItemDataRole.UserRole


class LibraryPanel(QTreeWidget):
    def __init__(self, keeper: Keeper) -> None:
        super().__init__(columnCount=2)
        self._keeper = keeper
        self.setAccessibleName("Library")
        self.setHeaderLabels(["Design", "Frame"])
        self.setIndentation(12)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.own, self.stock = (
            QTreeWidgetItem(self, ["Your designs"]),
            QTreeWidgetItem(self, ["Stock designs"]),
        )
        self._stock_reports = stock_designs(keeper.workspace.catalog)
        for report in self._stock_reports:
            QTreeWidgetItem(self.stock, [report.design.title, report.craft.frame.label])
        for group in (self.own, self.stock):
            group.setFont(0, scaled_font(bold=True))
            group.setExpanded(True)
        self.itemActivated.connect(self._open)
        keeper.saved.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self.own.takeChildren()
        try:
            for listed in self._keeper.library.listing():
                QTreeWidgetItem(self.own, [listed.name, listed.frame]).setData(0, _KEY, listed.key)
        except LibraryError as error:
            self._keeper.workspace.warned.emit(f"The library cannot be read. {error}")

    def _open(self, item: QTreeWidgetItem) -> None:
        if item.parent() is self.own:
            self._keeper.open(item.data(0, _KEY))
        elif item.parent() is self.stock:
            self._keeper.workspace.open(self._stock_reports[self.stock.indexOfChild(item)])
