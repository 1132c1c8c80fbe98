"""What holds for any game. A new game is covered as soon as it has a pack."""

import gc
import json
import weakref
from dataclasses import replace
from math import isfinite

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from catalog.display import Display, Units
from catalog.packs import games, shipped_pack, starter_files, stock_files
from catalog.units import round_half_up
from tests.designs import codes, designs, random_design
from workbench.formats.design_file import design_json, export_json, parse_design
from workbench.formats.files import EXPORTS, open_design
from workbench.model.blocks import Blank, Boxes, Notes, Titled, Track
from workbench.model.edits import replaced
from workbench.model.evaluate import evaluate
from workbench.model.stats_json import stats_json, stats_snapshot
from workbench.printing.sheet import record_sheet

pytestmark = pytest.mark.parametrize("game", games())


def sheet_texts(sheet):
    yield from sheet.footer
    for block in sheet.blocks:
        if isinstance(block, Notes):
            rows = [block.paragraphs]
        elif isinstance(block, Track):
            rows = [[block.caption], *(row.values for row in block.rows)]
        else:
            rows = [[block.caption], block.headings, *block.rows]
        for cell in (cell for row in rows for cell in row if not isinstance(cell, Boxes | Blank)):
            yield from cell if isinstance(cell, Titled) else [cell]


def show_everything(report, display):
    for stat in report.stats.values():
        explanation = stat.explain()
        assert display(stat.text) and display(explanation.formula)
        for text in (stat.aside, stat.room, explanation.rounding, *(t for step in explanation.steps for t in step)):
            assert isinstance(display(text), str)
    assert all(display(problem.message) for problem in report.problems)
    assert all(export.write(report, display) for export in EXPORTS.values())
    on_paper = list(map(display, sheet_texts(record_sheet(report))))
    assert any(on_paper) and "not printed" not in on_paper


def test_shipped_designs_use_only_known_keys_and_parts(game, catalog):
    for path in [*stock_files(game), *starter_files(game)]:
        report = open_design(path, catalog)
        assert not {"unknown_key", "unknown_part"} & {problem.code for problem in report.problems}, path
        show_everything(report, Display())


def test_a_report_is_freed_as_soon_as_it_is_dropped(game, catalog):
    """Left in a cycle, it would wait for the collector, which made checking many designs a fifth slower."""
    gc.disable()
    try:
        dropped = [weakref.ref(evaluate(random_design(game, seed), catalog)) for seed in range(30)]
        assert not any(report() for report in dropped)
    finally:
        gc.enable()


def test_starters_are_legal(game, catalog):
    assert starter_files(game)
    for path in starter_files(game):
        assert codes(open_design(path, catalog)) == [], path


def test_each_frame_has_a_stock_design(game, catalog):
    used = {open_design(path, catalog).craft.frame.id for path in stock_files(game)}
    assert used == {frame.id for frame in shipped_pack(game).rows("frame")}


def test_a_seed_gives_one_design_of_the_size_asked(game):
    assert random_design(game, 1, 25) == random_design(game, 1, 25) != random_design(game, 2, 25)
    assert len(list(random_design(game, 1, 25).entries())) == 25


@pytest.mark.parametrize("odd", [False, True])
@given(data=st.data(), units=st.sampled_from(Units))
def test_any_design_is_explained_exported_and_put_on_a_sheet(game, catalog, odd, data, units):
    report = evaluate(data.draw(designs(game, 12, odd)), catalog)
    show_everything(report, Display(units))
    inexact = [stat.value for stat in report.stats.values() if isinstance(stat.value, float)]
    assert all(map(isfinite, inexact)) if game == "open-water" else not inexact


@given(data=st.data())
def test_saving_and_loading_changes_nothing(game, catalog, data):
    design = data.draw(designs(game))
    report = evaluate(design, catalog)
    assert not report.craft.unreadable
    assert parse_design(json.dumps(design_json(design)), catalog)[0] == design
    assert parse_design(export_json(report), catalog) == (design, stats_json(report, Display()))


@given(data=st.data())
def test_every_entry_has_one_line_of_the_bill(game, catalog, data):
    design = data.draw(designs(game, odd=True))
    lines = [line.address for line in evaluate(design, catalog).bill if line.fitted]
    assert lines == [address for address, _ in design.entries()]


@given(data=st.data())
def test_the_bill_adds_up_to_each_total(game, catalog, data):
    report = evaluate(data.draw(designs(game)), catalog)
    totals = {key: report.value(key) for key in report.craft.pack.bill if report.value(key) is not None}
    sums = {key: sum(line.amounts.get(key) or 0 for line in report.bill) for key in totals}
    assume(totals)  # a BattleMech's card has none
    if game == "traveller":
        sums["cost"] = round_half_up(sums["cost"])
    assert totals == (pytest.approx(sums) if game == "open-water" else sums)


@given(data=st.data())
def test_only_the_rows_used_and_the_tables_decide_a_figure(game, catalog, data):
    """Exports, and the check on a file of parts that is damaged, rely on this."""
    report, pack = evaluate(data.draw(designs(game)), catalog), shipped_pack(game)
    idle = [row for row in pack.parts.values() if row not in report.rows_used() and row.category not in pack.tables]
    blanked = catalog.with_overrides(game, {row.id: replace(row, figures={}) for row in idle})
    assert stats_snapshot(evaluate(report.design, blanked)) == stats_snapshot(report)


@given(data=st.data())
def test_the_order_of_parts_changes_no_figure(game, catalog, data):
    design = data.draw(designs(game))
    forward, back = (evaluate(replaced(design, parts=design.parts[::step]), catalog) for step in (1, -1))
    assert forward.legal == back.legal
    assert not forward.legal or stats_json(forward, Display()) == stats_json(back, Display())
    assert forward.value("cost") == back.value("cost")
