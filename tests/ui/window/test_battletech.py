"""What BattleTech asks of the window and the commands: the turret face, MegaMek files and its drawings."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QFileDialog

from catalog.packs import DESIGNS, stock_files
from tests.designs import design, entry
from tests.ui.test_drawing import assert_tidy, drawn
from ui.cli.app import run
from ui.window.shell.banner import Banner
from workbench.formats.files import open_design
from workbench.model.evaluate import evaluate

LAMPREY = Path(__file__).parents[2] / "workbench" / "lamprey.blk"
MINNOW = DESIGNS / "battletech" / "minnow-a.json"


def filters(player, command):
    player.command(command)
    dialog = player.dialog(QFileDialog)
    offered = " ".join(dialog.nameFilters())
    dialog.reject()
    player.settle()
    return offered


def test_the_turret_is_reached_by_its_switch_or_by_a_weapon(player):
    player.new("sub", "battletech")
    spins = player.window.panels.design_page.schematic.spins
    assert "turret" not in spins
    player.option("turret").click()
    player.armour("turret", 12)
    assert player.design.armour["turret"] == 12

    player.new("sub", "battletech")
    player.fit("Large Pulse Laser")
    player.click_cell("Large Pulse Laser", 1)
    player.pick_from_menu("turret")
    assert "turret" in spins and player.option("turret").isChecked()


def test_a_megamek_file_survives_the_library(start, tmp_path):
    player = start()
    assert "*.blk" in filters(player, "open") and "*.blk" not in filters(player, "export")
    player.command("open")
    player.answer_file_dialog(LAMPREY)
    imported = player.design
    player.window.close()

    player = start()
    assert player.design == imported and "*.blk" in filters(player, "export")
    player.command("export")
    player.answer_file_dialog(tmp_path / "out.blk")
    assert "<p>Few were sold.</p>" in (tmp_path / "out.blk").read_text("utf-8")
    assert player.window.findChild(Banner).messages == []


def test_window_and_command_say_when_megamek_would_differ(start, tmp_path, capsys):
    player = start(MINNOW)
    player.command("export")
    player.answer_file_dialog(tmp_path / "window.blk")
    [message] = player.window.findChild(Banner).messages
    assert run(["export", str(MINNOW), "-o", str(tmp_path / "command.blk")]) == 0
    assert "fractional" in message and "fractional" in capsys.readouterr().err
    assert (tmp_path / "window.blk").read_bytes() == (tmp_path / "command.blk").read_bytes()


@pytest.mark.usefixtures("qapp")
class TestDrawings:
    @pytest.mark.parametrize("path", stock_files("battletech"), ids=lambda path: path.stem)
    def test_nothing_strays(self, catalog, path):
        assert_tidy(open_design(path, catalog), (640, 250), (62, 42))

    def test_each_choice_changes_the_picture(self, catalog):
        choices = [
            *(
                (f"{kind}-platoon", {"weapon": arm})
                for kind in ("foot", "motorised", "jump")
                for arm in ("laser", "srt")
            ),
            *(("trained-sea-mammal", {"animals": animals}) for animals in (1, 2, 5)),
            *(("battlemech", {"tonnage": tons}) for tons in (20, 100)),
        ]
        pictures = [
            drawn(evaluate(design("battletech", frame, options=options), catalog), (300, 150))[1]
            for frame, options in choices
        ]
        assert all(pictures.count(picture) == 1 for picture in pictures)

    def test_a_mechs_parts_can_be_clicked(self, catalog):
        parts = [entry("medium-laser", count=10_000), "ppc", "lrt-5", "lrt-5-ammo"]
        scene, _ = drawn(evaluate(design("battletech", "battlemech", *parts), catalog))
        assert {address for address, _ in scene.shapes} == {(0,), (1,), (2,), (3,)}
