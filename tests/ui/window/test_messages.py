"""What the window says is true of what is on show, and goes when it no longer is."""

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from ui.window.printing.print_dialog import PrintDialog
from workbench.printing.sheet import record_sheet


def test_a_fields_complaint_replaces_the_last_and_goes_with_its_cause(player):
    window = player.window
    window.workspace.warning_raised.emit("This must be read.")
    endings = (lambda: player.armour("front", 30), lambda: player.new("sub", "car-wars"), player.browse)
    for ending in endings:
        for text in ("1,5", "much"):
            player.type_into(window.panels.stats.budget.field, text)
        assert ["much" in each for each in window.panels.banner.messages] == [False, True]
        ending()
        assert window.panels.banner.messages == ["This must be read."]


def test_the_hint_stays_hidden_under_news(player):
    player.browse()
    player.workspace.status_message.emit("Saved.")
    player.window.panels.show_design()
    [hint] = [each for each in player.window.findChildren(QLabel) if "Double-click a part" in each.text()]
    assert not hint.isVisible()
    player.window.statusBar().clearMessage()
    assert hint.isVisible()


def test_a_search_that_finds_nothing_says_so_and_ends_with_its_design(player):
    catalog, inspector = player.window.panels.catalog, player.window.panels.inspector
    player.type_into(catalog.search, "spearxx", finish=False)
    assert "No part matches “spearxx”." in [each.text() for each in catalog.findChildren(QLabel)]
    assert (inspector.title.text(), inspector.button.isVisible()) == ("Two Man Sub", False)
    player.new("suit", "anarea")
    assert (catalog.search.text(), bool(catalog.model.groups)) == ("", True)


def test_open_designs_do_not_share_a_name(player):
    for game in ("car-wars", "traveller", "car-wars"):
        player.new("sub", game)
    assert [each.design.name for each in player.workspace.documents[1:]] == ["New sub", "New sub 2", "New sub 3"]


def test_the_library_exports_its_selection_and_says_where_a_deleted_design_went(player, tmp_path):
    player.type_into(player.window.panels.stats.name, "Moray")
    player.new("sub", "traveller")
    panel = player.browse("Moray")
    player.press("Ctrl+E")
    player.answer_file_dialog(tmp_path / "out.json")
    assert '"Moray"' in (tmp_path / "out.json").read_text("utf-8")
    panel.commands["trash"].trigger()
    assert "Moved “Moray” to the Trash" in player.window.statusBar().currentMessage()


def test_a_name_is_no_markup_in_the_undo_tooltip(player):
    player.workspace.edit("fit <b>Gift", player.design.model_copy(update={"notes": ""}))
    player.qtbot.waitUntil(lambda: "Undo fit &lt;b&gt;Gift" in player.window.menus.actions["undo"].toolTip())


def test_typing_keeps_the_no_break_spaces_of_notes(player):
    player.workspace.edit("notes", player.design.model_copy(update={"notes": "6\N{NO-BREAK SPACE}ft\nlong"}))
    player.press("Ctrl+2")
    QTest.keyClicks(player.window.panels.notes_page.page.notes, "x")
    assert player.design.notes == "x6\N{NO-BREAK SPACE}ft\nlong"


def test_paper_leaves_out_what_play_has_no_use_for(player):
    player.type_into(player.window.panels.stats.budget.field, "5")
    assert "Take care" not in [block.title for block in record_sheet(player.workspace.report).blocks]
    player.new("suit", "anarea")
    assert not any(stat.has_no_rule for stat in record_sheet(player.workspace.report).stats)
    player.command("print")
    dialog = player.dialog(PrintDialog)
    assert not dialog.options.counters.isVisible()
    dialog.close()
