"""The main window's splitters and size are set up here, and remembered between runs."""

from PySide6.QtCore import QByteArray, QEvent, QSettings, QSize, Qt
from PySide6.QtWidgets import QApplication, QSplitter, QTabWidget, QWidget

from ui.window.controls.widgets import use_base_background

_USUAL_SIZE = QSize(1366, 768)
_TITLE_BAR = QSize(0, 40)  # its true height is not known until the window is shown


class Splitter(QSplitter):
    def __init__(self, name: str, orientation: Qt.Orientation, *panes: tuple[QWidget, int]) -> None:
        """Build a splitter from pairs of a pane and its share of the room."""
        super().__init__(orientation, childrenCollapsible=False, handleWidth=6)
        self.setObjectName(name)
        self._unfolded: list[int] = []
        for index, (pane, _) in enumerate(panes):
            self.addWidget(pane)
            self.setStretchFactor(index, 1)
        self.setSizes([share * 100 for _, share in panes])

    def fold_last(self, folded: bool) -> None:
        """Give the last pane's room to its neighbour alone, so that nothing else moves, or take it back."""
        last = self.widget(self.count() - 1)
        assert last
        if folded and not self._unfolded:
            *others, neighbour, own = self._unfolded = self.sizes()
            last.hide()
            self.setSizes([*others, neighbour + own + self.handleWidth(), own])
        elif self._unfolded and not folded:
            last.show()
            self.setSizes(self._unfolded)
            self._unfolded = []


def tabs(name: str, pages: dict[str, QWidget]) -> QTabWidget:
    made = QTabWidget()
    made.setAccessibleName(name)
    use_base_background(made)
    for title, page in pages.items():
        made.addTab(page, title)
    return made


def size_for_first_start(window: QWidget, screen: QSize) -> None:
    window.resize((screen * 0.85).expandedTo(_USUAL_SIZE).boundedTo(screen - _TITLE_BAR))
    if screen.width() <= _USUAL_SIZE.width() or screen.height() <= _USUAL_SIZE.height():
        window.setWindowState(Qt.WindowState.WindowMaximized)


def restore_layout(window: QWidget, settings: QSettings) -> None:
    geometry = settings.value("geometry")
    if not isinstance(geometry, QByteArray) or not window.restoreGeometry(geometry):
        if QApplication.platformName() == "offscreen":  # its screen is a pretence
            window.resize(_USUAL_SIZE)
        else:
            size_for_first_start(window, window.screen().availableSize())
    for splitter in window.findChildren(QSplitter):
        if isinstance(state := settings.value(f"splitter/{splitter.objectName()}"), QByteArray):
            splitter.restoreState(state)


def save_layout(window: QWidget, settings: QSettings) -> None:
    QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    settings.setValue("geometry", window.saveGeometry())
    for splitter in window.findChildren(QSplitter):
        settings.setValue(f"splitter/{splitter.objectName()}", splitter.saveState())
    settings.sync()
