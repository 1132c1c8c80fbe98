"""The optimiser and the trade-offs give what trying every design gives. Set SEEDS to try more payloads."""

import os
import random

import pytest

from tests.brute_force import GAMES
from workbench.analysis.optimiser import Goal, NothingFits, optimise, why_not
from workbench.analysis.search_space import Figure
from workbench.analysis.trade_offs import axes, trade_offs
from workbench.model.evaluate import evaluate


def signed(figures, figure):
    return figures[figure] if figure is Figure.COST else -figures[figure]


def within(designs, limits):
    return [one for one in designs if all(signed(one, figure) <= signed(limits, figure) for figure in limits)]


def unbeaten(spots):
    kept = []
    for cost, speed, third in sorted(spots, key=lambda spot: (spot[0], -spot[1], -spot[2])):
        if not any(y >= speed and z >= third for _, y, z in kept):
            kept.append((cost, speed, third))
    return set(kept)


def check_remedies(answer, designs, limits):
    assert bool(answer.remedies) == bool(designs)
    assert all(within(designs, limits | remedy) for remedy in answer.remedies)
    for figure in limits:
        others = {other: limit for other, limit in limits.items() if other is not figure}
        if rest := within(designs, others):
            assert {figure: min(rest, key=lambda one: signed(one, figure))[figure]} in answer.remedies


@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", "2"))))
@pytest.mark.parametrize("game", GAMES)
def test_answers_are_exact(game, seed):
    payload, catalog, designs = GAMES[game](seed)
    dice, report = random.Random(seed), evaluate(payload, catalog)
    figures = [figure for figure in Figure if not why_not(report, figure)]
    for size in (0, 1, 2, len(figures)) if designs else (0,):
        limits = {figure: dice.choice(designs)[figure] for figure in dice.sample(figures, size)}
        fitting = within(designs, limits)
        for goal in (goal for goal in Goal if goal.figure in figures):
            answer = optimise(payload, catalog, goal, limits)
            assert isinstance(answer, NothingFits) == (not fitting)
            if not fitting:
                check_remedies(answer, designs, limits)
                break
            best = min((signed(one, goal.figure), one[Figure.COST]) for one in fitting)
            confirmed = evaluate(answer.design, catalog)
            assert (signed(answer.figures, goal.figure), confirmed.value("cost")) == best
            assert confirmed.legal and answer.figures in fitting
        plot = set()
        for step in trade_offs(payload, catalog, limits):
            plot = plot.difference(step.beaten).union(step.found)
        assert plot == unbeaten({tuple(one[axis] for axis in axes(report)) for one in fitting})
        assert step.done == 1 and bool(step.nothing_fits) == (not fitting)
