"""A diver: a list of kit, and the air that it gives."""

from collections.abc import Sequence
from math import ceil

from workbench.games.traveller.combat import swimmer_table
from workbench.model.bill import plain_line
from workbench.model.blocks import Block, Boxes, Cell, Table, Titled, counted
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.report import Report
from workbench.model.rules import Rules
from workbench.model.stats import Bound, Explanation, Stat, Step, measure_or_blank, times


class Diver(Rules):
    bill = ("cost", "weight")
    headline = ("cost", "weight", "air")
    categories = ("kit",)

    def evaluate(self, craft: Craft, report: Report) -> None:
        report.bill += [plain_line(fitted, *self.bill) for fitted in craft.parts]
        report.add_total("cost", "Cost")
        report.add_total("weight", "Weight")
        air = report.add(_air(craft))
        report.add_no_rule("top_speed", "depth_limit", "drag")
        if air.value == 0 and not air.bound:
            report.warn("no_air", "The diver has nothing to breathe under water", Cause("category", "kit"))

    def sheet(self, report: Report) -> Sequence[Block]:
        kit: list[list[Cell]] = [
            [
                Titled(line.counted_name, line.fitted.part.effect),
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
        return [
            Table("Kit", ["Item", "Tech level", "Weight", "Price"], kit),
            Table("Air", [], air, "Tick one box an hour."),
            swimmer_table(report.craft),
        ]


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
