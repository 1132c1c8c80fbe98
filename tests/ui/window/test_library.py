import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest

from catalog.catalog import Catalog
from catalog.packs import games, stock_files
from tests.ui.player import LEFT, pdf_text
from workbench.formats.files import open_design
from workbench.model import edits
from workbench.storage.stock import FIRST_DESIGN


def names(panel):
    return [each.name for each in panel.model.designs]


def shelf(player, key):
    panel = player.browse()
    player.click(panel.sidebar, panel.sidebar.indexFromItem(panel.sidebar.by_key[key]))
    panel.table.setFocus()
    return panel


def name_it(player, name):
    player.type_into(player.window.panels.stats.name, name)
    player.window.autosaver.save()


def test_an_edit_is_saved_unasked_and_the_list_reopens_it(player, qtbot):
    player.new("sled", "car-wars")
    with qtbot.waitSignal(player.window.autosaver.saved):
        player.type_into(player.window.panels.stats.name, "Electric Eel")
    saved = player.design
    player.command("close")
    assert names(player.browse("ELECTRIC eel")) == ["Electric Eel"]
    player.press("Return")
    assert (player.design, player.window.panels.design_page.isVisible()) == (saved, True)


def test_edits_that_never_pause_are_saved_too(player, qtbot):
    workspace, typing = player.workspace, QTimer()
    typing.timeout.connect(
        lambda: workspace.edit("notes", edits.replaced(workspace.design, notes=f"{workspace.design.notes}x"))
    )
    with qtbot.waitSignal(player.window.autosaver.saved):
        typing.start(0)
    typing.stop()
    assert player.window.autosaver.library.load_design(workspace.current.key).design.notes.endswith("x")


def test_the_stock_designs_join_a_long_list_and_the_selection_stays(player, qtbot):
    player.window.autosaver.library.add([player.workspace.report] * 150)
    panel = player.window.panels.show_library()
    assert len(names(panel)) == 150
    panel.table.selectRow(7)
    chosen = panel.table.selected()
    qtbot.waitUntil(lambda: "Barracuda" in names(panel))
    assert len(names(panel)) == 150 + sum(len(stock_files(game)) + 1 for game in games())
    assert panel.table.selected() == chosen


CHILD = """
from PySide6.QtWidgets import QApplication
from ui.window.main_window import MainWindow
from workbench.storage.stock import stock_designs
app = QApplication([])
import ui.window.state.workspace
from catalog.packs import DESIGNS
ui.window.state.workspace.FIRST_DESIGN = DESIGNS / "car-wars" / "harbour-patrol.json"
window = MainWindow()
window.show()
window.workspace.open(stock_designs(window.workspace.catalog)[0])
window.panels.tabs.step(1)
window.panels.design_page.schematic.spins["front"].setValue(77)
window.workspace.select((2,))
window.autosaver.saved.connect(lambda: print("saved", flush=True))
app.exec()
"""


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="needs kill -9")
def test_after_kill_9_the_next_start_is_as_it_was(start):
    with subprocess.Popen([sys.executable, "-c", CHILD], stdout=subprocess.PIPE) as child:
        said = child.stdout.readline()
        child.send_signal(signal.SIGKILL)
    assert (said, child.returncode) == (b"saved\n", -signal.SIGKILL)
    workspace = start().workspace
    assert [bool(each.key) for each in workspace.documents] == [True, False]
    assert (workspace.design.armour["front"], workspace.current.selection) == (77, (2,))


def test_two_running_copies_keep_both_their_changes(start):
    first = start()
    name_it(first, "Shared")
    second = start()
    for player, points in ((first, 11), (second, 22), (first, 12), (second, 23)):
        player.workspace.edit("armour", edits.set_armour(player.design, "front", points))
        assert player.window.autosaver.save()
    library = first.window.autosaver.library
    fronts = {each.name: library.load(each.key).report.design.armour["front"] for each in library.listing()}
    assert fronts == {"Shared": 12, "Shared (copy)": 23}
    assert "another window" in second.warnings()


def test_editing_a_stock_design_makes_a_copy(player):
    player.browse("barracuda")
    player.press("Return")
    player.armour("front", 3)
    panel = player.browse("barracuda")
    panel.table.selectAll()
    reports = panel.design_index.reports_of(panel.table.selected())
    assert [report.design.armour["front"] == 3 for report in reports] == [True, False]


