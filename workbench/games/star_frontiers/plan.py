"""The planner works out what a dive would do to a diver in a gill suit."""

from functools import partial
from math import ceil

from catalog.display import phrase
from catalog.measures import write_measure
from catalog.parts import Part
from catalog.units import Measure, Real, magnitude, quantity
from workbench.games.star_frontiers.depth import add_reserve, add_risk, depth_steps, plan_stat, steps_below
from workbench.games.star_frontiers.options import SuitOptions, dive_of
from workbench.model.craft import Craft
from workbench.model.problems import Cause, Remedy
from workbench.model.remedies import set_option
from workbench.model.report import Report
from workbench.model.stats import Explanation, Missing, Step, step_of


def add_plan(craft: Craft, report: Report, first_cell: str) -> None:
    race = craft.rows["race"]
    add_risk(craft, report, "malfunction")
    if race.has("no-narcosis"):
        _add_immunity(report, race, "narcosis_risk", "Narcosis risk", "%")
    else:
        add_risk(craft, report, "narcosis")
    _add_pressure(craft, report)
    _add_ascent(craft, report)
    if race.has("no-bends"):
        _add_immunity(report, race, "bends_risk", "Bends risk", "%")
        _add_immunity(report, race, "death_risk", "Death by the bends", "%")
        _add_immunity(report, race, "chamber_time", "Chamber time", "minutes")
    else:
        _add_bends(craft, report)
        _add_chamber(craft, report)
    add_reserve(craft, report, report.value("ascent_time"), first_cell, "minutes")


def _add_immunity(report: Report, race: Part, key: str, label: str, unit: str) -> None:
    explanation = Explanation(phrase("A {} is immune.", race.label), sources=[race])
    report.add(plan_stat(key, label, 0, unit, lambda: explanation)).aside = "immune"


def pressure_depth(craft: Craft, limit: Real) -> Real:
    """Return the depth below which pressure hurts."""
    return limit + craft.rows["race"].amount("pressure_margin")


def _add_pressure(craft: Craft, report: Report) -> None:
    options, rate, limit = dive_of(craft), craft.constant("pressure_step"), report.value("depth_limit")
    start = damage = None
    if limit is not None:
        start = pressure_depth(craft, limit)
        damage = steps_below(craft, start, options.depth) * ceil(options.bottom_time) * rate.value

    def explain() -> Explanation:
        return Explanation(
            phrase("{} for each step, each minute.", rate.measure),
            depth_steps(craft, start, "Pressure hurts below"),
            "A minute that is begun counts whole",
            [rate, craft.rows["race"]],
        )

    report.add(plan_stat("pressure_damage", "Pressure damage", damage, "points", explain))


def ascent_turns(depth: Real, rate: Real) -> int | None:
    """Return None if the diver never comes up."""
    if not depth or not rate:
        return None if depth else 0
    return ceil(magnitude(quantity(depth, "m") / quantity(rate, "m a turn"), "turns"))


def _ascent_steps(craft: Craft) -> list[Step]:
    depth, rate = Measure(dive_of(craft).depth, "m"), Measure(SuitOptions.of(craft).ascent_rate, "m a turn")
    return [Step("Depth", depth), Step("Ascent", rate)]


def _add_ascent(craft: Craft, report: Report) -> None:
    def explain() -> Explanation:
        return Explanation("Depth ÷ the rate of ascent.", _ascent_steps(craft), "Rounded up to a whole turn")

    turns = ascent_turns(dive_of(craft).depth, SuitOptions.of(craft).ascent_rate)
    stat = report.add(plan_stat("ascent_time", "Ascent time", turns, "turns", explain))
    if turns is None:
        stat.missing, stat.instead = Missing.NO_RULE, "never"
        report.forbid("With an ascent of 0 the diver never comes up", Cause("option", "ascent_rate"))
        report.offer(partial(_rise_safely, craft))


def _rise_safely(craft: Craft) -> Remedy:
    safe = craft.constant("safe_ascent")
    return set_option(craft, "ascent_rate", write_measure(safe.value), phrase("Rise at {}", safe.measure))


def bends_table(craft: Craft) -> list[Part]:
    rows = [row for row in craft.pack.rows("ascent") if row.figure("ascent_rate") is not None]
    return sorted(rows, key=lambda row: row.amount("ascent_rate"))


def _add_bends(craft: Craft, report: Report) -> None:
    shallow, safe = craft.constant("bends_depth"), craft.constant("safe_ascent")
    rate = ceil(SuitOptions.of(craft).ascent_rate)
    is_risky = dive_of(craft).depth > shallow.value and rate > safe.value
    rows = [row for row in bends_table(craft) if row.amount("ascent_rate") <= rate][-1:] if is_risky else []

    def add(column: str, label: str) -> Real | None:
        def explain() -> Explanation:
            steps = [*_ascent_steps(craft), step_of(safe)]
            steps += [Step(row.label, craft.pack.measure(row, column), row.note) for row in rows]
            formula = phrase("From deeper than {}, a fast ascent is looked up in the table.", shallow.measure)
            return Explanation(formula, steps, "The rate is rounded up", [safe, shallow, *rows])

        risk = rows[0].figure(column) if rows else None if is_risky else 0
        return report.add(plan_stat(f"{column}_risk", label, risk, "%", explain)).value

    bends = add("bends", "Bends risk")
    add("death", "Death by the bends")
    if bends:
        too_fast = Measure(SuitOptions.of(craft).ascent_rate - safe.value, "m a turn")
        message = phrase("The ascent is {} too fast: a {} risk of the bends", too_fast, Measure(bends, "%"))
        report.warn("bends", message, Cause("option", "ascent_rate"))
        report.offer(partial(_rise_safely, craft))


def chamber_minutes(craft: Craft, depth: Real) -> Real:
    return depth if depth > craft.constant("chamber_depth").value else 0


def _add_chamber(craft: Craft, report: Report) -> None:
    depth, shallow = dive_of(craft).depth, craft.constant("chamber_depth")

    def explain() -> Explanation:
        formula = phrase(
            "After a dive below {}, a minute in a decompression chamber for each metre of depth. Without it "
            "the bends come within 1d5 hours. A diver who has the bends needs as long, whatever the depth.",
            shallow.measure,
        )
        return Explanation(formula, [Step("Depth", Measure(depth, "m"))], sources=[shallow])

    report.add(plan_stat("chamber_time", "Chamber time", chamber_minutes(craft, depth), "minutes", explain))
