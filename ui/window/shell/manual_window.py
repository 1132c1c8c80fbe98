"""The manual's window lists the pages on the left, and shows one of them."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QPushButton, QWidget

from ui.about import NAME
from ui.manual import contents
from ui.window.controls.theme import scaled_font
from ui.window.controls.widgets import button, column, row
from ui.window.shell.manual_view import ManualView

_ADDRESS = Qt.ItemDataRole.UserRole


class ManualWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(f"Manual — {NAME}")
        self.view, self.pages = ManualView(), QListWidget()
        self.back = _history_button(button("&Back", self.view.backward), QKeySequence.StandardKey.Back)
        self.forward = _history_button(button("&Forward", self.view.forward), QKeySequence.StandardKey.Forward)
        self._items: dict[Path, QListWidgetItem] = {}
        self._list_pages()
        side = QWidget()
        column(side, row(self.back, self.forward), self.pages)
        side.setFixedWidth(self.pages.sizeHintForColumn(0) + 30)
        column(self, row(side, self.view, spacing=8), margin=8)
        self.resize(QSize(1240, 860).boundedTo(self.screen().availableSize() - QSize(40, 70)))

        self.view.backwardAvailable.connect(self.back.setEnabled)
        self.view.forwardAvailable.connect(self.forward.setEnabled)
        self.view.sourceChanged.connect(self._mark_page)
        self.pages.currentItemChanged.connect(self._turn_to)
        self.pages.setCurrentItem(next(iter(self._items.values())))
        self.view.setFocus()

    def _list_pages(self) -> None:
        self.pages.setAccessibleName("Pages of the manual")
        self.pages.setStyleSheet(
            "QListView::item { padding: 2px 4px } QListView::item:disabled { color: palette(link) }"
        )
        for part, pages in contents().items():
            heading = QListWidgetItem(part, self.pages)
            heading.setFont(scaled_font(bold=True))
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            for title, path in pages.items():
                self._items[path] = QListWidgetItem(title, self.pages)
                self._items[path].setData(_ADDRESS, QUrl.fromLocalFile(path))

    def _turn_to(self, item: QListWidgetItem) -> None:
        self.view.setSource(item.data(_ADDRESS))

    def _mark_page(self, address: QUrl) -> None:
        item = self._items.get(Path(address.toLocalFile()))
        self.pages.blockSignals(True)
        self.pages.setCurrentRow(self.pages.row(item) if item else -1)
        self.pages.blockSignals(False)


def _history_button(made: QPushButton, keys: QKeySequence.StandardKey) -> QPushButton:
    made.setAutoDefault(False)
    made.setEnabled(False)
    made.setShortcut(keys)
    return made
