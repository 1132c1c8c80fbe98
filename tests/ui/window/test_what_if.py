import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox

from catalog.packs import DESIGNS
from tests.ui.player import LEFT
from ui.window.design.fitted_model import MODS
from workbench.model.stats_json import stats_json

STARTERS = sorted(DESIGNS.glob("*/new/*.json"))


def hover_part(player, part):
    tree, index = player.window.panels.catalog.tree, player.window.panels.catalog.model.index_of(part)
    tree.scrollTo(index)
    player.hover(tree.viewport(), tree.visualRect(index).center())
    return tree.visualRect(index).center()


def check_promise(player, act):
    promised = player.previewed()
    assert promised
    act()
    player.settle()
    assert {key: player.stat(key) for key in promised} == promised
    assert not player.previewed()


def check_every_part(player):
    workspace, panel, previews = player.workspace, player.window.panels.catalog, []
    workspace.preview_changed.connect(previews.append)
    before, selected = workspace.report, workspace.current.selection
    what_ifs = {part.id: panel.model.what_ifs.now(part) for _, parts in panel.model.groups for part in parts}
    for part in [part for _, parts in panel.model.groups for part in parts]:
        panel.tree.setCurrentIndex(panel.model.index_of(part.id))
        preview = previews[-1] or before
        QTest.keyClick(panel.tree, Qt.Key.Key_Return)
        after, outcome = workspace.report, what_ifs[part.id]
        assert preview.design == after.design
        assert stats_json(preview, workspace.display) == stats_json(after, workspace.display)
        assert outcome.fits == after.legal, part.id
        assert list(outcome.reasons) == [problem.message for problem in after.errors]
        for key, change in outcome.changes.items():
            if None not in (before.value(key), after.value(key)) and not isinstance(before.value(key), float):
                assert change.by.value == after.value(key) - before.value(key)
        if after.design != before.design:
            workspace.undo_group.undo()
        workspace.select(selected)


