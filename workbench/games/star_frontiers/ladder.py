"""The sheet's ladder of risk by depth, and its table of the bends."""

from catalog.display import Text, join_text, phrase
from catalog.units import Measure, Real
from workbench.games.star_frontiers.depth import hazard, steps_below
from workbench.games.star_frontiers.options import SuitOptions, dive_of
from workbench.games.star_frontiers.plan import ascent_turns, bends_table, chamber_minutes, pressure_depth
from workbench.model.blocks import Cell, Table, Titled
from workbench.model.craft import Craft
from workbench.model.report import Report

_SUIT_STEPS, _SUB_STEPS = 7, 10  # a suit's go far enough for pressure to reach a Dralasite


def _rungs(report: Report, most_steps: int) -> list[tuple[Cell, int, Real]]:
    """The limit, each step below it and the planned depth, as a label, steps and a depth."""
    craft, limit = report.craft, report.value("depth_limit")
    if limit is None:
        return []
    planned, size = dive_of(craft).depth, craft.constant("depth_step").value
    rungs: list[tuple[Cell, int, Real]] = []
    for depth in sorted({*(limit + steps * size for steps in range(most_steps + 1)), planned or limit}):
        label = phrase("to {}", Measure(depth, "m"))
        cell = Titled(phrase("{} (plan)", label), "") if depth == planned > 0 else label
        rungs.append((cell, steps_below(craft, limit, depth), depth))
    return rungs


def sub_ladder(report: Report) -> Table:
    leak = hazard(report.craft, "leak")
    return Table(
        "Risk by depth",
        ["Depth", phrase("Leak, each {}", leak.period.measure)],
        [[label, Measure(leak.chance(steps), "%")] for label, steps, _ in _rungs(report, _SUB_STEPS)],
        "A leak fills the submarine in 10 minutes. A Technician can mend it, at the surface.",
    )


def suit_ladder(report: Report) -> Table:
    craft, race = report.craft, report.craft.rows["race"]
    malfunction, narcosis = hazard(craft, "malfunction"), hazard(craft, "narcosis")
    hurts_below = pressure_depth(craft, report.value("depth_limit") or 0)
    safe, a_step = craft.constant("safe_ascent"), craft.constant("pressure_step").value
    rate = SuitOptions.of(craft).ascent_rate or safe.value
    rows: list[list[Cell]] = [
        [
            label,
            Measure(malfunction.chance(steps), "%"),
            "immune" if race.has("no-narcosis") else Measure(narcosis.chance(steps), "%"),
            Measure(steps_below(craft, hurts_below, depth) * a_step, "points"),
            Measure(ascent_turns(depth, rate) or 0, "turns"),
            "none" if race.has("no-bends") else Measure(chamber_minutes(craft, depth), "minutes"),
        ]
        for label, steps, depth in _rungs(report, _SUIT_STEPS)
    ]
    headings: list[Text] = [
        "Depth",
        phrase("Malfunction, each {}", malfunction.period.measure),
        phrase("Narcosis, each {}", narcosis.period.measure),
        "Pressure, each minute",
        phrase("Ascent at {}", Measure(rate, "m a turn")),
        "Chamber",
    ]
    rise = craft.constant("malfunction_rise").measure
    caption: list[Text] = [
        phrase("Add {} to malfunction for each earlier check. Gear may fail as the suit does.", rise)
    ]
    if not race.has("no-narcosis"):
        caption.append("Narcosis brings 5 minutes of hallucinations, which a Logic check disbelieves.")
    return Table("Risk by depth", headings, rows, join_text(caption, " "), wide=True)


def bends(craft: Craft) -> Table:
    rows = [] if craft.rows["race"].has("no-bends") else bends_table(craft)
    rates: list[Text] = [Measure(row.amount("ascent_rate"), "m a turn") for row in rows]
    rates[-1:] = [phrase("{} or more", rate) for rate in rates[-1:]]
    caption = phrase(
        "From deeper than {}. The bends do 1 point a turn, up to 40. Death takes 10 minutes, and a tenth of "
        "the remaining Stamina in each. A chamber, or a freeze field out of the water, stops both. Below {}, "
        "missing the chamber brings the bends within 1d5 hours.",
        craft.constant("bends_depth").measure,
        craft.constant("chamber_depth").measure,
    )
    measure = craft.pack.measure
    table = [[rate, measure(row, "bends"), measure(row, "death")] for rate, row in zip(rates, rows, strict=True)]
    return Table("The bends", ["Ascent", "Bends", "Death"], table, caption)
