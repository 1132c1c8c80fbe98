"""10,000 designs of every game, from the database to the repainted table."""

import shutil
from contextlib import closing
from itertools import cycle

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from catalog.packs import Catalog, games
from tests.designs import random_design
from ui.window.library_model import FIELDS
from ui.window.main_window import MainWindow
from workbench.edits import changed
from workbench.evaluate import evaluate
from workbench.library.store import Library

NAMES = ("Écume", "Narwhal", "Sø Orm", "Barracuda", "Kraken", "Möwe", "Pike")


@pytest.fixture(scope="module")
def large_library(tmp_path_factory):
    path, catalog = tmp_path_factory.mktemp("large") / "library.db", Catalog()
    designs = (
        changed(random_design(game, seed), name=f"{name} {seed * 7919 % 10_000}")
        for seed, game, name in zip(range(10_000), cycle(games()), cycle(NAMES))
    )
    with closing(Library(path, catalog)) as library:
        library.add(evaluate(design, catalog) for design in designs)
    return path


@pytest.fixture
def window(qtbot, home, large_library):
    home.mkdir()
    shutil.copy(large_library, home)
    window = MainWindow()
    qtbot.addWidget(window)
    with qtbot.waitExposed(window):
        window.show()
    return window


def painted(benchmark, step):
    benchmark.pedantic(lambda: (step(), QApplication.processEvents()), rounds=20, warmup_rounds=2)


def test_listing(benchmark, window):
    panel = window.show_library()
    painted(benchmark, panel.refresh)
    assert len(panel.model.designs) > 10_000


def test_searching(benchmark, window):
    panel, words = window.show_library(), cycle(["e", "ECUME", "orm 7", "sub"])
    painted(benchmark, lambda: panel.search.setText(next(words)))


@pytest.mark.parametrize("field", ["name", "cost", "top_speed"])
def test_sorting(benchmark, window, field):
    table, fields = window.show_library().table, cycle([field, "depth_limit"])
    painted(benchmark, lambda: table.sortByColumn(FIELDS.index(next(fields)), Qt.SortOrder.AscendingOrder))


def test_saving_an_edit(benchmark, window):
    spin, points = window.design_page.schematic.spins["under"], cycle(range(5, 30))
    painted(benchmark, lambda: (spin.setValue(next(points)), window.keeper.save()))
