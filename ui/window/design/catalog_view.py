"""The catalog's tree paints its parts itself, since their what-ifs change after every edit."""

from collections.abc import Iterator

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QDrag, QFontMetrics, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QFrame,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeView,
)

from catalog.parts import Part
from ui.window.controls.static_text import draw_text
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import LEFT, RIGHT, ROOT, Index, label, name_table, with_origin_mark
from ui.window.design.catalog_model import CatalogModel

_INDENT, _GAP = 12, 4
_SMALL = 0.9
_WRAPPED = int(LEFT) | int(Qt.TextFlag.TextWordWrap)
_MOST_LINES, _SAMPLE = 3, 60
_WIDEST_CELL, _USUAL_VERDICT, _NARROWEST_NAME = "+000,000", "heavy", "Medium Laser"


class _RowSizer(QStyledItemDelegate):
    """This delegate gives a long name more lines, so that it is not cut short."""

    def __init__(self, view: "CatalogView") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view, metrics = self._view, self._view.fontMetrics()
        height = metrics.height()
        if not index.column() and (part := view.parts.part(index)):
            room = QRect(0, 0, view.name_width, 0)
            needed = metrics.boundingRect(room, _WRAPPED, with_origin_mark(part.label, [part.origin])).height()
            height = min(max(needed, height), _MOST_LINES * height) + view.figures_height
        return QSize(0, height + 3)


