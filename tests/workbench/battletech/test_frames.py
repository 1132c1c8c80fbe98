"""A combat hull and the article's frames give the figures that were worked out apart from the code."""

from fractions import Fraction

import pytest

from catalog.display import Display, Units
from catalog.packs import DESIGNS, stock_files
from tests.designs import codes, design, entry
from tests.workbench.battletech.building import SHOW, build, table, values, weights
from workbench.formats.design_file import export_json, parse_design
from workbench.formats.files import open_design
from workbench.model.blocks import Boxes
from workbench.model.evaluate import evaluate
from workbench.printing.sheet import record_sheet


@pytest.mark.parametrize(
    ("name", "weight", "cost", "battle_value"),
    [
        ("guppy", "2.1", 15_253, 31),
        ("minnow-a", 5, 127_417, 282),
        ("minnow-b", 5, 80_117, 107),
        ("minnow-c", 5, 108_167, 210),
        ("minnow-d", 5, 39_417, 45),
    ],
)
def test_the_articles_submarines(catalog, name, weight, cost, battle_value):
    report = open_design(DESIGNS / "battletech" / f"{name}.json", catalog)
    assert values(report, "weight", "cost", "battle_value") == (Fraction(weight), cost, battle_value)


def test_only_the_guppy_is_illegal(catalog):
    errors = {path.stem: codes(open_design(path, catalog)) for path in stock_files("battletech")}
    assert {name: found for name, found in errors.items() if found} == {"guppy": ["overweight"]}


def test_the_neptune_has_its_published_battle_value():
    parts = [entry("srt-6", count=2), "lrt-20", "large-laser", "srt-6-ammo", "lrt-20-ammo"]
    armour = {"front": 78, "left": 58, "right": 58, "rear": 38}
    report = build(*parts, armour=armour, tonnage=100, cruise=3, engine="ice")
    assert values(report, "weight", "battle_value", "cost", "crew", "flank") == (100, 963, 4_614_000, 7, 5)
    assert sum(line.amounts["cost"] for line in report.bill) == 4_614_000
    added = {"ICE engine": 29, "Structure": 10, "Controls": 5, "Diving gear": 10, "Standard armour": 14.5}
    assert weights(report).items() >= (added | {"Heat sinks": 8, "Power amplifier": 0.5}).items()


@pytest.mark.parametrize(
    ("engine", "weight", "slots", "clan_slots", "sinks"),
    [
        ("fusion", 9, 0, 0, 10),
        ("ice", 12, 0, 0, 0),
        ("xl", 4.5, 2, 1, 10),
        ("xxl", 3, 4, 2, 10),
        ("light", 7, 1, 1, 10),
        ("compact", 13.5, -1, -1, 10),
        ("fuel-cell", 7.5, 0, 0, 1),
        ("fission", 16, 0, 0, 5),
    ],
)
def test_engines_of_rating_170(engine, weight, slots, clan_slots, sinks):
    inner, clan = (build(tonnage=50, engine=engine, tech_base=base) for base in ("inner-sphere", "clan"))
    assert (inner.bill[0].amounts["weight"], *values(inner, "slots", "heat_sinks")) == (weight, slots, sinks)
    assert (clan.value("slots"), clan.legal) == (clan_slots, engine not in ("light", "fission"))


def test_an_engine_is_rounded_twice_and_fission_has_a_least_weight():
    assert weights(build(tonnage=10, cruise=1, engine="xl"))["XL engine"] == 1
    assert weights(build(tonnage=10, cruise=1, engine="fission"))["Fission engine"] == 7.5
    exact = build(tonnage=10, cruise=1, engine="xxl", rulings={"accounting": "fractional"})
    assert weights(exact)["XXL engine"] == Fraction("0.251")


