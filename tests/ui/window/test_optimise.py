import subprocess
import sys
from multiprocessing import active_children
from pathlib import Path

import pytest
from PySide6.QtTest import QTest

from catalog.packs import DESIGNS
from tests.ui.player import LEFT
from tests.ui.window.test_what_if import hover_part
from workbench.analysis.optimiser import Goal, optimise
from workbench.analysis.search_space import Criterion
from workbench.analysis.trade_offs import trade_offs
from workbench.analysis.worker import SearchFailed, SearchRequest, SearchWorker
from workbench.model.evaluate import evaluate

PATIENCE = 60_000


def opened(player):
    player.press("Ctrl+6")
    return player.window.panels.optimise_page.page


def finish(player, page):
    player.qtbot.waitUntil(lambda: not page.run.running, timeout=PATIENCE)
    player.settle()


def without_limits(player):
    page = opened(player)
    for field in page.form.fields.values():
        player.type_into(field, "", finish=False)
    return page


def searched(player):
    page = without_limits(player)
    page.search.click()
    finish(player, page)
    return page


@pytest.fixture
def skate(start):
    return start(DESIGNS / "traveller" / "black-skate.json")


@pytest.mark.parametrize(("game", "most"), [("car-wars", 9_000), ("battletech", 300_000), ("traveller", 400_000)])
def test_the_answer_and_the_plot_are_the_optimisers_and_apply_is_one_step(player, game, most, qtmodeltester):
    player.new("sub", game)
    page, before, catalog = without_limits(player), player.design, player.workspace.catalog
    player.choose(page.form.goal, "Fastest")
    player.type_into(page.form.fields[Criterion.COST], str(most))  # Enter searches
    finish(player, page)
    front = set()
    for progress in trade_offs(before, catalog, {Criterion.COST: most}):
        front = front - set(progress.beaten) | set(progress.found)
    assert set(page.run.front) == front
    assert len(page.results.plot.places) >= len(front) > 1
    assert player.design == before
    page.results.apply.click()
    assert player.design == optimise(before, catalog, Goal.FASTEST, {Criterion.COST: most}).design
    player.command("undo")
    assert player.design == before
    qtmodeltester.check(page.results.model)


def test_a_click_or_a_key_previews_and_leaving_ends_it(skate):
    results, previews = searched(skate).results, []
    skate.workspace.preview_changed.connect(previews.append)
    QTest.mouseClick(results.plot.view.viewport(), LEFT, pos=results.plot.pixel(*results.plot.places[3]))
    assert previews[-1].value("top_speed") == 80
    assert "Size: 15 tons → 13 tons" in results.changes.text()
    QTest.mouseMove(results.plot.view.viewport(), results.plot.pixel(*results.plot.places[1]))
    assert "speed 40 km/h" in results.readout.text()
    results.list.setFocus()
    skate.press("Down")
    assert previews[-1].value("top_speed") == 100
    skate.press("Ctrl+1")
    assert previews[-1] is None


@pytest.mark.parametrize("game", ["car-wars", "battletech", "traveller"])
def test_one_click_gives_a_craft_that_is_no_worse_and_within_the_budget(player, game):
    player.new("sub", game)
    before = player.workspace.report
    player.type_into(player.window.panels.stats.budget.field, str(budget := int(before.value("cost")) + 1))
    page = opened(player)
    assert page.form.limits[Criterion.COST] == budget
    page.search.click()
    finish(player, page)
    after = evaluate(page.run.answer.design, player.workspace.catalog)
    for key in ("top_speed", "depth_limit"):
        assert (after.value(key) or 0) >= (before.value(key) or 0)
    assert page.run.answer.scores[Criterion.ARMOUR] == page.form.limits[Criterion.ARMOUR] > 0


def test_a_preview_names_a_new_warning(player):
    player.new("sub", "battletech")
    assert "⚠ A face with no armour floods" in searched(player).results.changes.text()


def test_the_preview_outlasts_a_look_at_the_catalog_but_not_esc(skate):
    searched(skate)
    promised = skate.previewed()
    hover_part(skate, "standard-torpedo")
    assert skate.previewed() != promised
    skate.hover(skate.window.panels.stats.name)
    assert skate.previewed() == promised != {}
    skate.window.panels.stats.name.setFocus()
    skate.press("Esc")
    assert not skate.previewed()


