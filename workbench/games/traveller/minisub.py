"""The figures of the adventure's minisub are mostly for the referee to fill in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from catalog.display import Display, phrase
from catalog.parts import Part
from catalog.units import Real
from workbench.games.traveller import combat
from workbench.games.traveller.bill import torpedo_bay
from workbench.games.traveller.checks import check_torpedoes
from workbench.games.traveller.crewed import Crewed
from workbench.games.traveller.options import CrewOptions
from workbench.games.traveller.sheet import FLOODED, crew_lines, equipment_table
from workbench.games.traveller.tables import rest_on_table
from workbench.games.traveller.weapons import hit_chance_stat, torpedo_damage_stat
from workbench.model.bill import BillLine, plain_line
from workbench.model.blocks import Block, Table, depth_track, two_columns
from workbench.model.craft import Craft
from workbench.model.options import Number, Options
from workbench.model.problems import Cause
from workbench.model.report import Callout, DrawingHints, Report
from workbench.model.stats import Bound, Explanation, Missing, Stat, Step, measure_or_blank

_HELP = "The adventure does not print it. Fill in your own."
_CREW_LINES = 4  # The adventure does not say how many it holds.


class _FilledIn(Options):
    price: Annotated[Real | None, Number("Cr", step=1000)] = Field(None, description=_HELP)
    speed: Annotated[Real | None, Number("km/h", step=5)] = Field(None, description=_HELP)
    depth: Annotated[Real | None, Number("m", step=10)] = Field(
        None, description="The adventure gives only a depth that is near the limit. Fill in your own."
    )


class MinisubOptions(CrewOptions, _FilledIn):
    pass


class Minisub(Crewed):
    options = MinisubOptions
    bill = ("cost",)
    headline = ("depth_limit", "hit_chance")  # The adventure prints no price and no speed.
    sheet_stats = ("top_speed", "depth_limit", "hit_chance", "cost")
    categories = ("weapon", "sensor", "communication", "computer", "equipment")

    def evaluate(self, craft: Craft, report: Report) -> None:
        frame, options = craft.frame, MinisubOptions.of(craft)
        rest_on_table(craft, "location")
        price = frame.figure("cost") if options.price is None else options.price
        detail = "" if options.price is None else "The referee's price"
        report.bill.append(BillLine(frame.label, {"cost": price}, [frame], detail, Cause("option", "price")))
        report.bill += [*(plain_line(fitted, "cost") for fitted in craft.parts), *torpedo_bay(craft)]
        cost = report.add_total("cost", "Cost")
        if price is None:
            cost.value, cost.bound, cost.missing = None, None, Missing.NOT_PRINTED
            cost.amend(lambda plain: plain._replace(formula="Fill in the sub's price to total these lines."))
        report.add(_filled_in(craft, "top_speed", "Top speed", options.speed, "km/h"))
        report.add(_depth_limit(craft))
        report.add(hit_chance_stat(craft))
        if craft.of("weapon"):
            report.add(torpedo_damage_stat(craft))
        report.add_no_rule("drag")
        check_torpedoes(craft, report)
        report.drawing_hints = DrawingHints(callouts=tuple(map(_callout, craft.pack.rows("location"))))

    def sheet(self, report: Report) -> Sequence[Block]:
        craft = report.craft
        left: list[Block] = [Table("Craft", [], [FLOODED]), combat.repair_table(craft)]
        return [
            replace(depth_track(report.stats["depth_limit"].measure), wide=True),
            crew_lines(craft, _CREW_LINES),
            combat.hit_table(craft),
            *two_columns(left, [combat.to_hit_table(craft)]),
            combat.torpedo_table(craft),
            equipment_table(craft),
        ]


def _callout(location: Part) -> Callout:
    rolls = dict.fromkeys(location.figures[key] for key in ("low_roll", "high_roll") if key in location.figures)
    return Callout(location.text("look"), location.label, "–".join(map(Display().number, rolls)) or "?")


def _filled_in(craft: Craft, key: str, label: str, value: Real | None, unit: str) -> Stat:
    def explain() -> Explanation:
        steps = [Step("The referee's figure", "blank" if value is None else measure_or_blank(value, unit))]
        return Explanation("The adventure does not print this, so the referee fills it in.", steps, "", [craft.frame])

    return Stat(key, label, value, unit, explain, Missing.NOT_PRINTED)


def _depth_limit(craft: Craft) -> Stat:
    stat = _filled_in(craft, "depth_limit", "Depth limit", MinisubOptions.of(craft).depth, "m")
    known = craft.frame.figure("rated_depth")
    if stat.value is None and known is not None:
        formula = phrase("The adventure takes it to {}, and calls that near its limit.", measure_or_blank(known, "m"))
        stat.value, stat.bound = known, Bound.AT_LEAST
        stat.explain = lambda: Explanation(formula, sources=[craft.frame])
    return stat
