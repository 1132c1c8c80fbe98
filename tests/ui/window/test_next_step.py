"""The window offers the next step, names what changed, and fits a small screen."""

import pytest
from PySide6.QtWidgets import QDialog, QHeaderView

from catalog.packs import DESIGNS, stock_files
from workbench.analysis.armour import spend_weight
from workbench.model.edits import replaced
from workbench.model.evaluate import evaluate
from workbench.storage.stock import open_shipped

PATROL = DESIGNS / "car-wars" / "harbour-patrol.json"
SMALL = (1093, 614)


def test_a_missing_pilot_is_mended_by_one_click_and_one_undo(player):
    player.click_cell("Pilot")
    player.command("remove")
    player.qtbot.waitUntil(lambda: any(text.startswith("Fit") for text in player.problems()))
    player.click_problem("Fit")
    assert player.workspace.report.legal
    player.press("Ctrl+Z")
    assert not player.workspace.report.legal


def test_rulebook_figures_are_entered_once_for_every_design(player):
    workspace, library = player.workspace, player.window.autosaver.library
    [stand_in] = (fitted.part for fitted in workspace.craft.of("plant"))
    refs = library.add(evaluate(replaced(player.design, name=name), workspace.catalog) for name in ("Second", "Third"))
    player.window.panels.stand_in.click()
    editor = player.window.panels.own_parts.page
    player.type_into(editor.form.fields["cost"], "9999", finish=False)
    player.qtbot.waitUntil(lambda: editor.effects.toPlainText().count("Cost was") == 3)
    editor.buttons["save"].click()
    plants = [
        report.craft.of("plant")[0].part for report in (workspace.report, *(library.load(r.key).report for r in refs))
    ]
    assert {plant.figure("cost") for plant in plants} == {9999}

    workspace.open_as_new(open_shipped(PATROL, workspace.catalog))
    assert f"{stand_in.label} is a stand-in: swap in my" in player.window.panels.stand_in.text()
    player.window.panels.stand_in.click()
    assert workspace.craft.of("plant")[0].part == plants[0]


def test_spending_the_weight_stops_at_the_budget(player):
    player.new("sub", "car-wars")
    free = evaluate(spend_weight(player.workspace.report, keep_other_stat=False), player.workspace.catalog).value(
        "cost"
    )
    budget = int(player.workspace.report.value("cost") + free) // 2
    player.type_into(player.window.panels.stats.budget.field, str(budget))
    spent = evaluate(spend_weight(player.workspace.report, keep_other_stat=False), player.workspace.catalog).value(
        "cost"
    )
    assert budget - 100 < spent <= budget


def test_duplicates_and_edited_stock_get_names_of_their_own(player):
    player.armour("front", 30)
    assert player.design.title == "Harbour Patrol (copy)"
    player.command("close")
    player.armour("front", 31)
    assert player.design.title == "Harbour Patrol (copy 2)"
    player.press("Ctrl+Z")
    assert player.design.title == "Harbour Patrol"
    duplicate = player.window.menus.actions["duplicate-design"]
    assert duplicate in player.window.panels.tabs.actions()
    duplicate.trigger()
    player.window.autosaver.save()
    assert player.window.autosaver.library.load(player.workspace.front.key).report.design == player.design


def test_tabs_that_overflow_get_a_list(player):
    tabs = player.window.panels.tabs
    player.settle()
    assert not tabs.list_button.isVisible()
    player.window.file_actions.open_files(stock_files("open-water")[:14])
    player.qtbot.waitUntil(tabs.list_button.isVisible)
    tabs.list_button.menu().aboutToShow.emit()
    tabs.list_button.menu().actions()[0].trigger()
    assert player.design.title == "Harbour Patrol"


def test_a_revision_says_what_changed(player):
    player.command("save")
    player.fit("speargun")
    player.armour("front", 12)
    player.command("revisions")
    revisions = player.window.panels.library.page.details.revisions
    player.qtbot.waitUntil(lambda: "In: Speargun; Armour: front 36 → 12" in revisions.item(0).text())


def test_a_tile_does_not_lead_with_a_figure_that_is_not_printed(start):
    widgets = start(DESIGNS / "battletech" / "wolf-eel.json").window.panels.stats.widgets
    assert (widgets["depth_limit"].form.name, widgets["battle_value"].form.name) == ("ROW", "TILE")


@pytest.mark.parametrize("name", ["battletech/wolf-eel", "open-water/moray", "traveller/black-skate"])
def test_every_page_fits_a_small_laptop(start, name):
    player = start(DESIGNS / f"{name}.json")
    player.window.resize(*SMALL)
    for command in (*(f"page-{number}" for number in range(6)), "library", "own-parts"):
        player.command(command)
        assert player.window.size().toTuple() == SMALL, command
    player.command("new")
    assert player.dialog(QDialog).width() <= SMALL[0]


def test_a_screen_reader_hears_banners_and_finds_every_header_named(player, monkeypatch):
    heard = []
    monkeypatch.setattr("PySide6.QtGui.QAccessible.updateAccessibility", lambda event: heard.append(event.message()))
    player.workspace.warning_raised.emit("Not saved")
    assert heard == ["Not saved"]
    for command in ("page-4", "page-5", "library", "own-parts"):
        player.command(command)
    player.new("scenario", "car-wars")
    headers = [each for each in player.window.findChildren(QHeaderView) if not each.isHidden()]
    assert len(headers) > 6 and all(header.accessibleName() for header in headers)
