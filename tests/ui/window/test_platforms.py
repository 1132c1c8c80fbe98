"""What Windows and macOS do differently. Where it can be, each is played out on every system."""

import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAction, QKeySequence

from catalog.packs import stock_files

FONTS = """
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication
from ui.window.controls.theme import Theme, apply_theme

class WithSystemFonts(QApplication):
    def setStyleSheet(self, style):
        if not self.styleSheet():
            self.setFont(QFont("Times"), "QMenu")  # as Qt does, on a desktop that has a font for menus
        super().setStyleSheet(style)

app = WithSystemFonts([])
for theme in Theme:
    apply_theme(theme)
    print(*(app.font(kind).family() for kind in ("QMenu", "QAbstractItemView", "QStatusBar")), sep="\\n")
"""
FROM_THE_FINDER = """
import sys
from PySide6.QtGui import QFileOpenEvent
from ui.cli import main
from ui.window.start import Application

def run_briefly(app):
    app.sendEvent(app, QFileOpenEvent(design))
    print(*(window.windowTitle() for window in app.topLevelWidgets() if window.isVisible()))
    app.closeAllWindows()

design = sys.argv.pop()
Application.exec = run_briefly
main()
"""


def output_of(program, *arguments):
    done = subprocess.run([sys.executable, "-c", program, *arguments], capture_output=True, timeout=60)
    assert done.returncode == 0, done.stderr
    return done.stdout.decode().splitlines()


def test_tables_menus_and_the_status_bar_keep_our_font():
    assert set(output_of(FONTS)) == {"Source Sans 3"}


def test_a_file_from_the_finder_opens():
    assert output_of(FROM_THE_FINDER, stock_files("car-wars")[0]) == ["Barracuda — Fathom Workbench"]


def test_no_key_is_one_that_macos_keeps(start, monkeypatch):
    """Qt's Ctrl is Cmd there. A standard key is each system's own, so it is left out."""
    monkeypatch.setattr("ui.window.shell.menus.sys", SimpleNamespace(platform="darwin"))
    player = start()
    kept = {"Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Space", "Ctrl+`", "Ctrl+Tab", "Ctrl+Shift+Q"}
    standard = {keys.toString() for keys in QKeySequence.keyBindings(QKeySequence.StandardKey.NextChild)}
    ours = {keys.toString() for action in player.window.findChildren(QAction) for keys in action.shortcuts()}
    assert "Ctrl+Shift+H" in ours
    assert not (ours - standard) & kept


@pytest.mark.parametrize(("system", "removes"), [("darwin", True), ("win32", False)])
def test_backspace_is_a_macs_delete_key(start, monkeypatch, system, removes):
    monkeypatch.setattr("ui.window.shell.menus.sys", SimpleNamespace(platform=system))
    player = start()
    player.fit("passenger")
    fitted = player.design
    player.press("Backspace")
    assert player.design == fitted  # the search had the key
    player.window.panels.catalog.tree.setFocus()
    player.press("Backspace")
    assert (player.design != fitted) == removes
