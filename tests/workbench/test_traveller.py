from fractions import Fraction

import pytest

from catalog.catalog import Catalog
from catalog.display import Display, Units
from catalog.packs import shipped_pack, stock_files
from tests.designs import codes, design, entry
from tests.workbench.test_star_frontiers import track
from workbench.formats.design_file import export_json, parse_design
from workbench.formats.files import open_design
from workbench.games.traveller.tables import performance
from workbench.model.blocks import Blank, Boxes, Table
from workbench.model.edits import replaced
from workbench.model.evaluate import evaluate
from workbench.model.options import options_of
from workbench.model.stats import Bound, Missing
from workbench.printing.sheet import record_sheet

say = Display()


@pytest.fixture
def build(catalog):
    def report(*parts, frame="submersible", rulings=None, own=(), **options):
        made = design("traveller", frame, *parts, options=options, rulings=rulings or {}, custom_parts=own)
        return evaluate(made, catalog)

    return report


def values(report, *keys):
    return [report.value(key) for key in keys]


def line(report, name):
    [found] = [line.amounts for line in report.bill if line.name == name]
    return found


def tables(report):
    return {block.title: block.rows for block in record_sheet(report).blocks if isinstance(block, Table)}


def corrected(name, **figures):
    return shipped_pack("traveller").parts[name].row() | figures


def test_a_survey_sub_worked_by_hand(build):
    parts = ["extended-cockpit", entry("standard-seat", count=2), "airlock", "standard-sensors"]
    report = build(*parts, "class-ii-communicator", "manipulator-arm", drive_code="H", fuel_hours=72)
    assert report.legal
    assert report.value("cost") == 6 * 7_800 + 3_100 + 15_000 + 311 + 220_000
    assert values(report, "spaces", "cargo") == [Fraction("55.546"), Fraction("4.454")]
    assert values(report, "top_speed", "surface_speed", "cruising_speed") == [40, 20, 30]
    assert values(report, "range", "cruising_range", "depth_limit", "crush_depth") == [2880, 4320, 600, 1800]
    assert report.stats["drag"].has_no_rule


def test_a_sled_is_cheaper_and_has_no_life_support(build):
    sub, sled = (build("basic-cockpit", frame=frame, tons=1) for frame in ("submersible", "dive-sled"))
    assert sub.value("cost") - sled.value("cost") == 240
    assert sub.value("spaces") - sled.value("spaces") == 6


def test_the_discount_spares_fuel_and_torpedoes_but_not_their_bay(build):
    report = build("basic-cockpit", "standard-torpedo", standard_design=True)
    assert line(report, "Torpedo bay") == {"cost": 60_000}
    assert line(report, "Standard design") == {"cost": -Fraction(46_800 + 1_975 + 10_000 + 1_000 + 60_000, 10)}


@pytest.mark.parametrize(("tons", "doublings", "taken"), [(5, 1, 30), (5, 3, 53), (0.75, 2, 7), (0.1, 3, 1)])
def test_each_doubling_takes_half_of_what_is_left_rounded(build, tons, doublings, taken):
    report = build(tons=tons, depth_doublings=doublings)
    assert line(report, "Ballast for depth")["spaces"] == taken
    assert report.value("depth_limit") == 600 * 2**doublings


@pytest.mark.parametrize(
    ("level", "depth", "armour"),
    [(6, 200, 2), (8, 200, 3), (9, 600, 3), (11, 600, 4), (12, 2000, 5), (14, 2000, 6), (16, 4000, 6), (17, 8000, 8)],
)
def test_tech_level_sets_depth_and_the_best_armour(build, level, depth, armour):
    assert values(build(tech_level=level), "depth_limit", "armour") == [depth, armour]


@pytest.mark.parametrize(("deeper", "depth"), [(True, 720), (False, 480)])
def test_the_world_size_ruling(build, deeper, depth):
    assert build(world_size=10, rulings={"large_worlds_dive_deeper": deeper}).value("depth_limit") == depth


@pytest.mark.parametrize(("tons", "room", "price"), [(1, 3, 720), (2, Fraction("3.6"), 1065)])
def test_a_step_of_armour_takes_at_least_one_space(build, tons, room, price):
    report = build(tons=tons, armour_steps=3)
    assert line(report, "Titanium steel armour") == {"cost": price, "spaces": room}
    assert report.value("armour") == 12


@pytest.mark.parametrize(
    ("tons", "figures"), [(2, [-1, 0, 1]), (3, [-2, 0, 1]), (9, [-2, 1, 2]), (10, [-3, 2, 2]), (20, [-4, 4, 4])]
)
def test_size_sets_agility_hull_and_structure(build, tons, figures):
    assert values(build(tons=tons), "agility", "hull", "structure") == figures


def test_every_chassis_has_a_first_drive_that_moves_it(build):
    pack = shipped_pack("traveller")
    assert not any(performance(drive).unreadable for drive in pack.rows("drive"))
    reports = [build(tons=say(chassis.figure("tons"))) for chassis in pack.rows("chassis")]
    assert "".join(report.craft.rows["drive_code"].label for report in reports) == "AABBBDEEFFGGHHJJJKKLLMMM"
    assert all(report.value("top_speed") for report in reports)


