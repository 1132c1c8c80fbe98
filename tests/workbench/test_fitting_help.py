"""These test how the games help with fitting: remedies, new parts, choices, the catalog's cells and search words."""

from collections import Counter

import pytest

from catalog.display import Display
from catalog.packs import shipped_pack, starter_files
from tests.designs import codes, design, entry, random_design, random_odd_design
from workbench.formats.files import open_design
from workbench.model import edits
from workbench.model.evaluate import evaluate
from workbench.model.options import options_of
from workbench.model.plugins import rules_of

GAMES = ("anarea", "car-wars", "star-frontiers", "traveller")
ARMOUR = dict.fromkeys(("front", "back", "left", "right", "under", "top"), 10)
WORKING = ("large-car-plant", "propeller", "pilot")
show = Display()


def sub(*parts, armour=ARMOUR, **options):
    return design("car-wars", "two-man-sub", *parts, armour=armour, options=options)


def diver(*parts, frame="artificial-gill-suit", **options):
    return design("star-frontiers", frame, *parts, options=options)


def built(*parts, **options):
    return design("traveller", "submersible", *parts, options=options)


@pytest.mark.parametrize(
    ("faulty", "label"),
    [
        (sub(*WORKING, "water-room", "outer-door"), "Fit Bilge pump"),
        (sub(*WORKING, "water-room", "bilge-pump"), "Fit Outer door"),
        (sub("large-car-plant", "propeller"), "Fit Pilot"),
        (sub("large-car-plant", "pilot"), "Fit Propeller"),
        (sub("propeller", "pilot"), "Fit Medium electric"),
        (sub("small-cycle-plant", "propeller", "pilot"), "Fit Medium electric"),
        (sub(*WORKING, "small-cycle-plant"), "Keep only one Large electric"),
        (sub(*WORKING, "communications-pole"), "Fit Long-distance radio"),
        (sub(*WORKING, "light-laser"), "Add Blue-green and Waterproofing"),
        (sub(*WORKING, "basic-sub-communicator"), "Swap it for HD sub communicator"),
        (sub(*WORKING, armour={"front": 9}), "Put 9 points on each bare face"),
        (sub("sport-car-plant", "propeller", "pilot", entry("cargo", weight=2500)), "Use a heavy chassis"),
        (sub(*WORKING, entry("1-space-turret", at="top"), entry("1-space-turret", at="top")), "Move it to the under"),
        (diver("spear-gun", "air-clip"), "Fit Spear"),
        (diver("spear-gun", "spear"), "Fit Air clip"),
        (diver("grenade-rifle"), "Fit Grenade bullet"),
        (diver("jet-fins", "spear", frame="chemical-water-gill-suit"), "Add Chemical proofing"),
        (diver(depth=50, ascent_rate=8), "Rise at 5 m a turn"),
        (diver(depth=150), "Dive only to 110 m"),
        (built(), "Fit Basic cockpit"),
        (built("basic-cockpit", "autodoc"), "Build it at tech level 12"),
        (built("basic-cockpit", plant="early-fusion", fuel_hours=300), "Fit extended life support"),
        (built("basic-cockpit", drive_code="h", plant_code="a"), "Use plant H"),
        (design("traveller", "diver"), "Fit Air tanks"),
        (design("anarea", "non-swimmer"), "Give the swimmer Water Breathing"),
        (design("anarea", "sea-folk", options={"armour_weight": 100}), "Make it of bronze"),
    ],
)
def test_one_change_mends_the_problem(faulty, label, catalog):
    [problem] = evaluate(faulty, catalog).problems
    remedy = problem.remedy()
    assert (show(remedy.label), evaluate(remedy.design, catalog).problems) == (label, [])


