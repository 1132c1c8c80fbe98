"""This part of the self-test runs inside the bundle, and checks whatever the program loads late."""

import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context


def look_round(modules: list[str]) -> None:
    for module in modules:
        import_module(module)
    _draw_every_page()

    from catalog.packs import games

    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        if pool.submit(games).result(timeout=60) != games():
            sys.exit("a second process found other games")


def _draw_every_page() -> None:
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    from catalog.packs import games
    from ui.about import ICON
    from ui.window.controls.widgets import LazyPage
    from ui.window.crash_handler import CrashHandler
    from ui.window.main_window import MainWindow
    from workbench.storage.stock import stock_scenario

    app = QApplication([])
    if QIcon(str(ICON)).pixmap(32).isNull():
        sys.exit("the icon cannot be drawn")
    with CrashHandler(with_dialog=False) as crash_handler:
        window = MainWindow()
        window.show()
        for page in window.findChildren(LazyPage):
            page.built().grab()
            app.processEvents()
        window.panels.catalog.search.setText("torpedoe")  # A misspelling puts rapidfuzz to work.
        for game in games():
            window.workspace.open(stock_scenario(game, window.workspace.catalog))
            app.processEvents()
            window.grab()
        window.commands.show_manual()
        window.close()
    if crash_handler.faults:
        sys.exit("a page met an error")
