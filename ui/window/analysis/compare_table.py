"""A comparison's table has a picture of each design over its column."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTableWidget, QTableWidgetItem

from catalog.display import Display
from ui.drawing.canvas import Canvas
from ui.drawing.drawings import build_scene
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import LEFT, name_table, tooltip
from workbench.analysis.comparison import ComparisonCell, ComparisonRow
from workbench.model.report import Report

_PICTURE_HEIGHT, _WIDEST_COLUMN = 84, 330


class _Heads(QHeaderView):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal, sectionsClickable=True)
        self.reports: Sequence[Report] = ()
        self.setFixedHeight(_PICTURE_HEIGHT + 2 * self.fontMetrics().height() + 12)
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        theme, line = colours(), self.fontMetrics().height()
        painter.fillRect(rect, theme.panel)
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme.rule)
        if not 0 < section <= len(self.reports):
            return
        report = self.reports[section - 1]
        picture = QRect(rect.left() + 3, rect.top(), rect.width() - 6, _PICTURE_HEIGHT)
        painter.fillRect(picture, theme.ink.ground)
        canvas = Canvas(QRectF(picture).adjusted(6, 6, -6, -6), theme.ink, thumbnail=True)
        build_scene(canvas, report).paint(painter)
        place = QRect(picture.left(), picture.bottom() + 5, picture.width() - 4, line)
        captions = ((report.design.title, True, theme.text), (report.craft.pack.name, False, theme.quiet))
        for text, bold, colour in captions:
            painter.setFont(scaled_font(1 if bold else 0.9, bold=bold))
            painter.setPen(colour)
            fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, place.width())
            painter.drawText(place, Qt.AlignmentFlag.AlignCenter, fitting)
            place.translate(0, line)


class CompareTable(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heads = _Heads()
        self.setHorizontalHeader(self.heads)
        name_table(self, "Comparison")
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 5)

    def show_rows(
        self, reports: Sequence[Report], sections: Mapping[str, list[ComparisonRow]], display: Display
    ) -> None:
        self.heads.reports = reports
        self.setColumnCount(len(reports) + 1)
        self.setRowCount(sum(len(rows) + 1 for rows in sections.values()))
        self.setHorizontalHeaderLabels(["Figure", *(report.design.title for report in reports)])
        for number, report in enumerate(reports, 1):
            if head := self.horizontalHeaderItem(number):
                head.setToolTip(tooltip(report.design.title, "Click to set the others against this one."))
        lines: list[list[QTableWidgetItem]] = []
        for title, rows in sections.items():
            lines.append([_heading(text) for text in [title, *[""] * len(reports)]])
            lines += [[_label(row), *(_item(cell, display) for cell in row.cells)] for row in rows]
        for down, items in enumerate(lines):
            for across, item in enumerate(items):
                self.setItem(down, across, item)
        self._share_width()
        self.heads.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _share_width(self) -> None:
        width, count = self.viewport().width(), max(self.columnCount() - 1, 1)
        each = max(min(int(width / (count + 1.3)), _WIDEST_COLUMN), 96)
        self.setColumnWidth(0, max(min(width - each * count, 2 * _WIDEST_COLUMN), 120))
        for number in range(1, count + 1):
            self.setColumnWidth(number, each)


def _heading(text: str) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setFont(scaled_font(bold=True))
    item.setBackground(QColor(colours().window))
    return item


def _label(row: ComparisonRow) -> QTableWidgetItem:
    item = QTableWidgetItem(row.label)
    item.setTextAlignment(LEFT)
    item.setToolTip(tooltip(row.label))
    item.setForeground(QColor(colours().text if row.differs else colours().quiet))
    return item


def _item(cell: ComparisonCell, display: Display) -> QTableWidgetItem:
    text = display(cell.text)
    item = QTableWidgetItem(f"{cell.mark} {text}".strip())
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    item.setToolTip(tooltip(text, display(cell.remark)))
    if cell.mark:
        item.setForeground(QColor(colours().accent))
        item.setBackground(QColor(colours().tile))
    return item