def test_a_large_engine_takes_a_slot_at_twice_the_price():
    engine = build(tonnage=216, cruise=2).bill[0]
    assert engine.amounts == {"weight": 85, "cost": 2 * 5000 * 405 * 216 // 75, "slots": 1}


@pytest.mark.parametrize(("engine", "tons", "rating"), [("fusion", 265, 505), ("compact", 215, 405)])
def test_an_engine_past_the_table_has_no_weight(engine, tons, rating):
    assert "engine_too_large" not in codes(build(tonnage=tons, cruise=2, engine=engine))
    report = build(tonnage=tons + 1, cruise=2, engine=engine)
    assert (codes(report), report.value("engine_rating")) == (["engine_too_large"], rating)
    assert (report.bill[0].amounts["weight"], report.stats["weight"].bound) == (None, "at_least")


@pytest.mark.parametrize(
    ("kind", "base", "tons", "slots"),
    [
        ("standard", "inner-sphere", 6, 0),
        ("ferro-fibrous", "inner-sphere", 5.5, 2),
        ("ferro-fibrous", "clan", 5, 1),
        ("light-ferro", "inner-sphere", 6, 1),
        ("heavy-ferro", "inner-sphere", 5, 3),
    ],
)
def test_96_points_of_armour(kind, base, tons, slots):
    report = build(armour={"front": 96}, armour_type=kind, tech_base=base)
    assert (report.bill[4].amounts["weight"], report.value("slots")) == (tons, slots)


def test_limits_say_by_how_much():
    assert "over_armour" not in codes(build(armour={"front": 57}, tonnage=5))
    report = build(entry("small-laser", count=7), armour={"front": 58}, tonnage=5)
    assert [SHOW(problem.message) for problem in report.problems[:3]] == [
        "5 t over the 5 t hull. With its engine and armour it weighs 6.5 t before any part is fitted",
        "1 slot more than the hull's 6 slots",
        "1 point of armour over the limit of 57 points",
    ]
    assert codes(build(tonnage=301, cruise=1)) == ["not_allowed"]


def test_a_launcher_and_its_ammunition_need_each_other():
    assert codes(build(entry("srt-2-ammo", count=2), "srt-2-ammo", "srt-4-ammo"), "warning") == ["no_launcher"] * 2
    assert codes(build("srt-2", "srt-2-os"), "warning") == ["no_ammunition"]


def test_a_turret_exists_once_it_has_armour_or_a_weapon():
    plain, offered = build(), build(entry("srt-2-ammo", at="turret"), turret=True)
    assert ("turret" in plain.craft.armour, "turret" in offered.craft.armour) == (False, True)
    assert offered.value("battle_value") == plain.value("battle_value")
    assert "Turret" not in weights(offered)
    armed = build(entry("ppc", at="turret"), entry("case", at="turret"), tonnage=40)
    assert (weights(armed)["Turret"], len(record_sheet(armed).tracks)) == (1, 5)
    assert len(record_sheet(build(armour={"turret": 1})).tracks) == 5


@pytest.mark.parametrize(
    ("faces", "counted"),
    [("front rear left turret", 3.5), ("front rear rear left turret", 4), ("rear", 1), ("left right", 2)],
)
def test_the_weaker_end_counts_half(faces, counted):
    # At flank 5 the speed factor is 1, and with the turret's armour both have the same defence.
    armed, bare = (
        build(*parts, cruise=3, armour={"turret": 1}).value("battle_value")
        for parts in ([entry("medium-laser", at=face) for face in faces.split()], [])
    )
    assert armed - bare == 46 * counted


def test_ammunition_counts_for_no_more_than_its_launchers():
    def value(tons):
        return build("srt-2", entry("srt-2-ammo", count=tons), cruise=3).value("battle_value")

    assert (value(7) - value(1), value(20) - value(7)) == (18, 0)


def test_a_laser_with_no_heat_figure_leaves_the_weight_open():
    report = build("ppc", custom=[{"name": "PPC", "weight": 7, "cost": 1}])
    assert {report.stats[key].bound for key in ("weight", "cost", "heat_sinks")} == {"at_least"}


def test_custom_launchers_and_ammunition_find_each_other():
    rows = [
        {"name": "Eel", "category": "weapon", "traits": ["launcher"]},
        {"name": "Eel ammo", "category": "ammunition", "shots": 7},
    ]
    report = build("eel", entry("eel-ammo", count=2), custom=rows)
    assert ([p.code for p in report.problems], table(report, "Ammunition")[0][1]) == (["unproven"], Boxes(14))
    assert {report.stats[key].bound for key in ("weight", "cost", "battle_value")} == {"at_least"}


def test_depth_is_the_players_own_figure():
    assert (build().stats["depth_limit"].missing, build().stats["drag"].has_no_rule) == ("not_printed", True)
    assert Display(Units.IMPERIAL)(build(depth_limit="500 ft").stats["depth_limit"].text) == "500 ft"


def test_a_diver():
    report = build(entry("scuba", count=2), "wet-suit", "grenade", frame="diver", swimming=7, body=9)
    assert values(report, "swim_mp", "air", "escape_depth", "cost") == (11, 8, 42, 75)
    assert SHOW(report.stats["weight"].text) == "at least 16 kg"
    assert [row[1] for row in table(report, "Swimming in a current")] == [22, 11, 5]
    assert len(table(report, "Grenade concussion")) == 3
    bare = build(frame="diver", body=1)
    assert (bare.value("escape_depth"), codes(bare, "warning")) == (0, ["no_air"])


@pytest.mark.parametrize(("kind", "mp"), [("foot", 1), ("motorised", 3), ("jump", 3)])
def test_a_platoon(kind, mp):
    assert values(build(frame=f"{kind}-platoon", land_cost=700_000), "cost", "mp") == (2_100_000, mp)
    assert build(frame=f"{kind}-platoon").stats["cost"].text == "not printed"


def test_sea_mammals():
    report = build(frame="trained-sea-mammal", animals=4, months=12)
    assert values(report, "cost", "mp", "swim_mp", "attacks") == (10_360_000, 3, 16, 2)


def test_a_battlemech():
    report = build(frame="battlemech", tonnage=75, walk=5)
    assert values(report, "punch", "kick", "club", "death_from_above", "charge") == (4, 8, 8, 12, 3.75)
    assert [row[2] for row in table(report, "Movement")] == [5, 2, 1, 1]
    assert sum(row.count(Boxes(1)) for row in table(report, "Breaches")) == 8
    assert codes(build(frame="battlemech", walk=3), "warning") == ["too_slow"]


def test_a_diver_s_bill_is_in_kilograms():
    report = build(entry("scuba", count=2), frame="diver")
    pack = report.craft.pack
    assert SHOW(report.cell(report.bill[0], "weight")) == "16 kg"
    assert (pack.unit("weight"), SHOW(pack.measure(pack.parts["scuba"], "weight"))) == ("kg", "8 kg")


def test_a_diver_s_own_part_keeps_its_weight_through_an_export(catalog):
    lamp = {"name": "Lamp", "category": "gear", "weight": "3 kg"}
    report = build("lamp", frame="diver", custom=(lamp,))
    again, _ = parse_design(export_json(report), catalog)
    assert report.value("weight") == evaluate(again, catalog).value("weight") == 3


def test_upkeep_may_be_for_part_of_a_month():
    assert build(frame="trained-sea-mammal", months=1.5).value("cost") == 2_511_250


@pytest.mark.parametrize(("game", "frame", "warned"), [("battletech", "diver", False), ("traveller", "diver", True)])
def test_only_battletech_knows_the_key_for_what_megamek_files_leave(catalog, game, frame, warned):
    report = evaluate(design(game, frame, megamek={}), catalog)
    assert any(problem.code == "unknown_key" for problem in report.problems) is warned
