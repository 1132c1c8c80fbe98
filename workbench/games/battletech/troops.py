"""Underwater platoons, and trained sea mammals."""

from collections.abc import Sequence

from catalog.display import phrase
from catalog.units import Measure
from workbench.games.battletech.frames import Frame, make_stat, top_speed
from workbench.games.battletech.infantry_sheet import mammal_blocks, platoon_blocks
from workbench.games.battletech.options import MammalOptions, PlatoonOptions
from workbench.model.craft import Craft
from workbench.model.report import (
    BillLine,
    Cause,
    DrawingHints,
    Explanation,
    Report,
    Stat,
    Step,
    measure_or_blank,
    times,
)
from workbench.printing.sheet import Block

_MOST_DRAWN = 5


def _from_frame(craft: Craft, key: str, label: str, rule: str, headline: bool = False) -> Stat:
    frame = craft.frame

    def explain() -> Explanation:
        return Explanation(rule, [Step(frame.label, craft.pack.measure(frame, key))], sources=[frame])

    return make_stat(key, label, frame.figure(key), craft.pack.unit(key), explain, headline)


class Platoon(Frame):
    options = PlatoonOptions
    bill = ("cost",)

    def work_out(self, craft: Craft, report: Report) -> None:
        land, training = craft.options.land_cost, craft.constant("training")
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
            return Explanation(
                "The platoon's cost on land × the factor for its training.", steps, sources=[training]
            )

        report.add(make_stat("cost", "Cost", times(land, training.value), "C-bills", explain, headline=True))
        rule = "As on land: water does not slow infantry."
        mp = report.add(_from_frame(craft, "mp", "Movement", rule, headline=True))
        report.add(top_speed(craft, "Movement", mp.value))
        report.add(_from_frame(craft, "troopers", "Troopers", "A full platoon of its kind.", headline=True))
        if land is None:
            report.note("no_land_cost", "Enter the platoon's cost on land to see its cost under water", cause)
        look = "launcher" if craft.options.weapon == "srt" else "laser"
        report.drawing_hints = DrawingHints(built_in=(look, craft.frame.text("look")))

    def sheet(self, report: Report) -> Sequence[Block]:
        return platoon_blocks(report)


class Mammal(Frame):
    options = MammalOptions
    bill = ("cost",)

    def work_out(self, craft: Craft, report: Report) -> None:
        frame, animals, months = craft.frame, craft.options.animals, craft.options.months
        price, upkeep = frame.figure("cost"), frame.figure("upkeep")
        detail = phrase("{} × {}", animals, measure_or_blank(price, "C-bills"))
        report.bill.append(
            BillLine("Training", {"cost": times(price, animals)}, [frame], detail, Cause("option", "animals"))
        )
        if months:
            detail = phrase(
                "{} × {} × {}", animals, Measure(months, "months"), measure_or_blank(upkeep, "C-bills")
            )
            amounts = {"cost": times(upkeep, animals * months)}
            report.bill.append(BillLine("Upkeep", amounts, [frame], detail, Cause("option", "months")))
        report.add_total("cost", "Cost", headline=True)
        mp = report.add(_from_frame(craft, "mp", "Movement", "Hexes a turn in BattleTech.", headline=True))
        report.add(top_speed(craft, "Movement", mp.value))
        rule = "Each animal's attacks in a turn, made as anti-'Mech infantry."
        report.add(_from_frame(craft, "attacks", "Attacks each", rule, headline=True))
        report.add(_from_frame(craft, "swim_mp", "Swimming", "Its MP in MechWarrior and BattleTroops."))
        report.drawing_hints = DrawingHints(built_in=("animal",) * min(animals, _MOST_DRAWN))

    def sheet(self, report: Report) -> Sequence[Block]:
        return mammal_blocks(report)
