"""The exact search that the optimiser and the trade-offs share."""

from collections.abc import Mapping
from functools import cache
from itertools import islice
from operator import le
from typing import NamedTuple, TypeAlias

from catalog.units import Exact
from workbench.analysis.search_space import Choices, Family, Figure, Ladder, Point, first_where
from workbench.analysis.variants import bench_of
from workbench.model.design import Design
from workbench.model.edits import changed
from workbench.model.report import Problem, Report

# In the game's native units: the most for cost, and the least for the others.
Limits: TypeAlias = Mapping[Figure, Exact]
_RECALLED = 4  # looking further back costs more than the evaluations that it saves


class Candidate(NamedTuple):
    """A legal design, with its figures in the game's native units."""

    design: Design
    figures: Mapping[Figure, Exact]

    def meets(self, limits: Limits) -> bool:
        return all(
            self.figures[figure] <= limit if figure is Figure.COST else self.figures[figure] >= limit
            for figure, limit in limits.items()
        )


def moved(point: Point, axis: int, rung: int) -> Point:
    return (*point[:axis], rung, *point[axis + 1 :])


def axis_of(family: Family, figure: Figure) -> int | None:
    return next((axis for axis, ladder in enumerate(family.ladders) if figure in ladder.raises), None)


class Search:
    """It remembers what it has tried, so that several questions about one payload cost little more."""

    def __init__(self, report: Report, choices: Choices) -> None:
        self._choices, self._custom_parts = choices, report.design.custom_parts
        self.families = list(choices.families(bench_of(report)))
        self._tried: dict[Family, dict[Point, Candidate | None]] = {family: {} for family in self.families}
        self.first_rung = cache(self._first_rung)

    def value(self, ladder: Ladder, figure: Figure, rung: int) -> Exact:
        return self._choices.read(ladder.sample(rung), figure)

    def _first_rung(self, ladder: Ladder, figure: Figure, least: Exact) -> int:
        return first_where(lambda rung: self.value(ladder, figure, rung) >= least, 0, ladder.top)

    def start(self, family: Family, limits: Limits) -> Point:
        """The lowest point that could meet the limits."""
        return tuple(
            max((self.first_rung(ladder, f, limits[f]) for f in ladder.raises if f in limits), default=0)
            for ladder in family.ladders
        )

    def at(self, family: Family, point: Point, limits: Limits) -> Candidate | None:
        """The design at a point no lower than `start`, if it is legal and meets the limits."""
        if any(rung > ladder.top for rung, ladder in zip(point, family.ladders, strict=True)):
            return None
        tried = self._tried[family]
        if point not in tried:
            if self._is_hopeless(family, point, limits):
                return None
            tried[point] = self._candidate(family.at(point))
        found = tried[point]
        return found if found and found.meets(limits) else None

    def _is_hopeless(self, family: Family, point: Point, limits: Limits) -> bool:
        """Whether one of the last few points is no higher, and failed in a way that climbing cannot mend."""
        lasting = {figure: limit for figure, limit in limits.items() if axis_of(family, figure) is None}
        return any(
            all(map(le, lower, point)) and not (found and found.meets(lasting))
            for lower, found in islice(reversed(self._tried[family].items()), _RECALLED)
        )

    def _candidate(self, report: Report) -> Candidate | None:
        if not report.legal:
            return None
        design = changed(report.design, custom_parts=self._custom_parts)
        return Candidate(design, {figure: self._choices.read(report, figure) for figure in Figure})

    def anything_fits(self, limits: Limits) -> bool:
        # Catalogs run from small to large, and the large are the likelier to fit.
        return any(self.at(family, self.start(family, limits), limits) for family in reversed(self.families))

    def best(self, figure: Figure, limits: Limits) -> Candidate | None:
        """The least cost, or the most of any other figure. Ties go to the cheaper."""

        def rank(found: Candidate) -> list[Exact]:
            order = (figure, *Figure)
            return [found.figures[each] * (1 if each is Figure.COST else -1) for each in order]

        best: Candidate | None = None
        for family in self.families:
            # Only a design as good as the best so far matters, and one evaluation rules most families out.
            wanted = {**limits, figure: best.figures[figure]} if best else limits
            found = self._best_of(family, figure, wanted)
            if found and (not best or rank(found) < rank(best)):
                best, home = found, family
        if best:
            # Rounding can leave room for more armour at no price.
            best = self._best_of(home, Figure.ARMOUR, best.figures)
        return best

    def _best_of(self, family: Family, figure: Figure, limits: Limits) -> Candidate | None:
        point, axis = self.start(family, limits), axis_of(family, figure)
        found = self.at(family, point, limits)
        if not found or axis is None:
            return found
        ladder, low = family.ladders[axis], point[axis]
        if self.value(ladder, figure, ladder.top) == found.figures[figure]:
            return found
        beyond = first_where(
            lambda rung: not self.at(family, moved(point, axis, rung), limits), low, ladder.top
        )
        cheapest = self.first_rung(ladder, figure, self.value(ladder, figure, beyond - 1))
        return self.at(family, moved(point, axis, max(low, cheapest)), limits)

    def faults(self) -> list[Problem]:
        """The errors of the design that comes nearest to being legal."""

        def distance(report: Report) -> tuple[int, Exact]:
            gauges = [(stat.value, stat.limit) for stat in report.stats.values()]
            over = sum(1 - float(limit / used) for used, limit in gauges if used and limit and used > limit)
            return len(report.errors), round(over * 10**6)

        barest = (family.at((0,) * len(family.ladders)) for family in self.families)
        nearest = min(barest, key=distance, default=None)
        return nearest.errors if nearest else []
