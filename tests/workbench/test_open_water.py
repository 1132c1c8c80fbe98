"""Open Water's figures behave as physics says, and every problem of room or power can be mended."""

import random
from math import inf, pi

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from catalog.display import Display
from catalog.packs import DESIGNS, shipped_pack
from tests.designs import codes, design, designs, entry
from workbench.analysis.optimiser import Goal, optimise
from workbench.analysis.search_space import Criterion
from workbench.formats.files import open_design
from workbench.model import edits
from workbench.model.evaluate import evaluate
from workbench.model.fitting import change_frame

GAME = "open-water"
PACK = shipped_pack(GAME)
MATERIALS = [row.id for row in PACK.rows("material")]
SIZES = st.floats(0.1, 200)


def stock(name, catalog):
    return open_design(DESIGNS / GAME / f"{name}.json", catalog)


def test_a_steel_sphere_is_crushed_where_the_formula_says(catalog):
    options = {"cabin_diameter": 2, "wall": 40, "material": "hy-80-steel", "beam": 3}
    report = evaluate(design(GAME, "research-hull", "pilot", options=options), catalog)
    depth = report.value("crush_depth")
    yields = 2 * float(PACK.find("hy-80-steel").amount("strength")) * 1e6 * 0.04 * 1.02 / 1.04**2
    assert 10_076 * depth + 0.022 * depth**2 == pytest.approx(yields)
    assert report.stats["cabin"].limit == pytest.approx(4 / 3 * pi)


def test_top_speed_is_where_drag_takes_all_the_thrust(catalog):
    report = stock("moray", catalog)
    thrust = 45_000 * float(PACK.find("single-propeller").amount("efficiency"))
    assert report.value("drag") * report.value("top_speed") * 1852 / 3600 == pytest.approx(thrust)


@given(st.sampled_from(MATERIALS), st.sampled_from(["sphere", "cylinder"]), SIZES, st.floats(1, 3000), st.floats(1, 3))
def test_a_thicker_wall_never_lowers_the_crush_depth(catalog, material, shape, diameter, wall, factor):
    def crush(wall):
        options = {"material": material, "cabin": shape, "cabin_diameter": diameter, "wall": wall}
        return evaluate(design(GAME, "patrol-hull", options=options), catalog).value("crush_depth")

    assert crush(wall * factor) >= crush(wall) * (1 - 1e-9)


@given(
    st.sampled_from([row.id for row in PACK.rows("frame")]), st.floats(0.01, 1e4), st.floats(1, 10), st.floats(1, 1e4)
)
def test_more_power_never_slows(catalog, frame, power, factor, energy):
    def speed(power):
        parts = entry("thrusters", power=power), entry("lithium-ion-battery", at="flooded", energy=energy)
        return evaluate(design(GAME, frame, *parts), catalog).value("top_speed")

    assert speed(power * factor) >= speed(power) * (1 - 1e-9)


@given(
    designs(GAME, 6),
    st.sampled_from(["length", "beam", "cabin_diameter", "wall", "cruise", "dive_depth"]),
    st.sampled_from([-5, 0, 1e-9, 1e9]),
)
def test_no_size_raises_or_gives_nan(catalog, original, key, value):
    report = evaluate(edits.set_option(original, key, value), catalog)
    assert all(stat.value is None or -inf < stat.value < inf for stat in report.stats.values())


def test_each_explanation_names_what_limits_the_figure(catalog):
    assert stock("moray", catalog).stats["depth_limit"].aside == "The light torpedo"
    assert "buckles" in stock("skipjack", catalog).stats["depth_limit"].aside
    assert stock("h-l-hunley", catalog).stats["endurance"].aside == "air"


@pytest.mark.parametrize(
    ("code", "options", "label"),
    [
        ("cabin_too_large", {"beam": 1.2}, "Widen to 1.63 m"),
        ("over_cabin", {"cabin_diameter": 1}, "Widen the cabin to 1.5 m"),
        ("over_hull", {"wall": 90}, "Lengthen to"),
    ],
)
def test_a_remedy_says_what_it_changes(catalog, code, options, label):
    starter = stock("new/sub", catalog).design
    report = evaluate(edits.replaced(starter, options={**starter.options, **options}), catalog)
    remedy = next(problem for problem in report.errors if problem.code == code).remedy()
    assert Display()(remedy.label).startswith(label)
    assert evaluate(remedy.design, catalog).legal


