import json

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from catalog.packs import DESIGNS
from tests.ui.player import LEFT
from workbench.formats.design_file import export_json
from workbench.formats.files import FileError, open_design


@pytest.fixture
def sub(player):
    player.new("sub", "car-wars")
    return player


def use(player, tool):
    player.window.panels.design_page.armour_tools.commands[tool].trigger()
    player.settle()
    return QApplication.activePopupWidget()


def check_one_step(player, before):
    assert player.design != before
    assert not player.previewed()
    player.command("undo")
    assert player.design == before


def test_armour_for_a_depth_typed_in_another_unit(sub):
    before, popover = sub.design, use(sub, "armour-for-depth")
    sub.type_into(popover.field, "2000 m", finish=False)
    promised = sub.previewed()["depth_limit"]
    assert sub.design == before
    sub.press("Return")
    assert sub.stat("depth_limit") == promised
    assert 6562 <= sub.workspace.report.value("depth_limit") < 7500
    check_one_step(sub, before)


@pytest.mark.parametrize(
    ("typed", "reason"), [("10 ft", "already"), ("900,000", "too much"), ("6000 kg", "wrong kind")]
)
def test_a_depth_that_cannot_be_done_says_why(sub, typed, reason):
    before, popover = sub.design, use(sub, "armour-for-depth")
    sub.type_into(popover.field, typed)
    assert reason in popover.result.text()
    assert not popover.apply.isEnabled()
    sub.press("Esc")
    assert sub.design == before
    assert not sub.previewed()


def test_spending_the_weight_keeps_the_acceleration_or_a_chosen_speed(sub):
    assert "Acceleration would be" in use(sub, "spend-weight").result.text()
    sub.press("Esc")
    sub.armour("front", 2)
    before, acceleration = sub.design, sub.stat("acceleration")
    QTest.mouseClick(use(sub, "spend-weight").apply, LEFT)
    assert sub.stat("acceleration") == acceleration
    check_one_step(sub, before)

    popover = use(sub, "spend-weight")
    sub.choose(popover.spread, "Front-heavy")
    popover.keep_other_stat.click()
    sub.type_into(popover.field, "120 km/h")
    assert sub.workspace.report.value("top_speed") == 75
    assert sub.design.armour["front"] > sub.design.armour["back"]
    check_one_step(sub, before)


@pytest.mark.parametrize("game", ["car-wars", "battletech"])
def test_mirroring(player, game):
    player.new("sub", game)
    player.armour("left", 3)
    before = player.design
    use(player, "mirror-left")
    assert player.design.armour["right"] == 3
    use(player, "mirror-right")
    assert "already have the same armour" in player.warnings()
    check_one_step(player, before)


@pytest.mark.parametrize("path", sorted(DESIGNS.glob("[bc]*/new/sub.json")), ids=lambda path: path.parts[-3])
def test_the_tools_cover_no_face(start, path):
    player = start(path)
    player.window.resize(1366, 768)
    player.settle()
    schematic = player.window.panels.design_page.schematic
    assert schematic.tools.isVisible()
    assert not any(spin.geometry().intersects(schematic.tools.geometry()) for spin in schematic.spins.values())


def test_a_tool_that_does_not_apply_says_why(player):
    player.new("sub", "battletech")
    player.press("Alt+D")
    menu, tools = QApplication.activePopupWidget(), player.window.panels.design_page.armour_tools.commands
    assert set(tools.values()) < set(menu.actions())
    assert [tool.isEnabled() for tool in tools.values()] == [False, True, True, True]
    assert "does not set the depth limit" in tools["armour-for-depth"].toolTip()
    menu.close()
    player.new("suit", "anarea")
    assert not player.window.panels.design_page.armour_tools.isVisible()


@pytest.mark.parametrize("game", ["car-wars", "battletech", "traveller", "star-frontiers"])
def test_a_budget_has_a_gauge_and_warns_by_how_much(player, game, tmp_path):
    player.new("sub", game)
    budget, cost = player.window.panels.stats.budget, int(player.workspace.report.value("cost"))
    assert not budget.gauge.isVisible()
    player.type_into(budget.field, str(cost))
    assert budget.gauge.isVisible()
    assert budget.gauge.shown.filled == 1
    assert not [text for text in player.problems() if "budget" in text]

    player.type_into(budget.field, f"{cost - 123:,}")
    [warning] = [text for text in player.problems() if "over the budget" in text]
    assert "123" in warning
    assert player.workspace.report.legal
    (tmp_path / "a.json").write_text(export_json(player.workspace.report), encoding="utf-8")
    assert open_design(tmp_path / "a.json", player.workspace.catalog).design.budget == cost - 123

    player.type_into(budget.field, "")
    assert "budget" not in json.loads(export_json(player.workspace.report))


def test_a_game_without_money_has_no_budget(start, tmp_path):
    player = start()
    player.new("suit", "anarea")
    assert not player.window.panels.stats.budget.isVisible()
    path = tmp_path / "a.json"
    path.write_text(json.dumps({"game": "anarea", "frame": player.design.frame, "budget": 5}))
    assert "no_money" in [problem.code for problem in open_design(path, player.workspace.catalog).problems]


@pytest.mark.parametrize("budget", [-1, "5 kg", "500 Cr", True, [1], 1e30])
def test_a_senseless_budget_is_refused_by_name(catalog, tmp_path, budget):
    path = tmp_path / "a.json"
    path.write_text(json.dumps({"game": "car-wars", "frame": "two-man-sub", "budget": budget}))
    with pytest.raises(FileError, match="budget: "):
        open_design(path, catalog)
