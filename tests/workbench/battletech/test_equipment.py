"""A combat submarine's wider catalog gives the figures that were worked out by hand."""

from fractions import Fraction

import pytest

from tests.designs import codes, entry
from tests.workbench.battletech.building import SHOW, amounts, build, values, weights


def value(*parts, **options):
    """At flank 5 the speed factor is 1, and a 20 t hull's defence factor is 0.72."""
    return build(*parts, cruise=3, **options).value("battle_value")


def test_each_bay_takes_a_slot_and_pays_for_its_doors_but_compartments_share_one():
    bays = build(entry("cargo", count=2, weight=1, doors=3), entry("cargo", weight=1))
    troops = build(entry("infantry-compartment", count=2, weight=1), entry("infantry-compartment", weight=2))
    items = build(entry("cargo-space", weight=0.2), entry("cargo-container", count=2))
    assert [report.value("slots") for report in (bays, troops, items)] == [3, 1, 1]
    assert [line.amounts["cost"] for line in bays.bill if line.fitted] == [6000, 0]
    assert weights(items)["Cargo Space"] == Fraction(1, 2)


def test_bays_for_units_are_priced_and_weighed_for_each():
    parts = [entry("jump-infantry-bay", units=2, doors=1), "battle-armour-bay", "light-vehicle-bay"]
    inner, clan = (build(*parts, tech_base=base) for base in ("inner-sphere", "clan"))
    lines = [(line.amounts["weight"], line.amounts["cost"]) for line in inner.bill if line.fitted]
    assert lines == [(12, 181_000), (8, 120_000), (50, 10_000)]
    assert weights(clan)["Battle armour bay"] == 10


def test_a_one_shot_launcher_pays_for_its_round():
    assert amounts(build("srt-2-os"), "cost")["SRT 2 (OS)"] == 32_000


@pytest.mark.parametrize(
    ("parts", "places"),
    [
        (["clan-er-ppc"], 0),
        (["clan-srt-2", "clan-srt-2-ammo"], 1),
        (["clan-gauss-rifle", "clan-gauss-rifle-ammo"], 1),
        (["clan-gauss-rifle", "clan-srt-2-ammo", "clan-srt-2-os", "clan-lrt-5-os"], 3),
        (["clan-gauss-rifle", "clan-srt-2-ammo", "clan-case"], 1),
    ],
)
def test_a_clan_hull_pays_for_case_wherever_something_explodes(parts, places):
    assert amounts(build(*parts, tech_base="clan"), "cost").get("Built-in CASE", 0) == 50_000 * places
    assert "Built-in CASE" not in weights(build(*parts))


def test_both_tech_bases_rounds_share_a_slot_and_a_cap():
    both = [entry("srt-2-ammo", count=5), entry("clan-srt-2-artemis-ammo", count=5)]
    assert build("srt-2", *both).value("slots") == 2
    assert value("srt-2", *both) - value("srt-2") == 21
    assert codes(build("clan-srt-2", "srt-2-ammo"), "warning") == []


def test_extra_seats_add_to_the_crew():
    assert build(entry("extra-seat", count=2), tonnage=31).value("crew") == 5


def test_the_total_weight_goes_up_to_the_half_ton():
    assert build("manipulator").value("weight") - build().value("weight") == Fraction(1, 2)


def test_ecm_and_an_anti_missile_system_count_as_defence():
    # (61 + 32 + the rounds' 33, held to 32) × 0.72
    parts = ["guardian-ecm-suite", "anti-missile-system", entry("anti-missile-system-ammo", count=3)]
    report = build(*parts, tonnage=60)
    assert (report.problems, value(*parts) - value()) == ([], 90)


@pytest.mark.parametrize(("traits", "added"), [([], 100), (["defensive"], 72)])
def test_a_users_own_equipment_has_its_battle_value(traits, added):
    row = {"name": "Decoy", "category": "equipment", "battle_value": 100, "traits": traits}
    assert value("decoy", custom=[row]) - value() == added


def test_a_targeting_computer_follows_the_direct_fire_weapons():
    guns = ["ppc", entry("medium-laser", count=2), "srt-6"]
    report = build(*guns, "targeting-computer", "clan-targeting-computer")
    assert [(line.amounts["weight"], line.amounts["cost"]) for line in report.bill if line.fitted][3:] == [
        (3, 30_000),
        (2, 20_000),
    ]
    assert value(*guns, "targeting-computer") - value(*guns) == (176 + 92) / 4


