"""What the optimiser chooses in Traveller: tons, plant, codes, depth doublings and armour steps."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from catalog.measures import write_measure
from catalog.parts import Part
from catalog.units import Exact
from workbench.analysis.search_space import (
    Choices,
    Family,
    Figure,
    Ladder,
    Point,
    blames,
    printed,
    undominated,
)
from workbench.analysis.variants import Bench
from workbench.games.traveller.options import BuildOptions
from workbench.games.traveller.tables import chassis_by_tons, drive_entry, is_before
from workbench.model.options import highest
from workbench.model.report import Report, exact_sum

_LADDERS = {"depth_doublings": Figure.DEPTH, "armour_steps": Figure.ARMOUR}


class BuiltChoices(Choices):
    """Doublings and armour steps are ladders: each adds price and takes room. The tables have no order."""

    def lacks(self, report: Report, figure: Figure) -> str | None:
        if figure in _LADDERS.values() and report.value(figure) is None:
            return f"The {figure.label} of this design is not printed"
        return None

    def families(self, bench: Bench) -> Iterator[Family]:
        pack, plants = bench.own_pack, _plants(bench)
        ladders = tuple(_ladder(bench, key, figure) for key, figure in _LADDERS.items())
        sizes = printed(chassis_by_tons(pack).values(), "cost", "spaces")
        for drive in printed(pack.rows("drive"), "thrust_price", "thrust_spaces"):
            strong = undominated((score, rows) for score, rows in plants if not is_before(rows[1], drive))
            for tons in (size.quick["tons"] for size in sizes if drive_entry(drive, size.quick["tons"])):
                for plant, code in strong:
                    options = {
                        "tons": write_measure(tons),
                        "drive_code": drive.id,
                        "plant": plant.id,
                        "plant_code": None if code is drive else code.id,
                    }
                    yield Family(ladders, partial(_at, bench, options))


def _at(bench: Bench, options: dict[str, Any], point: Point) -> Report:
    return bench.trial(options | {key: rung or None for key, rung in zip(_LADDERS, point, strict=True)})


def _ladder(bench: Bench, key: str, figure: Figure) -> Ladder:
    return Ladder((figure,), highest(BuildOptions, key), lambda rung: bench.trial({key: rung}))


def _plants(bench: Bench) -> list[tuple[list[Exact], tuple[Part, Part]]]:
    """Each plant and code, with the unrounded price and the room of a craft that differs only in those."""
    pack, scored = bench.own_pack, []
    for plant in printed(pack.rows("plant"), "price_factor", "space_factor", "fuel_factor", "fuel_price"):
        for code in printed(pack.rows("drive"), "plant_price", "plant_spaces", "fuel_use"):
            report = bench.trial({"plant": plant.id, "plant_code": code.id}, parts=())
            if blames(report, "plant"):
                break
            totals: list[Exact] = [
                exact_sum(line.amounts.get(column) or 0 for line in report.bill)
                for column in ("cost", "spaces")
            ]
            scored.append((totals, (plant, code)))
    return scored


CHOICES = {"built": BuiltChoices()}