class CatalogView(QTreeView):
    hovered = Signal(object)  # a Part, or None

    def __init__(self, model: CatalogModel) -> None:
        super().__init__(indentation=_INDENT)
        self.parts = model
        self.is_stacked, self._sections = False, set[int]()
        self._under_pointer: Part | None = None
        self._width = 0
        self.setFrameShape(QFrame.Shape.NoFrame)
        name_table(self, "Catalog")
        self.setModel(model)
        self.setItemDelegate(_RowSizer(self))
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragOnly)
        self.setExpandsOnDoubleClick(False)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.header().setStyleSheet(
            f"QHeaderView {{ font-size: {scaled_font(_SMALL).pointSizeF():.1f}pt }}"
            f"QHeaderView::section {{ padding: 1px {_GAP}px 1px 0 }}"
        )
        self.header().sectionResized.connect(lambda: self.scheduleDelayedItemsLayout())
        self.header().setMinimumSectionSize(1)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.header().setSectionsClickable(True)
        self.header().sectionClicked.connect(model.sort_by)
        model.modelReset.connect(lambda: self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch))
        model.what_ifs.updated.connect(self._repaint_parts)

    @property
    def name_width(self) -> int:
        return (self.viewport().width() if self.is_stacked else self.columnWidth(0)) - _INDENT

    @property
    def figures_height(self) -> int:
        return self.fontMetrics().height() - 3 if self.is_stacked else 0

    def size_columns(self) -> None:
        """Show the columns that say something of the parts on show, from the left, as far as there is room.

        In a pane too narrow for the basic columns beside the names, each part's figures go under its name.
        """
        header, parts, width_of = self.header(), self.parts, QFontMetrics(scaled_font(_SMALL)).horizontalAdvance
        listed = [
            part for n, (_, group) in enumerate(parts.groups) if self.isExpanded(parts.index(n, 0)) for part in group
        ]
        widths = {len(parts.columns) + 1: width_of(_USUAL_VERDICT) + 2 * _GAP}
        whole = self.viewport().width()
        beside = whole - self.fontMetrics().horizontalAdvance(_NARROWEST_NAME) - _INDENT
        for section, key in enumerate(parts.columns, 1):
            longest = max((parts.cell(part, key) for part in listed[:_SAMPLE]), key=len, default="")
            cell = min(width_of(longest), width_of(_WIDEST_CELL))
            width = max(cell, *map(width_of, parts.headings[section].splitlines())) + 2 * _GAP
            if longest.strip("?–") and sum(widths.values()) + width <= (whole if parts.is_basic(key) else beside):
                widths[section] = width
        if self.is_stacked != (sum(widths.values()) > beside):
            self.is_stacked = not self.is_stacked
            self.scheduleDelayedItemsLayout()
        for section in range(1, len(parts.headings)):
            header.setSectionHidden(section, section not in widths)
            if section in widths:
                header.resizeSection(section, widths[section])
        if self._sections != widths.keys():  # a heading of two lines may have come or gone
            self._sections = set(widths)
            header.headerDataChanged(Qt.Orientation.Horizontal, 0, len(parts.headings) - 1)
            self.updateGeometries()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # The event has the viewport's size, which also changes whenever a search takes the scroll bar away.
        if self._width != self.width():
            self._width = self.width()
            self.size_columns()

    def parts_in_sight(self) -> Iterator[Part]:
        index = self.indexAt(self.viewport().rect().topLeft())
        for _ in range(self.viewport().height() // self.fontMetrics().height() + 1):
            if part := self.parts.part(index):
                yield part
            index = self.indexBelow(index)

    def _repaint_parts(self, ids: list[str]) -> None:
        # Painting only the rows that changed keeps each idle slice short.
        for index in map(self.parts.index_of, ids):
            if self.isExpanded(index.parent()) and (place := self.visualRect(index)).isValid():
                self.viewport().update(0, place.top(), self.viewport().width(), place.height())

    def drawRow(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if not (part := self.parts.part(index)):
            super().drawRow(painter, option, index)
            return
        theme, cells = colours(), self.parts.cells(part)
        top, height = option.rect.top(), option.rect.height()
        row, fits = QRect(0, top, self.viewport().width(), height), self.parts.what_ifs.may_fit(part)
        painter.save()
        if part is self.parts.part(self.currentIndex()):
            painter.fillRect(row, QColor(theme.chosen))
        elif part is self._under_pointer:
            painter.fillRect(row, QColor(theme.tile))
        ink = theme.text if fits else theme.quiet
        painter.setFont(self.font())
        painter.setPen(ink)
        painter.drawText(QRect(_INDENT, top, self.name_width, height - self.figures_height), _WRAPPED, cells[0])
        if self.is_stacked:
            top, height = top + height - self.figures_height - 2, self.figures_height
        for column, text in enumerate(cells[1:], 1):
            if text and not self.isColumnHidden(column):
                area = QRectF(self.columnViewportPosition(column), top, self.columnWidth(column), height)
                colour = ink if column < len(cells) - 1 else theme.good if fits else theme.error
                draw_text(painter, area.adjusted(2, 0, -_GAP, 0), text, scaled_font(_SMALL), colour, RIGHT)
        painter.restore()

    def is_hidden(self, index: QModelIndex) -> bool:
        return self.isRowHidden(index.row(), index.parent())

    def show_only(self, fitting: bool) -> bool:
        """Hide the parts that do not fit if `fitting`, or else show all. Return whether any part is left."""
        may_fit, any_left = self.parts.what_ifs.may_fit, False
        for group, (_, parts) in enumerate(self.parts.groups):
            category = self.parts.index(group, 0)
            hidden = [fitting and not may_fit(part) for part in parts]
            rows = [(row, category, hide) for row, hide in enumerate(hidden)]
            for row, parent, hide in [*rows, (group, ROOT, all(hidden))]:
                if self.isRowHidden(row, parent) != hide:
                    self.setRowHidden(row, parent, hide)
            any_left = any_left or not all(hidden)
        return any_left

    def startDrag(self, actions: Qt.DropAction) -> None:
        """Start a drag that shows only the part's name, below the pointer, so that it hides no face."""
        if part := self.parts.part(self.currentIndex()):
            tag, drag = label(part.label[:40]), QDrag(self)
            tag.setStyleSheet(f"background: {colours().chosen}; padding: 2px 6px")
            tag.adjustSize()
            drag.setMimeData(self.parts.mimeData([self.currentIndex()]))
            drag.setPixmap(tag.grab())
            drag.setHotSpot(QPoint(-_INDENT, -2 * _INDENT))
            drag.exec(actions)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.parts.part(self.indexAt(event.position().toPoint())))
        super().mouseMoveEvent(event)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Leave:
            self._hover(None)
        return super().viewportEvent(event)

    def _hover(self, part: Part | None) -> None:
        before, self._under_pointer = self._under_pointer, part
        if part is not before:
            self._repaint_parts([each.id for each in (before, part) if each])
            self.hovered.emit(part)
