"""Battle armour gives the figures that were worked out by hand."""

from fractions import Fraction

import pytest

from tests.designs import codes, entry
from tests.workbench.battletech.building import suit, values
from workbench.model.problems import Verdict

KEYS = ("weight", "battle_value", "cost")
LEFT, RIGHT = "left arm", "right arm"


def test_the_undine_has_its_published_figures():
    parts = [entry("clan-ba-er-micro-laser", at=RIGHT), "clan-ba-lrm-5-os", "battle-claw"]
    report = suit(*parts, "ba-searchlight", tech_base="clan", troopers=5, armour_points=8)
    assert (report.problems, values(report, *KEYS)) == ([], (1, 273, 3_560_000))


def test_an_inner_sphere_suit_is_mixed_by_its_drive():
    report = suit("ba-small-laser", ground=2, armour_points=6)
    assert values(report, *KEYS) == (Fraction("0.97"), 136, 2_285_000)
    assert [problem.code for problem in report.problems] == ["mixed_tech"]


@pytest.mark.parametrize(
    ("parts", "options", "value"),
    [
        ([], {}, 16),  # (1 + 12.5) × 1.2
        ([], {"umu": 2}, 15),
        (["mechanical-jump-booster"], {"umu": 2}, 16),
        ([], {"armour_type": "ba-improved-stealth"}, 20),
        ([], {"armour_type": "ba-fire-resistant"}, 22),
        (["camo-system"], {}, 19),
        (["single-hex-ecm", "clan-single-hex-ecm", "improved-sensors", "ba-light-active-probe"], {}, 20),
        (["auto-rifle", "battle-claw"], {}, 16),
        (["laser-rifle"], {}, 17),
        (["ba-srm-6", entry("ba-srm-6-torpedo-ammo", shots=4)], {}, 63),  # 16.2 + (59 + 0.24 × 7) × 0.77
        ([entry("ba-srm-6-torpedo-ammo", shots=4)], {}, 16),
    ],
)
def test_one_suits_battle_value(parts, options, value):
    assert suit(*parts, troopers=1, **options).value("battle_value") == value


def test_ammunition_is_weighed_by_the_shot_and_the_suit_to_the_nearest_kilogram():
    loaded, empty = suit(entry("ba-lrm-1-torpedo-ammo", shots=3)), suit()
    assert loaded.value("weight") - empty.value("weight") == Fraction("0.025")


def test_a_jump_booster_follows_the_class():
    boosted, plain = (suit(*parts, weight_class="heavy-suit") for parts in (["mechanical-jump-booster"], []))
    changes = [boosted.value(key) - plain.value(key) for key in ("weight", "cost", "ground")]
    assert changes == [Fraction(1, 4), 4 * 150_000, 1]


def test_only_the_fullest_trooper_is_weighed_but_all_are_priced():
    own = [entry("ba-small-laser", at=RIGHT, trooper=1), entry("ba-machine-gun", at=RIGHT, trooper=2)]
    report, plain = suit(*own), suit()
    assert (report.legal, report.value("weight") - plain.value("weight")) == (True, Fraction(1, 5))
    assert report.value("cost") - plain.value("cost") == 4 * (11_250 + 5000)
    assert report.value("battle_value") == 98  # (16.2 + 14 ÷ 4 × 0.77) × 5.2


def test_slots_are_counted_by_location_and_the_armours_go_where_there_is_room():
    parts = [entry("ba-er-small-laser", at=RIGHT), entry("power-pack", count=3)]
    report = suit(*parts, umu=1, armour_type="ba-improved-stealth")
    keys = ("body_slots", "left_arm_slots", "right_arm_slots", "slots")
    assert [(report.value(key), report.stats[key].limit) for key in keys] == [(3, 4), (0, 3), (2, 3), (10, 10)]
    crowded = suit(*parts, "heat-sensor", umu=1, armour_type="ba-improved-stealth", armour_points=1)
    assert (report.legal, codes(crowded)) == (True, ["over_slots"])


@pytest.mark.parametrize(
    ("parts", "options", "errors"),
    [
        ([], {"umu": 5, "armour_points": 0}, ["not_allowed"]),
        ([], {"ground": 4}, ["not_allowed"]),
        ([], {"armour_points": 11}, ["over_armour"]),
        ([], {"armour_type": "ba-fire-resistant"}, ["not_allowed"]),
        (["ba-medium-laser"], {}, ["overweight"]),
        ([entry("power-pack", at=LEFT, count=4)], {}, ["over_slots"]),
        ([entry("ba-machine-gun", at=LEFT, count=2)], {}, ["too_many"]),
        ([entry("ba-machine-gun", count=2)], {}, []),
        ([entry("ba-machine-gun", at=LEFT), entry("anti-personnel-mount", at=LEFT, count=2)], {}, ["too_many"]),
        (["battle-claw", "salvage-arm"], {}, ["too_many"]),
        (["cargo-lifter"], {}, ["needs_pair"]),
        (["cargo-lifter", entry("cargo-lifter", at=RIGHT)], {}, []),
        (["auto-rifle"], {}, ["no_mount"]),
        (["auto-rifle", "anti-personnel-mount"], {}, []),
        (["two-shot-srm-launcher", "anti-personnel-mount"], {}, ["no_mount"]),
        ([entry("two-shot-srm-launcher", at=LEFT), "armoured-glove"], {}, []),
        ([entry(part, at=arm) for arm in (LEFT, RIGHT) for part in ("armoured-glove", "auto-rifle")], {}, ["no_mount"]),
        ([entry("ba-srm-1-ammo", shots=5)], {}, ["not_allowed"]),
        ([entry("power-pack", trooper=5)], {}, ["not_allowed"]),
        (["armour-slot"], {}, ["too_many"]),
        (["case"], {"umu": 1, "armour_points": 0}, ["not_allowed"]),
    ],
)
def test_what_is_illegal(parts, options, errors):
    assert codes(suit(*parts, **options)) == errors


def test_an_overweight_lone_suit_passes_as_in_megamek_but_is_not_called_legal():
    report = suit("ba-medium-laser", troopers=1)
    assert (report.legal, report.verdict) == (True, Verdict.UNPROVEN)
