"""The rules help a player to find parts, to mend problems and to weigh one side against another."""

from fractions import Fraction

import pytest
from hypothesis import given

from catalog.packs import DESIGNS
from tests.designs import codes, designs, entry
from tests.workbench.battletech.building import CATALOG, PACK, PLATED, SHOW, build, mended, suit, support, values
from workbench.formats.files import open_design
from workbench.model import edits
from workbench.model.evaluate import evaluate
from workbench.model.problems import Verdict


def offered(report):
    craft = report.craft
    rows = (row for category in craft.rules.categories for row in PACK.rows(category))
    return {row.id for row in rows if craft.rules.suits(craft, row)}


def fit(report, part):
    design, address = edits.fit(report.craft, PACK.parts[part])
    return evaluate(design, CATALOG), design.entry(address)


@pytest.mark.parametrize(
    ("report", "shown", "hidden"),
    [
        (build(), "ppc srt-6 guardian-ecm-suite harjel", "ac-5 clan-er-ppc srt-6-ammo crew-quarters"),
        (build(tech_base="clan"), "ppc clan-srt-6 angel-ecm-suite", "srt-6 case"),
        (build(year=3025), "er-large-laser", "er-medium-laser harjel"),
        (build("srt-6"), "srt-6-ammo srt-6-artemis-ammo", "clan-srt-6-ammo srt-4-ammo"),
        (build("clan-srt-6", "ac-5"), "clan-srt-6-ammo ac-5-ammo", "srt-6-ammo"),
        (support(), "ppc crew-quarters tractor-chassis", "harjel extra-seat ultra-light-chassis"),
        (support(tonnage=3), "manipulator ultra-light-chassis", "ppc guardian-ecm-suite"),
        (suit("ba-srm-2"), "ba-srm-2-torpedo-ammo handheld-searchlight", "ba-srm-2-ammo case armour-slot ba-magshot"),
        (build("lrt-5", frame="battlemech"), "ppc clan-er-ppc lrt-5-ammo", "lrm-5 srt-2-ammo"),
    ],
)
def test_the_catalog_offers_what_suits_the_craft(report, shown, hidden):
    assert offered(report) & {*shown.split(), *hidden.split()} == set(shown.split())


@pytest.mark.parametrize(
    ("part", "cells"),
    [
        ("small-laser", {"Damage": (3, "3"), "Range": (2, "1/2/–")}),
        ("snub-nose-ppc", {"Damage": (10, "10/8/5"), "Range": (9, "6/8/9")}),
        ("srt-6", {"Damage": (12, "6×2"), "Range": (9, "3/6/9")}),
        ("ac-20", {"Damage": (20, "20"), "Range": (0, "surface")}),
        ("case", {}),
    ],
)
def test_the_catalog_shows_a_weapons_damage_and_range(part, cells):
    craft = build().craft
    found = craft.rules.catalog_cells(craft, PACK.parts[part])
    assert {key: (cell.order, SHOW(cell.text)) for key, cell in found.items()} == cells


def test_every_torpedo_and_its_rounds_have_that_keyword():
    tubes = [row for row in PACK.parts.values() if "SRT " in row.name or "LRT " in row.name]
    assert all("torpedo" in row.text("keywords") for row in tubes) and len(tubes) > 50


def test_a_part_that_needs_a_size_is_fitted_with_one():
    for report in (build(), support(), support(tonnage=2), suit()):
        for part in (part for part in offered(report) if PACK.parts[part].has("sized")):
            after, _ = fit(report, part)
            assert after.bill[-1].amounts["weight"] > 0, part


def test_a_part_goes_where_it_works():
    assert fit(build(entry("srt-2", at="rear")), "artemis-iv")[1].at == "rear"
    assert fit(support(tonnage=400), "harjel")[1].at == "front"
    report, places = suit(weight_class="assault-suit", umu=1), []
    for part in ("ba-small-laser", "ba-small-laser", "ba-srm-1", "ba-srm-1-torpedo-ammo", "battle-claw", "battle-claw"):
        report, fitted = fit(report, part)
        places.append(fitted.at)
    assert (places, report.legal) == (["right arm", "left arm", "body", "body", "left arm", "right arm"], True)


