"""In Traveller the optimiser chooses tons, plant, codes, depth doublings and armour steps."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from catalog.measures import write_measure
from catalog.parts import Part
from catalog.units import Real
from workbench.analysis.search import GridSearchSpace
from workbench.analysis.search_space import (
    Axis,
    Criterion,
    Point,
    Subspace,
    has_error_on_option,
    pareto_front,
    rows_with_figures,
)
from workbench.analysis.variants import VariantEvaluator
from workbench.games.traveller.options import BuildOptions
from workbench.games.traveller.tables import chassis_by_tons, drive_entry, is_before
from workbench.model.options import highest
from workbench.model.report import Report

_AXES = {"depth_doublings": Criterion.DEPTH, "armour_steps": Criterion.ARMOUR}


class BuiltSearchSpace(GridSearchSpace):
    """Doublings and armour steps are axes: each adds price and takes room. The tables have no order."""

    def lacks(self, report: Report, criterion: Criterion) -> str | None:
        if criterion in _AXES.values() and report.value(criterion) is None:
            return f"The {criterion.name.lower()} of this design is not printed"
        return None

    def subspaces(self, evaluator: VariantEvaluator) -> Iterator[Subspace]:
        pack, plants = evaluator.design_pack, _plants(evaluator)
        axes = tuple(_axis(evaluator, key, criterion) for key, criterion in _AXES.items())
        sizes = rows_with_figures(chassis_by_tons(pack).values(), "cost", "spaces")
        for drive in rows_with_figures(pack.rows("drive"), "thrust_price", "thrust_spaces"):
            strong = pareto_front((score, rows) for score, rows in plants if not is_before(rows[1], drive))
            for tons in (size.figures["tons"] for size in sizes if drive_entry(drive, size.figures["tons"])):
                for plant, code in strong:
                    options = {
                        "tons": write_measure(tons),
                        "drive_code": drive.id,
                        "plant": plant.id,
                        "plant_code": None if code is drive else code.id,
                    }
                    yield Subspace(axes, partial(_at, evaluator, options))


def _at(evaluator: VariantEvaluator, options: dict[str, Any], point: Point) -> Report:
    return evaluator.trial(options | {key: position or None for key, position in zip(_AXES, point, strict=True)})


def _axis(evaluator: VariantEvaluator, key: str, criterion: Criterion) -> Axis:
    return Axis((criterion,), highest(BuildOptions, key), lambda position: evaluator.trial({key: position}))


def _plants(evaluator: VariantEvaluator) -> list[tuple[list[Real], tuple[Part, Part]]]:
    """Return each plant and code, with the unrounded price and the room of a craft that differs only in those."""
    pack, scored = evaluator.design_pack, []
    for plant in rows_with_figures(pack.rows("plant"), "price_factor", "space_factor", "fuel_factor", "fuel_price"):
        for code in rows_with_figures(pack.rows("drive"), "plant_price", "plant_spaces", "fuel_use"):
            report = evaluator.trial({"plant": plant.id, "plant_code": code.id}, parts=())
            if has_error_on_option(report, "plant"):
                break
            totals: list[Real] = [
                sum(line.amounts.get(column) or 0 for line in report.bill) for column in ("cost", "spaces")
            ]
            scored.append((totals, (plant, code)))
    return scored


SEARCH_SPACES = {"built": BuiltSearchSpace()}
