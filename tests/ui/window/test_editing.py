import gc
import json
import weakref
from fractions import Fraction

import pytest
from PySide6.QtCore import QLocale, QPointF, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

from tests.ui.player import LEFT
from ui.window.design.fitted_model import FIRST_AMOUNT, WHERE
from ui.window.stats.explanation import ExplanationPopover


@pytest.fixture
def sub(player):
    player.new("sub", "car-wars")
    return player


def cargo_weight(player):
    return player.window.panels.inspector.options.controls["weight"]


def test_a_double_click_fits_one_part(sub):
    tree = sub.window.panels.catalog.tree
    index = sub.window.panels.catalog.model.index_of("speargun")
    sub.click(tree, index)
    assert sub.window.panels.inspector.title.text() == "Speargun"
    QTest.mouseDClick(tree.viewport(), LEFT, pos=tree.visualRect(index).center())
    assert (sub.design.parts[-1].part, sub.design.parts[-1].count) == ("speargun", 1)


def test_a_second_plant_takes_the_place_of_the_first(sub):
    sub.fit("sport electric")
    assert sub.stat("power") == "3,000 PF"
    assert sub.workspace.report.legal


def test_search_ignores_case_and_finds_a_part_by_its_mod(sub):
    sub.type_into(sub.window.panels.catalog.search, "PROXIMITY", finish=False)
    assert [part.id for _, parts in sub.window.panels.catalog.model.groups for part in parts] == [
        "aqua-mine",
        "deep-mine",
    ]


def test_a_weapon_moves_between_faces_and_mounts(sub):
    sub.fit("speargun")
    sub.fit("1-space turret")
    sub.click_cell("Speargun", WHERE)
    sub.pick_from_menu("back")
    assert sub.design.parts[-2].at == "back"
    sub.click_cell("Speargun", WHERE)
    sub.pick_from_menu("top 1-space turret")
    assert sub.design.parts[-1].holds[0].part == "speargun"
    assert sub.workspace.selection.label == "Speargun"


def test_a_dragged_part_lands_on_the_nearest_face(sub):
    schematic, model = sub.window.panels.design_page.schematic, sub.window.panels.catalog.model
    data = model.mimeData([model.index_of("speargun")])
    point = QPointF(schematic.spins["left"].geometry().center())
    schematic.dropEvent(QDropEvent(point, Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier))
    assert (sub.design.parts[-1].part, sub.design.parts[-1].at) == ("speargun", "left")


def test_a_part_dropped_on_a_mounts_row_goes_into_it(sub):
    sub.fit("1-space turret")
    model, bill = sub.window.panels.catalog.model, sub.window.panels.design_page.fitted.bill
    sub.type_into(sub.window.panels.catalog.search, "")
    data = model.mimeData([model.index_of("speargun")])
    bill.dropMimeData(data, Qt.DropAction.CopyAction, -1, -1, sub.cell("1-space turret"))
    assert sub.design.parts[-1].holds[0].part == "speargun"


def test_keys_count_duplicate_and_remove_the_selected_part(sub):
    before = sub.design
    sub.fit("passenger")
    sub.click_cell("Passenger")
    sub.press("+")
    sub.press("Ctrl+D")
    assert [entry.count for entry in sub.design.parts[3:]] == [2, 2]
    sub.press("Del")
    sub.click_cell("Passenger")
    sub.press("Backspace")
    assert sub.design == before


def test_the_inspector_sets_mods(sub):
    sub.click_cell("Large electric")
    boxes = {box.text(): box for box in sub.window.panels.inspector.findChildren(QCheckBox)}
    QTest.keyClick(boxes["Superconductors"], Qt.Key.Key_Space)
    assert sub.stat("power") == "2,200 PF"


def test_changing_the_frame_keeps_everything_and_shows_what_no_longer_fits(player):
    before = player.design
    player.choose(player.window.panels.design_page.frame, "Large Sled")
    assert (player.design.parts, player.design.armour) == (before.parts, before.armour)
    player.click_problem("no top to armour")
    assert QApplication.focusWidget().accessibleName() == "Top armour"
    player.armour("top", 0)
    assert "top" not in player.window.panels.design_page.schematic.spins


def test_problems_lead_to_their_causes(sub):
    sub.fit("basic sub communicator")
    sub.click_cell("Pilot")
    sub.press("Del")
    sub.click_problem("is rated to")
    assert sub.workspace.selection.label == "Basic sub communicator"
    sub.click_problem("no pilot")
    sub.press("Return")
    assert sub.workspace.report.legal