@pytest.mark.parametrize(
    ("report", "code", "label"),
    [
        (build("srt-6"), "no_ammunition", "Fit SRT 6 ammo"),
        (build("clan-srt-6"), "no_ammunition", "Fit Clan SRT 6 ammo"),
        (build("srt-6", entry("artemis-iv", at="front")), "no_ammunition", "Fit SRT 6 Artemis ammo"),
        (suit("ba-srm-1", "ba-srm-1-ammo"), "no_ammunition", "Fit BA SRM 1 torpedo ammo"),
        (build("srt-6-ammo"), "no_launcher", "Remove SRT 6 ammo"),
        (build(entry("cargo", weight=15)), "overweight", "Cut Cargo to 11.5 t"),
        (build(entry("ppc", count=2), cruise=2), "overweight", "Raise the tonnage to 37 t"),
        (build(armour={"front": 90, "left": 30, "right": 1, "rear": 1}), "over_armour", "Take 12 points off"),
        (build(armour={}), "bare_face", "Put a point on each bare face"),
        (build(tonnage=200, cruise=4), "engine_too_large", "Lower the cruise to 2 MP"),
        (build("srt-2", entry("artemis-iv", at="front"), "srt-4"), "needs_artemis", "Fit Artemis IV on the front"),
        (build(entry("manipulator", count=3)), "too_many", "Remove 1 of Manipulator"),
        (build("er-small-laser", year=3025), "anachronism", "Set the year to 3052"),
        (build(armour_type="ferro-lamellor"), "not_allowed", "Use Clan armour"),
        (build(frame="support-submarine", armour=PLATED), "cannot_dive", "Fit Submersible chassis"),
        (support(tonnage=2), "no_seat", "Fit Standard seat"),
        (support(engine="ice"), "no_fuel", "Carry 0.5 t of fuel"),
        (support(bar="bar-9"), "needs_armoured_chassis", "Fit Armoured chassis"),
        (support(engine_tech="a"), "not_allowed", "Set the engine tech to C"),
        (support(entry("ppc", at="left"), tonnage=400, armour={"left": 6}), "not_allowed", "Move it all"),
        (suit("cargo-lifter"), "needs_pair", "Fit Cargo Lifter on the right arm"),
        (suit("auto-rifle"), "no_mount", "Fit Anti-Personnel Mount on the body"),
        (suit("ba-er-small-laser", umu=1, armour_points=8), "overweight", "Change to the heavy suit"),
        (suit(umu=5, armour_points=0), "not_allowed", "Lower it to 4 MP"),
        (build(frame="diver"), "no_air", "Fit SCUBA"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_remedy_mends_its_problem(report, code, label):
    said, after = mended(report, code)
    assert said.startswith(label) and code not in {problem.code for problem in after.problems}
    assert set(codes(after)) <= set(codes(report))


@given(boat=designs("battletech", odd=True))
def test_any_remedy_gives_another_design_that_can_be_read(boat):
    before = evaluate(boat, CATALOG)
    for remedy in filter(None, (problem.remedy() for problem in before.problems if problem.remedy)):
        assert SHOW(remedy.label) and remedy.design != boat
        assert len(evaluate(remedy.design, CATALOG).craft.unreadable) <= len(before.craft.unreadable)


def test_the_guppy_says_why_it_is_overweight():
    report = open_design(DESIGNS / "battletech" / "guppy.json", CATALOG)
    error, note = (SHOW(problem.message) for problem in report.problems)
    assert "leaves 0.25 t for 0.35 t of parts" in error and "as BattleTechnology 12 prints it" in note
    label, balanced = mended(report, "overweight")
    assert (label, balanced.problems) == ("Cut Cargo to 0.25 t", [])


@pytest.mark.parametrize(
    ("frame", "options", "factor"),
    [
        ("submarine", {}, 1.32),
        ("support-submarine", {}, 1.32),
        ("battle-armour", {}, 1.2),
        ("battlemech", {"battle_value": 1500}, 1.32),
        ("foot-platoon", {"battle_value": 100}, 1.32),
    ],
)
def test_a_side_pays_the_battle_value_as_adjusted_for_skills(frame, options, factor):
    plain, skilled = (build(frame=frame, **options, **skills) for skills in ({}, {"gunnery": 3, "driving": 4}))
    base = plain.value("battle_value")
    assert values(plain, "adjusted_battle_value") == values(skilled, "battle_value") == (base,)
    assert skilled.price("battle_value").value == round(base * factor)
    assert [key for key, stat in skilled.stats.items() if stat.is_price and key != "cost"] == ["battle_value"]
    assert skilled.craft.rules.skills == ("gunnery", "driving")


def test_a_mechs_card_checks_nothing_and_has_no_battle_value_until_one_is_typed():
    report = build(frame="battlemech")
    assert (report.verdict, values(report, "battle_value", "adjusted_battle_value")) == (
        Verdict.NOT_CHECKED,
        (None,) * 2,
    )


ROLLS_4, SALVO_OF_2 = Fraction(33, 36), Fraction(51, 36)


@pytest.mark.parametrize(
    ("report", "mean"),
    [
        (build(entry("medium-laser", count=2), "ac-5", "ac-5-ammo", "srt-2"), 10 * ROLLS_4),
        (build("medium-laser", gunnery=7), 5 * Fraction(21, 36)),
        (build("small-pulse-laser"), 3),
        (build("medium-laser", "targeting-computer"), 5 * Fraction(35, 36)),
        (build("srt-2", "srt-2-ammo"), 2 * SALVO_OF_2 * ROLLS_4),
        (build("srt-2", "srt-2-artemis-ammo", entry("artemis-iv", at="front")), 2 * Fraction(62, 36) * ROLLS_4),
        (support("medium-laser"), 5 * Fraction(26, 36)),
        (suit("ba-small-laser", troopers=2), 3 * SALVO_OF_2 * ROLLS_4),
        (suit("ba-srm-1", "ba-srm-1-ammo"), 0),
        (build("srt-2-os", frame="battlemech"), 2 * SALVO_OF_2 * ROLLS_4),
    ],
)
def test_mean_damage_is_the_chance_to_hit_times_the_mean_hits(report, mean):
    assert (report.value("mean_damage"), report.stats["mean_damage"].bound) == (mean, None)


def test_mean_damage_is_at_least_where_a_figure_is_not_printed_and_absent_if_unarmed():
    blank = build("ppc", "medium-laser", custom=[{"name": "PPC", "weight": 7}])
    assert (blank.value("mean_damage"), blank.stats["mean_damage"].bound) == (5 * ROLLS_4, "at_least")
    assert build(frame="foot-platoon").stats["mean_damage"].bound == "at_least"
    assert "mean_damage" not in build().stats
