"""A game's search space tells the optimiser which choices there are, and which of them are monotone."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import Any, ClassVar, NamedTuple, Protocol, TypeAlias, TypeVar

from catalog.display import Display, Text
from catalog.parts import Part
from catalog.units import Real
from workbench.model.design import Design
from workbench.model.edits import replaced
from workbench.model.plugins import load_game_hook
from workbench.model.problems import Problem
from workbench.model.report import Report

T = TypeVar("T")
Point: TypeAlias = tuple[int, ...]  # a position on each of a subspace's axes


class AnalysisError(ValueError):
    """An analysis cannot do what was asked. Show its `reason` in the reader's units."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return Display()(self.reason)


class Criterion(StrEnum):
    """Designs are compared on these criteria. Each is the key of a stat, but armour means the weakest face's."""

    COST = "cost"
    SPEED = "top_speed"
    DEPTH = "depth_limit"
    ARMOUR = "armour"
    RANGE = "range"
    POINTS = "points"  # a game's own measure of fighting worth

    @property
    def is_price(self) -> bool:
        """Return whether less is better. A price's limit is a maximum, and any other limit is a minimum."""
        return self in (Criterion.COST, Criterion.POINTS)


class Axis:
    """An axis is a monotone choice, with positions from 0 to `top`.

    The criteria that it `raises` never fall as the position rises, and no other axis changes them. Subspaces may share
    an axis if they agree on those criteria. `sample` returns a report that has them for a position.
    """

    def __init__(self, raises: tuple[Criterion, ...], top: int, sample: Callable[[int], Report]) -> None:
        self.raises, self.top, self.sample = raises, top, cache(sample)


class Subspace(NamedTuple):
    """A subspace holds the designs that differ only in monotone choices.

    `at` returns the cheapest design at a point, or an illegal one if none is legal. Going up an axis never makes a
    design cheaper, never makes it legal, and improves only the criteria that the axis raises.
    """

    axes: tuple[Axis, ...]
    at: Callable[[Point], Report]


# Each limit is in the game's native units. It is a maximum for a price, and a minimum for anything else.
Limits: TypeAlias = Mapping[Criterion, Real]


class Candidate(NamedTuple):
    """A candidate is a legal design, with its scores in the game's native units."""

    design: Design
    scores: Mapping[Criterion, Real]
    details: Mapping[str, Text]  # the other columns of a list of results

    def meets(self, limits: Limits) -> bool:
        return all(
            self.scores[criterion] <= limit if criterion.is_price else self.scores[criterion] >= limit
            for criterion, limit in limits.items()
        )


class Front(Protocol):
    def offer(self, found: Candidate) -> Real:
        """Put a design on the plot. Return the best third criterion that can be had as cheaply and as fast."""


class Search(ABC):
    """A search answers questions about the designs that can be built around one payload."""

    @abstractmethod
    def best(self, criterion: Criterion, limits: Limits) -> Candidate | None:
        """Return the design with the least of a price, or the most of anything else. Ties go to the cheaper."""

    def anything_fits(self, limits: Limits) -> bool:
        return bool(self.best(Criterion.COST, limits))

    @abstractmethod
    def faults(self) -> list[Problem]:
        """Return the errors of the design that comes nearest to being legal."""

    @abstractmethod
    def explore(self, limits: Limits, third: Criterion, front: Front) -> Iterator[float]:
        """Offer the designs that trade cost, speed and a third criterion off, yielding the share that is done."""


class SearchSpace(ABC):
    """A game's `optimising` module has `SEARCH_SPACES`, which maps the name of a frame's rules to a search space."""

    # This maps each criterion that applies to the key of its stat. The first three are plotted.
    criteria: ClassVar[Mapping[Criterion, str]] = {
        each: each.value for each in (Criterion.COST, Criterion.SPEED, Criterion.DEPTH, Criterion.ARMOUR)
    }

    # The window's limits start from the design's own scores on these.
    kept: ClassVar[tuple[Criterion, ...]] = tuple(each for each in Criterion if not each.is_price)

    @abstractmethod
    def search(self, report: Report) -> Search: ...

    def candidate(self, report: Report, custom_parts: tuple[dict[str, Any], ...]) -> Candidate:
        """Score a legal design from a VariantEvaluator, and give it back the rows that the evaluator took off."""
        scores = {criterion: self.read(report, criterion) for criterion in self.criteria}
        return Candidate(replaced(report.design, custom_parts=custom_parts), scores, self.describe(report))

    def lacks(self, report: Report, criterion: Criterion) -> str | None:
        """Say why designs like this one cannot be compared on a criterion, or return None if they can."""
        return None

    def describe(self, report: Report) -> dict[str, Text]:
        """Return the columns that a list of results has beside the criteria."""
        return {stat.label: stat.text for stat in report.headline if stat.key not in self.criteria.values()}

    def faces(self, report: Report) -> tuple[str, ...]:
        """Return the faces that this craft really has, which may be fewer than its rules list."""
        return report.craft.rules.faces

    def read(self, report: Report, criterion: Criterion) -> Real:
        if criterion is Criterion.ARMOUR and (faces := self.faces(report)):
            return min(report.craft.armour[face] for face in faces)
        return report.value(self.criteria[criterion]) or 0


def search_space_of(report: Report) -> SearchSpace | None:
    spaces: Mapping[str, SearchSpace] = load_game_hook(report.design.game, "optimising", "SEARCH_SPACES") or {}
    return spaces.get(report.craft.frame.text("rules"))


def present_armour(report: Report) -> dict[str, int]:
    """Return the armour on each face that the craft really has."""
    space = search_space_of(report)
    faces = space.faces(report) if space else report.craft.rules.faces
    return {face: report.craft.armour[face] for face in faces if face in report.craft.armour}


def has_error_on_option(report: Report, *options: str) -> bool:
    """Return whether one of these options is the cause of an error."""
    causes = (problem.cause for problem in report.errors if problem.cause)
    return any(cause.kind == "option" and cause.key in options for cause in causes)


def rows_with_figures(rows: Iterable[Part], *columns: str) -> list[Part]:
    """Return the rows that have all these figures. A blank would pass for free or weightless, and always win."""
    return [row for row in rows if all(column in row.figures for column in columns)]


def pareto_front(scored: Iterable[tuple[Sequence[Real], T]]) -> list[T]:
    """Return the items for which no other item scores as low on every count. Of equal items, the first stays."""
    kept: list[tuple[Sequence[Real], T]] = []
    for score, item in sorted(scored, key=lambda pair: tuple(pair[0])):
        if not any(all(a <= b for a, b in zip(other, score, strict=True)) for other, _ in kept):
            kept.append((score, item))
    return [item for _, item in kept]


def bisect_first(holds: Callable[[int], bool], low: int, top: int) -> int:
    """Return the first number from `low` to `top` for which `holds` is true, or else `top + 1`.

    Once true, `holds` must stay true. The search starts with doubling steps, since most answers are near `low`.
    """
    high, stride = low, 1
    while high <= top and not holds(high):
        low, high, stride = high + 1, high + stride, stride * 2
    return bisect_left(range(top + 1), True, low, max(low, min(high, top + 1)), key=holds)
