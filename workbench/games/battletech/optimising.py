"""The optimiser chooses a combat submarine's tonnage, cruise, engine and armour points."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from types import MappingProxyType

from catalog.display import Text, phrase
from catalog.packs import Pack
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.analysis.search import GridSearchSpace
from workbench.analysis.search_space import (
    Axis,
    Criterion,
    Point,
    Subspace,
    bisect_first,
    has_error_on_option,
    rows_with_figures,
)
from workbench.analysis.variants import VariantEvaluator
from workbench.games.battletech.options import SubmarineOptions
from workbench.games.battletech.vehicle.combat import CombatBuild, engine_table, largest_rating
from workbench.model.design import LARGEST_COUNT
from workbench.model.options import highest
from workbench.model.report import Report

_GAUGES = ("weight", "slots", "armour")


class SubmarineSearchSpace(GridSearchSpace):
    """Cruise and armour are axes. Price and Battle Value rise with tonnage, so each point takes the least legal one."""

    criteria = MappingProxyType({
        Criterion.COST: "cost",
        Criterion.SPEED: "flank",
        Criterion.ARMOUR: "armour",
        Criterion.POINTS: "battle_value",
    })  # fmt: skip

    def describe(self, report: Report) -> dict[str, Text]:
        engine = phrase("{} {}", report.craft.rows["engine"].label, report.stats["engine_rating"].text)
        return {"Tonnage": Measure(SubmarineOptions.of(report.craft).tonnage, "t"), "Engine": engine}

    def lacks(self, report: Report, criterion: Criterion) -> str | None:
        return "BattleTech has no rule for a depth limit" if criterion is Criterion.DEPTH else None

    def faces(self, report: Report) -> tuple[str, ...]:
        return CombatBuild(report.craft).faces

    def subspaces(self, evaluator: VariantEvaluator) -> Iterator[Subspace]:
        tonnages = _TonnageSearch(evaluator, self.faces(evaluator.trial({}, armour={})))
        armour = Axis(
            (Criterion.ARMOUR,),
            LARGEST_COUNT,
            lambda n: evaluator.trial({}, armour=evaluator.even_armour(tonnages.faces, n)),
        )
        cruises: dict[Real, Axis] = {}  # Engines that are made to the same rating share an axis.
        for engine in rows_with_figures(evaluator.design_pack.rows("engine"), "weight_factor", "price_base"):
            if has_error_on_option(evaluator.trial({"engine": engine.id}), "engine"):
                continue
            most = largest_rating(evaluator.design_pack, engine)
            cruise = cruises[most] = cruises.get(most) or _cruise_axis(evaluator, engine)
            if tonnages.relaxed is evaluator:
                yield Subspace((armour, cruise), partial(tonnages.smallest, engine))
                continue
            # With a table out of order, a faster engine may fit where a slower one does not.
            for position in range(cruise.top + 1):
                yield Subspace((armour,), partial(tonnages.smallest_at, engine, position))
                if not tonnages.lower_bound(engine, (0, position)).legal:
                    break


def _cruise_axis(evaluator: VariantEvaluator, engine: Part) -> Axis:
    """The axis ends where even the smallest hull needs too large an engine."""

    def at_cruise(position: int) -> Report:
        return evaluator.trial({"tonnage": 1, "cruise": position + 1, "engine": engine.id})

    fastest = highest(SubmarineOptions, "cruise")
    top = bisect_first(lambda position: has_error_on_option(at_cruise(position), "cruise"), 1, fastest - 1) - 1
    return Axis((Criterion.SPEED,), top, at_cruise)


def _in_order(pack: Pack) -> Pack:
    """Return a pack in which no engine is blank or heavier than a stronger one. It may be the same pack."""
    lightest, lowered = None, []
    for row in reversed(engine_table(pack)[1]):
        weight = row.figure("weight")
        if weight is not None and (lightest is None or weight <= lightest):
            lightest = weight
        elif lightest is not None:
            lowered.append(replace(row, figures={**row.figures, "weight": lightest}))
        else:
            lowered.append(replace(row, figures={}))
    return pack.with_parts(lowered) if lowered else pack


class _TonnageSearch:
    """This finds the least legal tonnage.

    Rounding means that one more ton can leave less room, so tonnage cannot be bisected. But no load falls as
    it grows, so the next hull worth trying is the first whose limits would hold the present loads.
    """

    def __init__(self, evaluator: VariantEvaluator, faces: tuple[str, ...]) -> None:
        self.evaluator, self.faces, self.largest = evaluator, faces, highest(SubmarineOptions, "tonnage")
        ordered = _in_order(evaluator.design_pack)
        self.relaxed = evaluator if ordered is evaluator.design_pack else VariantEvaluator(evaluator.design, ordered)
        self._hull = cache(lambda tons: evaluator.trial({"tonnage": tons}, parts=()).stats)
        self._least: dict[Part, dict[Point, int]] = {}

    def _trial(self, evaluator: VariantEvaluator, engine: Part, point: Point, tons: int) -> Report:
        options = {"tonnage": tons, "cruise": point[1] + 1, "engine": engine.id}
        return evaluator.trial(options, armour=evaluator.even_armour(self.faces, point[0]))

    def _holds(self, report: Report, tons: int) -> bool:
        return all((report.value(key) or 0) <= (self._hull(tons)[key].limit or 0) for key in _GAUGES)

    def _from(self, engine: Part, point: Point, tons: int) -> Report:
        while True:
            report = self._trial(self.relaxed, engine, point, tons)
            if has_error_on_option(report, "cruise") or tons == self.largest or self._holds(report, tons):
                return report
            tons = min(bisect_first(partial(self._holds, report), tons + 1, self.largest), self.largest)

    def lower_bound(self, engine: Part, point: Point) -> Report:
        """Return the smallest hull, were the engine table in order. None smaller is legal here or higher up."""
        least = self._least.setdefault(engine, {})
        below = (tons for (a, b), tons in least.items() if a <= point[0] and b <= point[1])
        report = self._from(engine, point, max(below, default=1))
        least[point] = int(SubmarineOptions.of(report.craft).tonnage)
        return report

    def smallest(self, engine: Part, point: Point) -> Report:
        bound = self.lower_bound(engine, point)
        while bound.legal and self.relaxed is not self.evaluator:
            tons = int(SubmarineOptions.of(bound.craft).tonnage)
            report = self._trial(self.evaluator, engine, point, tons)
            if "weight" not in report.craft.rows["rating"].figures:
                report.forbid("The engine table gives no weight for this rating")
            if report.legal or tons == self.largest:
                return report
            bound = self._from(engine, point, tons + 1)
        return bound

    def smallest_at(self, engine: Part, cruise_position: int, point: Point) -> Report:
        return self.smallest(engine, (*point, cruise_position))


SEARCH_SPACES = {"submarine": SubmarineSearchSpace()}
