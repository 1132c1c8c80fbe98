"""A flow layout sets its items in rows, and wraps them like words."""

from weakref import WeakSet

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget


class FlowLayout(QLayout):
    def __init__(self, parent: QWidget, across: int = 14, down: int = 4) -> None:
        super().__init__(parent)
        self._items: list[QLayoutItem] = []
        self._leaders: WeakSet[QWidget] = WeakSet()
        self._across, self._down = across, down
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def start_row(self, widget: QWidget) -> None:
        self._leaders.add(widget)
        self.addWidget(widget)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for item in self._items:
            size = size.expandedTo(item.minimumSize())
        return size

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        sized = [(item, item.sizeHint()) for item in self._items if not item.isEmpty()]
        height = max((size.height() for _, size in sized), default=0)
        places, corner, indent = [], QPoint(), 0
        for item, size in sized:
            leads = item.widget() in self._leaders
            if corner.x() and (corner.x() + size.width() > width or leads):
                # What wraps stays beside its heading, if there is room.
                left = 0 if leads or indent + size.width() > width else indent
                corner = QPoint(left, corner.y() + height + self._down)
            if leads:
                indent = size.width() + self._across
            places.append((item, QRect(corner, QSize(min(size.width(), width), height))))
            corner = corner + QPoint(size.width() + self._across, 0)
        return places
