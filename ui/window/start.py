"""This module starts the window, and takes the picture for `--screenshot`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from ui.about import ICON, NAME
from ui.cli.common import UNUSABLE, print_error
from ui.qt_libraries import FOR_A_WINDOW, start_qt
from ui.tuning import FOR_THE_WINDOW, collect_every, gc_frozen
from ui.window.crash_handler import CrashHandler, saving_on_signals
from ui.window.main_window import MainWindow
from workbench.formats.files import FileError, atomic_write

_ICON_DELAY_MS = 100  # it is drawn in several sizes, which can wait for the first picture


class Application(QApplication):
    """macOS sends the application an event for each file that is opened from the Finder or dropped on the Dock."""

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return super().event(event)
        for window in self.topLevelWidgets():
            if isinstance(window, MainWindow):
                window.file_actions.open_files([Path(event.file())])
        return True


def run_window(files: Sequence[Path], screenshot: Path | None) -> int:
    app = QApplication.instance() or start_qt(lambda: Application(sys.argv[:1]), FOR_A_WINDOW)
    app.setApplicationName(NAME)
    with CrashHandler(with_dialog=not screenshot) as crash_handler:
        with gc_frozen():
            crash_handler.window = window = MainWindow(files)
            window.show()
        for error in window.unopened:
            print_error(error)
        if screenshot:
            taken = _take_picture(window, screenshot)
            return 0 if taken and not window.unopened and not crash_handler.faults else UNUSABLE
        QTimer.singleShot(_ICON_DELAY_MS, window, lambda: QApplication.setWindowIcon(QIcon(str(ICON))))
        collect_every(FOR_THE_WINDOW)
        with saving_on_signals(window):
            return app.exec()


def _take_picture(window: MainWindow, path: Path) -> bool:
    window.backups.backs_up_on_close = False
    QApplication.processEvents()
    try:
        with atomic_write(path) as draft:
            if not window.grab().save(str(draft), "PNG", 80):
                raise FileError(path, "cannot be written")
    except FileError as error:
        print_error(error)
        return False
    finally:
        window.close()
    return True
