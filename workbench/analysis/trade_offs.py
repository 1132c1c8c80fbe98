"""The trade-offs are the designs that no other beats on cost, speed and depth together. They are yielded as found."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from catalog.catalog import Catalog
from catalog.units import Real
from workbench.analysis.optimiser import Infeasible, explain_infeasible, search_around, unavailable_reason
from workbench.analysis.search_space import Candidate, Criterion, Limits
from workbench.model.design import Design
from workbench.model.evaluate import evaluate
from workbench.model.report import Report

# These are a design's scores on the plot's three criteria. No two unbeaten designs have the same.
Coordinates: TypeAlias = tuple[Real, Real, Real]


class Progress(NamedTuple):
    """A progress report says to take the `beaten` designs off the plot, and to put the `found` ones on it."""

    done: float  # from 0 to 1
    found: dict[Coordinates, Candidate]
    beaten: list[Coordinates]
    infeasible: Infeasible | None = None  # set only on the last report


def plot_criteria(report: Report) -> tuple[Criterion, ...]:
    """Return the first three criteria that apply, or none if the design cannot be optimised.

    They are usually cost, speed and depth, with armour in place of a depth that has no rule.
    """
    usable = tuple(criterion for criterion in Criterion if not unavailable_reason(report, criterion))
    return usable[:3] if len(usable) >= 3 else ()


def trade_offs(design: Design, catalog: Catalog, limits: Limits) -> Iterator[Progress]:
    """Yield the trade-offs as they are found. Stop iterating to cancel. Raise AnalysisError as `optimise` does."""
    report = evaluate(design, catalog)
    shown = plot_criteria(report) or tuple(Criterion)
    search = search_around(report, [*shown, *limits])
    front = _ParetoFront(shown[2])
    told: set[Coordinates] = set()
    for done in search.explore(limits, shown[2], front):
        found = {spot: best for spot, best in front.unbeaten.items() if spot not in told}
        beaten, told = list(told - front.unbeaten.keys()), set(front.unbeaten)
        yield Progress(done, found, beaten)
    yield Progress(1, {}, [], None if told else explain_infeasible(report, search, limits))


class _ParetoFront:
    def __init__(self, third: Criterion) -> None:
        self.third = third
        self.unbeaten: dict[Coordinates, Candidate] = {}

    def offer(self, found: Candidate) -> Real:
        """Keep a design unless it is beaten. Return the best third score to be had as cheaply and as fast."""
        cost, speed, third = (found.scores[criterion] for criterion in (Criterion.COST, Criterion.SPEED, self.third))
        rivals = [z for x, y, z in self.unbeaten if x <= cost and z >= third and y >= speed]
        if rivals:
            return max(rivals)
        for spot in [(x, y, z) for x, y, z in self.unbeaten if x >= cost and z <= third and y <= speed]:
            del self.unbeaten[spot]
        self.unbeaten[cost, speed, third] = found
        return third
