from itertools import cycle

import pytest
from PySide6.QtWidgets import QApplication

from catalog.packs import DESIGNS
from ui.window.main_window import MainWindow


@pytest.fixture
def window(qtbot):
    window = MainWindow([DESIGNS / "car-wars" / "salvage-queen.json"])
    qtbot.addWidget(window)
    with qtbot.waitExposed(window):
        window.show()
    return window


def test_an_armour_spin_to_its_repaint(benchmark, window):
    spin, points = window.design_page.schematic.spins["under"], cycle(range(5, 30))

    def edit():
        spin.setValue(next(points))
        QApplication.processEvents()

    benchmark.pedantic(edit, rounds=300, warmup_rounds=5)


def test_fitting_or_undoing_a_part_to_its_repaint(benchmark, window):
    laser = window.workspace.craft.pack.find("laser")
    steps = cycle([lambda: window.workspace.fit(laser), window.commands["undo"].trigger])

    def edit():
        next(steps)()
        QApplication.processEvents()

    benchmark.pedantic(edit, rounds=300, warmup_rounds=5)


def test_the_catalog_columns_from_an_edit_to_the_last_row(benchmark, window):
    spin, points = window.design_page.schematic.spins["under"], cycle(range(5, 30))

    def edit_and_fill():
        spin.setValue(next(points))
        while window.catalog.model.outcomes.busy:
            QApplication.processEvents()

    benchmark.pedantic(edit_and_fill, rounds=30, warmup_rounds=2)
