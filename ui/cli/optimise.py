"""`fathom optimise` finds the best hull, plant and armour around a design's payload."""

from pathlib import Path
from typing import Annotated

import typer

from catalog.display import Display, Units
from catalog.measures import MeasureError, read_measure
from catalog.units import Measure, Real
from ui.cli.check import as_text
from ui.cli.common import ILLEGAL, UnitsOption, fail, open_and_warn, print_error
from workbench.analysis import optimiser
from workbench.analysis.optimiser import Goal, Infeasible
from workbench.analysis.search_space import AnalysisError, Criterion
from workbench.formats.files import FileError, export_file, refuse_own_input
from workbench.model.evaluate import evaluate
from workbench.model.report import Report
from workbench.scenarios.report import ScenarioReport
from workbench.storage.home import users_catalog

_FLAGS = {
    Criterion.SPEED: "--min-speed",
    Criterion.DEPTH: "--min-depth",
    Criterion.ARMOUR: "--min-armour",
    Criterion.COST: "--max-cost",
    Criterion.RANGE: "--min-range",
    Criterion.POINTS: "--max-battle-value",
}


def optimise(
    file: Annotated[Path, typer.Argument(help="The design whose payload is kept.")],
    goal: Annotated[Goal, typer.Option(help="Ties go to the cheaper.", case_sensitive=False)],
    out: Annotated[Path, typer.Option("--out", "-o", help="Where to write the best design.")],
    min_speed: Annotated[str | None, typer.Option(metavar="X", help='Such as 40 or "30 knots".')] = None,
    min_depth: Annotated[str | None, typer.Option(metavar="X", help='Such as 900 or "300 m".')] = None,
    min_armour: Annotated[
        str | None, typer.Option("--min-armour", "--min-armor", metavar="POINTS", help="On each face.")
    ] = None,
    max_cost: Annotated[str | None, typer.Option(metavar="X", help="In the game's money.")] = None,
    min_range: Annotated[str | None, typer.Option(metavar="X", help='Such as 50 or "30 miles".')] = None,
    max_battle_value: Annotated[str | None, typer.Option(metavar="N", help="In a game that has it.")] = None,
    units: UnitsOption = Units.NATIVE,
) -> None:
    """Choose the best hull, plant and armour around a payload. Exit status: 1 if no legal design fits.

    A limit with no unit is in the game's own. Unless the goal or a limit concerns depth or armour, the design
    keeps the armour of its weakest face.
    """
    catalog, display = users_catalog(print_error), Display(units)
    typed = zip(_FLAGS, (min_speed, min_depth, min_armour, max_cost, min_range, max_battle_value), strict=True)
    try:
        refuse_own_input(file, out)
        opened = open_and_warn(file, catalog, display)
        if isinstance(opened, ScenarioReport):
            raise FileError(file, "is a scenario, and the optimiser needs a single design")
        limits = {criterion: _limit(opened, criterion, text) for criterion, text in typed if text is not None}
        limits = optimiser.with_present_armour(opened, goal, limits)
        answer = optimiser.optimise(opened.design, catalog, goal, limits)
        if isinstance(answer, Infeasible):
            print_error(f"{file}: {display(answer.reason)}")
            raise typer.Exit(ILLEGAL)
        best = evaluate(answer.design, catalog)
        export_file(best, out, display)
    except AnalysisError as error:
        fail(f"{file}: {display(error.reason)}")
    except FileError as error:
        fail(error)
    print(as_text(str(out), best, display))


def _limit(report: Report, criterion: Criterion, text: str) -> Real:
    optimiser.require(report, [criterion])
    try:
        # A bare speed is in the unit of top speed, even where the optimiser works in another.
        unit = optimiser.unit_of(report, criterion)
        bare = report.stats[criterion].unit if criterion is Criterion.SPEED else unit
        return Measure(read_measure(text, bare), bare).to(unit).value
    except MeasureError as error:
        fail(f"{_FLAGS[criterion]} {error}")
