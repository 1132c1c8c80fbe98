import json

from PySide6.QtWidgets import QApplication

from tests.ui.player import pdf_text
from ui.window.design.fitted_model import COUNT, MODS


def test_build_an_armed_sub_then_undo_export_reopen_and_print(start, installed_printer, tmp_path):
    player = start()
    player.new("sub", "car-wars")
    assert (player.stat("cost"), player.stat("top_speed")) == ("$9,900", "80 mph")

    player.type_into(player.window.panels.stats.name, "Moray")
    player.fit("2-space turret")
    player.fit("heavy speargun")
    player.click_cell("Heavy speargun", MODS)
    player.pick_from_menu("Explosive bolts")
    player.fit("micro torpedo")
    player.click_cell("Micro torpedo", COUNT)
    player.type_into(QApplication.focusWidget(), "3")
    turret, torpedoes = player.design.parts[-2:]
    assert (turret.at, turret.holds[0].mods) == ("top", ("explosive-bolts",))
    assert (torpedoes.at, torpedoes.count) == ("front", 3)
    # 240 x 2,000 / (2,000 + 4,525) is 73.6, and 66.2 after drag.
    figures = [player.stat(key) for key in ("cost", "top_speed", "depth_limit", "drag")]
    assert figures == ["$15,775", "65 mph", "4,500 ft", "10%"]

    player.armour("under", 12)
    assert player.stat("depth_limit") == "3,600 ft"
    player.press("Ctrl+Z")
    assert player.stat("depth_limit") == "4,500 ft"
    assert player.window.panels.design_page.schematic.spins["under"].value() == 15
    built = player.design

    player.command("export")
    player.answer_file_dialog(tmp_path / "moray")
    assert json.loads((tmp_path / "moray.json").read_text())["stats"]["cost"] == {"value": 15775, "unit": "$"}
    player.command("close")
    assert player.design != built
    player.command("open")
    player.answer_file_dialog(tmp_path / "moray.json")
    assert player.design == built

    player.window.close()
    player = start()
    assert player.design == built

    player.command("print")
    player.press("Return")
    player.print_to_file(tmp_path / "printed.pdf")
    player.qtbot.waitUntil((tmp_path / "printed.pdf").exists)
    [page] = pdf_text(tmp_path / "printed.pdf")
    assert all(words in page for words in ("Moray", "Heavy speargun", "65 mph", "2D+4"))


def test_the_first_start_shows_a_legal_sub_with_drag(player):
    assert player.workspace.report.legal
    assert player.stat("drag") == "10%"
    assert "Legal" in player.window.panels.problems.verdict.text()


def test_the_stat_block_goes_to_the_clipboard(player):
    player.press("Ctrl+Shift+C")
    assert QApplication.clipboard().text().startswith("Harbour Patrol: Two Man Sub")


def test_the_sheet_is_saved_as_a_pdf(player, tmp_path):
    player.command("pdf")
    player.answer_file_dialog(tmp_path / "sheet.pdf")
    assert "Harbour Patrol" in pdf_text(tmp_path / "sheet.pdf")[0]


def test_a_file_that_cannot_be_opened_is_named_and_stops_no_other(start, tmp_path):
    (tmp_path / "bad.json").write_text('{"game": "car-wars" "frame": "mini-sub"}')
    (tmp_path / "good.json").write_text('{"game": "car-wars", "frame": "mini-sub", "name": "Good"}')
    player = start(tmp_path / "bad.json", tmp_path / "good.json")
    assert player.design.name == "Good"
    [message] = player.window.panels.banner.messages
    assert "bad.json" in message
    assert "a comma is missing" in message


def test_figures_that_differ_from_the_files_are_said_once(start, tmp_path):
    stale = {"game": "car-wars", "frame": "mini-sub", "stats": {"cost": {"value": 1, "unit": "$"}}}
    (tmp_path / "old.json").write_text(json.dumps(stale))
    player = start(tmp_path / "old.json")
    assert "Cost was $1, and is now $4,000" in player.window.panels.banner.messages[0]
    player.window.close()
    assert not start().window.panels.banner.messages
