"""A referee builds, shares and prints a scenario through the widgets."""

import json
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.pages import texts
from tests.ui.player import LEFT
from ui.window.printing.print_dialog import PrintDialog
from workbench.storage.stock import stock_scenario


def page_of(player):
    return player.window.panels.scenario_page.page


def add(player, side, name):
    page = page_of(player)
    QTest.mouseClick(page.sides[side].name, LEFT)
    player.type_into(page.picker.search, name)


def shown_totals(player):
    panels = [panel for panel in page_of(player).sides if panel.isVisible()]
    return [{key: each.shown.value for key, each in panel.widgets.items() if each.isVisible()} for panel in panels]


def double_click_unit(player, side, row):
    table = page_of(player).sides[side].table
    player.click(table, table.model().index(row, 0))
    QTest.mouseDClick(table.viewport(), LEFT, pos=table.visualRect(table.currentIndex()).center())
    player.settle()


@pytest.fixture
def raid(player):
    """Three Remoras, with a budget, face a Shade."""
    player.new("scenario", "car-wars")
    page = page_of(player)
    player.type_into(page.name, "Raid")
    for panel, name in zip(page.sides, ("Raiders", "Guard"), strict=True):
        player.type_into(panel.name, name)
    add(player, 0, "remora")
    player.type_into(page.unit.count, "3")
    player.type_into(page.unit.crew, "Ann, Bo; Cy")
    player.type_into(page.sides[0].budget, "30000")
    add(player, 1, "shade")
    return player


def test_a_scenario_is_built_edited_sent_and_printed(raid, start, tmp_path, monkeypatch):
    page = page_of(raid)
    assert [each["cost"] for each in shown_totals(raid)] == ["$30,990", "$25,284"]
    assert page.sides[0].gauge.shown.remark == "$990 over"

    double_click_unit(raid, 0, 0)
    assert raid.window.panels.designing and raid.design.title == "Remora"
    raid.fit("speargun")
    raid.armour("front", 0)
    cost = raid.workspace.report.value("cost")
    raid.command("previous")
    totals = shown_totals(raid)
    assert cost != 10_330 and totals[0]["cost"] == f"${3 * int(cost):,}"

    raid.command("export")
    raid.answer_file_dialog(tmp_path / "raid.json")
    monkeypatch.setenv("FATHOM_HOME", str(tmp_path / "friend"))
    friend = start(tmp_path / "raid.json")
    friend.window.file_actions.open_files([tmp_path / "raid.json"])
    assert shown_totals(friend) == totals and len(friend.workspace.tabs) == 1
    assert sorted(each.name for each in friend.window.autosaver.library.listing()) == ["Raid", "Remora (copy)", "Shade"]

    friend.command("print")
    dialog = friend.dialog(PrintDialog)
    dialog.pdf_button.click()
    friend.answer_file_dialog(tmp_path / "raid.pdf")
    friend.qtbot.waitUntil((tmp_path / "raid.pdf").exists)
    pages = texts(tmp_path / "raid.pdf")
    assert "Raiders" in pages[0] and "Shade" not in pages[0] and "Shade" in pages[1]
    assert "Ann" in pages[2] and "Cy" in pages[3] and "Ann" not in pages[3]


def test_undo_steps_back_and_the_next_start_is_the_same(raid, start):
    whole = shown_totals(raid)
    raid.press("Ctrl+Z")
    assert shown_totals(raid)[1]["units"] == "0"
    raid.command("redo")
    raid.window.close()
    assert shown_totals(start()) == whole


def test_an_earlier_revision_comes_back(raid):
    raid.command("save")
    before = shown_totals(raid)
    page_of(raid).sides[1].remove.click()
    raid.command("revisions")
    details = raid.window.panels.library.page.details
    details.revisions.setCurrentRow(1)
    details.go_back.click()
    assert shown_totals(raid) == before


def test_deleting_a_design_in_use_says_so_and_destroys_nothing(raid):
    before = shown_totals(raid)
    double_click_unit(raid, 1, 0)
    library = raid.browse("shade")
    library.show_shelf("own")
    raid.type_into(library.search, "shade", finish=False)
    library.commands["trash"].trigger()
    assert "“Raid”" in raid.warnings()
    raid.window.panels.show_design()
    assert shown_totals(raid) == before


def test_designs_and_units_are_dragged_to_a_side(raid):
    page = page_of(raid)

    def drag(view, panel):
        data = view.model().mimeData([view.model().index(0, 0)])
        panel.dropEvent(Mock(mimeData=lambda: data, source=lambda: view))

    raid.type_into(page.picker.search, "sprat", finish=False)
    drag(page.picker.table, page.sides[1])
    drag(page.sides[0].table, page.sides[1])
    assert [each["units"] for each in shown_totals(raid)] == ["0", "5"]
    page.sides[1].table.setFocus()
    QTest.keyClick(page.sides[1].table, Qt.Key.Key_Delete)
    assert shown_totals(raid)[1]["units"] == "2"


def test_shared_settings_and_skills_change_the_totals(player):
    player.workspace.open_as_new(stock_scenario("star-frontiers", player.workspace.catalog))
    page, before = page_of(player), shown_totals(player)[1]
    page.tabs.setCurrentIndex(1)
    player.type_into(page.forms["options"].controls["gravity"], "2")
    player.click(page.sides[1].table, page.sides[1].model.index(0, 0))
    player.type_into(page.unit.skills.controls["dexterity"], "90")
    after = shown_totals(player)[1]
    assert (before["depth_limit"], after["depth_limit"]) == ("110 m", "10 m")
    assert after["mean_damage"] != before["mean_damage"]


def test_designs_selected_in_the_library_are_totalled_exported_and_made_a_scenario(player, tmp_path):
    library = player.browse("car wars sled")
    library.table.selectAll()
    assert "Cost $29,290" in library.details.about.text()
    library.commands["export"].trigger()
    player.answer_file_dialog(tmp_path / "sleds.json")
    assert len(json.loads((tmp_path / "sleds.json").read_bytes())["sides"][0]["units"]) == 3
    library.commands["scenario"].trigger()
    assert shown_totals(player)[0]["cost"] == "$29,290"
