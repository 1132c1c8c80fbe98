"""The designs that nothing beats on cost, speed and depth together, as they are found."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple, TypeAlias

from catalog.catalog import Catalog
from catalog.units import Exact
from workbench.analysis.optimiser import NothingFits, nothing_fits, search_around, why_not
from workbench.analysis.search import Candidate, Limits, Search, axis_of, moved
from workbench.analysis.search_space import Family, Figure, Point, first_where
from workbench.model.design import Design
from workbench.model.evaluate import evaluate
from workbench.model.report import Report

# A design's figures on the three axes. No two unbeaten designs share one.
Spot: TypeAlias = tuple[Exact, Exact, Exact]


class Progress(NamedTuple):
    """Take `beaten` off the plot, and put `found` on it."""

    done: float  # from 0 to 1
    found: dict[Spot, Candidate]
    beaten: list[Spot]
    nothing_fits: NothingFits | None = None  # only ever on the last


def axes(report: Report) -> tuple[Figure, ...]:
    """Cost, speed, then depth or, where that has no rule, armour. Empty if the design cannot be optimised."""
    usable = tuple(figure for figure in Figure if not why_not(report, figure))
    return usable[:3] if len(usable) >= 3 else ()


def trade_offs(design: Design, catalog: Catalog, limits: Limits) -> Iterator[Progress]:
    """To cancel, stop asking for more. Raises AidError as `optimise` does."""
    report = evaluate(design, catalog)
    shown = axes(report) or tuple(Figure)
    search = search_around(report, [*shown, *limits])
    front = _Front(search, limits, shown[2])
    told: set[Spot] = set()
    for number, family in enumerate(search.families):
        rows = front.rows(family)
        for row, point in enumerate(rows, 1):
            front.climb(family, point)
            found = {spot: best for spot, best in front.unbeaten.items() if spot not in told}
            beaten, told = list(told - front.unbeaten.keys()), set(front.unbeaten)
            yield Progress((number + row / (len(rows) + 1)) / len(search.families), found, beaten)
    yield Progress(1, {}, [], None if told else nothing_fits(report, search, limits))


class _Front:
    def __init__(self, search: Search, limits: Limits, third: Figure) -> None:
        self.search, self.limits, self.third = search, limits, third
        self.unbeaten: dict[Spot, Candidate] = {}

    def rows(self, family: Family) -> list[Point]:
        """The lowest point at each of a family's speeds."""
        start, axis = self.search.start(family, self.limits), axis_of(family, Figure.SPEED)
        if axis is None:
            return [start]
        rows: list[Point] = []
        for rung in count(start[axis]):
            if not self.search.at(family, point := moved(start, axis, rung), self.limits):
                break
            rows.append(point)
        # A fast design can beat a slow one, but not the other way about.
        return rows[::-1]

    def climb(self, family: Family, point: Point) -> None:
        axis = axis_of(family, self.third)
        while found := self.search.at(family, point, self.limits):
            reached = self._offer(found)
            if axis is None:
                return
            point = moved(point, axis, self._rung_past(family, axis, point[axis], reached))

    def _rung_past(self, family: Family, axis: int, rung: int, reached: Exact) -> int:
        """Higher rungs are no cheaper and no faster, so they are beaten until they pass `reached`."""
        ladder = family.ladders[axis]
        return first_where(lambda up: self.search.value(ladder, self.third, up) > reached, rung, ladder.top)

    def _offer(self, found: Candidate) -> Exact:
        """Returns the most of the third figure that can be had as cheaply and as fast."""
        cost, speed, third = (found.figures[figure] for figure in (Figure.COST, Figure.SPEED, self.third))
        rivals = [z for x, y, z in self.unbeaten if x <= cost and z >= third and y >= speed]
        if rivals:
            return max(rivals)
        for spot in [(x, y, z) for x, y, z in self.unbeaten if x >= cost and z <= third and y <= speed]:
            del self.unbeaten[spot]
        self.unbeaten[cost, speed, third] = found
        return third