@given(designs(GAME, 6))
def test_a_remedy_for_room_or_power_mends_its_problem(catalog, original):
    report = evaluate(original, catalog)
    assume("not_allowed" not in codes(report))
    for problem in report.errors:
        if problem.code in ("over_hull", "over_cabin", "cabin_too_large", "no_power") and (remedy := problem.remedy()):
            assert problem.code not in codes(evaluate(remedy.design, catalog))


@pytest.mark.parametrize("frame", PACK.rows("frame"), ids=lambda row: row.id)
@pytest.mark.parametrize("starter", ["sub", "sled", "suit"])
def test_a_starter_stays_legal_on_any_frame(catalog, starter, frame):
    changed = evaluate(change_frame(stock(f"new/{starter}", catalog), frame, catalog)[0], catalog)
    assert (changed.craft.frame, codes(changed)) == (frame, [])


def plain_search(original, catalog, score, tries):
    """Climb from a design by random changes to everything that the optimiser chooses. A higher score is better."""
    dice, best, best_score = random.Random(1), original, score(evaluate(original, catalog))
    stores = [row.id for row in PACK.rows("plant") if row.text("sized_by") == "energy"]

    def nudged(value, spread):
        return round(float(value) * dice.lognormvariate(0, spread), 4) if dice.random() < 0.5 else value

    for _ in range(tries):
        spread = dice.choice([0.01, 0.05, 0.3])
        options = {key: nudged(v, spread) if key in ("length", "wall") else v for key, v in best.options.items()}
        if "material" in options and dice.random() < 0.15:
            options |= {"material": dice.choice(MATERIALS), "wall": nudged(options["wall"], 0.6)}
        parts = []
        for part in best.parts:
            sizes = {key: nudged(v, spread) if key in ("power", "energy") else v for key, v in part.options.items()}
            swap = "energy" in sizes and dice.random() < 0.15
            kind = {"part": dice.choice(stores), "at": dice.choice(["inside", "flooded"])} if swap else {}
            parts.append(edits.replaced(part, options=sizes, **kind))
        trial = edits.replaced(best, options=options, parts=tuple(parts))
        if (trial_score := score(evaluate(trial, catalog))) > best_score:
            best, best_score = trial, trial_score
    return best_score


def scorer(key, limits):
    def score(report):
        def meets(criterion, limit):
            value = report.value(criterion.value)
            return value <= limit if criterion is Criterion.COST else value >= limit

        allowed = report.legal and all(meets(*each) for each in limits.items())
        return (1 / report.value(key) if key == "cost" else report.value(key)) if allowed else 0

    return score


@pytest.mark.parametrize(
    ("name", "goal", "key", "limits"),
    [
        ("new/sub", Goal.CHEAPEST, "cost", {Criterion.SPEED: 3, Criterion.DEPTH: 1000, Criterion.RANGE: 60}),
        ("moray", Goal.FASTEST, "top_speed", {Criterion.COST: 8_500_000, Criterion.DEPTH: 300, Criterion.RANGE: 200}),
        ("new/sled", Goal.CHEAPEST, "cost", {Criterion.SPEED: 3, Criterion.RANGE: 7}),
    ],
)
def test_a_plain_search_does_not_beat_the_optimiser(catalog, name, goal, key, limits):
    original, score = stock(name, catalog).design, scorer(key, limits)
    answer = optimise(original, catalog, goal, limits).design
    found = score(evaluate(answer, catalog))
    rivals = [plain_search(start, catalog, score, 500) for start in (original, answer)]
    assert 0 < min(rivals) <= max(rivals) < found * 1.01


@given(designs(GAME, 8, odd=True))
def test_plain_numbers_give_the_same_figures_as_quantities(catalog, original):
    checked, plain = evaluate(original, catalog), evaluate(original, catalog, check_units=False)
    assert {key: plain.value(key) for key in plain.stats} == {key: checked.value(key) for key in checked.stats}
