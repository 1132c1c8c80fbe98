"""A diver is a list of kit, which gives air and armour."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from catalog.display import Text, join_text, phrase
from catalog.parts import Part
from workbench.games.traveller.combat import swimmer_table
from workbench.games.traveller.weapons import catalog_cells
from workbench.model.bill import plain_line
from workbench.model.blocks import (
    Blank,
    Block,
    Boxes,
    Cell,
    CrewMember,
    Table,
    Titled,
    counted,
    crew_table,
    depth_track,
    two_columns,
)
from workbench.model.craft import CatalogCell, Craft
from workbench.model.damage import Attack, mean_damage, mean_roll
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.remedies import fit_trait, keep_one
from workbench.model.report import Report
from workbench.model.rules import Rules
from workbench.model.stats import Bound, Explanation, Stat, Step, measure_or_blank, times


class Diver(Rules):
    bill = ("cost", "weight")
    headline = ("cost", "weight", "air", "armour")
    sheet_stats = ("air", "armour", "weight", "cost")
    categories = ("kit",)

    def evaluate(self, craft: Craft, report: Report) -> None:
        report.bill += [plain_line(fitted, *self.bill) for fitted in craft.parts]
        report.add_total("cost", "Cost")
        report.add_total("weight", "Weight")
        air = report.add(_air(craft))
        report.add(_armour(craft))
        if weapons := dict.fromkeys(each.part for each in craft.parts if "dice" in each.part.figures):
            attacks = [Attack(weapon, None, mean_roll(weapon.figure("dice"))) for weapon in weapons]
            report.add(mean_damage([], attacks, "The adventure prints no chance to hit for a diver."))
        report.add_no_rule("top_speed", "depth_limit", "drag")
        if air.value == 0 and not air.bound:
            report.warn("no_air", "The diver has nothing to breathe under water", Cause("category", "kit"))
            report.offer(partial(fit_trait, craft, "air-supply"))
        if (count := craft.count("suit")) > 1:
            report.forbid(f"A diver may wear one suit, and this one has {count}", craft.having("suit")[-1].cause)
            report.offer(partial(keep_one, craft, craft.having("suit")))

    def replaces(self, new: Part, old: Part) -> bool:
        return new.has("suit") and old.has("suit")

    def catalog_cells(self, craft: Craft, part: Part) -> Mapping[str, CatalogCell]:
        return catalog_cells(part)

    def sheet(self, report: Report) -> Sequence[Block]:
        kit: list[list[Cell]] = [
            [
                Titled(line.counted_name, join_text([_damage(line.fitted.part), line.fitted.part.effect], " ")),
                measure_or_blank(line.fitted.part.figure("tech_level")),
                *(report.cell(line, column) for column in ("weight", "cost")),
            ]
            for line in report.bill
            if line.fitted and line.fitted.counted
        ]
        air: list[list[Cell]] = [
            [counted(tank), Boxes(ceil(tank.part.amount("air")), tank.count)]
            for tank in _tanks(report.craft)
            if tank.part.figure("air")
        ]
        diver = crew_table([CrewMember("Diver", wounds=Blank(long=True))], wounds="Wounds")
        left: list[Block] = [depth_track(None), Table("Air", [], air, "Tick one box an hour.")]
        return [
            replace(diver, wide=True),
            Table("Kit", ["Item", "Tech level", "Weight", "Price"], kit, wide=True),
            *two_columns(left, [swimmer_table(report.craft)]),
        ]


def _damage(part: Part) -> Text:
    return phrase("Does {}D6.", part.figures["dice"]) if "dice" in part.figures else ""


def _armour(craft: Craft) -> Stat:
    worn = [each.part for each in craft.parts if each.has("suit") or "points" in each.part.figures]

    def explain() -> Explanation:
        steps = [Step(part.label, craft.pack.measure(part, "points")) for part in worn]
        return Explanation("The armour of the best thing worn.", steps, sources=worn)

    bound = Bound.AT_LEAST if any("points" not in part.figures for part in worn) else None
    return Stat(
        "armour", "Armour", max((part.amount("points") for part in worn), default=0), "points", explain, bound=bound
    )


def _tanks(craft: Craft) -> list[Fitted]:
    return [fitted for fitted in craft.parts if fitted.has("air-supply") or "air" in fitted.part.figures]


def _air(craft: Craft) -> Stat:
    tanks, gills = _tanks(craft), craft.having("endless-air")
    hours = [times(tank.part.figure("air"), tank.count) for tank in tanks]

    def explain() -> Explanation:
        steps = [Step(counted(tank), measure_or_blank(each, "hours")) for tank, each in zip(tanks, hours, strict=True)]
        steps += [Step(gill.label, "no time limit") for gill in gills]
        return Explanation("The sum of the air carried.", steps, sources=[kit.part for kit in (*tanks, *gills)])

    if gills:
        return Stat("air", "Air", None, "hours", explain, instead="no time limit")
    total, bound = sum(each or 0 for each in hours), Bound.AT_LEAST if None in hours else None
    return Stat("air", "Air", total, "hours", explain, bound=bound)
