from pypdf import PdfReader

from catalog.packs import stock_files
from tests.ui.player import pdf_text
from ui.cli.app import run


def test_a_player_equips_a_diver_and_plans_a_dive(player):
    player.new("suit", "star-frontiers")
    for part in ("gyrojet pistol", "compass", "jet scooter"):
        player.fit(part)
    assert [player.stat(key) for key in ("cost", "top_speed")] == ["1,550 Cr", "20 m a turn"]
    assert player.stat("weight") == "at least 11.63 of 45 kg"
    assert player.window.panels.stats.no_rule.text() == "No rule for drag."

    for key, text in {"gravity": "1.1", "depth": "120", "bottom_time": "10 min", "ascent_rate": "8"}.items():
        player.type_into(player.option(key), text)
    plan = {
        "depth_limit": "100 m",
        "malfunction_risk": "19.9%",
        "narcosis_risk": "20%",
        "pressure_damage": "20 points",
        "ascent_time": "15 turns",
        "bends_risk": "60%",
        "death_risk": "24%",
        "chamber_time": "120 minutes",
        "cell_reserve": "108.5 minutes",
    }
    assert {key: player.stat(key) for key in plan} == plan
    player.click_problem("too fast")
    assert player.option("ascent_rate").hasFocus()

    player.choose(player.option("race"), "Dralasite")
    assert [player.stat(key) for key in ("bends_risk", "pressure_damage")] == ["0%", "0 points"]
    player.choose(player.window.panels.design_page.frame, "Explorer submarine")
    assert (player.option("depth").text(), player.stat("leak_risk")) == ("120 m", "0%")


def test_the_dive_plan_reads_as_one_and_leaves_room_for_the_picture(player):
    player.new("sled", "star-frontiers")
    window, panel = player.window, player.window.panels.stats
    window.resize(1366, 768)
    player.settle()

    def top(widget):
        return widget.mapTo(window, widget.rect().topLeft()).y()

    assert top(player.option("reaction_speed")) < top(player.option("depth")) == top(player.option("ascent_rate"))
    order = [panel.widgets["weight"], panel.headings["Dive plan"], panel.widgets["cell_reserve"]]
    order += [panel.headings["Diver"], panel.widgets["breath"]]
    assert sorted(order, key=top) == order
    assert window.panels.design_page.schematic.height() > 2 * window.panels.design_page.options.height()


def test_a_player_armours_a_swimmer_until_it_sinks(player):
    player.new("suit", "anarea")
    player.fit("staff")
    player.type_into(player.option("armour_weight"), "850")
    assert [player.stat(key) for key in ("top_speed", "attack_staff")] == ["4 ft/s", "35%"]
    player.choose(player.option("armour_metal"), "Bronze")
    assert player.stat("sink_rate") == "3 ft/s"
    assert ["cannot rise" in problem for problem in player.problems()] == [True]


def test_what_encumbrance_leaves_is_a_percentage_in_the_form_and_a_share_in_the_file(player):
    player.new("suit", "anarea")
    field = player.option("encumbrance")
    assert (field.accessibleName(), field.text()) == ("Speed left", "100%")
    player.type_into(field, "50")
    player.press("Down")
    assert (field.text(), player.design.options["encumbrance"]) == ("45%", 0.45)
    player.type_into(field, "120")
    assert "Speed left is 120%; the most allowed is 100%" in player.problems()


def test_each_stock_sheet_is_one_page_with_one_log_at_most(qapp, tmp_path):
    files, pdf = [*stock_files("star-frontiers"), *stock_files("anarea")], tmp_path / "divers.pdf"
    for paper in ("a4", "letter"):
        assert run(["sheet", *map(str, files), "-o", str(pdf), "--paper", paper]) == 0
        assert len(PdfReader(pdf).pages) == len(files)
        assert all(page.count("LOG") <= 1 for page in pdf_text(pdf))
