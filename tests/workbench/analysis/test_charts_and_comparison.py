import pytest
from hypothesis import given
from hypothesis import strategies as st

from catalog.display import Display, Units
from catalog.packs import games
from tests.designs import random_design, random_odd_design
from workbench.analysis.breakdown import breakdown
from workbench.analysis.comparison import compare
from workbench.analysis.sweeps import AGAINST_ARMOUR, levelled, readout, sweeps_of
from workbench.model.evaluate import evaluate
from workbench.model.stats_json import stats_snapshot
from workbench.storage.stock import stock_designs


@given(st.lists(st.integers(0, 60), min_size=1, max_size=6), st.integers(0, 500))
def test_levelling_moves_one_point_at_a_time(points, total):
    present = dict(enumerate(points))
    fewer, more = levelled(present, total), levelled(present, total + 1)
    assert sum(fewer.values()) == total
    assert all(fewer[face] <= more[face] for face in present)
    assert levelled(present, sum(points)) == present


def test_the_legal_limit_is_the_last_legal_armour(catalog):
    reports = [report for report in stock_designs(catalog) if AGAINST_ARMOUR in sweeps_of(report)]
    assert {report.design.game for report in reports} == {"car-wars", "battletech", "traveller"}
    for report in reports:
        sweep = sweeps_of(report)[AGAINST_ARMOUR](report)
        assert (sweep.at(sweep.limit).legal, sweep.at(sweep.limit + 1).legal) == (True, False)


@pytest.mark.parametrize("game", games())
@pytest.mark.parametrize("make", [random_design, random_odd_design])
def test_any_design_can_be_charted_and_compared(catalog, game, make):
    display = Display(Units.METRIC)
    for seed in range(8):
        report = evaluate(make(game, seed), catalog)
        for column in breakdown(report).columns:
            assert sum(share.percent for share in column.shares) == pytest.approx(100)
        for sweeper in sweeps_of(report).values():
            sweep = sweeper(report)
            assert stats_snapshot(sweep.at(sweep.present))["stats"] == stats_snapshot(report)["stats"]
            assert all(map(display, readout(sweep, sweep.positions[-1])))
            for position in sweep.positions[::9]:
                whole = sweep._replace(shortcut=None).values(position)
                assert {key: sweep.values(position)[key] for key in whole} == pytest.approx(whole)
        other = evaluate(make(games()[seed % len(games())], seed + 99), catalog)
        for rows in compare([report, other, report], "cost", display).values():
            assert all(not row.cells[2].mark and display(row.cells[1].text) for row in rows)
