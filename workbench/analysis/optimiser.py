"""The best hull, plant and armour around a payload. All that goes in and comes out can be pickled."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from catalog.catalog import Catalog
from catalog.display import Text, joined, say
from catalog.units import Exact, Measure
from workbench.analysis.search import Candidate, Limits, Search
from workbench.analysis.search_space import AidError, Figure, choices_of
from workbench.model.design import Design
from workbench.model.evaluate import evaluate
from workbench.model.report import Report

_MOST_FAULTS = 10
# When limits must give way together, the earlier ones are held the longer.
_FIRMEST_FIRST = (Figure.DEPTH, Figure.SPEED, Figure.ARMOUR, Figure.COST)


class Goal(StrEnum):
    CHEAPEST = "cheapest"
    FASTEST = "fastest"
    DEEPEST = "deepest"
    TOUGHEST = "toughest"

    @property
    def figure(self) -> Figure:
        return dict(zip(Goal, Figure, strict=True))[self]


class NothingFits(NamedTuple):
    """Any one of `remedies`, laid over the limits, lets a design fit. With none, the payload is at fault."""

    reason: Text
    remedies: tuple[Limits, ...] = ()


def why_not(report: Report, figure: Figure) -> str | None:
    """Why a figure can be neither the goal nor a limit for this design, or None if it can."""
    if choices := choices_of(report):
        return choices.lacks(report, figure)
    craft = report.craft
    return f"{craft.pack.name} has no rules for choosing the hull, plant or armour of the {craft.frame.label}"


def unit_of(report: Report, figure: Figure) -> str:
    """The native unit of a figure that applies, in which its limit is given."""
    return "points" if figure is Figure.ARMOUR else report.stats[figure].unit


def no_worse_than(report: Report) -> Limits:
    """The limits that keep a design's speed, depth and armour, within its budget."""
    if not (choices := choices_of(report)):
        return {}
    floors = (each for each in Figure if each is not Figure.COST and not why_not(report, each))
    limits: dict[Figure, Exact] = {each: value for each in floors if (value := choices.read(report, each))}
    budget = report.stats["cost"].limit
    return limits if budget is None else limits | {Figure.COST: budget}


def with_present_armour(report: Report, goal: Goal, limits: Limits) -> dict[Figure, Exact]:
    """A bare hull is legal and cheap, but cannot dive. So armour stays, unless something else decides it."""
    armour = no_worse_than(report).get(Figure.ARMOUR)
    decided = {goal.figure, *limits} & {Figure.DEPTH, Figure.ARMOUR}
    return {**limits} if decided or not armour else {**limits, Figure.ARMOUR: armour}


def require(report: Report, figures: Iterable[Figure]) -> None:
    for figure in figures:
        if reason := why_not(report, figure):
            raise AidError(reason)


def search_around(report: Report, figures: Iterable[Figure]) -> Search:
    require(report, [Figure.COST, *figures])
    choices = choices_of(report)
    assert choices
    return Search(report, choices)


def optimise(design: Design, catalog: Catalog, goal: Goal, limits: Limits) -> Candidate | NothingFits:
    """Raises AidError if the game or the frame has no rule for the goal or for a limit."""
    report = evaluate(design, catalog)
    search = search_around(report, [goal.figure, *limits])
    return search.best(goal.figure, limits) or nothing_fits(report, search, limits)


def nothing_fits(report: Report, search: Search, limits: Limits) -> NothingFits:
    if not search.anything_fits({}):
        return NothingFits(_never_legal(search))
    remedies = _single_remedies(search, limits) or [_joint_remedy(search, limits)]

    def told(figure: Figure, value: Exact) -> Text:
        unit = unit_of(report, figure)
        change = "raise the maximum {}" if figure is Figure.COST else "lower the minimum {}"
        return say(change + " from {} to {}", figure.label, Measure(limits[figure], unit), _safe(value, unit))

    ways = [joined([told(*change) for change in remedy.items()], " and ") for remedy in remedies]
    reason = say("No legal design meets the limits. To get one, {}.", joined(ways, ", or "))
    return NothingFits(reason, tuple(remedies))


def _safe(value: Exact, unit: str) -> Measure:
    """Rounded down to what is shown, so that a limit typed from the message is met. Costs are whole."""
    return Measure(Fraction(value * 100 // 1, 100), unit)


def _single_remedies(search: Search, limits: Limits) -> list[Limits]:
    remedies: list[Limits] = []
    for figure in limits:
        others = {other: limit for other, limit in limits.items() if other is not figure}
        if found := search.best(figure, others):
            remedies.append({figure: found.figures[figure]})
    return remedies


def _joint_remedy(search: Search, limits: Limits) -> Limits:
    held: dict[Figure, Exact] = {}
    for figure in sorted(limits, key=_FIRMEST_FIRST.index):
        if search.anything_fits(held | {figure: limits[figure]}):
            held[figure] = limits[figure]
        elif found := search.best(figure, held):
            held[figure] = found.figures[figure]
    return {figure: value for figure, value in held.items() if value != limits[figure]}


def _never_legal(search: Search) -> Text:
    faults = [problem.message for problem in search.faults()]
    if not faults:
        return "There is nothing to build with: every frame or plant is barred, or has a blank figure."
    more = f"; and {len(faults) - _MOST_FAULTS:,} more" if faults[_MOST_FAULTS:] else ""
    return say(
        "No design with this payload is legal, whatever the limits. The nearest still has: {}{}",
        joined(faults[:_MOST_FAULTS], "; "),
        more,
    )