@pytest.mark.parametrize("options", [{"drive_code": "E"}, {"drive_code": "Z"}, {"drive_code": "H", "plant_code": "G"}])
def test_underpowered(build, options):
    report = build("basic-cockpit", tons=5, fuel_hours=0.1, plant="early-fusion", **options)
    assert "underpowered" in codes(report)
    assert values(report, "top_speed", "range") == [0, 0]


def test_the_drive_list_says_what_each_code_would_give(build):
    craft = build(tons=5).craft
    labels = craft.rules.choices(craft, options_of(craft.rules.options)["drive_code"])
    assert [say(labels[code]) for code in "aehq"] == [
        "A · not for this hull",
        "E · too weak",
        "H · 40 km/h",
        "Q · 120 km/h",
    ]
    assert Display(Units.IMPERIAL)(labels["h"]) == "H · 24.9 mph"


@pytest.mark.parametrize(
    ("parts", "options", "errors"),
    [
        ([], {}, []),
        ([], {"tons": 301}, ["not_allowed"]),
        ([], {"tons": 5.5, "drive_code": "H"}, ["not_allowed"]),
        ([], {"tech_level": 18}, ["not_allowed"]),
        ([], {"depth_doublings": 10**9}, ["not_allowed", "over_spaces"]),
        ([], {"tech_level": 6}, ["tech_level"]),
        ([], {"controls": "neural", "armour_type": "superdense"}, ["tech_level"] * 2),
        (["autodoc"], {}, ["tech_level"]),
        (["standard-stateroom"], {}, ["over_spaces"]),
        (["air-tanks"], {}, ["not_allowed"]),
        ([entry("standard-torpedo", count=5)], {"tons": 9}, []),
        ([entry("standard-torpedo", count=4), "heavy-torpedo"], {"tons": 9}, ["not_allowed"]),
        ([entry("standard-torpedo", count=4), "heavy-torpedo"], {"tons": 10}, []),
    ],
)
def test_errors(build, parts, options, errors):
    assert codes(build("basic-cockpit", *parts, **options)) == errors


def test_a_seat_is_no_cockpit(build):
    assert codes(build("standard-seat")) == ["no_pilot"]


def test_an_unpriced_torpedo_bounds_the_totals(build):
    report = build("basic-cockpit", "pirate-torpedo")
    assert report.legal and codes(report, "note") == ["outlawed"]
    assert [report.stats[key].bound for key in ("cost", "cargo")] == [Bound.AT_LEAST, Bound.AT_MOST]


def test_a_users_own_chassis_and_table_entry(build):
    chassis = {"name": "Big", "category": "chassis", "tons": 25, "spaces": 300, "cost": 60_000, "agility": -2}
    report = build("basic-cockpit", tons=25, own=[chassis, corrected("z", performance="20=6; 25 tons = 4; lots")])
    assert report.legal and report.value("top_speed") == 80
    assert codes(report, "warning") == ["bad_performance"]


def test_an_export_carries_a_correction_that_changed_the_automatic_drive(tmp_path, catalog):
    (tmp_path / "traveller.toml").write_text('[[part]]\nname = "F"\nperformance = "5=0"', "utf-8")
    mine = evaluate(design("traveller", "submersible"), Catalog(tmp_path))
    theirs = evaluate(parse_design(export_json(mine), catalog)[0], catalog)
    assert mine.craft.rows["drive_code"].id == theirs.craft.rows["drive_code"].id == "g"


def test_the_minisub_waits_for_the_referee(build, catalog):
    blank = build("microtorpedo", frame="adventure-minisub")
    assert blank.stats["cost"].missing is blank.stats["top_speed"].missing is Missing.NOT_PRINTED
    keys = ("cost", "top_speed", "depth_limit")
    assert [say(blank.stats[key].text) for key in keys] == ["not printed", "not printed", "at least 300 m"]
    filled = evaluate(replaced(blank.design, options={"price": 90_000, "speed": "10 knots", "depth": 350}), catalog)
    assert [say(filled.stats[key].text) for key in keys] == ["at least 90,000 Cr", "18.52 km/h", "350 m"]


@pytest.mark.parametrize("frame", ["adventure-minisub", "submersible"])
def test_a_submarines_sheet_has_the_combat_tables(build, frame):
    report = build("microtorpedo", frame=frame)
    found = tables(report)
    hits = [(say(roll.name), say(needs), box) for roll, _, _, needs, box in found["Hit locations"]]
    rolls = ["2", "3", "4", "5", "6–8", "9", "10", "11", "12"]
    assert hits == [(roll, f"{needs}+", Boxes(1)) for roll, needs in zip(rolls, "596989669", strict=True)]
    odds = track(report, "To hit")
    assert [column[1] for column in odds.values()] == ["8%", "17%", "28%", "42%", "58%", "72%", "83%"]
    harms = Fraction(30 + 11 * 10 + 8 * 26 + 16 * 15, 36 * 36)
    assert odds["0"][2] == f"{round(100 * Fraction(15, 36) * harms)}%"
    assert track(report, "Repairs")["2"] == ["7+", "58%", "2D6−1"]


