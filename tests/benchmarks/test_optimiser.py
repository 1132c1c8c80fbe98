"""One goal, the answer when nothing fits, and the whole plot, around a stock payload of each game."""

import pytest

from catalog.packs import DESIGNS
from workbench.aids.choices import Figure
from workbench.aids.optimiser import Goal, NothingFits, optimise, why_not
from workbench.aids.trade_offs import trade_offs
from workbench.formats.files import open_design

PAYLOADS = ["car-wars/new/sub", "car-wars/barracuda", "battletech/new/sub", "battletech/wolf-eel"]
PAYLOADS += ["traveller/new/sub", "traveller/black-skate"]


@pytest.fixture(params=PAYLOADS)
def report(request, catalog):
    return open_design(DESIGNS / f"{request.param}.json", catalog)


@pytest.mark.parametrize("goal", [Goal.CHEAPEST, Goal.FASTEST, Goal.TOUGHEST])
def test_one_goal(benchmark, report, catalog, goal):
    assert benchmark.pedantic(optimise, (report.design, catalog, goal, {Figure.SPEED: 20}), rounds=3).design


def test_nothing_fits_four_limits(benchmark, report, catalog):
    wanted = {Figure.SPEED: 110, Figure.DEPTH: 40_000, Figure.ARMOUR: 60, Figure.COST: 20_000}
    limits = {figure: limit for figure, limit in wanted.items() if not why_not(report, figure)}
    answer = benchmark.pedantic(optimise, (report.design, catalog, Goal.TOUGHEST, limits), rounds=3)
    assert isinstance(answer, NothingFits) and answer.remedies


def test_whole_plot(benchmark, report, catalog):
    steps = benchmark.pedantic(lambda: list(trade_offs(report.design, catalog, {})), rounds=1)
    assert any(step.found for step in steps)
