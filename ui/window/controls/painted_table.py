"""A painted table draws its own rows. Qt would ask the model for seven roles a cell, which is slow."""

from collections.abc import Iterable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QTableView

from ui.window.controls.static_text import elided, share_before
from ui.window.controls.theme import colours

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
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + spacing)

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
        first, last = self.rowAt(event.rect().top()), self.rowAt(event.rect().bottom())
        with QPainter(self.viewport()) as painter:
            if first >= 0:
                self._paint_rows(painter, range(first, (last + 1) or self.model().rowCount()))
            if self.hasFocus() and self.currentIndex().isValid():
                painter.setPen(colours().accent)
                painter.drawRect(self.visualRect(self.currentIndex()).adjusted(0, 0, -1, -1))

    def _paint_rows(self, painter: QPainter, rows: range) -> None:
        font, height, chosen = self.font(), self.rowHeight(rows[0]), self.selected_runs()
        columns = list(map(self._column, range(self.model().columnCount())))
        inset, top = (height - self.fontMetrics().height()) // 2, self.rowViewportPosition(rows[0])
        for row in rows:
            is_chosen = any(row in run for run in chosen)
            if is_chosen or (row % 2 and self.alternatingRowColors()):
                ground = QColor(colours().chosen if is_chosen else colours().tile)
                painter.fillRect(0, top, self.viewport().width(), height, ground)
            indent = 0
            if icon := self.icon(row):
                icon.paint(painter, QRect(columns[0][0], top, _ICON, height))
                indent = _ICON + _PAD
            for (text, colour), (left, width, share) in zip(self.cells(row), columns, strict=True):
                if text and width > 0:
                    shown = elided(text, font, width - indent)
                    x = left + indent + round((width - indent - shown.width) * share)
                    painter.setPen(colour)
                    painter.drawStaticText(x, top + inset, shown.text)
                indent = 0
            top += height

    def _column(self, number: int) -> tuple[int, int, float]:
        """Return where a column's text may start, how wide it may be, and how it is aligned."""
        align = self.model().headerData(number, Qt.Orientation.Horizontal, Qt.ItemDataRole.TextAlignmentRole)
        return (self.columnViewportPosition(number) + _PAD, self.columnWidth(number) - 2 * _PAD, share_before(align))