@pytest.mark.parametrize("game", GAMES)
def test_any_remedy_removes_its_problem_and_none_fails_on_odd_rows(game, catalog):
    tried = 0
    for seed in range(120):
        for problem in evaluate(random_odd_design(game, seed), catalog).problems:
            if remedy := problem.remedy and problem.remedy():
                assert show(remedy.label) and evaluate(remedy.design, catalog).stats
        report = evaluate(random_design(game, seed), catalog)
        before = Counter(show(problem.message) for problem in report.problems)
        for problem in report.problems:
            if remedy := problem.remedy and problem.remedy():
                after = Counter(show(each.message) for each in evaluate(remedy.design, catalog).problems)
                assert after[show(problem.message)] < before[show(problem.message)], (seed, show(remedy.label))
                tried += 1
    assert tried > 20


def fitted(before, part, catalog):
    craft = evaluate(before, catalog).craft
    after, address = edits.fit(craft, craft.pack.parts[part])
    return evaluate(after, catalog), after.entry(address)


def test_a_new_part_works_as_it_comes(catalog):
    report, laser = fitted(sub(*WORKING), "light-laser", catalog)
    assert (laser.mods, report.problems) == (("blue-green", "waterproofing"), [])
    assert fitted(report.design, "light-laser", catalog)[1].count == 2
    assert fitted(sub(*WORKING), "cargo", catalog)[1].options == {"weight": 100, "spaces": 1}
    assert fitted(diver(frame="chemical-water-gill-suit"), "jet-fins", catalog)[0].problems == []
    suited = design("traveller", "diver", "battle-dress")
    assert codes(fitted(suited, "hostile-environment-suit", catalog)[0]) == []


@pytest.mark.parametrize(("part", "face"), [("aqua-mine", "back"), ("depth-charge", "back"), ("speargun", "front")])
def test_what_is_dropped_goes_on_the_back(part, face, catalog):
    assert fitted(sub(), part, catalog)[1].at == face


@pytest.mark.parametrize(
    ("frame", "hull", "offered"),
    [
        ("large-sled", "normal", ["normal"]),
        ("large-sled", "reinforced", ["normal", "reinforced"]),
        ("one-man-sub", "normal", ["normal", "carbon-aluminium"]),
        ("mini-sub", "normal", ["normal", "reinforced", "carbon-aluminium"]),
    ],
)
def test_only_legal_hulls_and_the_present_one_are_offered(frame, hull, offered, catalog):
    craft = evaluate(design("car-wars", frame, options={"hull": hull}), catalog).craft
    assert list(craft.rules.choices(craft, options_of(craft.rules.options)["hull"])) == offered


@pytest.mark.parametrize(
    ("made", "part", "cells"),
    [
        (sub(), "heavy-speargun", {"Damage": "2D", "Range": "20″"}),
        (sub(), "twin-laser", {"Damage": "2D+6"}),
        (sub(), "sonar", {}),
        (diver(), "sonic-disruptor", {"Damage": "12d10", "Range": "80 m"}),
        (diver(), "knife", {"Damage": "1d10 ÷ 2"}),
        (built(), "heavy-torpedo", {"Damage": "14D6"}),
        (built(), "advanced-sensors", {"Range": "50 km"}),
        (design("anarea", "sea-folk"), "bolas", {"Penalty": "−5%", "Range": "÷ 3"}),
    ],
)
def test_the_catalog_has_what_a_weapon_is_chosen_by(made, part, cells, catalog):
    craft = evaluate(made, catalog).craft
    assert {
        key: show(cell.text) for key, cell in craft.rules.catalog_cells(craft, craft.pack.parts[part]).items()
    } == cells


@pytest.mark.parametrize("game", GAMES)
def test_no_tile_is_blank_and_skills_are_options(game, catalog):
    frames = [evaluate(design(game, frame.id), catalog) for frame in shipped_pack(game).rows("frame")]
    for report in (*frames, *(open_design(path, catalog) for path in starter_files(game))):
        assert "not printed" not in [stat.text for stat in report.headline]
    assert all(set(rules.skills) <= options_of(rules.options).keys() for rules in rules_of(game).values())


@pytest.mark.parametrize(
    ("game", "word", "part"), [("traveller", "sonar", "standard-sensors"), ("car-wars", "LDR", "long-distance-radio")]
)
def test_a_part_has_its_other_names(game, word, part):
    assert word in shipped_pack(game).parts[part].text("keywords").split(", ")
