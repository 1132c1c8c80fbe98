"""Underwater platoons and trained sea mammals have no parts, only options."""

from collections.abc import Sequence

from catalog.display import phrase
from catalog.units import Measure
from workbench.games.battletech.attacks import add_unprinted_damage
from workbench.games.battletech.frames import Frame, make_stat, top_speed
from workbench.games.battletech.infantry_sheet import mammal_blocks, platoon_blocks
from workbench.games.battletech.options import MammalOptions, PlatoonOptions
from workbench.games.battletech.skills import CrewedFrame, add_typed_battle_value
from workbench.model.bill import BillLine
from workbench.model.blocks import Block
from workbench.model.craft import Craft
from workbench.model.problems import Cause
from workbench.model.report import DrawingHints, Report
from workbench.model.stats import Explanation, Stat, Step, measure_or_blank, times

_MOST_DRAWN = 5


def _from_frame(craft: Craft, key: str, label: str, rule: str) -> Stat:
    frame = craft.frame

    def explain() -> Explanation:
        return Explanation(rule, [Step(frame.label, craft.pack.measure(frame, key))], sources=[frame])

    return make_stat(key, label, frame.figure(key), craft.pack.unit(key), explain)


class Platoon(CrewedFrame):
    options = PlatoonOptions
    bill = ("cost",)
    headline = ("mp", "troopers", "top_speed", "cost")
    sheet_stats = ("mp", "troopers", "battle_value", "adjusted_battle_value", "cost")

    def work_out(self, craft: Craft, report: Report) -> None:
        land, training = PlatoonOptions.of(craft).land_cost, craft.constant("training")
        cause = Cause("option", "land_cost")
        detail = phrase("brings the land cost to × {}", training.value)
        report.bill += [
            BillLine(f"{craft.frame.label}, on land", {"cost": land}, [], "your own figure", cause),
            BillLine(training.label, {"cost": times(land, training.value - 1)}, [training], detail, cause),
        ]

        def explain() -> Explanation:
            steps = [
                Step("Land cost", measure_or_blank(land, "C-bills")),
                Step(training.label, phrase("× {}", training.value)),
            ]
            return Explanation("The platoon's cost on land × the factor for its training.", steps, sources=[training])

        report.add(make_stat("cost", "Cost", times(land, training.value), "C-bills", explain))
        rule = "As on land: water does not slow infantry."
        mp = report.add(_from_frame(craft, "mp", "Movement", rule))
        report.add(top_speed(craft, "Movement", mp.value))
        report.add(_from_frame(craft, "troopers", "Troopers", "A full platoon of its kind."))
        add_typed_battle_value(report)
        add_unprinted_damage(report, "The article's chart of a platoon's ranges and rolls to hit is lost.")
        if land is None:
            report.note("no_land_cost", "Enter the platoon's cost on land to see its cost under water", cause)
        look = "launcher" if PlatoonOptions.of(craft).weapon == "srt" else "laser"
        report.drawing_hints = DrawingHints(built_in=(look, craft.frame.text("look")))

    def sheet(self, report: Report) -> Sequence[Block]:
        return platoon_blocks(report)


class Mammal(Frame):
    options = MammalOptions
    bill = ("cost",)
    headline = ("cost", "mp", "top_speed", "attacks")
    sheet_stats = ("mp", "swim_mp", "attacks", "cost")

    def work_out(self, craft: Craft, report: Report) -> None:
        frame, animals, months = craft.frame, MammalOptions.of(craft).animals, MammalOptions.of(craft).months
        price, upkeep = frame.figure("cost"), frame.figure("upkeep")
        detail = phrase("{} × {}", animals, measure_or_blank(price, "C-bills"))
        report.bill.append(
            BillLine("Training", {"cost": times(price, animals)}, [frame], detail, Cause("option", "animals"))
        )
        if months:
            detail = phrase("{} × {} × {}", animals, Measure(months, "months"), measure_or_blank(upkeep, "C-bills"))
            amounts = {"cost": times(upkeep, animals * months)}
            report.bill.append(BillLine("Upkeep", amounts, [frame], detail, Cause("option", "months")))
        report.add_total("cost", "Cost")
        mp = report.add(_from_frame(craft, "mp", "Movement", "Hexes a turn in BattleTech."))
        report.add(top_speed(craft, "Movement", mp.value))
        rule = "Each animal's attacks in a turn, made as anti-'Mech infantry."
        report.add(_from_frame(craft, "attacks", "Attacks each", rule))
        report.add(_from_frame(craft, "swim_mp", "Swimming", "Its MP in MechWarrior and BattleTroops."))
        add_unprinted_damage(report, "The article prints no damage for an animal's anti-'Mech attacks.")
        report.drawing_hints = DrawingHints(built_in=("animal",) * min(animals, _MOST_DRAWN))

    def sheet(self, report: Report) -> Sequence[Block]:
        return mammal_blocks(report)
