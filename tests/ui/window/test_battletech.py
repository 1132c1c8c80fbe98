"""BattleTech asks the window for a turret face, a large hull's faces, MegaMek files and its own drawings."""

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

LAMPREY = Path(__file__).parents[2] / "workbench" / "battletech" / "lamprey.blk"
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


def test_a_support_hull_that_grows_large_gets_its_six_faces(start):
    player = start(DESIGNS / "battletech" / "periwinkle.json")
    page = player.window.panels.design_page
    player.type_into(player.option("tonnage"), "400")
    assert set(page.schematic.spins) == {"front", "front left", "front right", "rear left", "rear right", "rear"}
    assert any("no such face as left, right" in text for text in player.problems())
    player.click_cell("Manipulator", 1)
    player.pick_from_menu("rear left")
    places = [place.label for place in page.fitted.bill.places(player.workspace.selection)]
    assert "left" not in places and player.workspace.selection.at == "rear left"


def test_a_squad_is_armed_and_given_a_model_and_a_year(player):
    player.new("suit", "battletech")
    player.fit("Clan BA ER Small Laser")
    assert (player.stat("right_arm_slots"), player.stat("weight")) == ("2 of 3 slots", "0.98 t")
    player.type_into(player.option("model"), "Mk II")
    player.type_into(player.option("year"), "2850")
    assert (player.design.options["model"], player.option("year").text()) == ("Mk II", "2850")
    assert any("is from 2867, after 2850" in text for text in player.problems())
    player.command("undo")
    player.command("undo")
    assert player.option("model").text() == ""


def test_the_guppy_says_why_it_is_overweight_and_a_mech_is_not_called_legal(start):
    player = start(DESIGNS / "battletech" / "seabed-walker.json")
    assert "Not checked" in player.window.panels.problems.verdict.text()
    player.command("open")
    player.answer_file_dialog(DESIGNS / "battletech" / "guppy.json")
    assert any("as BattleTechnology 12 prints it" in text for text in player.problems())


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
            *(("support-submarine", {"tonnage": tons}) for tons in (2, 60, 5000)),
            *(("battle-armour", {"weight_class": kind}) for kind in ("light-suit", "assault-suit")),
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

    @pytest.mark.parametrize("frame", ["support-submarine", "battle-armour"])
    def test_every_part_can_be_clicked_wherever_it_is(self, catalog, frame):
        craft = evaluate(design("battletech", frame, options={"tonnage": 400}), catalog).craft
        rows = (row for category in craft.rules.categories for row in craft.pack.rows(category))
        for row in {row.text("look"): row for row in rows if not row.has("armour-slot")}.values():
            for place in craft.rules.places_on(craft, row) or [None]:
                boat = design("battletech", frame, entry(row.id, at=place), options=craft.design.options)
                scene, _ = drawn(evaluate(boat, catalog), (320, 200), None)
                assert {address for address, _ in scene.shapes} == {(0,)}, (row.id, place)


def test_fitting_a_launcher_lists_its_rounds_and_keeps_the_place(player, qtbot):
    player.new("sub", "battletech")
    catalog = player.window.panels.catalog
    before = {part.id for _, parts in catalog.model.groups for part in parts}
    catalog.tree.setFocus()
    catalog.tree.setCurrentIndex(catalog.model.index_of("lrt-20"))
    scrolled = catalog.tree.verticalScrollBar().value()
    player.press("Return")
    qtbot.waitUntil(lambda: {part.id for key, parts in catalog.model.groups for part in parts} > before)
    player.settle()
    assert catalog.model.part(catalog.tree.currentIndex()).id == "lrt-20"
    assert catalog.tree.verticalScrollBar().value() == scrolled
