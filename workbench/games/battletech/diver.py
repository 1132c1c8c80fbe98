"""A diver is one swimmer, for MechWarrior and BattleTroops."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType

from catalog.display import phrase
from catalog.parts import Part
from catalog.units import Measure
from workbench.games.battletech.attacks import add_unprinted_damage
from workbench.games.battletech.frames import Frame, make_stat
from workbench.games.battletech.infantry_sheet import diver_blocks
from workbench.games.battletech.options import DiverOptions
from workbench.model.bill import plain_line
from workbench.model.blocks import Block, counted
from workbench.model.craft import CatalogCell, Craft
from workbench.model.problems import Cause
from workbench.model.remedies import fit_part
from workbench.model.report import DrawingHints, Report
from workbench.model.stats import Explanation, Stat, Step, measure_or_blank, times

_KG_A_TON = Measure(1, "t").to("kg").value


class Diver(Frame):
    options = DiverOptions
    bill = ("cost", "weight")
    headline = ("cost", "swim_mp", "escape_depth", "air")
    shown_in = MappingProxyType({"weight": "kg"})
    categories = ("gear", "personal-weapon")
    sheet_stats = ("swim_mp", "air", "escape_depth", "weight", "cost")

    def work_out(self, craft: Craft, report: Report) -> None:
        for fitted in craft.parts:
            line = plain_line(fitted, "cost")
            line.amounts["weight"] = times(fitted.part.figure("weight"), fitted.count * _KG_A_TON)
            report.bill.append(line)
        report.add_total("cost", "Cost")
        report.add(_swim_mp(craft))
        report.add(_escape_depth(craft))
        if not report.add(_air(craft)).value:
            report.warn("no_air", "The diver carries no air", Cause("category", "gear"))
            tank = next((row for row in craft.pack.rows("gear") if row.figure("air")), None)
            report.offer(partial(fit_part, craft, tank))
        report.add_total("weight", "Weight")
        if craft.of("personal-weapon"):
            add_unprinted_damage(report, "The article prints no rolls to hit for a diver's weapons.")
        report.drawing_hints = DrawingHints(built_in=("fins",))

    def catalog_cells(self, craft: Craft, part: Part) -> Mapping[str, CatalogCell]:
        """The damage is MechWarrior's, and sorts by its number of dice."""
        dice = part.text("mechwarrior").split(",")[0]
        return {"Damage": CatalogCell(int(dice[0]) if dice[0].isdecimal() else 0, dice)} if dice else {}

    def sheet(self, report: Report) -> Sequence[Block]:
        return diver_blocks(report, _rounds(report.craft))


def _swim_mp(craft: Craft) -> Stat:
    base, each, skill = (craft.frame.figure("swim_mp"), craft.constant("levels_an_mp"), DiverOptions.of(craft).swimming)

    def explain() -> Explanation:
        steps = [Step("Any swimmer", measure_or_blank(base, "MP")), Step("Swimming skill", skill)]
        formula = phrase("The standard rate, and one more for every {} levels of skill.", each.value)
        return Explanation(formula, steps, "Down.", [craft.frame, each])

    mp = None if base is None else base + skill // each.value
    return make_stat("swim_mp", "Swimming", mp, "MP", explain)


def _rounds(craft: Craft) -> int:
    return max(int(DiverOptions.of(craft).body - craft.constant("breath").value), 0)


def _escape_depth(craft: Craft) -> Stat:
    breath, levels = craft.constant("breath"), Measure(_rounds(craft), "levels")

    def explain() -> Explanation:
        formula = phrase(
            "The deepest from which a diver whose air is cut reaches the surface: BODY − {} rounds, at a "
            "level a round.",
            breath.value,
        )
        steps = [
            Step("BODY", DiverOptions.of(craft).body),
            Step("Rounds", levels.value),
            Step("One level", Measure(1, "levels").to("m")),
        ]
        return Explanation(formula, steps, sources=[breath])

    return Stat("escape_depth", "Escape depth", levels.to("m").value, "m", explain, aside=levels)


def _air(craft: Craft) -> Stat:
    tanks = {fitted: fitted.part.amount("air") * fitted.count for fitted in craft.parts if "air" in fitted.part.figures}

    def explain() -> Explanation:
        steps = [Step(counted(tank), Measure(hours, "hours")) for tank, hours in tanks.items()]
        return Explanation("The air in everything carried.", steps, sources=[tank.part for tank in tanks])

    return make_stat("air", "Air", sum(tanks.values()), "hours", explain)
