"""A painted table draws its own rows. Qt would ask the model for seven roles a cell, which is slow."""

from collections.abc import Iterable
from itertools import count

from PySide6.QtCore import QAbstractItemModel, QItemSelectionModel, QRect, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QAbstractItemView, QFrame, QTableView

from ui.window.controls.static_text import elided, share_before
from ui.window.controls.theme import colours, scaled_font

_PAD, _ICON = 5, 16


class PaintedTable(QTableView):
    """This table's rows are all of one height, and are selected whole. A cell is aligned as its heading is."""

    def __init__(self, *, spacing: int) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().hide()
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # or each widget behind it is filled first
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + spacing)

    def setModel(self, model: QAbstractItemModel | None) -> None:
        super().setModel(model)
        # The headings do not show the selection, so they need no repaint when it changes.
        self.horizontalHeader().setSelectionModel(QItemSelectionModel(self.model(), self))

    def cells(self, row: int) -> Iterable[tuple[str, str]]:
        """Return the text and the colour of each cell in a row."""
        raise NotImplementedError

    def icon(self, row: int) -> QIcon | None:
        """Return the icon that stands before a row's first cell, if any."""
        return None

    def selected_runs(self) -> list[range]:
        """Return the selected rows as ranges, from the top."""
        ranges = self.selectionModel().selection()
        spans = sorted({(each.top(), each.bottom()) for each in map(ranges.at, range(ranges.count()))})
        return [range(top, bottom + 1) for top, bottom in spans]

    def paintEvent(self, event: QPaintEvent) -> None:
        area, region = event.rect(), event.region()
        first, last = self.rowAt(area.top()), self.rowAt(area.bottom())
        with QPainter(self.viewport()) as painter:
            painter.fillRect(area, colours().panel)
            if first >= 0:
                self._paint_rows(painter, range(first, (last + 1) or self.model().rowCount()), region)
            if self.hasFocus() and self.currentIndex().isValid():
                painter.setPen(colours().accent)
                painter.drawRect(self.visualRect(self.currentIndex()).adjusted(0, 0, -1, -1))

    def _paint_rows(self, painter: QPainter, rows: range, region: QRegion) -> None:
        font, height, chosen = scaled_font(), self.rowHeight(rows[0]), self.selected_runs()
        columns, whole = list(map(self._column, range(self.model().columnCount()))), self.viewport().width()
        inset, pen = (height - self.fontMetrics().height()) // 2, ""
        for row, top in zip(rows, count(self.rowViewportPosition(rows[0]), height)):
            if (stale := region.intersected(QRect(0, top, whole, height)).boundingRect()).isEmpty():
                continue
            is_chosen = any(row in run for run in chosen)
            if is_chosen or (row % 2 and self.alternatingRowColors()):
                painter.fillRect(stale, colours().chosen if is_chosen else colours().tile)
            indent, start, end = 0, stale.left(), stale.right()
            if icon := self.icon(row):
                icon.paint(painter, QRect(columns[0][0], top, _ICON, height))
                indent = _ICON + _PAD
            for (text, colour), (left, width, share) in zip(self.cells(row), columns, strict=True):
                if text and width > 0 and start - width - _PAD <= left <= end + _PAD:
                    shown = elided(text, font, width - indent)
                    x = left + indent + round((width - indent - shown.width) * share)
                    if colour != pen:
                        painter.setPen(pen := colour)
                    painter.drawStaticText(x, top + inset, shown.text)
                indent = 0

    def _column(self, number: int) -> tuple[int, int, float]:
        """Return where a column's text may start, how wide it may be, and how it is aligned."""
        align = self.model().headerData(number, Qt.Orientation.Horizontal, Qt.ItemDataRole.TextAlignmentRole)
        return (self.columnViewportPosition(number) + _PAD, self.columnWidth(number) - 2 * _PAD, share_before(align))
