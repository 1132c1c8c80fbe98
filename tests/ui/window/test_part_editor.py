from fractions import Fraction

import pytest
from PySide6.QtCore import QLocale

from catalog.packs import games, shipped_pack
from workbench.model.stats_json import stats_snapshot
from workbench.storage.own_parts.drafts import changes_for


def edit(player, key, game="car-wars"):
    player.press("Ctrl+Shift+L")
    editor = player.window.panels.own_parts.page
    player.choose(editor.rows.game, shipped_pack(game).name)
    player.click(editor.rows.tree, editor.rows.tree.indexFromItem(editor.rows.items[key]))
    return editor


def fill(player, editor, **texts):
    for key, text in texts.items():
        player.type_into(editor.form.fields[key], text, finish=False)


def press(player, editor, name, answer=""):
    if answer:
        player.will_answer(answer)
    editor.buttons[name].click()
    player.settle()


def own(player):
    return player.workspace.catalog.own_parts("car-wars")


def test_a_frame_is_built_like_itself_and_a_bad_figure_is_ringed(player):
    editor = edit(player, "two-man-sub")
    assert editor.form.choices["frame"].currentText() == "Two Man Sub"
    fill(player, editor, cost="abc")
    assert editor.fault.text() == "Price “abc” is not a sum of money."
    assert [key for key, field in editor.form.fields.items() if field.styleSheet()] == ["cost"]
    fill(player, editor, cost="5", effect="Leaks a little.")
    assert not editor.form.fields["cost"].styleSheet()
    press(player, editor, "save")
    assert own(player)["two-man-sub"].effect == "Leaks a little."


def test_one_click_leads_from_a_stand_in_to_the_rulebooks_figures_and_the_swap(player):
    before = player.design
    player.window.panels.stand_in.click()
    editor = player.window.panels.own_parts.page
    fill(player, editor, name="Boat plant", power="4,000")
    press(player, editor, "save")
    assert player.window.panels.design_page.isVisible()
    assert player.design.parts[0].part == "own:boat-plant"
    assert player.workspace.report.value("power") == 4000
    assert "Propeller" in player.window.panels.stand_in.text()
    player.command("undo")
    assert player.design == before


def test_a_blank_row_is_filled_in_from_the_inspector(player):
    player.fit("torpedo")
    assert player.workspace.report.stats["cost"].bound
    assert player.window.panels.inspector.link.text() == "Enter the figures from my rulebook"
    player.window.panels.inspector.link.click()
    editor = player.window.panels.own_parts.page
    fill(player, editor, cost="$900", weight="10 kg", spaces="1/2")
    press(player, editor, "save")
    assert not player.workspace.report.stats["cost"].bound
    assert own(player)["torpedo"].figure("weight") == 10 / Fraction("0.45359237")


def test_a_correction_shows_its_effect_first_and_can_be_reset(player, qtbot):
    before = stats_snapshot(player.workspace.report)
    editor = edit(player, "sonar")
    fill(player, editor, weight="900")
    qtbot.waitUntil(lambda: "It was legal, and is now illegal" in editor.effects.toPlainText())
    assert player.workspace.report.legal
    press(player, editor, "save")
    assert "“Harbour Patrol” has changed" in player.warnings()
    press(player, editor, "remove", "Reset")
    assert (stats_snapshot(player.workspace.report), own(player)) == (before, {})


def test_deleting_a_frame_destroys_no_design_nor_its_undo(start):
    player = start()
    editor = edit(player, "two-man-sub")
    press(player, editor, "copy")
    fill(player, editor, name="Bathyscaphe", cost="1")
    press(player, editor, "save")
    player.window.panels.show_design()
    player.choose(player.window.panels.design_page.frame, "Bathyscaphe")
    cost = player.stat("cost")
    player.choose(player.window.panels.design_page.frame, "Large Sub")
    press(player, edit(player, "own:bathyscaphe"), "remove", "Delete")
    assert not own(player)
    player.window.panels.show_design()
    player.command("undo")
    player.window.close()
    player = start()
    assert (player.workspace.craft.frame.label, player.stat("cost")) == ("Bathyscaphe", cost)

    player.window.panels.inspector.link.click()
    press(player, player.window.panels.own_parts.page, "save")
    assert (list(own(player)), player.design.custom_parts, player.stat("cost")) == (["own:bathyscaphe"], (), cost)


def test_a_damaged_file_of_parts_changes_no_design(start, home):
    player = start()
    editor = edit(player, "sonar")
    fill(player, editor, cost="1")
    press(player, editor, "save")
    player.window.panels.show_design()
    player.armour("front", 30)
    cost = player.stat("cost")
    player.window.close()
    (home / "parts" / "car-wars.toml").write_text("[[part")
    player = start()
    assert "car-wars.toml" in player.warnings()
    assert player.stat("cost") == cost


def test_a_bad_figure_is_named_and_unsaved_work_is_asked_about(player):
    editor = edit(player, "sonar")
    fill(player, editor, weight="3 ft")
    assert "Weight “3 ft” is the wrong kind" in editor.fault.text()
    assert not editor.buttons["save"].isEnabled()
    fill(player, editor, weight="3")
    player.will_answer("Cancel")
    assert not player.window.close()
    player.will_answer("Save")
    assert player.window.close()
    assert own(player)["sonar"].figure("weight") == 3


def test_a_german_tenth_stays_a_tenth_and_metric_rounds_nothing(start):
    usual = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    try:
        player = start()
        player.command("units-metric")
        editor = edit(player, "sonar")
        fill(player, editor, spaces="0,1")
        press(player, editor, "save")
        assert editor.form.fields["spaces"].text() == "0,1 spaces"
    finally:
        QLocale.setDefault(usual)
    assert own(player)["sonar"].figures == {
        **shipped_pack("car-wars").parts["sonar"].figures,
        "spaces": Fraction(1, 10),
    }


@pytest.mark.parametrize("game", games())
def test_every_category_has_a_form_that_fits_and_changes_nothing_unasked(player, game):
    pack = shipped_pack(game)
    editor = edit(player, pack.rows("frame")[0].id, game)
    for number, category in enumerate(pack.categories):
        editor.show_row(game, pack.rows(category)[-1].id)
        editor.form.more.click()
        assert changes_for(editor.form.row(), pack) == {}
        editor.buttons["new"].menu().actions()[number].trigger()
        fill(player, editor, name=f"My {category}")
        if editor.fault.text():
            next(iter(editor.form.ticks["modifies"].values())).click()
        press(player, editor, "save")
        assert player.workspace.catalog.pack(game).parts[f"own:my-{category}"].category == category
    assert player.window.minimumSizeHint().width() <= 1366


def test_csv_goes_out_and_comes_in(player, tmp_path):
    editor = edit(player, "sonar")
    press(player, editor, "export")
    player.answer_file_dialog(tmp_path / "parts.csv")
    with (tmp_path / "parts.csv").open("a") as file:
        file.write("Net gun,weapon,100,20,1\n")
    press(player, editor, "import")
    player.will_answer("Import")
    player.answer_file_dialog(tmp_path / "parts.csv")
    assert list(own(player)) == ["own:net-gun"]
    player.window.panels.show_design()
    player.fit("net gun")
    assert "own:net-gun" in [entry.part for _, entry in player.design.entries()]