@pytest.mark.parametrize(
    ("kit", "figures"),
    [
        (["swimming-kit"], ["200 Cr", "1 kg", "0 hours"]),
        ([entry("air-tanks", count=2)], ["1,600 Cr", "10 kg", "12 hours"]),
        (["air-tanks", "artificial-gill"], ["4,800 Cr", "9 kg", "no time limit"]),
    ],
)
def test_a_divers_kit(build, kit, figures):
    report = build(*kit, frame="diver")
    assert [say(report.stats[key].text) for key in ("cost", "weight", "air")] == figures
    assert report.craft.pack.bill == ("cost", "weight")


def test_the_stock_designs_are_legal(catalog):
    assert [open_design(path, catalog).legal for path in stock_files("traveller")] == [True] * 5


def test_a_bay_costs_double_if_its_torpedoes_are_mixed_and_spares_take_no_bay(build):
    assert line(build(entry("standard-torpedo", count=3)), "Torpedo bay") == {"cost": 36 * 5000}
    assert line(build("standard-torpedo", "heavy-torpedo"), "Torpedo bay") == {"cost": 36 * 10_000}
    plain, spared = build("standard-torpedo"), build("standard-torpedo", entry("heavy-torpedo", count=3, spare=True))
    keys = ("cost", "spaces", "weapon_points")
    assert [a - b for a, b in zip(values(spared, *keys), values(plain, *keys), strict=True)] == [24_000, 72, 0]
    assert "no_bay" in codes(build(entry("heavy-torpedo", spare=True)), "warning")


@pytest.mark.parametrize(
    ("kind", "people", "spaces", "cost", "air"),
    [
        ("basic", 20, 0, 0, 240),
        ("basic", 21, 3, 10_500, 240),
        ("basic", 41, 6, 21_000, 240),
        ("extended", 5, 0, 52_500, 2160),
        ("extended", 6, 3, 105_000, 2160),
    ],
)
def test_life_support_grows_with_the_people_aboard(build, kind, people, spaces, cost, air):
    empty, full = build(), build(entry("standard-seat", count=people), life_support=kind)
    assert full.value("spaces") - empty.value("spaces") == 2 * people + spaces
    assert full.value("cost") - empty.value("cost") == 1000 * people + cost
    assert values(full, "people", "air") == [people, air]


def test_the_limits_of_life_support(build):
    assert ["short_of_air" in codes(build(fuel_hours=hours), "warning") for hours in (240, 241)] == [False, True]
    assert codes(build("basic-cockpit", plant="fission", tech_level=6, life_support="extended")) == ["tech_level"]
    sled = build("basic-cockpit", frame="dive-sled", life_support="extended", fuel_hours=300)
    assert ([problem.code for problem in sled.problems], sled.value("air")) == (["not_allowed"], None)


def test_plant_d_is_larger_than_plant_c(build):
    assert line(build(tons=1, drive_code="d"), "Fuel cell plant D")["spaces"] == Fraction(3, 4)


def test_a_diver_wears_one_deep_suit(build):
    report = build("battle-dress", "dagger", frame="diver")
    assert values(report, "cost", "weight", "air", "armour") == [200_010, Fraction("60.25"), 6, 18]
    assert codes(build("battle-dress", "hostile-environment-suit", frame="diver")) == ["not_allowed"]


def test_the_sheet_names_only_the_rooms_that_the_craft_has(build):
    def rooms(report):
        return {
            say(hit.name): (say(breakdown), place.name) for hit, breakdown, place, *_ in tables(report)["Hit locations"]
        }

    bare, fitted = rooms(build()), rooms(build("airlock", "economy-stateroom"))
    assert (bare["2"], bare["4"], bare["6–8"]) == (("0", "Hatch"), ("2", "Cabin"), ("4–6", "Cargo hold"))
    assert (fitted["2"][1], fitted["4"][1], rooms(build(frame="adventure-minisub"))["4"][1]) == (
        "Airlock",
        "Lounge",
        "Lounge",
    )


def test_the_sheet_has_the_crew_with_their_skills_and_a_box_for_flooding(build):
    found = tables(build("extended-cockpit", "standard-seat", "standard-torpedo", submersible=2, gunnery=0))
    crew = [(row[0].name, row[2], row[3]) for row in found["Crew"]]
    assert crew == [("Pilot", 2, Blank()), ("Gunner", Blank(), 0), ("Passenger", Blank(), Blank())]
    assert (found["Craft"][-1][0].name, found["Craft"][-1][1]) == ("Flooded", Boxes(1))


def test_mean_damage_follows_gunnery(build):
    assert build("standard-torpedo", "heavy-torpedo").value("mean_damage") == 49 * Fraction(15, 36)
    skilled = build("standard-torpedo", "microtorpedo", gunnery=2).stats["mean_damage"]
    assert (skilled.value, skilled.bound) == (42 * Fraction(26, 36), Bound.AT_LEAST)
