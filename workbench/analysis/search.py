"""The optimiser and the trade-offs share this exact search."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count, islice
from math import inf
from operator import le

from catalog.units import Real
from workbench.analysis.search_space import (
    Axis,
    Candidate,
    Criterion,
    Front,
    Limits,
    Point,
    Search,
    SearchSpace,
    Subspace,
    bisect_first,
)
from workbench.analysis.variants import VariantEvaluator, evaluator_for
from workbench.model.problems import Problem
from workbench.model.report import Report

_RECALLED = 4  # looking further back costs more than the evaluations that it saves


def with_index(point: Point, index: int, position: int) -> Point:
    return (*point[:index], position, *point[index + 1 :])


def axis_index(subspace: Subspace, criterion: Criterion) -> int | None:
    return next((index for index, axis in enumerate(subspace.axes) if criterion in axis.raises), None)


class GridSearchSpace(SearchSpace):
    """A game whose choices are all discrete lists them as subspaces, which are searched exactly."""

    @abstractmethod
    def subspaces(self, evaluator: VariantEvaluator) -> Iterable[Subspace]:
        """Return subspaces that, between them, hold a design as good as any that could be chosen."""

    def search(self, report: Report) -> Search:
        return GridSearch(report, self)


class GridSearch(Search):
    """A search remembers what it has tried, so that further questions about one payload cost little more."""

    def __init__(self, report: Report, space: GridSearchSpace) -> None:
        self._space, self._custom_parts = space, report.design.custom_parts
        self.subspaces = list(space.subspaces(evaluator_for(report)))
        self._tried: dict[Subspace, dict[Point, Candidate | None]] = {subspace: {} for subspace in self.subspaces}
        self.first_position = cache(self._first_position)

    def value(self, axis: Axis, criterion: Criterion, position: int) -> Real:
        return self._space.read(axis.sample(position), criterion)

    def _first_position(self, axis: Axis, criterion: Criterion, least: Real) -> int:
        return bisect_first(lambda position: self.value(axis, criterion, position) >= least, 0, axis.top)

    def start(self, subspace: Subspace, limits: Limits) -> Point:
        """Return the lowest point that could meet the limits."""
        return tuple(
            max((self.first_position(axis, each, limits[each]) for each in axis.raises if each in limits), default=0)
            for axis in subspace.axes
        )

    def at(self, subspace: Subspace, point: Point, limits: Limits) -> Candidate | None:
        """Return the design at a point no lower than `start`, if it is legal and meets the limits."""
        if any(position > axis.top for position, axis in zip(point, subspace.axes, strict=True)):
            return None
        tried = self._tried[subspace]
        if point not in tried:
            if self._is_hopeless(subspace, point, limits):
                return None
            report = subspace.at(point)
            tried[point] = self._space.candidate(report, self._custom_parts) if report.legal else None
        found = tried[point]
        return found if found and found.meets(limits) else None

    def _is_hopeless(self, subspace: Subspace, point: Point, limits: Limits) -> bool:
        """Return whether a recent point, no higher on any axis, failed in a way that going higher cannot mend."""
        lasting = {criterion: limit for criterion, limit in limits.items() if axis_index(subspace, criterion) is None}
        return any(
            all(map(le, lower, point)) and not (found and found.meets(lasting))
            for lower, found in islice(reversed(self._tried[subspace].items()), _RECALLED)
        )

    def anything_fits(self, limits: Limits) -> bool:
        # Catalogs run from small to large, and the large are the likelier to fit.
        return any(self.at(subspace, self.start(subspace, limits), limits) for subspace in reversed(self.subspaces))

    def best(self, criterion: Criterion, limits: Limits) -> Candidate | None:
        """Find the design with the lowest price, or the most of any other criterion. Ties go to the cheaper."""

        def rank(found: Candidate) -> list[Real]:
            order = (criterion, *found.scores)
            return [found.scores[each] * (1 if each.is_price else -1) for each in order]

        best: Candidate | None = None
        for subspace in self.subspaces:
            # Only a design as good as the best so far matters, and one evaluation rules most subspaces out.
            wanted = {**limits, criterion: best.scores[criterion]} if best else limits
            found = self._best_of(subspace, criterion, wanted)
            if found and (not best or rank(found) < rank(best)):
                best, home = found, subspace
        if best:
            # Rounding can leave room for more armour at no price.
            kept = dict(best.scores)
            if criterion is not Criterion.POINTS:
                kept[Criterion.POINTS] = limits.get(Criterion.POINTS, inf)  # The added armour is worth points.
            best = self._best_of(home, Criterion.ARMOUR, {each: kept[each] for each in best.scores})
        return best

    def _best_of(self, subspace: Subspace, criterion: Criterion, limits: Limits) -> Candidate | None:
        point, index = self.start(subspace, limits), axis_index(subspace, criterion)
        found = self.at(subspace, point, limits)
        if not found or index is None:
            return found
        axis, low = subspace.axes[index], point[index]
        if self.value(axis, criterion, axis.top) == found.scores[criterion]:
            return found
        beyond = bisect_first(
            lambda position: not self.at(subspace, with_index(point, index, position), limits), low, axis.top
        )
        cheapest = self.first_position(axis, criterion, self.value(axis, criterion, beyond - 1))
        return self.at(subspace, with_index(point, index, max(low, cheapest)), limits)

    def faults(self) -> list[Problem]:
        """Return the errors of the design that comes nearest to being legal."""

        def distance(report: Report) -> tuple[int, Real]:
            gauges = [(stat.value, stat.limit) for stat in report.stats.values()]
            over = sum(1 - float(limit / used) for used, limit in gauges if used and limit and used > limit)
            return len(report.errors), round(over * 10**6)

        barest = (subspace.at((0,) * len(subspace.axes)) for subspace in self.subspaces)
        nearest = min(barest, key=distance, default=None)
        return nearest.errors if nearest else []

    def explore(self, limits: Limits, third: Criterion, front: Front) -> Iterator[float]:
        for number, subspace in enumerate(self.subspaces):
            rows = self._rows(subspace, limits)
            for row, point in enumerate(rows, 1):
                self._climb(subspace, point, limits, third, front)
                yield (number + row / (len(rows) + 1)) / len(self.subspaces)

    def _rows(self, subspace: Subspace, limits: Limits) -> list[Point]:
        """Return the lowest point at each of a subspace's speeds, the fastest first."""
        start, index = self.start(subspace, limits), axis_index(subspace, Criterion.SPEED)
        if index is None:
            return [start]
        rows: list[Point] = []
        for position in count(start[index]):
            if not self.at(subspace, point := with_index(start, index, position), limits):
                break
            rows.append(point)
        # A fast design can beat a slow one, but not the other way about.
        return rows[::-1]

    def _climb(self, subspace: Subspace, point: Point, limits: Limits, third: Criterion, front: Front) -> None:
        index = axis_index(subspace, third)
        while found := self.at(subspace, point, limits):
            reached = front.offer(found)
            if index is None:
                return
            point = with_index(point, index, self._position_past(subspace, index, point[index], third, reached))

    def _position_past(self, subspace: Subspace, index: int, position: int, third: Criterion, reached: Real) -> int:
        """Return the first position that passes `reached`. Those between are no cheaper or faster, so are beaten."""
        axis = subspace.axes[index]
        return bisect_first(lambda up: self.value(axis, third, up) > reached, position, axis.top)
