"""The diver, for MechWarrior and BattleTroops."""

from collections.abc import Sequence
from math import ceil, floor

from catalog.display import say
from catalog.units import Measure
from workbench.craft import Craft
from workbench.games.battletech.frames import Frame, figure, shown
from workbench.games.battletech.options import DiverOptions
from workbench.games.battletech.weapons import counted
from workbench.report import Cause, Report, Shape, Stat, Step, Working, exact_sum, times
from workbench.sheet import Block, Boxes, Cell, Notes, Table, Titled

_CONCUSSION = Table(
    "Grenade concussion",
    ["Hexes", "BODY roll", "Dots", "Bruising"],
    [["up to 4", "+4", "up to 8", 6], ["5–7", "+2", "9–14", 4], ["8–10", "plain", "15–20", 2]],
    "It reaches everyone, the thrower too, even on a miss. In MechWarrior, roll to stay conscious; "
    "in BattleTroops, take the bruising.",
)
_WATERS = Notes(
    "Tide and terrain",
    [
        "Tide, on 2D6: 2–6 going out, 7–11 coming in, 12 full. It matters only if it runs fast or changes"
        " the ground.",
        "A diver may be at any level between the surface and the bottom. Running from one to another "
        "takes a DEX roll.",
        "The bottom is rough ground to walk on. Coral, weed, reeds, dunes and sinkholes give partial "
        "cover, and modify a shot as rubble or furniture does. A cave gives full cover.",
        "Passing through coral, roll 2D6: a 2 tears the suit, at a rolled location.",
    ],
)


class Diver(Frame):
    options = DiverOptions
    bill = ("cost", "weight")
    categories = ("gear", "personal-weapon")
    sheet_figures = ("swim_mp", "air", "escape_depth", "weight", "cost")

    def work_out(self, craft: Craft, report: Report) -> None:
        report.bill += [fitted.line("cost", "weight") for fitted in craft.parts]
        report.add_total("cost", "Cost", headline=True)
        report.add(_swim_mp(craft))
        report.add(_escape_depth(craft))
        if not report.add(_air(craft)).value:
            report.warn("no_air", "The diver carries no air", Cause("category", "gear"))
        _add_weight(report)
        report.shape = Shape(built_in=("fins",))

    def sheet(self, report: Report) -> Sequence[Block]:
        craft, mp, air = report.craft, report.value("swim_mp"), report.value("air")
        gear: list[list[Cell]] = [
            [Titled(counted(fitted), fitted.part.effect)] for fitted in craft.of("gear")
        ]
        breathing: list[list[Cell]] = (
            [[Titled(Measure(air, "hours"), "A box an hour"), Boxes(ceil(air))]] if air else []
        )
        rounds = Titled(
            "Rounds with the air cut",
            "Rise one level a round. In BattleTroops, count from the major Damage Potential in place of "
            "BODY.",
        )
        cut = "A blade cuts the air on 1–3 on 1D6, after a hit to the head or the rear torso."
        return [
            _weapons(craft),
            current_table(None if mp is None else floor(mp)),
            Table("Air", [], [*breathing, [rounds, Boxes(_rounds(craft))]], cut),
            *([_CONCUSSION] if craft.having("grenade") else []),
            Table("Gear", [], gear),
            _WATERS,
        ]


def current_table(mp: int | None) -> Table:
    rows: list[list[Cell]] = (
        [] if mp is None else [["With it", 2 * mp], ["Across it", mp], ["Against it", mp // 2]]
    )
    return Table(
        "Swimming in a current",
        ["Heading", "Hexes a turn"],
        rows,
        "1D6 picks the hex side that it comes from.",
    )


def _swim_mp(craft: Craft) -> Stat:
    base, each, skill = craft.frame.figure("swim_mp"), craft.constant("levels_an_mp"), craft.options.swimming

    def explain() -> Working:
        steps = [Step("Any swimmer", shown(base, "MP")), Step("Swimming skill", skill)]
        formula = say("The standard rate, and one more for every {} levels of skill.", each.value)
        return Working(formula, steps, "Down.", [craft.frame, each])

    mp = None if base is None else base + skill // each.value
    return figure("swim_mp", "Swimming", mp, "MP", explain, headline=True)


def _rounds(craft: Craft) -> int:
    return max(int(craft.options.body - craft.constant("breath").value), 0)


def _escape_depth(craft: Craft) -> Stat:
    breath, levels = craft.constant("breath"), Measure(_rounds(craft), "levels")

    def explain() -> Working:
        formula = say(
            "The deepest from which a diver whose air is cut reaches the surface: BODY − {} rounds, at a "
            "level a round.",
            breath.value,
        )
        steps = [
            Step("BODY", craft.options.body),
            Step("Rounds", levels.value),
            Step("One level", Measure(1, "levels").to("m")),
        ]
        return Working(formula, steps, sources=[breath])

    return Stat(
        "escape_depth", "Escape depth", levels.to("m").value, "m", explain, aside=levels, headline=True
    )


def _air(craft: Craft) -> Stat:
    tanks = {
        fitted: fitted.part.amount("air") * fitted.count
        for fitted in craft.parts
        if "air" in fitted.part.figures
    }

    def explain() -> Working:
        steps = [Step(counted(tank), Measure(hours, "hours")) for tank, hours in tanks.items()]
        return Working("The air in everything carried.", steps, sources=[tank.part for tank in tanks])

    return figure("air", "Air", exact_sum(tanks.values()), "hours", explain, headline=True)


def _add_weight(report: Report) -> None:
    """In kilograms, though the bill is in tons."""
    stat, scale = report.add_total("weight", "Weight"), Measure(1, "t").to("kg").value
    stat.value, stat.unit = times(stat.value, scale), "kg"

    def explain() -> Working:
        steps = [
            Step(line.counted_name, shown(times(line.amounts["weight"], scale), "kg")) for line in report.bill
        ]
        return Working("Everything carried.", steps, sources=[fitted.part for fitted in report.craft.parts])

    stat.explain = explain


def _weapons(craft: Craft) -> Table:
    rows: list[list[Cell]] = []
    for weapon in craft.of("personal-weapon"):
        part = weapon.part
        blank = "concussion" if part.has("grenade") else "not printed"
        rows.append([
            Titled(counted(weapon), f"{'Bladed. ' if part.has('bladed') else ''}{part.effect}".strip()),
            "close" if part.has("melee") else "thrown" if part.has("grenade") else "not printed",
            part.text("mechwarrior") or blank,
            part.text("battletroops") or blank,
            Boxes(1, weapon.count),
        ])  # fmt: skip
    caption = (
        "Hand-to-hand attacks are at +1 to hit. Lasers and other land weapons keep their damage, at half "
        "range."
    )
    return Table(
        "Weapons", ["Weapon", "Range", "MechWarrior", "BattleTroops", "Used"], rows, caption, wide=True
    )
