"""What the optimiser keeps, refuses and explains."""

import pickle

import pytest

from catalog.display import Display
from catalog.packs import DESIGNS, games
from tests.designs import design, entry, random_odd_design
from workbench.analysis.optimiser import Goal, Infeasible, no_worse_than, optimise
from workbench.analysis.search_space import AnalysisError, Criterion
from workbench.analysis.trade_offs import plot_criteria, trade_offs
from workbench.formats.files import open_design
from workbench.model.edits import replaced
from workbench.model.evaluate import evaluate


def stock(name, catalog):
    return open_design(DESIGNS / f"{name}.json", catalog)


def payload(report):
    return [part.entry for part in report.craft.parts if part.part.category != "plant"]


def test_stock_designs_get_no_dearer_and_keep_what_is_theirs(catalog):
    for name in ("car-wars/harbour-patrol", "battletech/wolf-eel", "traveller/weed-runner"):
        before = stock(name, catalog)
        old = replaced(before.design, notes="Mine")
        answer = optimise(old, catalog, Goal.CHEAPEST, {Criterion.SPEED: no_worse_than(before)[Criterion.SPEED]})
        after, new = evaluate(answer.design, catalog), answer.design
        assert after.legal and after.value("cost") <= before.value("cost")
        assert (new.name, new.notes, new.rulings) == (old.name, "Mine", old.rulings)
        assert payload(after) == payload(before)
        assert after.craft.frame.text("kind") == before.craft.frame.text("kind")
        assert after.craft.rows["armour_type"] is before.craft.rows["armour_type"]


def test_a_designs_own_plant_is_chosen_unless_a_figure_is_blank(catalog):
    plant = {"name": "Wonder", "category": "plant", "cost": 1, "weight": 1, "spaces": 1, "power": 9000}
    for row, chosen in ((plant, True), (plant | {"cost": None}, False)):
        sub = design("car-wars", "mini-sub", "pilot", "propeller", custom_parts=(row,))
        best = optimise(sub, catalog, Goal.CHEAPEST, {}).design
        assert (best.parts[-1].part == "own:wonder") == chosen and best.custom_parts == (row,)


def test_armour_that_rounding_makes_free_is_taken(catalog):
    best = optimise(design("battletech", "submarine"), catalog, Goal.CHEAPEST, {Criterion.ARMOUR: 9})
    assert best.design.armour == dict.fromkeys(("front", "left", "right", "rear"), 10)


def test_a_payload_that_is_never_legal_is_blamed(catalog):
    answer = optimise(design("car-wars", "mini-sub", "propeller"), catalog, Goal.FASTEST, {Criterion.COST: 1})
    assert Display()(answer.reason).endswith("still has: There is no pilot") and not answer.remedies
    heavy = design("car-wars", "mini-sub", "pilot", "propeller", entry("cargo", weight=20_000))
    assert "load limit" in Display()(optimise(heavy, catalog, Goal.CHEAPEST, {}).reason)


def test_what_has_no_rule_is_refused(catalog):
    sub, diver = stock("battletech/new/sub", catalog), stock("traveller/new/suit", catalog)
    assert plot_criteria(sub) == (Criterion.COST, Criterion.SPEED, Criterion.ARMOUR) and plot_criteria(diver) == ()
    with pytest.raises(AnalysisError, match="no rule for a depth limit"):
        optimise(sub.design, catalog, Goal.CHEAPEST, {Criterion.DEPTH: 1})
    with pytest.raises(AnalysisError, match="Diver"):
        next(trade_offs(diver.design, catalog, {}))


def test_all_that_crosses_between_processes_can_be_pickled(catalog):
    asked = (stock("traveller/new/sub", catalog).design, catalog, {Criterion.DEPTH: 1000})
    steps = list(trade_offs(*pickle.loads(pickle.dumps(asked))))
    assert pickle.loads(pickle.dumps(steps)) == steps
    assert [step.done for step in steps] == sorted(step.done for step in steps)
    assert str(pickle.loads(pickle.dumps(AnalysisError("why")))) == "why"


@pytest.mark.parametrize("game", games())
def test_odd_designs_get_a_legal_answer_or_a_reason(game, catalog):
    for seed in range(3):
        odd = random_odd_design(game, seed, 2)
        try:
            answer = optimise(odd, catalog, Goal.TOUGHEST, {})
        except AnalysisError as error:
            assert str(error)
        else:
            assert (
                Display()(answer.reason) if isinstance(answer, Infeasible) else evaluate(answer.design, catalog).legal
            )
