"""Anarea has swimmers."""

from collections.abc import Mapping, Sequence
from functools import partial

from catalog.display import phrase
from catalog.parts import Part
from catalog.units import Measure
from workbench.games.anarea.options import OTHER_SCORES, RangedOptions, SwimmerOptions
from workbench.games.anarea.sheet import breathes_water, sheet_blocks
from workbench.games.anarea.stats import add_attacks, add_movement, armour_lines
from workbench.model.bill import plain_line
from workbench.model.blocks import Block
from workbench.model.craft import CatalogCell, Craft
from workbench.model.options import Options
from workbench.model.problems import Cause, Remedy
from workbench.model.remedies import set_option
from workbench.model.report import DrawingHints, Report
from workbench.model.rules import Rules


class Swimmer(Rules):
    options = SwimmerOptions
    headline = ("top_speed", "travel_speed", "sink_rate", "attack")
    categories = ("melee", "ranged")
    sheet_stats = ("top_speed", "travel_speed", "sink_rate", "attack", "weight")
    skills = ("attack", *OTHER_SCORES)

    def evaluate(self, craft: Craft, report: Report) -> None:
        # Only armour sinks a swimmer: the weight of anything else is in the encumbrance.
        report.bill += [*armour_lines(craft), *(plain_line(fitted) for fitted in craft.parts)]
        add_movement(craft, report)
        add_attacks(craft, report)
        report.add_no_rule("cost", "depth_limit", "drag")
        armoured, metal = SwimmerOptions.of(craft).armour_weight > 0, craft.rows["armour_metal"]
        if armoured and metal.has("rusts"):
            report.warn("rusts", f"{metal.label} armour soon rusts under water", Cause("option", "armour_metal"))
            report.offer(partial(_use_rustless_metal, craft))
        if not breathes_water(craft):
            message = "Without Water Breathing the swimmer cannot breathe, talk or cast spells"
            report.warn("no_water_breathing", message, Cause("option", "water_breathing"))
            report.offer(partial(set_option, craft, "water_breathing", True, "Give the swimmer Water Breathing"))
        report.drawing_hints = DrawingHints(built_in=("armour",) if armoured else (), variant=craft.frame.text("look"))

    def sheet(self, report: Report) -> Sequence[Block]:
        return sheet_blocks(report)

    def part_options(self, part: Part) -> type[Options]:
        return RangedOptions if "range_divisor" in part.figures else Options

    def catalog_cells(self, craft: Craft, part: Part) -> Mapping[str, CatalogCell]:
        """The article prints no damage, so a weapon is chosen by its penalty and its range."""
        if part.has("ineffective"):
            return {"Penalty": CatalogCell(100, "ineffective")}
        cells = {}
        if (penalty := part.figure("attack_penalty")) is not None:
            cells["Penalty"] = CatalogCell(penalty, Measure(-penalty, "%"))
        if divisor := part.figure("range_divisor"):
            cells["Range"] = CatalogCell(1 / divisor, phrase("÷ {}", divisor))
        return cells


def _use_rustless_metal(craft: Craft) -> Remedy | None:
    metal = next((row for row in craft.pack.rows("metal") if not row.has("rusts")), None)
    return set_option(craft, "armour_metal", metal.id, f"Make it of {metal.label.lower()}") if metal else None


RULES = {"swimmer": Swimmer()}
