"""Takes the manual's pictures from the real window: `uv run --group bundle docs/make_pictures.py [NAME…]`."""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from PIL import Image, ImageOps
from PySide6.QtCore import QLocale
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from catalog.packs import DESIGNS
from tests.ui.player import Player
from ui.cli.app import run
from ui.window.controls.theme import LIGHT
from ui.window.design.fitted_model import SIZE
from ui.window.main_window import MainWindow
from workbench.storage.stock import FIRST_DESIGN, open_shipped, stock_scenario

PICTURES = Path(__file__).resolve().with_name("pictures")
WINDOW = (1366, 768)
TALLEST = 1170
PATIENCE = 60  # seconds


class Waiter:
    """This stands in for the pytest-qt fixture that a Player waits with."""

    def waitUntil(self, done: Callable[[], bool]) -> None:
        deadline = monotonic() + PATIENCE
        while not done():
            if monotonic() > deadline:
                raise TimeoutError("the window did not finish")
            QTest.qWait(10)


def show_stock(player: Player, *names: str) -> None:
    """Open these designs in place of the one that the window starts with."""
    workspace, first = player.workspace, player.workspace.front
    for name in names:
        workspace.open_as_new(open_shipped(DESIGNS / f"{name}.json", workspace.catalog), is_stock=True)
    workspace.close(first)
    player.settle()


def first_design(player: Player) -> QWidget:
    player.new("sub", "open-water")
    player.type_into(player.window.panels.stats.name, "Nereid")
    player.fit("harpoon")
    player.click_cell("Thrusters", SIZE)
    player.type_into(QApplication.focusWidget(), "20")
    player.type_into(player.option("wall"), "30")
    player.fit("crew member")
    return player.window


def parts(player: Player) -> QWidget:
    show_stock(player, "car-wars/harbour-patrol")
    player.type_into(player.window.panels.catalog.search, "laser", finish=False)
    return player.window


def open_water(player: Player) -> QWidget:
    show_stock(player, "open-water/pulp-nautilus")
    return player.window


def new(player: Player) -> QWidget:
    player.command("new")
    return player.dialog(QDialog)


def design_page(name: str) -> Callable[[Player], QWidget]:
    def show(player: Player) -> QWidget:
        show_stock(player, name)
        return player.window.panels.design_page

    return show


def compare(player: Player) -> QWidget:
    show_stock(player, "open-water/seehund", "open-water/x-craft", "open-water/alvin-2013")
    player.command("page-4")
    return player.window.panels.pages


def charts(player: Player) -> QWidget:
    player.command("page-3")
    kinds = player.window.panels.charts_page.page.kinds
    kinds.setCurrentIndex(kinds.count() - 1)
    return player.window.panels.pages


def optimiser(player: Player) -> QWidget:
    show_stock(player, "car-wars/harbour-patrol")
    player.command("page-5")
    page = player.window.panels.optimise_page.page
    page.search.click()
    player.qtbot.waitUntil(lambda: not page.run.running)
    return player.window


def scenario(player: Player) -> QWidget:
    player.workspace.open_as_new(stock_scenario("battletech", player.workspace.catalog), is_stock=True)
    player.settle()
    side = player.window.panels.scenario_page.page.sides[0]
    player.click(side.table, side.model.index(0, 0))
    return player.window


def printing(player: Player) -> QWidget:
    show_stock(player, "car-wars/harbour-patrol")
    player.command("print")
    return player.dialog(QDialog)


def library(player: Player) -> QWidget:
    panel = player.browse("battletech submarine")
    panel.table.wanted = {each.key for each in panel.model.designs[:3]}
    panel.table.reselect()
    return player.window


def own_parts(player: Player) -> QWidget:
    show_stock(player, "car-wars/harbour-patrol")
    for name in ("North Watch", "South Watch"):
        player.command("duplicate-design")
        player.type_into(player.window.panels.stats.name, name)
    player.window.panels.stand_in.click()
    return player.window


SCENES: dict[str, Callable[[Player], QWidget]] = {
    "window": lambda player: player.window,
    "first-design": first_design,
    "parts": parts,
    "open-water": open_water,
    "new": new,
    "car-wars": design_page("car-wars/barracuda"),
    "star-frontiers": design_page("star-frontiers/reef-scout"),
    "battletech": design_page("battletech/wolf-eel"),
    "traveller": design_page("traveller/black-skate"),
    "anarea": design_page("anarea/sunken-knight"),
    "compare": compare,
    "charts": charts,
    "optimiser": optimiser,
    "scenario": scenario,
    "printing": printing,
    "library": library,
    "own-parts": own_parts,
}


def photograph(scene: Callable[[Player], QWidget], path: Path) -> None:
    window = MainWindow()
    window.resize(*WINDOW)
    window.show()
    player = Player(window, Waiter())
    player.settle()
    subject = scene(player)
    QTest.qWait(1000)  # Remedies, previews and the catalog's columns arrive in idle moments.
    subject.grab().save(str(path))
    for dialog in window.findChildren(QDialog):
        dialog.close()
    window.close()
    window.deleteLater()


def shrink(source: Path, colours: int) -> None:
    picture = Image.open(source).convert("RGB")
    picture.thumbnail((WINDOW[0], TALLEST), Image.Resampling.LANCZOS)
    picture = ImageOps.expand(picture, 1, LIGHT.edge)  # A white picture would run into a white page.
    picture.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=1).save(PICTURES / source.name, optimize=True)


def main(names: list[str]) -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    QLocale.setDefault(QLocale("en_GB"))
    app = QApplication([])
    for name in names or [*SCENES, "sheet"]:
        with TemporaryDirectory() as scratch:
            os.environ["FATHOM_HOME"], path = scratch, Path(scratch, f"{name}.png")
            if name == "sheet":
                run(["sheet", str(FIRST_DESIGN), "--paper", "a4", "-o", str(path)])
            else:
                photograph(SCENES[name], path)
            shrink(path, 16 if name == "sheet" else 256)
    app.quit()


if __name__ == "__main__":
    main(sys.argv[1:])