def test_a_result_never_overwrites_an_edit_or_lands_on_another_design(skate):
    page, searched_in = searched(skate), skate.workspace.current
    skate.fit("standard torpedo")
    assert not page.results.apply.isEnabled()
    assert "has changed" in page.status.text()
    skate.command("undo")
    skate.type_into(skate.window.panels.stats.name, "Renamed")
    skate.new("sub", "traveller")
    other = skate.design
    assert not opened(skate).results.isVisible()
    page.results.apply.click()
    assert skate.design == other
    skate.workspace.switch_to(searched_in)
    page.results.apply.click()
    assert (skate.design.name, skate.workspace.report.value("top_speed")) == ("Renamed", 20)
    page.results.choose(2)
    page.results.apply.click()
    assert skate.workspace.report.value("top_speed") == 60


def test_a_remedy_is_one_click(skate):
    page = opened(skate)
    skate.type_into(page.form.fields[Criterion.DEPTH], "90000 ft")
    finish(skate, page)
    assert "lower the minimum depth from 27,432 m to 600 m" in page.message.text()
    page.remedies[0].click()
    finish(skate, page)
    assert page.form.fields[Criterion.DEPTH].text() == "600 m"
    assert evaluate(page.run.answer.design, skate.workspace.catalog).legal


def test_the_users_own_parts_take_part(player, home):
    (home / "parts").mkdir(parents=True, exist_ok=True)
    row = 'name = "<b>Gift"\ncategory = "plant"\ncost = 1\nweight = 1\nspaces = 1\npower = 9000'
    (home / "parts" / "car-wars.toml").write_text(f"[[part]]\n{row}\n")
    player.workspace.reload_catalog()
    page = opened(player)
    page.search.click()
    player.qtbot.waitUntil(page.results.isVisible, timeout=PATIENCE)
    assert "In: <b>Gift" in page.results.changes.text()


def test_cancelling_or_closing_ends_the_process(player):
    page = opened(player)
    page.search.click()
    assert page.progress.isVisible()
    page.cancel.click()
    assert (active_children(), page.progress.isVisible()) == ([], False)
    page.search.click()
    player.window.close()
    assert active_children() == []


def test_a_process_that_dies_is_reported_and_replaced(skate):
    page = opened(skate)
    page.search.click()
    page.run.warm_up().process.kill()
    finish(skate, page)
    assert "The search stopped" in page.message.text()
    assert searched(skate).results.isVisible()


def test_a_process_that_dies_while_starting_is_reported(qtbot):
    worker = SearchWorker()
    worker.process.kill()
    larger_than_a_pipe = [{"name": "x" * 10**6}]
    worker.ask(SearchRequest(None, larger_than_a_pipe, Goal.CHEAPEST, {}))
    qtbot.waitUntil(lambda: worker.receive() == SearchFailed("its process was ended"))
    worker.stop()


def test_only_what_has_a_rule_is_offered(player):
    player.new("suit", "anarea")
    page = opened(player)
    assert "nothing to optimise" in page.message.text()
    assert (page.search.isVisible(), active_children()) == (False, [])
    player.new("sub", "battletech")
    assert Criterion.DEPTH not in opened(player).form.fields
    assert page.form.goal.findText("Deepest") == -1


WINDOW = """
from PySide6.QtWidgets import QApplication
from ui.window.main_window import MainWindow
app = QApplication([])
window = MainWindow()
window.show()
window.panels.show_page(5)
page = window.panels.optimise_page.page
page.search.click()
page.run.progressed.connect(lambda: print(page.run.warm_up().process.pid, flush=True))
app.exec()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_process_has_no_qt_and_dies_with_a_killed_window():
    with subprocess.Popen([sys.executable, "-c", WINDOW], stdout=subprocess.PIPE, text=True) as window:
        try:
            libraries = Path(f"/proc/{int(window.stdout.readline())}/maps").read_text()
        finally:
            window.kill()
        window.communicate(timeout=30)  # the output ends only when every process that shares it has
    assert "pydantic" in libraries
    assert "PySide6" not in libraries
