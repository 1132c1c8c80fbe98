"""The optimiser and the trade-offs give what trying every design gives. Set SEEDS to try more payloads."""

import os
import random

import pytest

from tests.brute_force import GAMES
from workbench.analysis.optimiser import Goal, Infeasible, optimise, unavailable_reason
from workbench.analysis.search_space import Criterion
from workbench.analysis.trade_offs import plot_criteria, trade_offs
from workbench.model.evaluate import evaluate


def signed(scores, criterion):
    return scores[criterion] if criterion.is_price else -scores[criterion]


def within(designs, limits):
    return [one for one in designs if all(signed(one, criterion) <= signed(limits, criterion) for criterion in limits)]


def unbeaten(spots):
    kept = []
    for cost, speed, third in sorted(spots, key=lambda spot: (spot[0], -spot[1], -spot[2])):
        if not any(y >= speed and z >= third for _, y, z in kept):
            kept.append((cost, speed, third))
    return set(kept)


def check_remedies(answer, designs, limits):
    assert bool(answer.remedies) == bool(designs)
    assert all(within(designs, limits | remedy) for remedy in answer.remedies)
    for criterion in limits:
        others = {other: limit for other, limit in limits.items() if other is not criterion}
        if rest := within(designs, others):
            assert {criterion: min(rest, key=lambda one: signed(one, criterion))[criterion]} in answer.remedies


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", "2"))))
@pytest.mark.parametrize("game", GAMES)
def test_answers_are_exact(game, seed):
    payload, catalog, designs = GAMES[game](seed)
    dice, report = random.Random(seed), evaluate(payload, catalog)
    scores = [criterion for criterion in Criterion if not unavailable_reason(report, criterion)]
    for size in (0, 1, 2, len(scores)) if designs else (0,):
        limits = {criterion: dice.choice(designs)[criterion] for criterion in dice.sample(scores, size)}
        fitting = within(designs, limits)
        for goal in (goal for goal in Goal if goal.criterion in scores):
            answer = optimise(payload, catalog, goal, limits)
            assert isinstance(answer, Infeasible) == (not fitting)
            if not fitting:
                check_remedies(answer, designs, limits)
                break
            best = min((signed(one, goal.criterion), one[Criterion.COST]) for one in fitting)
            confirmed = evaluate(answer.design, catalog)
            assert (signed(answer.scores, goal.criterion), confirmed.value("cost")) == best
            assert confirmed.legal and answer.scores in fitting
        plot = set()
        for step in trade_offs(payload, catalog, limits):
            plot = plot.difference(step.beaten).union(step.found)
        assert plot == unbeaten({tuple(one[axis] for axis in plot_criteria(report)) for one in fitting})
        assert step.done == 1 and bool(step.infeasible) == (not fitting)
