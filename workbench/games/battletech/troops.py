"""Underwater platoons, and trained sea mammals."""

from collections.abc import Sequence
from math import floor

from catalog.display import say
from catalog.units import Measure
from workbench.craft import Craft
from workbench.games.battletech.frames import Frame, figure, shown, top_speed
from workbench.games.battletech.options import MammalOptions, PlatoonOptions
from workbench.report import Cause, Line, Report, Shape, Stat, Step, Working, times
from workbench.sheet import Block, Boxes, Cell, Notes, Table, Titled

_MOST_DRAWN = 5


def _from_frame(craft: Craft, key: str, label: str, rule: str, headline: bool = False) -> Stat:
    frame = craft.frame

    def explain() -> Working:
        return Working(rule, [Step(frame.label, craft.pack.measure(frame, key))], sources=[frame])

    return figure(key, label, frame.figure(key), craft.pack.unit(key), explain, headline)


class Platoon(Frame):
    options = PlatoonOptions
    bill = ("cost",)

    def work_out(self, craft: Craft, report: Report) -> None:
        land, training, cause = (
            craft.options.land_cost,
            craft.constant("training"),
            Cause("option", "land_cost"),
        )
        detail = say("brings the land cost to × {}", training.value)
        report.bill += [
            Line(f"{craft.frame.label}, on land", {"cost": land}, [], "your own figure", cause),
            Line(training.label, {"cost": times(land, training.value - 1)}, [training], detail, cause),
        ]

        def explain() -> Working:
            steps = [
                Step("Land cost", shown(land, "C-bills")),
                Step(training.label, say("× {}", training.value)),
            ]
            return Working(
                "The platoon's cost on land × the factor for its training.", steps, sources=[training]
            )

        report.add(figure("cost", "Cost", times(land, training.value), "C-bills", explain, headline=True))
        mp = report.add(
            _from_frame(craft, "mp", "Movement", "As on land: water does not slow infantry.", True)
        )
        report.add(top_speed(craft, "Movement", mp.value))
        report.add(_from_frame(craft, "troopers", "Troopers", "A full platoon of its kind.", True))
        if land is None:
            report.note("no_land_cost", "Enter the platoon's cost on land to see its cost under water", cause)
        look = "launcher" if craft.options.weapon == "srt" else "laser"
        report.shape = Shape(built_in=(look, craft.frame.text("look")))

    def sheet(self, report: Report) -> Sequence[Block]:
        craft, troopers = report.craft, report.value("troopers")
        rows: list[list[Cell]] = [
            ["Quality", craft.options.quality.capitalize()],
            ["Weapon", "Short-range torpedoes" if craft.options.weapon == "srt" else "Lasers"],
            [Titled("Ranges and to-hit", "The article's chart for them is lost."), "not printed"],
            ["Troopers", shown(None) if troopers is None else Boxes(floor(troopers))],
        ]
        rules = [
            craft.frame.effect,
            "Water does not slow the platoon, and it deals and takes damage by the usual infantry rules.",
            "Only veteran and elite troops train for this: about one platoon in twenty.",
        ]
        return [Table("Platoon", [], rows), Notes("Under water", [rule for rule in rules if rule])]


class Mammal(Frame):
    options = MammalOptions
    bill = ("cost",)

    def work_out(self, craft: Craft, report: Report) -> None:
        frame, animals, months = craft.frame, craft.options.animals, craft.options.months
        price, upkeep = frame.figure("cost"), frame.figure("upkeep")
        detail = say("{} × {}", animals, shown(price, "C-bills"))
        report.bill.append(
            Line("Training", {"cost": times(price, animals)}, [frame], detail, Cause("option", "animals"))
        )
        if months:
            detail = say("{} × {} × {}", animals, Measure(months, "months"), shown(upkeep, "C-bills"))
            amounts = {"cost": times(upkeep, animals * months)}
            report.bill.append(Line("Upkeep", amounts, [frame], detail, Cause("option", "months")))
        report.add_total("cost", "Cost", headline=True)
        mp = report.add(_from_frame(craft, "mp", "Movement", "Hexes a turn in BattleTech.", True))
        report.add(top_speed(craft, "Movement", mp.value))
        rule = "Each animal's attacks in a turn, made as anti-'Mech infantry."
        report.add(_from_frame(craft, "attacks", "Attacks each", rule, True))
        report.add(_from_frame(craft, "swim_mp", "Swimming", "Its MP in MechWarrior and BattleTroops."))
        report.shape = Shape(built_in=("animal",) * min(animals, _MOST_DRAWN))

    def sheet(self, report: Report) -> Sequence[Block]:
        craft, frame = report.craft, report.craft.frame
        bite = frame.figure("bite_on")
        attacks: list[list[Cell]] = [
            [
                Titled("Anti-'Mech, in BattleTech", "Each animal counts as a squad of elite infantry."),
                say("{} a turn", report.stats["attacks"].text),
            ],
            ["Bite, to hit", shown(None) if bite is None else say("{} or more on 2D6", bite)],
            ["Bite, in MechWarrior", frame.text("mechwarrior") or shown(None)],
            ["Bite, in BattleTroops", frame.text("battletroops") or shown(None)],
        ]
        pod: list[list[Cell]] = [
            ["Animals", Boxes(craft.options.animals)],
            [
                "Upkeep a month, in all",
                shown(times(frame.figure("upkeep"), craft.options.animals), "C-bills"),
            ],
        ]
        rules = [
            frame.effect,
            "Roll its BODY, and work out its hits to kill as for a person.",
            "It travels badly, so it is seldom met away from its home world.",
        ]
        return [
            Table("Attacks", [], attacks),
            Table("Team", [], pod),
            Notes("In play", [rule for rule in rules if rule]),
        ]
