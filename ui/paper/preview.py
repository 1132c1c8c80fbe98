"""The preview shows a record sheet, or a whole print job, as it will print."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent, QObject, QRectF, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeySequence, QPainter, QPaintEvent, QPalette, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QScrollArea, QSpinBox, QToolButton, QVBoxLayout, QWidget

from catalog.display import Display
from ui.paper.items import FAINT, WHITE
from ui.paper.page import Paper
from ui.paper.pagination import Pagination
from workbench.model.report import Report
from workbench.printing.job import Printable, PrintJob

_BORDER = 12
_PAUSE = 60  # The sheet is laid out again after so many milliseconds without an edit.
_ZOOM_STEP, _LEAST_ZOOM, _MOST_ZOOM = 1.25, 0.25, 6.0


class _Pages(QWidget):
    """The pages stand one beneath another. `zoom` is in pixels to a point."""

    def __init__(self) -> None:
        super().__init__()
        self.pages, self.zoom = Pagination((), Display(), Paper.A4), 1.0
        # Growing by a page repaints nothing that is already in sight.
        self.setAttribute(Qt.WidgetAttribute.WA_StaticContents)

    @property
    def step(self) -> int:
        return round(self.pages.paper.points[1] * self.zoom + _BORDER)

    def place(self, number: int) -> QRectF:
        width, height = (side * self.zoom for side in self.pages.paper.points)
        return QRectF(_BORDER, _BORDER + number * self.step, width, height)

    def sizeHint(self) -> QSize:
        last = self.place(max(len(self.pages) - 1, 0))
        return QSize(int(last.right()) + _BORDER, int(last.bottom()) + _BORDER)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            first, last = (max(y - _BORDER + 1, 0) // self.step for y in (event.rect().top(), event.rect().bottom()))
            for number in range(first, min(last + 1, len(self.pages))):
                place = self.place(number)
                if place.adjusted(-1, -1, 1, 1).intersects(event.rect()):
                    painter.fillRect(place.adjusted(-1, -1, 1, 1), FAINT)
                    painter.fillRect(place, WHITE)
                    self.pages[number].paint(painter, place)


class SheetPreview(QWidget):
    refreshed = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._waiting: Pagination | None = None
        self._sought: Callable[[Printable], bool] | None = None
        self._counter = QTimer(self)
        self._counter.timeout.connect(self._count_on)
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
        self.warning = QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText, margin=8)
        self.warning.hide()
        self.zoom_out = self._button("−", "Zoom out", lambda: self._zoom_by(1 / _ZOOM_STEP))
        self.zoom_in = self._button("+", "Zoom in", lambda: self._zoom_by(_ZOOM_STEP))
        self.zoom_out.setShortcut(QKeySequence.StandardKey.ZoomOut)
        self.zoom_in.setShortcut(QKeySequence.StandardKey.ZoomIn)
        self.fit_width = self._button("Fit width", "Fit the page's width", lambda: self._fit(self.fit_width))
        self.fit_page = self._button("Whole page", "Show the whole page", lambda: self._fit(self.fit_page))
        self.fit_width.setCheckable(True)
        self.fit_page.setCheckable(True)
        self.fit_width.setChecked(True)

        self.page_number = QSpinBox(minimum=1, prefix="Page ")
        self.page_number.setKeyboardTracking(False)
        self.page_number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.page_number.setAccessibleName("Page")
        self.page_number.valueChanged.connect(self.turn_to)
        self.previous = self._button("‹", "Previous page", lambda: self.turn_to(self.page_number.value() - 1))
        self.next = self._button("›", "Next page", lambda: self.turn_to(self.page_number.value() + 1))
        self.scroller.verticalScrollBar().valueChanged.connect(self._follow_scroll)

        bar = QHBoxLayout()
        bar.setContentsMargins(8, 4, 4, 4)
        bar.addWidget(self.summary, 1)
        for turner in (self.previous, self.page_number, self.next):
            bar.addWidget(turner)
        bar.addSpacing(12)
        for control in (self.zoom_out, self._percent, self.zoom_in, self.fit_width, self.fit_page):
            bar.addWidget(control)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addLayout(bar)
        column.addWidget(self.warning)
        column.addWidget(self.scroller)

    @property
    def pages(self) -> Pagination:
        return self._view.pages

    def show_report(self, report: Report, display: Display, paper: Paper) -> None:
        self.show_job(PrintJob().contents([report]), display, paper)

    def show_job(
        self,
        contents: Iterable[Printable | None],
        display: Display,
        paper: Paper,
        sought: Callable[[Printable], bool] | None = None,
    ) -> None:
        """This is cheap, as pages are counted once the preview is in sight and the edits pause, and in idle time.

        It turns to the first item that is `sought`, unless the reader has moved by then.
        """
        self._waiting, self._sought = Pagination(contents, display, paper), sought
        self._counter.stop()
        if self.isVisible():
            self._timer.start(_PAUSE if self.pages else 0)

    def set_counting(self, counting: bool) -> None:
        if counting and not self.pages.complete:
            self._counter.start()
        else:
            self._counter.stop()

    def turn_to(self, number: int) -> None:
        """The first page is 1."""
        number = min(max(number, 1), len(self.pages))
        self.scroller.verticalScrollBar().setValue((number - 1) * self._view.step)
        self._show_number(number)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        self.set_counting(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self.set_counting(False)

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
        if self._waiting is None or not self.isVisible():
            return
        self._view.pages, self._waiting = self._waiting, None
        self._count_on()
        sought = self._sought
        self._resize_pages()
        self._sought = sought
        self.refreshed.emit()

    def _count_on(self) -> None:
        pages, first = self.pages, len(self.pages)
        item = pages.count_on()
        count, more = len(pages), "" if pages.complete else " so far"
        more = " (the first of more)" if pages.cut_short else more
        self.summary.setText(f"{pages.paper.label}, {count:,} page{'s' * (count != 1)}{more}")
        self.warning.setText(pages.missing.message and f"⚠ {pages.missing.message}")
        self.warning.setVisible(bool(pages.missing.message))
        sought = self._sought
        self._view.resize(self._view.sizeHint())
        with QSignalBlocker(self.page_number):
            if self.page_number.maximum() != max(count, 1):
                self.page_number.setMaximum(max(count, 1))
        self._enable_turning()
        self._sought = sought
        if item and sought and sought(item):
            self.turn_to(first + 1)
        self.set_counting(True)

    def _follow_scroll(self, top: int) -> None:
        bar = self.scroller.verticalScrollBar()
        at_end = 0 < top == bar.maximum()
        self._show_number(len(self.pages) if at_end else (top + self._view.step // 3) // self._view.step + 1)

    def _show_number(self, number: int) -> None:
        self._sought = None
        with QSignalBlocker(self.page_number):
            self.page_number.setValue(number)
        self._enable_turning()

    def _enable_turning(self) -> None:
        number, count = self.page_number.value(), len(self.pages)
        self.previous.setEnabled(number > 1)
        self.next.setEnabled(number < count)
        for turner in (self.previous, self.page_number, self.next):
            turner.setVisible(count > 1)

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
        width, height = view.pages.paper.points
        across, down = (room.width() - 2 * _BORDER) / width, (room.height() - 2 * _BORDER) / height
        if self.fit_width.isChecked() or self.fit_page.isChecked():
            view.zoom = across if self.fit_width.isChecked() else min(across, down)
        view.zoom = min(max(view.zoom, _LEAST_ZOOM), _MOST_ZOOM)
        self._percent.setText(f"{view.zoom * 72 / self.logicalDpiX():.0%}")
        view.resize(view.sizeHint())
        view.update()
