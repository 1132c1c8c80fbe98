from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from catalog.packs import DESIGNS, stock_files
from tests.ui.player import LEFT
from workbench.model import edits

PATROL, BARRACUDA = (DESIGNS / "car-wars" / f"{name}.json" for name in ("harbour-patrol", "barracuda"))


def compared(player):
    player.press("Ctrl+5")
    return player.window.panels.compare_page.page


def rows(page):
    table = page.table
    lines = [[table.item(r, c).text() for c in range(table.columnCount())] for r in range(table.rowCount())]
    return {label: cells for label, *cells in reversed(lines)}


def heads(page):
    return [report.design.title for report in page.table.heads.reports]


def test_one_design_is_too_few(player):
    page = compared(player)
    assert (page.empty.isVisible(), page.table.isVisible()) == (True, False)


def test_differences_are_marked_and_bills_aligned(start):
    player = start(BARRACUDA, PATROL)
    page = compared(player)
    shown = rows(page)
    assert shown["Top speed"] == ["67.5 mph", "▼ 65 mph"]
    assert shown["Sonar"] == ["$4,000", "$4,000"]
    assert shown["Micro torpedo"] == ["3", "▲ 12"]
    assert shown["Improved lighting"] == ["$500", "≠ none"]
    player.choose(page.bill_column, "Weight")
    assert rows(page)["Sonar"] == ["100 lb", "100 lb"]
    page.only_differences.click()
    assert "Sonar" not in rows(page)
    header = page.table.heads
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(2) + 30, 30))
    assert rows(page)["Top speed"] == ["65 mph", "▲ 67.5 mph"]


def test_it_follows_edits_and_closed_tabs(start, qtbot):
    player = start(PATROL, BARRACUDA)
    page = compared(player)
    player.fit("improved lighting")
    qtbot.waitUntil(lambda: rows(page)["Improved lighting"] == ["$500", "$500"])
    player.command("close")
    qtbot.waitUntil(page.empty.isVisible)


def test_across_games_speed_depth_and_weight_convert_and_money_does_not(start):
    names = ("traveller/black-skate", "battletech/wolf-eel", "car-wars/harbour-patrol", "star-frontiers/sump-diver")
    player = start(*(DESIGNS / f"{name}.json" for name in names))
    shown = rows(page := compared(player))
    assert shown["Top speed"] == ["12 km/h", "▲ 60 km/h", "▲ 64.8 km/h", "▲ 108.6 km/h"]
    assert shown["Depth limit"] == ["110 m", "▲ 600 m", "≠ not printed", "▲ 1,829 m"]
    assert shown["Weight"][2:] == ["≠ 60,000 kg", "≠ 2,490 kg"]  # the first is only "at least"
    assert shown["Cost"] == ["4,034 Cr", "737,699 Cr", "3,686,100 C-bills", "$31,455"]
    player.command("units-imperial")
    player.qtbot.waitUntil(lambda: rows(page)["Top speed"][3] == "▲ 67.5 mph")


def test_six_is_the_most_and_they_fit_a_small_screen(start):
    player = start(*stock_files("car-wars"))
    page = compared(player)
    assert [box.isEnabled() for box in page.boxes] == [True] * 6 + [False] * 2
    assert page.table.horizontalScrollBar().maximum() == 0
    page.boxes[1].click()
    page.boxes[7].click()
    assert (heads(page)[0], heads(page)[-1]) == ("Sprat", "Shade")


def test_it_starts_from_the_present_design_and_its_game_and_leads_with_differences(start):
    eel, minnow = (DESIGNS / "battletech" / f"{name}.json" for name in ("wolf-eel", "minnow-a"))
    page = compared(start(minnow, *stock_files("car-wars"), eel))
    assert heads(page) == ["Wolf Eel", "MNO-5W Minnow A"] and rows(page)["Weight"][0] == "60 t"
    labels = [page.table.item(row, 0).text() for row in range(page.table.rowCount())]
    assert labels.index("Cost") < labels.index("Weapons") < labels.index("Build") < labels.index("Legal")


def test_the_figures_panel_comes_back_as_it_was(player):
    before = player.window.panels.stats.width(), player.window.panels.pages.geometry()
    compared(player)
    assert player.window.panels.pages.x() == before[1].x()
    assert not player.window.panels.stats.isVisible()
    player.browse()
    player.press("Ctrl+5")
    assert not player.window.panels.stats.isVisible()
    player.press("Ctrl+1")
    assert (player.window.panels.stats.width(), player.window.panels.pages.geometry()) == before


def test_the_librarys_selection_is_compared_and_stays_live(player, qtbot):
    library, workspace = player.window.autosaver.library, player.workspace
    for name in ("Zeta one", "Zeta two"):
        player.new("sub", "car-wars")
        player.type_into(player.window.panels.stats.name, name)
        player.command("close")
    panel = player.browse("zeta")
    assert not panel.commands["compare"].isVisible()
    panel.table.selectAll()
    panel.commands["compare"].trigger()
    page = player.window.panels.compare_page.page
    assert (sorted(heads(page)), len(workspace.documents)) == (["Zeta one", "Zeta two"], 1)

    [key] = [each.key for each in library.listing() if each.name == heads(page)[1]]
    player.window.autosaver.open(key)
    workspace.edit("armour", edits.set_armour(workspace.design, "front", 33))
    qtbot.waitUntil(lambda: rows(page)["Front"] == ["20", "▲ 33"])
    player.command("close")
    assert rows(compared(player))["Front"] == ["20", "▲ 33"]
