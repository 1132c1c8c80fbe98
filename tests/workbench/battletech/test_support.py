"""Support submarines give the figures that were worked out by hand."""

from fractions import Fraction

import pytest

from tests.designs import codes, entry
from tests.workbench.battletech.building import LARGE_PLATED, amounts, build, support, values, weights
from workbench.analysis.armour import mirror, spend_weight

KEYS = ("weight", "cost", "crew")


def test_a_medium_hull():
    report = support()
    assert weights(report).items() >= {"Medium chassis": 13.5, "Fusion engine": 4.5, "BAR 6 armour": 1}.items()
    assert (report.problems, values(report, *KEYS, "battle_value")) == ([], (19, 210_261, 5, 68))
    assert (report.stats["slots"].limit, report.stats["armour"].limit) == (10, 20)


def test_a_small_hull_is_weighed_to_the_kilogram():
    report = support(entry("standard-seat", count=2), tonnage=2, engine="battery", fuel=0.05, bar="bar-5")
    assert (report.problems, values(report, *KEYS, "range")) == ([], (Fraction("0.885"), 6863, 1, 800))


def test_a_large_hull_has_six_faces_and_is_priced_as_a_medium_one():
    report = support(tonnage=1000, cruise=2)
    assert (report.problems, values(report, *KEYS)) == ([], (363.5, 3_699_125, 5))
    assert (report.craft.armour, report.stats["armour"].limit) == (LARGE_PLATED, 54)


def test_tech_ratings_and_chassis_modifications_multiply():
    report = support("armoured-chassis", "tractor-chassis", chassis_tech="f", engine_tech="e", armour_tech="c")
    # The chassis is 50 × 0.15 × 0.66 × 1.8 × 1.5 × 1.2 = 16.04 t, of which 16 t are priced.
    assert (weights(report)["Medium chassis"], amounts(report, "cost")["Medium chassis"]) == (16.5, 308_000)
    assert (weights(report)["Fusion engine"], amounts(report, "cost")["Chassis tech F"]) == (3.5, 261_000)


@pytest.mark.parametrize(("engine", "tech", "tons"), [("fusion", "c", 5), ("fusion", "f", 0.25), ("fission", "f", 5)])
def test_nuclear_engines_have_a_least_weight(engine, tech, tons):
    assert support(tonnage=2, engine=engine, engine_tech=tech).bill[1].amounts["weight"] == tons


@pytest.mark.parametrize(
    ("control", "tech", "tons", "cost", "crew", "added"),
    [
        ([], "d", None, None, 11, 145),
        (["basic-fire-control"], "d", 0.5, 12_500, 10, 163),
        (["advanced-fire-control"], "d", 1, 25_000, 9, 181),
        (["advanced-fire-control"], "f", 1, 25_000, 7, 181),
    ],
)
def test_fire_control_sets_the_gunners_and_the_weapons_value(control, tech, tons, cost, crew, added):
    report = support("lrt-20", *control, chassis_tech=tech)
    line = next((line.amounts for line in report.bill if "Fire Control" in line.name), {})
    assert (line.get("weight"), line.get("cost"), report.value("crew")) == (tons, cost, crew)
    assert report.value("battle_value") - 68 == added


def test_equipment_brings_its_own_crew():
    parts = ["field-kitchen", entry("mash", units=2), entry("communications-equipment", weight=3)]
    report = support(*parts)
    assert (report.value("crew"), weights(report)["MASH"], amounts(report, "cost")["MASH"]) == (24, 4.5, 45_000)


def test_a_small_hull_has_small_arms_clips_and_a_seat_for_each_of_its_crew():
    arms = [entry("support-laser", count=2, clips=3), entry("laser-rifle", at="rear")]
    fitted = ([], ["basic-fire-control"], ["advanced-fire-control"])
    assert [support(*arms, *control, tonnage=4).value("crew") for control in fitted] == [5, 3, 2]
    assert weights(support(*arms, tonnage=4))["Support Laser"] == Fraction("0.156")
    assert codes(support(*arms, entry("pillion-seat", count=4), tonnage=4)) == ["no_seat"]
    assert codes(support(*arms, entry("pillion-seat", count=5), tonnage=4)) == []


@pytest.mark.parametrize(
    ("berths", "slots"),
    [
        ({"crew": 5}, 0),
        ({"second-class": 1}, 1),
        ({"crew": 5, "steerage": 50}, 1),
        ({"crew": 5, "first-class": 6}, 2),
        ({"first-class": 11, "steerage": 51}, 4),
    ],
)
def test_berths_beyond_the_crews_take_slots(berths, slots):
    assert support(*(entry(f"{kind}-quarters", count=n) for kind, n in berths.items())).value("slots") == slots


def test_parts_take_their_slots_for_a_support_hull_and_no_heat_sink_is_free():
    report = support("ppc", "targeting-computer", "armoured-chassis", bar="bar-10", armour_tech="e")
    assert (report.value("slots"), weights(report)["Heat sinks"]) == (3 + 2 + 2, 10)


@pytest.mark.parametrize(
    ("parts", "options", "error"),
    [
        ([], {"engine": "ice"}, "no_fuel"),
        ([], {"engine": "xl"}, "not_allowed"),
        ([], {"engine_tech": "a"}, "not_allowed"),
        ([], {"armour_tech": "a"}, "not_allowed"),
        ([], {"armour_type": "hardened"}, "not_allowed"),
        ([], {"bar": "bar-8"}, "needs_armoured_chassis"),
        ([], {"armour": {"front": 5}}, "bare_face"),
        ([], {"tonnage": 47}, "over_armour"),
        ([], {"tonnage": 1000, "engine": "fission", "tech_base": "clan"}, "not_allowed"),
        (["harjel"], {}, "not_allowed"),
        (["auto-rifle"], {}, "not_allowed"),
        (["ultra-light-chassis"], {}, "not_allowed"),
        (["small-laser", entry("pillion-seat", count=2)], {"tonnage": 4}, "not_allowed"),
        ([entry("srt-2-ammo", at="front")], {}, "not_allowed"),
        ([entry("small-laser", at="front left")], {}, "not_allowed"),
    ],
)
def test_what_is_illegal(parts, options, error):
    assert codes(support(*parts, **options)) == [error]


def test_a_hull_with_no_submersible_chassis_is_lighter_and_cannot_dive():
    report = build(frame="support-submarine")
    assert (weights(report)["Medium chassis"], report.legal, codes(report, "warning")) == (7.5, True, ["cannot_dive"])


def test_a_large_hull_never_halves_its_rear():
    def added(*faces):
        lasers = (entry("medium-laser", at=face) for face in faces)
        armed, bare = (support(*parts, "advanced-fire-control", tonnage=400) for parts in (lasers, ()))
        return armed.value("battle_value") - bare.value("battle_value")

    assert (added("front", "rear"), added("rear", "rear left", "front left")) == (92, 115)


def test_the_armour_tools_know_a_large_hulls_faces():
    report = support(tonnage=1000, armour=LARGE_PLATED | {"front left": 7, "rear left": 8})
    assert mirror(report, "left").armour == report.design.armour | {"front right": 7, "rear right": 8}
    assert spend_weight(report).armour == dict.fromkeys(LARGE_PLATED, 9)
