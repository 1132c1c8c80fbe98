"""The optimiser finds the best hull, plant and armour around a payload. Its inputs and results can be pickled."""

from collections.abc import Iterable
from decimal import ROUND_CEILING, ROUND_FLOOR, Context
from enum import StrEnum
from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

from catalog.catalog import Catalog
from catalog.display import Text, join_text, phrase
from catalog.units import Measure, Real
from workbench.analysis.search_space import AnalysisError, Candidate, Criterion, Limits, Search, search_space_of
from workbench.model.design import Design
from workbench.model.evaluate import evaluate
from workbench.model.report import Report
from workbench.model.stats import Stat

_MOST_FAULTS = 10
# When several limits must be relaxed together, those earlier in this list are kept longer.
_FIRMEST_FIRST = (Criterion.DEPTH, Criterion.SPEED, Criterion.RANGE, Criterion.ARMOUR, Criterion.POINTS, Criterion.COST)


class Goal(StrEnum):
    CHEAPEST = "cheapest"
    FASTEST = "fastest"
    DEEPEST = "deepest"
    TOUGHEST = "toughest"

    @property
    def criterion(self) -> Criterion:
        return dict(zip(Goal, Criterion, strict=False))[self]


class Infeasible(NamedTuple):
    """No design meets the limits. Any one of `remedies`, laid over them, lets a design fit.

    If there are no remedies, the payload is at fault.
    """

    reason: Text
    remedies: tuple[Limits, ...] = ()


def unavailable_reason(report: Report, criterion: Criterion) -> str | None:
    """Say why a criterion can be neither the goal nor a limit for this design, or return None if it can."""
    craft, space = report.craft, search_space_of(report)
    if not space:
        return f"{craft.pack.name} has no rules for choosing the hull, plant or armour of the {craft.frame.label}"
    if reason := space.lacks(report, criterion):
        return reason
    known = criterion in space.criteria
    return None if known else f"The optimiser cannot judge the {craft.frame.label} by {criterion.name.lower()}"


def _stat(report: Report, criterion: Criterion) -> Stat | None:
    space = search_space_of(report)
    return report.stats.get(space.criteria[criterion]) if space else None


def unit_of(report: Report, criterion: Criterion) -> str:
    """Return the native unit of a criterion that applies, in which its limit is given."""
    return stat.unit if (stat := _stat(report, criterion)) else "points"


def label_of(report: Report, criterion: Criterion) -> str:
    """Return what a criterion is called in the middle of a sentence."""
    stat = _stat(report, criterion)
    if not stat or (stat.key == criterion.value and criterion is not Criterion.POINTS):
        return criterion.name.lower()
    return stat.label if criterion is Criterion.POINTS else stat.label.lower()


def no_worse_than(report: Report) -> Limits:
    """Return the limits that keep a design's speed, depth and armour, within its budget."""
    if not (space := search_space_of(report)):
        return {}
    floors = (each for each in space.kept if not unavailable_reason(report, each))
    limits: dict[Criterion, Real] = {each: value for each in floors if (value := space.read(report, each))}
    budget = report.stats["cost"].limit
    return limits if budget is None else limits | {Criterion.COST: budget}


def with_present_armour(report: Report, goal: Goal, limits: Limits) -> dict[Criterion, Real]:
    """Add the present armour to the limits, unless the goal or a limit concerns depth or armour.

    Otherwise a bare hull would win, since it is legal and cheap, though it cannot dive.
    """
    space = search_space_of(report)
    armour = space and not unavailable_reason(report, Criterion.ARMOUR) and space.read(report, Criterion.ARMOUR)
    decided = {goal.criterion, *limits} & {Criterion.DEPTH, Criterion.ARMOUR}
    return {**limits} if decided or not armour else {**limits, Criterion.ARMOUR: armour}


def require(report: Report, criteria: Iterable[Criterion]) -> None:
    for criterion in criteria:
        if reason := unavailable_reason(report, criterion):
            raise AnalysisError(reason)


def search_around(report: Report, criteria: Iterable[Criterion]) -> Search:
    require(report, [Criterion.COST, *criteria])
    space = search_space_of(report)
    assert space
    return space.search(report)


def optimise(design: Design, catalog: Catalog, goal: Goal, limits: Limits) -> Candidate | Infeasible:
    """Find the best design, or say why none fits. Raise AnalysisError if the goal or a limit has no rule."""
    report = evaluate(design, catalog)
    search = search_around(report, [goal.criterion, *limits])
    return search.best(goal.criterion, limits) or explain_infeasible(report, search, limits)


def explain_infeasible(report: Report, search: Search, limits: Limits) -> Infeasible:
    if not search.anything_fits({}):
        return Infeasible(_never_legal(search))
    remedies = _single_remedies(search, limits) or [_joint_remedy(search, limits)]

    def told(criterion: Criterion, value: Real) -> Text:
        unit = unit_of(report, criterion)
        change = "raise the maximum {}" if criterion.is_price else "lower the minimum {}"
        return phrase(
            change + " from {} to {}",
            label_of(report, criterion),
            Measure(limits[criterion], unit),
            _safe(value, unit, up=criterion.is_price),
        )

    ways = [join_text([told(*change) for change in remedy.items()], " and ") for remedy in remedies]
    reason = phrase("No legal design meets the limits. To get one, {}.", join_text(ways, ", or "))
    return Infeasible(reason, tuple(remedies))


def _safe(value: Real, unit: str, *, up: bool) -> Measure:
    """Round to what is shown, in the direction that lets a limit typed from the message be met."""
    if isinstance(value, float) and value > 0:
        return Measure(
            Fraction(Context(3, ROUND_CEILING if up else ROUND_FLOOR).create_decimal_from_float(value)), unit
        )
    return Measure(Fraction((ceil if up else floor)(value * 100), 100), unit)


def _single_remedies(search: Search, limits: Limits) -> list[Limits]:
    remedies: list[Limits] = []
    for criterion in limits:
        others = {other: limit for other, limit in limits.items() if other is not criterion}
        if found := search.best(criterion, others):
            remedies.append({criterion: found.scores[criterion]})
    return remedies


def _joint_remedy(search: Search, limits: Limits) -> Limits:
    held: dict[Criterion, Real] = {}
    for criterion in sorted(limits, key=_FIRMEST_FIRST.index):
        if search.anything_fits(held | {criterion: limits[criterion]}):
            held[criterion] = limits[criterion]
        elif found := search.best(criterion, held):
            held[criterion] = found.scores[criterion]
    return {criterion: value for criterion, value in held.items() if value != limits[criterion]}


def _never_legal(search: Search) -> Text:
    faults = [problem.message for problem in search.faults()]
    if not faults:
        return "There is nothing to build with: every frame or plant is barred, or has a blank figure."
    more = f"; and {len(faults) - _MOST_FAULTS:,} more" if faults[_MOST_FAULTS:] else ""
    return phrase(
        "No design with this payload is legal, whatever the limits. The nearest still has: {}{}",
        join_text(faults[:_MOST_FAULTS], "; "),
        more,
    )
