"""A newcomer builds an Open Water craft through the widgets."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.player import LEFT
from ui.window.design.fitted_model import SIZE
from workbench.storage.stock import FIRST_DESIGN


@pytest.fixture
def sub(player):
    player.new("sub", "open-water")
    return player


def remedy(player, words):
    player.qtbot.waitUntil(lambda: any(text.startswith(words) for text in player.problems()))
    player.click_problem(words)


def test_the_first_start_shows_an_armed_sub_with_no_stand_in(start):
    player = start(first=FIRST_DESIGN)
    report = player.workspace.report
    assert report.design.game == "open-water" and report.legal and report.craft.of("weapon")
    assert [player.stat(key) for key in ("top_speed", "depth_limit", "drag")] == ["11.5 knots", "500 m", "5,710 N"]


def test_the_starter_is_taken_to_3000_m(sub):
    assert sub.workspace.report.value("depth_limit") < 3000
    sub.choose(sub.option("material"), "Maraging")
    sub.type_into(sub.option("wall"), "160")
    assert not sub.workspace.report.legal
    steps = sub.workspace.current.history.count()
    remedy(sub, "Widen")
    assert sub.workspace.report.legal and sub.workspace.current.history.count() == steps + 1
    assert sub.workspace.report.value("depth_limit") > 3000
    sub.press("Ctrl+Z")
    assert not sub.workspace.report.legal


def test_the_figures_follow_a_slider_and_the_drag_is_one_step(sub):
    slider, seen = sub.window.panels.design_page.options.sliders[sub.option("wall")], set()
    middle = slider.height() // 2
    start = 8 + (slider.width() - 16) * slider.value() // slider.maximum()
    QTest.mousePress(slider, LEFT, pos=QPoint(start, middle))
    for step in (4, 8, 12):
        QTest.mouseMove(slider, QPoint(start + step, middle))
        sub.settle()
        seen.add(sub.stat("depth_limit"))
    QTest.mouseRelease(slider, LEFT, pos=QPoint(start + 12, middle))
    assert len(seen) == 3 and sub.design.options["wall"] > 15
    sub.press("Ctrl+Z")
    assert sub.design.options["wall"] == 15


def test_a_parts_size_is_edited_in_its_row(sub):
    before = sub.stat("range")
    sub.click_cell("Deep lithium-ion battery", SIZE)
    sub.type_into(QApplication.focusWidget(), "60")
    assert sub.cell("Deep lithium-ion battery", SIZE).data() == "60 kWh" and sub.stat("range") != before
