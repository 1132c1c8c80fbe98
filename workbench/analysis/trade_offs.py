"""The designs that nothing beats on cost, speed and depth together, as they are found."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple, TypeAlias

from catalog.catalog import Catalog
from catalog.units import Real
from workbench.analysis.optimiser import Infeasible, explain_infeasible, search_around, unavailable_reason
from workbench.analysis.search import Candidate, Limits, Search, axis_index, with_index
from workbench.analysis.search_space import Criterion, Point, Subspace, bisect_first
from workbench.model.design import Design
from workbench.model.evaluate import evaluate
from workbench.model.report import Report

# A design's figures on the three axes. No two unbeaten designs share one.
Coordinates: TypeAlias = tuple[Real, Real, Real]


class Progress(NamedTuple):
    """Take `beaten` off the plot, and put `found` on it."""

    done: float  # from 0 to 1
    found: dict[Coordinates, Candidate]
    beaten: list[Coordinates]
    infeasible: Infeasible | None = None  # only ever on the last


def plot_criteria(report: Report) -> tuple[Criterion, ...]:
    """Cost, speed, then depth or, where that has no rule, armour. Empty if the design cannot be optimised."""
    usable = tuple(criterion for criterion in Criterion if not unavailable_reason(report, criterion))
    return usable[:3] if len(usable) >= 3 else ()


def trade_offs(design: Design, catalog: Catalog, limits: Limits) -> Iterator[Progress]:
    """To cancel, stop asking for more. Raises AidError as `optimise` does."""
    report = evaluate(design, catalog)
    shown = plot_criteria(report) or tuple(Criterion)
    search = search_around(report, [*shown, *limits])
    front = _ParetoFront(search, limits, shown[2])
    told: set[Coordinates] = set()
    for number, subspace in enumerate(search.subspaces):
        rows = front.rows(subspace)
        for row, point in enumerate(rows, 1):
            front.climb(subspace, point)
            found = {spot: best for spot, best in front.unbeaten.items() if spot not in told}
            beaten, told = list(told - front.unbeaten.keys()), set(front.unbeaten)
            yield Progress((number + row / (len(rows) + 1)) / len(search.subspaces), found, beaten)
    yield Progress(1, {}, [], None if told else explain_infeasible(report, search, limits))


class _ParetoFront:
    def __init__(self, search: Search, limits: Limits, third: Criterion) -> None:
        self.search, self.limits, self.third = search, limits, third
        self.unbeaten: dict[Coordinates, Candidate] = {}

    def rows(self, subspace: Subspace) -> list[Point]:
        """The lowest point at each of a family's speeds."""
        start, index = self.search.start(subspace, self.limits), axis_index(subspace, Criterion.SPEED)
        if index is None:
            return [start]
        rows: list[Point] = []
        for position in count(start[index]):
            if not self.search.at(subspace, point := with_index(start, index, position), self.limits):
                break
            rows.append(point)
        # A fast design can beat a slow one, but not the other way about.
        return rows[::-1]

    def climb(self, subspace: Subspace, point: Point) -> None:
        index = axis_index(subspace, self.third)
        while found := self.search.at(subspace, point, self.limits):
            reached = self._offer(found)
            if index is None:
                return
            point = with_index(point, index, self._position_past(subspace, index, point[index], reached))

    def _position_past(self, subspace: Subspace, index: int, position: int, reached: Real) -> int:
        """Higher rungs are no cheaper and no faster, so they are beaten until they pass `reached`."""
        axis = subspace.axes[index]
        return bisect_first(lambda up: self.search.value(axis, self.third, up) > reached, position, axis.top)

    def _offer(self, found: Candidate) -> Real:
        """Returns the most of the third figure that can be had as cheaply and as fast."""
        cost, speed, third = (found.scores[criterion] for criterion in (Criterion.COST, Criterion.SPEED, self.third))
        rivals = [z for x, y, z in self.unbeaten if x <= cost and z >= third and y >= speed]
        if rivals:
            return max(rivals)
        for spot in [(x, y, z) for x, y, z in self.unbeaten if x >= cost and z <= third and y <= speed]:
            del self.unbeaten[spot]
        self.unbeaten[cost, speed, third] = found
        return third
