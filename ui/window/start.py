"""Starting the window, and `--screenshot`."""

import sys
from collections.abc import Sequence
from pathlib import Path

# Before Qt, whose import hook slows every later import.
import workbench.library.store  # isort: skip  # noqa: F401

from PySide6.QtWidgets import QApplication

from ui.about import NAME
from ui.cli.outcome import UNUSABLE, complain
from ui.window.main_window import MainWindow
from workbench.formats.files import FileError, replacing


def run_window(files: Sequence[Path], screenshot: Path | None) -> int:
    app = QApplication.instance() or QApplication(sys.argv[:1])
    app.setApplicationName(NAME)
    window = MainWindow(files)
    window.show()
    for error in window.unopened:
        complain(error)
    if not screenshot:
        return app.exec()
    app.processEvents()
    try:
        with replacing(screenshot) as draft:
            if not window.grab().save(str(draft), "PNG", 80):
                raise FileError(screenshot, "cannot be written")
    except FileError as error:
        complain(error)
        return UNUSABLE
    finally:
        window.close()
    return UNUSABLE if window.unopened else 0
