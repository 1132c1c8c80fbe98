"""Suits and the submarine both have a depth limit, and run risks below it."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import ceil
from typing import NamedTuple

from catalog.display import phrase
from catalog.measures import write_measure
from catalog.parts import ZERO, Constant
from catalog.units import Measure, Real, magnitude, quantity
from workbench.games.star_frontiers.options import PLAN, dive_of
from workbench.model.craft import Craft
from workbench.model.problems import Cause, Remedy
from workbench.model.remedies import set_option
from workbench.model.report import Report
from workbench.model.stats import Explanation, Missing, Stat, Step

# At 10% a check, the least that does not rise, fewer than 1 in 10²² come through this many.
MOST_CHECKS = 500
_LISTED_CHECKS = 12


def add_depth_limit(craft: Craft, report: Report, *, by_gravity: bool) -> Stat:
    frame, rate, gravity = craft.frame, craft.constant("gravity_depth"), dive_of(craft).gravity
    rated = limit = frame.figure("rated_depth")
    if rated is not None and by_gravity and gravity != 1:
        limit = max(magnitude(quantity(rated, "m") + rate.measure.quantity * (1 - gravity), "m"), Fraction(0))

    def explain() -> Explanation:
        steps = [Step(frame.label, craft.pack.measure(frame, "rated_depth"), "At gravity 1")]
        if not by_gravity:
            return Explanation("By a ruling, gravity does not move this limit.", steps, sources=[frame])
        formula = phrase("The rated depth + {} × (1 − gravity), and at least 0.", rate.measure)
        return Explanation(formula, [*steps, Step("Gravity", gravity)], sources=[frame, rate])

    aside = phrase("at gravity {}", gravity) if by_gravity and gravity != 1 else ""
    stat = Stat("depth_limit", "Depth limit", limit, "m", explain, Missing.NOT_PRINTED, aside=aside)
    if limit is not None and dive_of(craft).depth > limit:
        over = Measure(dive_of(craft).depth - limit, "m")
        message = phrase("The dive goes {} below the {} depth limit", over, Measure(limit, "m"))
        report.warn("too_deep", message, Cause("option", "depth"))
        report.offer(partial(stay_within, craft, limit))
    return report.add(stat)


def stay_within(craft: Craft, limit: Real) -> Remedy:
    return set_option(craft, "depth", write_measure(limit), phrase("Dive only to {}", Measure(limit, "m")))


def steps_below(craft: Craft, limit: Real, depth: Real) -> int:
    return ceil((depth - limit) / craft.constant("depth_step").value) if depth > limit else 0


def plan_stat(key: str, label: str, value: Real | None, unit: str, explain: Callable[[], Explanation]) -> Stat:
    return Stat(key, label, value, unit, explain, Missing.NOT_PRINTED, group=PLAN)


def depth_steps(craft: Craft, limit: Real | None, name: str = "Depth limit") -> list[Step]:
    if limit is None:
        return [Step(name, "not printed")]
    depth, size = dive_of(craft).depth, craft.constant("depth_step").measure
    return [
        Step("Depth", Measure(depth, "m")),
        Step(name, Measure(limit, "m")),
        Step("Steps", steps_below(craft, limit, depth), phrase("Each {}, or part of it, deeper than that", size)),
        Step("Time", Measure(dive_of(craft).bottom_time, "minutes")),
    ]


class Hazard(NamedTuple):
    """A hazard is checked for, again and again, below the depth limit."""

    a_step: Constant
    period: Constant
    rise: Constant | None

    def chance(self, steps: int, earlier: int = 0) -> Real:
        """Return the chance that one check goes wrong, in percent."""
        rise = self.rise.value if self.rise else ZERO
        return min(self.a_step.value * steps + rise * earlier, Fraction(100)) if steps else 0

    def checks(self, minutes: Real) -> int:
        return ceil(minutes / self.period.value)

    def risk(self, steps: int, checks: int) -> Real:
        """Return the chance that at least one check goes wrong, in percent."""
        if not steps:
            return 0
        if checks > MOST_CHECKS:
            return 100
        safe: Real = 1
        for earlier in range(checks):
            safe *= 100 - self.chance(steps, earlier)
        return 100 - 100 * safe / Fraction(100) ** checks


def hazard(craft: Craft, name: str) -> Hazard:
    rise = craft.pack.constants.get(f"{name}_rise")
    return Hazard(craft.constant(f"{name}_step"), craft.constant(f"{name}_period"), rise)


def add_risk(craft: Craft, report: Report, name: str) -> None:
    danger, limit = hazard(craft, name), report.value("depth_limit")
    steps = 0 if limit is None else steps_below(craft, limit, dive_of(craft).depth)
    checks = danger.checks(dive_of(craft).bottom_time) if steps else 0

    def explain() -> Explanation:
        rise = phrase(", plus {} for each earlier check", danger.rise.measure) if danger.rise else ""
        formula = phrase(
            "Below the depth limit there is a check each {}, at {} a step{}. One failure is enough, so the "
            "risk is 1 − the product of the chances of passing.",
            danger.period.measure,
            danger.a_step.measure,
            rise,
        )
        lines = [*depth_steps(craft, limit), Step("Checks", checks, "A period that is begun counts whole")]
        if danger.rise:
            listed = range(min(checks, _LISTED_CHECKS))
            numbers = [*listed, checks - 1] if checks > _LISTED_CHECKS else list(listed)
            lines += [Step(phrase("Check {}", n + 1), Measure(danger.chance(steps, n), "%")) for n in numbers]
        else:
            lines.append(Step("Each check", Measure(danger.chance(steps), "%")))
        rounding = phrase("Over {} checks are taken as certain", MOST_CHECKS) if checks > MOST_CHECKS else ""
        return Explanation(formula, lines, rounding, [source for source in danger if source])

    risk = None if limit is None else danger.risk(steps, checks)
    report.add(plan_stat(f"{name}_risk", f"{name.capitalize()} risk", risk, "%", explain))


def add_reserve(
    craft: Craft, report: Report, ascent: Real | None, cell: str, unit: str, *, one_of_several: bool = True
) -> None:
    """Add what is left of the first cell to fail, once `ascent` turns have brought the dive to its end."""
    endurance, reserve = report.stats["endurance"], None
    bottom = Measure(dive_of(craft).bottom_time, "minutes")
    if endurance.measure and ascent is not None:
        spent = bottom.quantity + quantity(ascent, "turns")
        reserve = magnitude(endurance.measure.quantity - spent, unit)

    def explain() -> Explanation:
        steps = [Step(cell, endurance.text, "The first cell to run out"), Step("Time at depth", bottom)]
        if ascent:
            steps.append(Step("Ascent", Measure(ascent, "turns").to("minutes")))
        formula = "The cell's life, less the dive. No rule says how long the descent takes."
        return Explanation(formula, steps, sources=endurance.explain().sources)

    stat = report.add(plan_stat("cell_reserve", "Cell left", reserve, unit, explain))
    stat.bound, stat.aside = endurance.bound, cell if reserve is not None and one_of_several else ""
    if ascent is None:
        stat.missing, stat.instead = Missing.NO_RULE, "none"
    if reserve is not None and reserve < 0:
        message = phrase("{}: the cell runs out {} before the dive ends", cell, Measure(-reserve, unit))
        report.warn("cell_runs_out", message, Cause("option", "bottom_time"))
