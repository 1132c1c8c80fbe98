"""The sheet's depth track is a ladder of the risks at each depth. The table of the bends is here too."""

from collections.abc import Callable
from math import ceil

from catalog.display import Text, join_text, phrase
from catalog.units import Measure, Real
from workbench.games.star_frontiers.depth import hazard, steps_below
from workbench.games.star_frontiers.options import SuitOptions, dive_of
from workbench.games.star_frontiers.plan import ascent_turns, bends_table, chamber_minutes, pressure_depth
from workbench.model.blocks import Blank, Table, Track, TrackRow, depth_track, round_step
from workbench.model.craft import Craft
from workbench.model.report import Report

_SUIT_STEPS, _SUB_STEPS = 7, 10  # A suit's go far enough for pressure to reach a Dralasite.
_MOST_STEPS = 30  # Every check is certain to fail long before this.
_SAFE_STEPS = 6


def _depths(craft: Craft, limit: Real, least_steps: int) -> list[Real]:
    """Return round depths down to the limit, and then every step below it as far as the planned depth."""
    planned, size = dive_of(craft).depth, craft.constant("depth_step").value
    steps = min(max(least_steps, steps_below(craft, limit, planned)), _MOST_STEPS)
    safe = range(0, ceil(limit), round_step(limit, _SAFE_STEPS))
    return sorted({*safe, *(limit + step * size for step in range(steps + 1)), planned})


def _ladder(report: Report, least_steps: int, rows: dict[Text, Callable[[Real], Text]], caption: Text) -> Track:
    limit = report.value("depth_limit")
    if limit is None:
        return depth_track(None, caption=caption)
    depths = _depths(report.craft, limit, least_steps)
    boxes = TrackRow("Depth to", [*(Measure(depth, "m") for depth in depths), Blank("now")])
    beneath = [TrackRow(label, list(map(value_at, depths))) for label, value_at in rows.items()]
    return Track("Risk by depth", [boxes, *beneath], caption, range(depths.index(limit) + 1, len(depths)), wide=True)


def _hazard_row(report: Report, name: str) -> dict[Text, Callable[[Real], Text]]:
    craft, limit, danger = report.craft, report.value("depth_limit") or 0, hazard(report.craft, name)
    label = phrase("{} each {} min", name.capitalize(), danger.period.value)
    return {label: lambda depth: Measure(danger.chance(steps_below(craft, limit, depth)), "%")}


def sub_ladder(report: Report) -> Track:
    caption = "A leak fills the submarine in 10 minutes. A Technician can mend it, at the surface."
    return _ladder(report, _SUB_STEPS, _hazard_row(report, "leak"), caption)


def suit_ladder(report: Report) -> Track:
    craft, race = report.craft, report.craft.rows["race"]
    hurts_below = pressure_depth(craft, report.value("depth_limit") or 0)
    a_step, rise = craft.constant("pressure_step").value, craft.constant("malfunction_rise").measure
    rate = SuitOptions.of(craft).ascent_rate or craft.constant("safe_ascent").value
    rows = _hazard_row(report, "malfunction")
    caption: list[Text] = [
        phrase("Add {} to malfunction for each earlier check. Gear may fail as the suit does.", rise)
    ]
    if not race.has("no-narcosis"):
        rows |= _hazard_row(report, "narcosis")
        caption.append("Narcosis brings 5 minutes of hallucinations, which a Logic check disbelieves.")
    rows["Pressure each minute"] = lambda depth: Measure(steps_below(craft, hurts_below, depth) * a_step, "points")
    rows[phrase("Ascent at {}", Measure(rate, "m a turn"))] = lambda depth: Measure(
        ascent_turns(depth, rate) or 0, "turns"
    )
    if not race.has("no-bends"):
        rows["Chamber"] = lambda depth: Measure(chamber_minutes(craft, depth), "minutes")
    return _ladder(report, _SUIT_STEPS, rows, join_text(caption, " "))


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
