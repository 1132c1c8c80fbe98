from catalog.packs import PACKS, shipped_pack
from tests.designs import design, entry
from tests.ui.test_drawing import ROOMS, assert_tidy, boxes, drawn
from ui.drawing import minisub
from ui.window.shell.about_dialog import AboutDialog
from workbench.model.evaluate import evaluate


def test_the_drive_list_follows_the_hull(player):
    player.new("sub", "traveller")
    player.choose(player.option("drive_code"), "H · 40 km/h")
    assert player.stat("top_speed") == "40 km/h"
    player.choose(player.option("tons"), "2 tons")
    assert player.option("drive_code").currentText() == "H · 100 km/h"
    assert player.stat("top_speed") == "100 km/h"


def test_about_has_the_whole_licence_and_the_statements_that_it_asks_for(player):
    player.command("about")
    shown = " ".join(player.dialog(AboutDialog).text.toPlainText().split())
    assert " ".join((PACKS / "traveller" / "OGL.txt").read_text("utf-8").split()) in shown
    assert 'Cepheus Engine and Samardan Press are the trademarks of Jason "Flynn" Kemp' in shown


def test_the_cutaway_shows_whatever_is_fitted_and_stays_tidy(qapp, catalog):
    bare = evaluate(design("traveller", "adventure-minisub"), catalog).craft
    parts = [part.id for category in bare.rules.categories for part in bare.pack.rows(category)]
    for part in parts:
        assert boxes(drawn(evaluate(design("traveller", "adventure-minisub", part), catalog))[0], (0,)), part
    laden = evaluate(design("traveller", "adventure-minisub", *(entry(p, count=99) for p in parts)), catalog)
    for size, slot in ROOMS:
        assert_tidy(laden, size, slot)


def test_the_cutaway_calls_out_each_location_by_its_own_roll(qapp, catalog):
    def widths(*own):
        [view] = minisub.views(evaluate(design("traveller", "adventure-minisub", custom_parts=own), catalog))
        return [mark.bounds.width() for mark in view.marks]

    for location in shipped_pack("traveller").rows("location"):
        longer_roll = widths(location.row() | {"low_roll": 100})
        assert sum(new > old + 5 for old, new in zip(widths(), longer_roll, strict=True)) == 1


def test_what_is_fitted_comes_first_and_a_full_bay_always_says_so(player):
    player.new("sub", "traveller")
    for _ in range(3):
        player.fit("heavy torpedo")
    assert player.catalog_row("heavy-torpedo")["fits"] == "full"
    own = [bool(line.address) for line in player.window.panels.design_page.fitted.bill.lines]
    assert own == sorted(own, reverse=True)
    assert set(own) == {True, False}


def test_text_left_unfinished_in_one_frames_field_is_gone_when_the_frame_returns(player):
    player.new("sub", "traveller")
    built, shown = player.design, player.option("tech_level").text()
    player.type_into(player.option("tech_level"), "lots", finish=False)
    player.command("previous")
    assert "tech_level" not in player.window.panels.design_page.options.controls
    player.command("next")
    assert (player.design, player.option("tech_level").text(), player.warnings()) == (built, shown, "")
    player.type_into(player.option("tech_level"), "13")
    assert player.design.options["tech_level"] == 13
