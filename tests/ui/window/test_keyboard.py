"""Getting about the window by keys alone."""

from PySide6.QtWidgets import QApplication, QFileDialog

from ui.window.design.fitted_model import COUNT
from ui.window.shell.new_dialog import NewDialog


def test_tab_goes_from_the_frame_through_its_options_and_armour_to_the_figures(player):
    player.new("sub", "traveller")
    player.new("sub", "car-wars")
    player.press("Ctrl+1")
    page, figures, stops = player.window.panels.design_page, player.window.panels.stats, []
    while (focused := QApplication.focusWidget()) is not figures.widgets["cost"]:
        assert focused not in stops
        stops.append(focused)
        player.press("Tab")
    form = [page.frame, *page.options.controls.values()]
    assert stops[: len(form)] == form
    assert set(stops[len(form) : -3]) == {page.armour_tools, *page.schematic.spins.values()}
    assert stops[-3:] == [page.fitted, figures.name, figures.budget.field]
    player.press("Shift+Tab")
    assert figures.budget.field.hasFocus()


def test_a_list_shows_that_it_has_the_focus(player):
    for view in (player.window.panels.catalog.tree, player.window.panels.inspector.description):
        before = view.grab().toImage()
        view.setFocus()
        assert view.grab().toImage().pixel(0, 9) != before.pixel(0, 9)


def test_new_keeps_its_tiles_in_place_and_the_arrows_follow_them(player):
    def tiles():
        player.command("new")
        dialog = player.dialog(NewDialog)
        return dialog, {key: tile.pos() for key, tile in dialog.tiles.items()}

    dialog, places = tiles()
    assert dialog.focusWidget() is dialog.tiles["sub", "car-wars"]
    player.press("Down")
    assert dialog.focusWidget() is dialog.tiles["sled", "car-wars"]
    player.press("Right")
    [(kind, game)] = [key for key, tile in dialog.tiles.items() if tile is dialog.focusWidget()]
    player.press("Return")
    assert (kind, player.design.game) == ("sled", game)
    dialog, again = tiles()
    assert (again, dialog.focusWidget()) == (places, dialog.tiles["sub", game])
    dialog.close()


def test_a_field_leaves_the_windows_shortcuts_alone(player):
    player.fit("speargun")
    player.press("Ctrl+D")
    fitted = player.design
    player.press("Ctrl+Z")
    assert player.design != fitted
    assert player.window.panels.catalog.search.text() == "speargun"
    player.press("Ctrl+E")
    player.dialog(QFileDialog).close()


def test_the_previous_design_is_reached_from_the_search(player):
    first = player.workspace.current
    player.new("sub", "car-wars")
    player.press("Ctrl+F")
    player.press("Ctrl+Shift+Tab")
    assert (player.workspace.current, player.window.panels.designing) == (first, True)


def test_rename_and_the_problems_are_reached_from_compare(player):
    for keys, target in (("Ctrl+R", player.window.panels.stats.name), ("F8", player.window.panels.problems.list)):
        player.press("Ctrl+5")
        player.press(keys)
        assert target.isVisible()
        assert target.hasFocus()


def test_a_digit_starts_a_count(player):
    player.click_cell("Micro torpedo")
    for key in ("1", "2", "Return"):
        player.press(key)
    assert player.cell("Micro torpedo", COUNT).data() == "12"