def test_two_designs_that_pass_through_the_same_state_stay_two(player):
    for goes_further in (False, True):
        player.new("sled", "car-wars")
        player.fit("speargun")
        if goes_further:
            player.armour("front", 9)
        player.command("close")
    assert len(names(shelf(player, "own"))) == 2


def test_a_file_opened_twice_is_one_design(start):
    player = start(FIRST_DESIGN)
    player.command("close")
    player.window.file_actions.open_files([FIRST_DESIGN])
    assert names(shelf(player, "own")) == ["Moray"]


def test_duplicate_rename_tag_trash_restore_and_erase(player):
    name_it(player, "Eel")
    panel = shelf(player, "own")
    player.type_into(panel.details.tags, "deep,  Campaign, deep")
    panel.table.setFocus()
    player.press("Ctrl+D")
    player.press("F2")
    player.type_into(panel.details.name, "<b>Ray</b>")
    assert names(shelf(player, "tag:campaign")) == ["<b>Ray</b>", "Eel"]
    panel.table.selectAll()
    player.press("Delete")
    assert panel.isVisible()
    assert not any(each.key for each in player.workspace.documents)
    assert names(shelf(player, "own")) == []
    shelf(player, "trash").table.selectRow(1)
    panel.commands["restore"].trigger()
    player.will_answer("Delete for good")
    panel.commands["erase"].trigger()
    assert (names(panel), names(shelf(player, "own"))) == ([], ["Eel"])


def test_backspace_deletes_too(player):
    player.fit("speargun")
    player.press("Ctrl+S")
    panel = shelf(player, "own")
    [name] = names(panel)
    panel.table.selectAll()
    player.press("Backspace")
    assert names(shelf(player, "trash")) == [name]


def test_keys_in_the_library_leave_the_hidden_design_alone(player):
    player.fit("speargun")
    before = player.design
    shelf(player, "stock")
    for keys in ("Delete", "Ctrl+Z"):
        player.press(keys)
    player.press("Escape")
    assert (player.design, player.window.panels.design_page.isVisible()) == (before, True)


def test_filters_and_sorting(player, qtmodeltester):
    panel = player.browse()
    player.choose(panel.filters["game"], "Car Wars")
    player.choose(panel.filters["kind"], "Sleds")
    header = panel.table.horizontalHeader()
    at = QPoint(header.sectionViewportPosition(panel.model.fields.index("cost")) + 20, 8)
    QTest.mouseClick(header.viewport(), LEFT, pos=at)
    reports = [open_design(path, Catalog()) for path in stock_files("car-wars")]
    sleds = [report for report in reports if report.craft.frame.text("kind") == "sled"]
    assert names(panel) == [each.design.name for each in sorted(sleds, key=lambda each: each.value("cost"))]
    player.command("units-metric")
    assert (
        panel.model.index(0, panel.model.fields.index("top_speed")).data(Qt.ItemDataRole.DisplayRole).endswith("km/h")
    )
    qtmodeltester.check(panel.model)
    assert player.window.minimumSizeHint().width() <= 1366


def test_closing_leaves_a_revision_to_go_back_to(start):
    player = start()
    player.armour("front", 5)
    player.window.close()
    player = start()
    player.armour("front", 6)
    player.armour("front", 7)
    player.press(player.window.menus.actions["revisions"].shortcut())
    assert player.window.panels.library.page.details.revisions.count() == 2
    player.press("Down")
    player.press("Return")
    assert player.design.armour["front"] == 5
    player.command("undo")
    assert player.design.armour["front"] == 7


@pytest.mark.parametrize("state", ["full", "read-only"])
def test_a_disk_that_refuses_is_named_and_the_work_can_go_elsewhere(disk, player, tmp_path, state):
    name_it(player, "Eel")
    disk(state)
    player.workspace.edit("notes", edits.replaced(player.design, notes="long " * 20_000))
    assert not player.window.autosaver.save()
    assert "library.db" in player.warnings()
    assert state in player.warnings()
    player.will_answer("Cancel")
    assert not player.window.close()
    player.take_offer("Save elsewhere")
    (tmp_path / "stick").mkdir()
    player.answer_file_dialog(tmp_path / "stick")
    assert open_design(tmp_path / "stick" / "Eel.json", Catalog()).design == player.design
    assert not player.window.autosaver.has_unwritten_changes(player.workspace.current)
    disk(None)
    assert player.window.autosaver.save()
    assert not player.warnings()


def test_a_home_that_cannot_be_made_still_gives_a_window(start, home):
    home.touch()
    player = start()
    name_it(player, "Eel")
    assert "not saved" in player.warnings()