@pytest.mark.parametrize("starter", STARTERS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_the_preview_of_every_part_equals_fitting_it(start, starter):
    check_every_part(start(starter))


def test_the_preview_of_every_part_equals_fitting_it_beside_an_empty_mount(start):
    player = start(DESIGNS / "car-wars" / "new" / "sub.json")
    player.fit("1-space turret")
    player.window.panels.catalog.search.clear()
    assert player.workspace.craft.rules.is_mount(player.workspace.selection.part)
    check_every_part(player)


def test_a_row_shows_the_change_and_follows_edits_and_units(player):
    player.new("sub", "car-wars")
    price = player.workspace.craft.pack.find("speargun").figure("cost")
    row = player.catalog_row("speargun")
    assert (row["Damage"], row["weight"], row["spaces"]) == ("1D", "+100", "+1")
    assert (row["depth_limit"], row["fits"]) == ("", "yes")
    assert int(row["cost"].replace(",", "")) >= price

    model = player.window.panels.catalog.model
    player.window.panels.design_page.schematic.spins["front"].setValue(2000)
    assert model.cells(player.workspace.craft.pack.find("speargun"))[-1] == "yes"  # not blanked meanwhile
    assert player.catalog_row("speargun")["fits"] == "heavy"
    assert "load limit" in model.index_of("speargun").data(Qt.ItemDataRole.ToolTipRole)
    player.command("units-metric")
    assert "Speed\nkm/h" in model.headings


def test_only_what_fits_follows_the_design(player):
    player.new("sub", "car-wars")
    panel = player.window.panels.catalog

    def hidden():
        rows = {part.id: player.catalog_row(part.id) for _, parts in panel.model.groups for part in parts}
        gone = {part for part in rows if panel.tree.is_hidden(panel.model.index_of(part))}
        assert gone == {part for part, row in rows.items() if row["fits"] not in ("yes", "maybe")}
        return gone

    QTest.mouseClick(panel.only_fits, LEFT)
    assert "speargun" not in hidden() != set()
    player.armour("front", 2000)
    assert "speargun" in hidden()
    before = player.design
    player.fit("speargun")
    assert player.design == before
    QTest.mouseClick(panel.only_fits, LEFT)
    assert not panel.tree.is_hidden(panel.model.index_of("speargun"))


def test_hovering_previews_a_row_until_it_is_left_or_fitted(player):
    viewport = player.window.panels.catalog.tree.viewport()
    hover_part(player, "speargun")
    assert "cost" in player.previewed()
    player.hover(player.window.panels.stats.name)
    assert not player.previewed()

    point = hover_part(player, "speargun")
    QTest.mouseClick(viewport, LEFT, pos=point)
    check_promise(player, lambda: QTest.mouseDClick(viewport, LEFT, pos=point))
    point.setX(point.x() + 120)
    player.hover(viewport, point)
    assert not player.previewed()


def test_a_selected_row_is_previewed_until_the_focus_leaves(player):
    player.type_into(player.window.panels.catalog.search, "speargun", finish=False)
    assert "cost" in player.previewed()
    player.window.panels.stats.name.setFocus()
    assert not player.previewed()


@pytest.fixture
def plant(player):
    player.new("sub", "car-wars")
    [fitted] = player.workspace.craft.of("plant")
    player.click_cell(fitted.label)
    return fitted.label


def test_a_mod_in_the_inspector_is_previewed(player, plant):
    box = player.window.panels.inspector.findChildren(QCheckBox)[0]
    player.hover(player.window.panels.stats)  # an earlier test may have left the pointer on that very spot
    player.hover(box)
    check_promise(player, box.click)


def test_a_mod_in_the_menu_is_previewed(player, plant):
    for ending in ("Esc", "Return"):
        player.click_cell(plant, MODS)
        player.press("Down")
        assert "cost" in player.previewed()
        if ending == "Esc":
            player.press(ending)
            assert not player.previewed()
    check_promise(player, lambda: player.press("Return"))


@pytest.mark.parametrize("key", ["frame", "hull"])
def test_a_choice_in_an_open_list_is_previewed(player, key):
    combo = player.window.panels.design_page.frame if key == "frame" else player.option(key)
    step = Qt.Key.Key_Up if combo.currentIndex() else Qt.Key.Key_Down
    combo.showPopup()
    QTest.keyClick(combo.view(), step)
    assert player.previewed()
    combo.hidePopup()
    assert not player.previewed()
    assert not QApplication.activePopupWidget()
    combo.showPopup()
    QTest.keyClick(combo.view(), step)
    check_promise(player, lambda: QTest.keyClick(combo.view(), Qt.Key.Key_Return))


def test_the_problems_take_only_the_height_they_need(player):
    player.new("sub", "car-wars")
    panel = player.window.panels.problems
    player.qtbot.waitUntil(lambda: panel.height() < 100)
    quiet = panel.height()
    player.armour("front", 2000)
    player.qtbot.waitUntil(lambda: panel.height() > quiet)
    player.settle()
    assert not panel.list.verticalScrollBar().maximum()


def test_a_name_too_long_for_a_narrow_pane_takes_another_line(player):
    panel = player.window.panels.catalog
    panel.search.setText("l")
    panel.setFixedWidth(400)
    player.settle()
    short, long = (panel.tree.visualRect(panel.model.index_of(p)) for p in ("laser", "light-manipulator-arm"))
    assert long.height() > 1.5 * short.height()


def test_parts_that_scroll_into_sight_are_brought_up_to_date(player):
    player.new("sub", "car-wars")
    panel, what_ifs = player.window.panels.catalog, player.window.panels.catalog.model.what_ifs
    panel.tree.expandAll()
    player.qtbot.waitUntil(lambda: not what_ifs.busy)
    last = [part for _, parts in panel.model.groups for part in parts if part.figure("weight")][-1]
    player.armour("front", 2000)
    player.qtbot.waitUntil(lambda: not what_ifs.busy)
    stale = what_ifs.known[last.id]
    panel.tree.scrollTo(panel.model.index_of(last.id))
    player.qtbot.waitUntil(lambda: not what_ifs.busy)
    assert stale != what_ifs.known[last.id] == what_ifs.now(last)
