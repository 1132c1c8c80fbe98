"""What the optimiser chooses in BattleTech: tonnage, cruise, engine and armour points."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial

from catalog.packs import Pack
from catalog.parts import Part
from workbench.analysis.search_space import (
    Choices,
    Family,
    Figure,
    Ladder,
    Point,
    blames,
    first_where,
    printed,
)
from workbench.analysis.variants import Bench
from workbench.games.battletech.build import Build, engine_table
from workbench.games.battletech.options import SubmarineOptions
from workbench.model.design import LARGEST_COUNT
from workbench.model.options import highest
from workbench.model.report import Report

_GAUGES = ("weight", "slots", "armour")
_FASTEST_CRUISE = 1000  # far past the engine table, so that a mistyped rating cannot make the search endless


class SubmarineChoices(Choices):
    """Cruise and armour are ladders. Price rises with tonnage, so each point takes the least legal one."""

    def lacks(self, report: Report, figure: Figure) -> str | None:
        return "BattleTech has no rule for a depth limit" if figure is Figure.DEPTH else None

    def faces(self, report: Report) -> tuple[str, ...]:
        return Build(report.craft).faces

    def families(self, bench: Bench) -> Iterator[Family]:
        yard = _Yard(bench, self.faces(bench.trial({}, armour={})))
        armour = Ladder(
            (Figure.ARMOUR,),
            LARGEST_COUNT,
            lambda n: bench.trial({}, armour=bench.even_armour(yard.faces, n)),
        )

        def at_cruise(rung: int) -> Report:
            return bench.trial({"tonnage": 1, "cruise": rung + 1})

        top = first_where(lambda rung: blames(at_cruise(rung), "cruise"), 1, _FASTEST_CRUISE - 1) - 1
        cruise = Ladder((Figure.SPEED,), top, at_cruise)
        for engine in printed(bench.own_pack.rows("engine"), "weight_factor", "price_base"):
            if blames(bench.trial({"engine": engine.id}), "engine"):
                continue
            if yard.hopeful is bench:
                yield Family((armour, cruise), partial(yard.smallest, engine))
                continue
            # With a table out of order, a faster engine may fit where a slower one does not.
            for rung in range(top + 1):
                yield Family((armour,), partial(yard.smallest_at, engine, rung))
                if not yard.smallest_hope(engine, (0, rung)).legal:
                    break


def _in_order(pack: Pack) -> Pack:
    """The pack with no engine heavier than a stronger one, and none blank. Itself, if that is so already."""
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


class _Yard:
    """Finds the least legal tonnage.

    Rounding means that one more ton can leave less room, so tonnage cannot be bisected. But no load falls as
    it grows, so the next hull worth trying is the first whose limits would hold the present loads.
    """

    def __init__(self, bench: Bench, faces: tuple[str, ...]) -> None:
        self.bench, self.faces, self.largest = bench, faces, highest(SubmarineOptions, "tonnage")
        ordered = _in_order(bench.own_pack)
        self.hopeful = bench if ordered is bench.own_pack else Bench(bench.design, ordered)
        self._hull = cache(lambda tons: bench.trial({"tonnage": tons}, parts=()).stats)
        self._least: dict[Part, dict[Point, int]] = {}

    def _trial(self, bench: Bench, engine: Part, point: Point, tons: int) -> Report:
        options = {"tonnage": tons, "cruise": point[1] + 1, "engine": engine.id}
        return bench.trial(options, armour=bench.even_armour(self.faces, point[0]))

    def _holds(self, report: Report, tons: int) -> bool:
        return all((report.value(key) or 0) <= (self._hull(tons)[key].limit or 0) for key in _GAUGES)

    def _from(self, engine: Part, point: Point, tons: int) -> Report:
        while True:
            report = self._trial(self.hopeful, engine, point, tons)
            if blames(report, "cruise") or tons == self.largest or self._holds(report, tons):
                return report
            tons = min(first_where(partial(self._holds, report), tons + 1, self.largest), self.largest)

    def smallest_hope(self, engine: Part, point: Point) -> Report:
        """The smallest hull, were the engine table in order. None smaller is legal here or higher up."""
        least = self._least.setdefault(engine, {})
        below = (tons for (a, b), tons in least.items() if a <= point[0] and b <= point[1])
        report = self._from(engine, point, max(below, default=1))
        least[point] = report.craft.options.tonnage
        return report

    def smallest(self, engine: Part, point: Point) -> Report:
        hope = self.smallest_hope(engine, point)
        while hope.legal and self.hopeful is not self.bench:
            tons = hope.craft.options.tonnage
            report = self._trial(self.bench, engine, point, tons)
            if "weight" not in report.craft.rows["rating"].figures:
                report.forbid("The engine table gives no weight for this rating")
            if report.legal or tons == self.largest:
                return report
            hope = self._from(engine, point, tons + 1)
        return hope

    def smallest_at(self, engine: Part, cruise_rung: int, point: Point) -> Report:
        return self.smallest(engine, (*point, cruise_rung))


CHOICES = {"submarine": SubmarineChoices()}
