from fractions import Fraction

import pytest

from catalog.display import Display
from tests.designs import codes, design, entry
from tests.workbench.test_star_frontiers import table, values
from workbench.model.blocks import Blank
from workbench.model.evaluate import evaluate
from workbench.model.stats_json import stats_json


@pytest.fixture
def build(catalog):
    def report(frame, *parts, own=(), **options):
        return evaluate(design("anarea", frame, *parts, options=options, custom_parts=own), catalog)

    return report


@pytest.mark.parametrize(
    ("frame", "expected"),
    [
        ("non-swimmer", [1, 0.5, 15, 10]),
        ("inexperienced-swimmer", [3, 2, 30, 3]),
        ("experienced-swimmer", [6, 4, 60, 1]),
        ("sea-folk", [10, 6, 60, 0]),
    ],
)
def test_the_four_swimmers(build, frame, expected):
    report = build(frame, attack=60)
    assert values(report, "top_speed", "travel_speed", "attack", "thief_penalty") == expected
    for key in ("cost", "depth_limit", "drag"):
        assert stats_json(report, Display())[key] == {"value": None, "why": "no_rule"}


@pytest.mark.parametrize(
    ("weight", "metal", "expected"),
    [
        (299, "steel", [299, 0, 6, 4]),
        (300, "other", [300, 1, 5, Fraction(10, 3)]),
        (820, "bronze", [902, 3, 3, 2]),
        (3000, "steel", [3000, 10, 0, 0]),
    ],
)
def test_armour_slows_and_sinks(build, weight, metal, expected):
    report = build("experienced-swimmer", "sword", armour_weight=weight, armour_metal=metal)
    assert values(report, "weight", "sink_rate", "top_speed", "travel_speed") == expected
    assert not report.stats["weight"].bound


def test_encumbrance_comes_before_sinking(build):
    report = build("sea-folk", armour_weight=300, encumbrance="1/2", land_speed=9)
    assert values(report, "top_speed", "travel_speed", "walking_speed") == [4, Fraction("2.4"), 4.5]
    assert "walking_speed" not in build("sea-folk").stats
    assert codes(build("sea-folk", encumbrance=2)) == ["not_allowed"]


@pytest.mark.parametrize(
    ("frame", "options", "warnings"),
    [
        ("sea-folk", {}, []),
        ("non-swimmer", {}, ["no_water_breathing"]),
        ("non-swimmer", {"water_breathing": True}, []),
        ("sea-folk", {"armour_weight": 1}, ["rusts"]),
        ("sea-folk", {"armour_weight": 1499, "armour_metal": "other"}, []),
        ("sea-folk", {"armour_weight": 1500, "armour_metal": "other"}, ["cannot_rise"]),
    ],
)
def test_warnings(build, frame, options, warnings):
    assert codes(build(frame, **options), "warning") == warnings


def test_attack_is_divided_before_the_weapons_penalty(build):
    weapons = ["staff", "dagger", "whip", "bolas", entry("underwater-crossbow", range=120)]
    rows = table(build("inexperienced-swimmer", *weapons, attack=70), "Weapons under water")
    assert {name: row[:3] for name, row in rows.items()} == {
        "Staff": ["20%", "15%", "melee"],
        "Dagger": ["35%", "0%", "melee"],
        "Whip": ["ineffective", "–", "–"],
        "Bolas": ["30%", "5%", "land range ÷ 3"],
        "Underwater crossbow": ["35%", "0%", "40 ft"],
    }
    assert build("non-swimmer", "polearm").value("attack_polearm") == 0


def test_a_weapon_with_a_blank_penalty_has_no_printed_attack(build):
    report = build("sea-folk", "gaff", own=[{"name": "Gaff", "category": "melee"}])
    assert stats_json(report, Display())["attack_gaff"] == {"value": None, "why": "not_printed"}


def test_every_score_is_divided_under_water(build):
    report = build("non-swimmer", attack=60, p=50, rd=10, t=0)
    assert values(report, "underwater_p", "underwater_d", "underwater_rd", "underwater_t") == [12.5, None, 2.5, 0]
    assert table(report, "Scores")["Under water"] == ["15%", "12.5%", Blank(), "2.5%", Blank(), Blank(), "0%"]