def test_a_figure_shows_its_working(player):
    QTest.mouseClick(player.window.panels.stats.widgets["top_speed"], LEFT)
    popover = player.dialog(ExplanationPopover)
    shown = popover.text.toPlainText()
    for words in ("240 × power ÷ (power + weight)", "2,600 PF", "5,490 lb", "Rounded down", "Stand-in"):
        assert words in shown
    player.press("Esc")
    assert not player.window.findChildren(ExplanationPopover)


@pytest.mark.parametrize(
    ("typed", "pounds"), [("1,000", 1000), ("1 1/2", 1.5), ("420 lbs.", 420), ("45.359237 kg", 100)]
)
def test_a_measure_field_takes_any_unit_of_the_right_kind(sub, typed, pounds):
    sub.fit("cargo")
    sub.type_into(cargo_weight(sub), typed)
    assert sub.workspace.report.value("weight") == 4000 + pounds


def test_a_measure_of_the_wrong_kind_is_refused_with_its_cause(sub):
    sub.fit("cargo")
    sub.type_into(cargo_weight(sub), "300 m")
    assert "wrong kind of measure" in sub.window.panels.banner.messages[0]
    assert sub.workspace.report.value("weight") == 4100


def test_a_german_decimal_comma_is_read_and_stored_as_a_point(start):
    QLocale.setDefault(QLocale("de_DE"))
    try:
        player = start()
    finally:
        QLocale.setDefault(QLocale.system())
    player.fit("cargo")
    player.type_into(cargo_weight(player), "0,1")
    assert player.design.parts[-1].options == {"weight": 0.1, "spaces": 1}
    assert player.workspace.report.value("weight") == 5490 + Fraction(1, 10)
    assert (player.stat("cost"), player.stat("top_speed")) == ("$31.455", "67,5 mph")


def test_units_change_everything_shown_and_nothing_stored(sub):
    sub.fit("cargo")
    sub.type_into(cargo_weight(sub), "2100")
    before = sub.design
    sub.choose(sub.window.preferences.units, "Metric")
    assert (sub.stat("top_speed"), sub.stat("depth_limit")) == ("92.5 km/h", "1,372 m")
    assert cargo_weight(sub).text() == "952.5 kg"
    assert sub.cell("Cargo", FIRST_AMOUNT + 1).data() == "952.5"
    assert "45.4 kg over the 2,722 kg load limit" in sub.problems()
    cargo_weight(sub).setFocus()
    sub.press("Return")
    assert sub.design == before


def test_each_tab_has_its_own_history(sub):
    sub.armour("front", 33)
    sub.window.panels.tabs.setCurrentIndex(0)
    assert not sub.window.menus.actions["undo"].isEnabled()
    sub.window.panels.tabs.setCurrentIndex(1)
    sub.command("undo")
    assert sub.design.armour["front"] == 20
    sub.command("redo")
    assert sub.design.armour["front"] == 33


def test_edits_that_undo_together_keep_none_of_the_designs_in_between(sub):
    passed = []
    for points in range(21, 41):
        sub.armour("front", points)
        passed.append(weakref.ref(sub.design))
    gc.collect()
    assert [each() for each in passed[5:15]] == [None] * 10
    sub.command("undo")
    assert sub.design.armour["front"] == 20
    sub.command("redo")
    assert sub.design.armour["front"] == 40


def test_notes_and_rulings_are_edits_like_any_other(sub):
    sub.press("Ctrl+2")
    page = sub.window.panels.notes_page.page
    QTest.keyClicks(page.notes, "Built for the reef")
    sub.armour("front", 21)
    QTest.keyClick(page.rulings.controls["round_speed"], Qt.Key.Key_Space)
    assert (sub.design.notes, sub.stat("top_speed")) == ("Built for the reef", "79.87 mph")
    for _ in range(3):
        sub.command("undo")
    assert (page.notes.toPlainText(), sub.design.rulings) == ("", {})


def test_an_unknown_part_is_visible_and_can_be_removed(start, tmp_path):
    parts = [{"part": "<b>spergun</b>"}]
    (tmp_path / "odd.json").write_text(json.dumps({"game": "car-wars", "frame": "mini-sub", "parts": parts}))
    player = start(tmp_path / "odd.json")
    player.click_problem("Nearest: Speargun")
    assert player.window.panels.inspector.title.text() == "<b>spergun</b>"
    assert player.window.panels.inspector.title.textFormat() == Qt.TextFormat.PlainText
    player.press("Del")
    assert not player.design.parts
