"""Anarea: swimmers."""

from collections.abc import Sequence

from catalog.parts import Part
from workbench.games.anarea.options import RangedOptions, SwimmerOptions
from workbench.games.anarea.sheet import breathes_water, sheet_blocks
from workbench.games.anarea.stats import add_attacks, add_movement, armour_lines
from workbench.model.bill import plain_line
from workbench.model.blocks import Block
from workbench.model.craft import Craft
from workbench.model.options import Options
from workbench.model.problems import Cause
from workbench.model.report import DrawingHints, Report
from workbench.model.rules import Rules


class Swimmer(Rules):
    options = SwimmerOptions
    headline = ("top_speed", "travel_speed", "sink_rate", "attack")
    categories = ("melee", "ranged")
    sheet_stats = ("top_speed", "travel_speed", "sink_rate", "attack", "weight")

    def evaluate(self, craft: Craft, report: Report) -> None:
        # Only armour sinks a swimmer: the weight of anything else is in the encumbrance.
        report.bill += [*armour_lines(craft), *(plain_line(fitted) for fitted in craft.parts)]
        add_movement(craft, report)
        add_attacks(craft, report)
        report.add_no_rule("cost", "depth_limit", "drag")
        armoured, metal = SwimmerOptions.of(craft).armour_weight > 0, craft.rows["armour_metal"]
        if armoured and metal.has("rusts"):
            report.warn("rusts", f"{metal.label} armour soon rusts under water", Cause("option", "armour_metal"))
        if not breathes_water(craft):
            message = "Without Water Breathing the swimmer cannot breathe, talk or cast spells"
            report.warn("no_water_breathing", message, Cause("option", "water_breathing"))
        report.drawing_hints = DrawingHints(built_in=("armour",) if armoured else (), variant=craft.frame.text("look"))

    def sheet(self, report: Report) -> Sequence[Block]:
        return sheet_blocks(report)

    def part_options(self, part: Part) -> type[Options]:
        return RangedOptions if "range_divisor" in part.figures else Options


RULES = {"swimmer": Swimmer()}
