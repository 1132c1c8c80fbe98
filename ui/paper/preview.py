"""The live preview of a record sheet."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QPalette, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QScrollArea, QToolButton, QVBoxLayout, QWidget

from catalog.display import Display
from ui.paper.layout import Page, lay_out
from ui.paper.marks import FAINT, WHITE
from ui.paper.page import Paper
from workbench.report import Report
from workbench.sheet import record_sheet

_BORDER = 12
_PAUSE = 60  # ms without an edit before the sheet is laid out again
_ZOOM_STEP, _LEAST_ZOOM, _MOST_ZOOM = 1.25, 0.25, 6.0


class _Pages(QWidget):
    """The pages, one beneath another. `zoom` is in pixels to a point."""

    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        self.paper, self.zoom = Paper.A4, 1.0

    def place(self, number: int) -> QRectF:
        width, height = (side * self.zoom for side in self.paper.points)
        return QRectF(_BORDER, _BORDER + number * round(height + _BORDER), width, height)

    def sizeHint(self) -> QSize:
        last = self.place(max(len(self.pages) - 1, 0))
        return QSize(int(last.right()) + _BORDER, int(last.bottom()) + _BORDER)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for number, page in enumerate(self.pages):
                place = self.place(number)
                if place.adjusted(-1, -1, 1, 1).intersects(event.rect()):
                    painter.fillRect(place.adjusted(-1, -1, 1, 1), FAINT)
                    painter.fillRect(place, WHITE)
                    page.paint(painter, place)


class SheetPreview(QWidget):
    refreshed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._waiting: tuple[Report, Display, Paper] | None = None
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE)
        self._timer.timeout.connect(self._refresh)
        self._view = _Pages()
        self.scroller = QScrollArea(alignment=Qt.AlignmentFlag.AlignHCenter)
        self.scroller.setAccessibleName("Record sheet preview")
        self.scroller.setFrameShape(QFrame.Shape.NoFrame)
        self.scroller.setBackgroundRole(QPalette.ColorRole.Mid)
        # A bar that came and went would change the width that the page is fitted to.
        self.scroller.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.scroller.setWidget(self._view)
        self._view.setAutoFillBackground(False)
        self.scroller.viewport().installEventFilter(self)

        self.summary, self._percent = QLabel(), QLabel()
        self.zoom_out = self._button("−", "Zoom out", lambda: self._zoom_by(1 / _ZOOM_STEP))
        self.zoom_in = self._button("+", "Zoom in", lambda: self._zoom_by(_ZOOM_STEP))
        self.zoom_out.setShortcut(QKeySequence.StandardKey.ZoomOut)
        self.zoom_in.setShortcut(QKeySequence.StandardKey.ZoomIn)
        self.fit_width = self._button("Fit width", "Fit the page's width", lambda: self._fit(self.fit_width))
        self.fit_page = self._button("Whole page", "Show the whole page", lambda: self._fit(self.fit_page))
        self.fit_width.setCheckable(True)
        self.fit_page.setCheckable(True)
        self.fit_width.setChecked(True)

        bar = QHBoxLayout()
        bar.setContentsMargins(8, 4, 4, 4)
        bar.addWidget(self.summary, 1)
        for control in (self.zoom_out, self._percent, self.zoom_in, self.fit_width, self.fit_page):
            bar.addWidget(control)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(bar)
        column.addWidget(self.scroller)

    @property
    def pages(self) -> list[Page]:
        return self._view.pages

    def show_report(self, report: Report, display: Display, paper: Paper) -> None:
        """Cheap: the sheet is laid out once the preview is in sight and the edits pause."""
        self._waiting = (report, display, paper)
        if self.isVisible():
            self._timer.start(_PAUSE if self.pages else 0)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._resize_pages()
        elif isinstance(event, QWheelEvent) and event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._zoom_by(_ZOOM_STEP ** (event.angleDelta().y() / 120))
            return True
        return False

    def _button(self, text: str, name: str, act: Callable[[], None]) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setText(text)
        button.setToolTip(name)
        button.setAccessibleName(name)
        button.clicked.connect(act)
        return button

    def _refresh(self) -> None:
        if not (self._waiting and self.isVisible()):
            return
        (report, display, paper), self._waiting = self._waiting, None
        self._view.pages, self._view.paper = lay_out(record_sheet(report), display, paper), paper
        count = len(self.pages)
        self.summary.setText(f"{paper.label}, {count} page{'s' * (count > 1)}")
        self._resize_pages()
        self.refreshed.emit()

    def _fit(self, chosen: QToolButton | None) -> None:
        for button in (self.fit_width, self.fit_page):
            button.setChecked(button is chosen)
        bars = (self.scroller.horizontalScrollBar(), self.scroller.verticalScrollBar())
        middles = [(bar.value() + bar.pageStep() / 2) / (bar.maximum() + bar.pageStep()) for bar in bars]
        self._resize_pages()
        for bar, middle in zip(bars, middles, strict=True):
            bar.setValue(round(middle * (bar.maximum() + bar.pageStep()) - bar.pageStep() / 2))

    def _zoom_by(self, factor: float) -> None:
        self._view.zoom *= factor
        self._fit(None)

    def _resize_pages(self) -> None:
        view, room = self._view, self.scroller.viewport().size()
        width, height = view.paper.points
        across, down = (room.width() - 2 * _BORDER) / width, (room.height() - 2 * _BORDER) / height
        if self.fit_width.isChecked() or self.fit_page.isChecked():
            view.zoom = across if self.fit_width.isChecked() else min(across, down)
        view.zoom = min(max(view.zoom, _LEAST_ZOOM), _MOST_ZOOM)
        self._percent.setText(f"{view.zoom * 72 / self.logicalDpiX():.0%}")
        view.resize(view.sizeHint())
        view.update()