def test_artemis_must_be_beside_every_launcher_and_adds_a_fifth():
    tubes = [entry("lrt-10", count=2), entry("lrt-5", at="left")]
    guides = [entry("artemis-iv", at="front", count=2), entry("artemis-iv", at="left")]
    assert value(*tubes, *guides) - value(*tubes) == 45
    assert codes(build(*tubes, *guides, tonnage=60)) == []
    assert codes(build(*tubes, guides[0], tonnage=60)) == ["needs_artemis"]
    assert codes(build(*tubes, *guides, "artemis-iv", tonnage=60)) == ["too_many"]
    assert codes(build(*tubes, guides[0], entry("clan-artemis-v", at="left"), tonnage=60)) == ["not_allowed"]


def test_a_supercharger_follows_the_engine_and_doubles_cruise_for_battle_value():
    report = build("supercharger", tonnage=50)  # Its engine is rated 170, and weighs 9 t.
    assert (weights(report)["Supercharger"], amounts(report, "cost")["Supercharger"]) == (1, 1_700_000)
    # (2.5 × 16 + 1.5 × 20) × 0.6 × 1.3 + 25 × 1.37
    assert values(report, "flank", "battle_value") == (6, 89)


def test_the_turret_weighs_all_that_is_in_it_but_is_priced_by_its_weapons():
    report = build(entry("large-laser", at="turret"), entry("lift-hoist", at="turret"), tonnage=60)
    assert (weights(report)["Turret"], amounts(report, "cost")["Turret"]) == (1, 2500)


def test_a_welder_is_hot_only_on_an_engine_that_is_not_nuclear():
    assert weights(build("spot-welder", engine="ice")).items() >= {"Heat sinks": 2, "Power amplifier": 0.5}.items()
    assert "Heat sinks" not in weights(build(entry("spot-welder", count=6)))


@pytest.mark.parametrize(("kind", "tons", "slots", "factor"), [("hardened", 5, 1, 2), ("reactive", 2.5, 2, 1.5)])
def test_special_armour(kind, tons, slots, factor):
    report = build(armour={"front": 40}, armour_type=kind)
    assert (report.bill[4].amounts["weight"], report.value("slots")) == (tons, slots)
    assert value(armour={"front": 40}, armour_type=kind) - value(armour={"front": 40}) == 72 * (factor - 1)


@pytest.mark.parametrize(
    ("parts", "errors"),
    [
        ([entry("manipulator", at="front", count=2), entry("manipulator", at="left", count=2)], []),
        ([entry("manipulator", at="front", count=3)], ["too_many"]),
        (["minesweeper", entry("minesweeper", at="rear")], ["too_many"]),
        (["backhoe", "rock-cutter"], ["too_many"]),
        (["backhoe", entry("rock-cutter", at="rear")], []),
        (["c3-slave-computer", "c3-master-computer"], []),
        (["c3-slave-computer", "improved-c3-computer"], ["not_allowed"]),
        (["combat-vehicle-escape-pod"], []),
        ([entry("combat-vehicle-escape-pod", at="body")], ["not_allowed"]),
        ([entry("heavy-gauss-rifle", at="turret")], ["not_allowed"]),
    ],
)
def test_limits_on_number_and_place(parts, errors):
    assert codes(build(*parts, tonnage=100, cruise=2)) == errors


def test_any_part_of_the_other_tech_base_makes_a_design_mixed():
    [note] = build("case", "medium-laser", tech_base="clan").problems
    assert (note.code, SHOW(note.message)) == ("mixed_tech", "Mixed tech: CASE is Inner Sphere technology")
    assert codes(build(armour_type="ferro-lamellor")) == ["not_allowed"]
    mixed = build(armour={"front": 96}, armour_type="ferro-fibrous", mixed_armour=True)
    assert (mixed.bill[4].amounts["weight"], codes(mixed, "note")) == (5, ["mixed_tech"])


def test_a_part_from_after_the_year_is_a_warning_by_the_hulls_own_tech_base():
    assert build("harjel", year=3060, tech_base="clan").problems == build("harjel").problems == []
    [warning] = build("harjel", year=3060).problems
    assert (warning.severity, SHOW(warning.message)) == ("warning", "HarJel is from 3067, after 3060")