def test_a_damaged_library_is_named_and_can_be_set_aside(start, home):
    home.mkdir()
    (home / "library.db").write_text("not a database " * 50)
    player = start()
    name_it(player, "Eel")
    assert "Barracuda" in names(player.browse())
    assert "library.db: the file is damaged" in player.warnings()
    player.take_offer("Recover")
    assert names(shelf(player, "own")) == ["Eel"]
    assert next(home.glob("library-damaged-*.db")).read_text() == "not a database " * 50


def test_a_damaged_design_is_named_and_the_other_tabs_reopen(start, home):
    start(*stock_files("car-wars")[:2]).window.close()
    with closing(sqlite3.connect(home / "library.db")) as connection:
        connection.executescript("UPDATE revision SET document = '' WHERE document LIKE '%Barracuda%'")
    player = start()
    assert "“Barracuda” is damaged" in player.warnings()
    assert [each.design.name for each in player.workspace.documents] == ["Harbour Patrol"]


def test_changed_figures_are_told_until_they_have_been_seen(start, home, qtbot):
    player = start()
    name_it(player, "Eel")
    player.command("close")
    player.window.close()
    (home / "parts").mkdir()
    (home / "parts" / "car-wars.toml").write_text('[[part]]\nname = "Propeller"\nweight = 900')
    player = start()
    with qtbot.waitSignal(player.window.stats_refresher.finished):
        player.window.stats_refresher.begin()
    assert "altered the figures of “Eel”" in player.warnings()
    player.take_offer("Show")
    panel = player.window.panels.library.page
    assert names(panel) == ["Eel"]
    assert "It was legal, and is now illegal" in panel.details.about.text()
    player.press("Return")
    assert "Weight was 5,490 lb, and is now 6,390 lb" in player.warnings()
    assert "altered" not in player.browse().sidebar.by_key


def test_a_window_that_edited_nothing_takes_up_anothers_changes(start):
    first = start()
    name_it(first, "Eel")
    second = start()
    first.workspace.edit("notes", edits.replaced(first.design, notes="new"))
    first.window.autosaver.save()
    second.window.commands.save_now()
    assert second.design.notes == "new"
    assert [each.name for each in second.window.autosaver.library.listing()] == ["Eel"]


def test_an_imported_original_is_a_revision_and_going_back_keeps_the_name(start):
    player = start(stock_files("car-wars")[0])
    original = player.design
    player.armour("front", 1)
    name_it(player, "Eel")
    player.window.autosaver.go_back(player.workspace.current.key, 1)
    assert player.design == edits.replaced(original, name="Eel")


def test_the_file_menu_backs_up_and_restores_and_closing_leaves_a_daily_backup(start, home, tmp_path):
    player = start()
    name_it(player, "Eel")
    player.command("backup")
    player.answer_file_dialog(tmp_path / "Night no. 2")
    player.window.close()
    assert len(list(home.glob("backups/daily-*.zip"))) == 1
    shutil.rmtree(home)
    player = start()
    player.command("restore")
    player.answer_file_dialog(tmp_path / "Night no. 2.zip")
    assert "Designs: 1 added" in player.warnings()
    assert names(shelf(player, "own")) == ["Eel"]


def test_an_ending_is_added_after_a_full_stop_and_replaces_nothing_unasked(player, tmp_path):
    player.command("pdf")
    player.answer_file_dialog(tmp_path / "Eel Mk. 2")
    assert (tmp_path / "Eel Mk. 2.pdf").read_bytes().startswith(b"%PDF")
    (tmp_path / "Eel Mk. 2.pdf").write_text("mine")
    player.command("pdf")
    player.will_answer("Cancel")
    player.answer_file_dialog(tmp_path / "Eel Mk. 2")
    assert (tmp_path / "Eel Mk. 2.pdf").read_text() == "mine"


def test_no_figure_is_shown_or_printed_from_a_damaged_file_of_parts(start, home, tmp_path):
    (home / "parts").mkdir(parents=True)
    (home / "parts" / "car-wars.toml").write_text('[[part]]\nname = "Propeller"\nweight = 5 lb')
    player = start()
    assert player.stat("cost") == "unknown"
    for page in range(player.window.panels.pages.count()):
        player.command(f"page-{page}")
    player.command("pdf")
    player.answer_file_dialog(tmp_path / "a.pdf")
    assert "$" not in pdf_text(tmp_path / "a.pdf")[0]
    (home / "parts" / "car-wars.toml").unlink()
    player.workspace.reload_catalog()
    assert player.stat("cost").startswith("$")
