import sys

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinterInfo
from PySide6.QtWidgets import QApplication, QDialog

from catalog.packs import DESIGNS
from tests.ui.player import Player
from ui.window.main_window import MainWindow

HARBOUR_PATROL = DESIGNS / "car-wars" / "harbour-patrol.json"


@pytest.fixture
def start(qtbot, monkeypatch):
    """Starts the real window, as often as a test likes."""
    windows = []

    def start_window(*files, first=HARBOUR_PATROL):
        """Most tests want armour faces and a turret, which the real first design lacks."""
        monkeypatch.setattr("ui.window.state.workspace.FIRST_DESIGN", first)
        window = MainWindow(files)
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return Player(window, qtbot)

    yield start_window
    for window in windows:
        window.autosaver.unsaved.clear()
        if window.panels.own_parts.page:
            window.panels.own_parts.page.buttons["revert"].click()
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def player(start):
    return start()


class StandInPrintDialog(QDialog):
    """Windows and macOS draw their own print dialog, which a test cannot work."""

    PrintDialogOption = QPrintDialog.PrintDialogOption

    def __init__(self, printer, parent):
        super().__init__(parent)
        self.printer, self.setOption = lambda: printer, lambda *_: None


@pytest.fixture
def installed_printer(monkeypatch):
    monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", lambda: ["Inkjet"])
    if sys.platform != "linux":
        monkeypatch.setattr("ui.window.printing.print_dialog.QPrintDialog", StandInPrintDialog)
