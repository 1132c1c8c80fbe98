"""The BattleMech's underwater card. The 'Mech itself is built elsewhere."""

from collections.abc import Sequence
from math import ceil

from catalog.display import say
from catalog.units import Measure
from workbench.craft import Craft
from workbench.games.battletech import weapons
from workbench.games.battletech.frames import Frame, figure, top_speed
from workbench.games.battletech.options import MechOptions, RangeRulings
from workbench.report import Cause, Report, Shape, Stat, Step, Working
from workbench.sheet import Block, Boxes, Cell, Notes, Table, Titled

_BLOWS = {"punch": "Punch", "kick": "Kick", "club": "Club", "death_from_above": "Death from above"}
_SECTIONS = (
    ("Head", "Centre torso"),
    ("Left torso", "Right torso"),
    ("Left arm", "Right arm"),
    ("Left leg", "Right leg"),
)
_DRAWN_LARGEST = 100  # tons


class BattleMech(Frame):
    options = MechOptions
    bill = ("cost", "weight")
    rulings = RangeRulings
    categories = ("weapon", "ammunition")
    sheet_figures = ("shallow_hexes", "deep_hexes", "top_speed", "punch", "kick", "club", "death_from_above")

    def work_out(self, craft: Craft, report: Report) -> None:
        report.bill += [fitted.line("cost", "weight") for fitted in craft.parts]
        deep = _hexes(craft, "deep_hexes", "Move at depth 2+", "deep_hex")
        report.add(top_speed(craft, "Hexes a turn at depth 2 or more", deep.value))
        report.add(deep).headline = True
        report.add(_hexes(craft, "shallow_hexes", "Move at depth 1", "shallow_hex"))
        for key, label in _BLOWS.items():
            report.add(_blow(craft, key, label)).headline = key in ("punch", "kick")
        report.add(_charge(craft))
        weapons.check_ammunition(report, weapons.magazines(craft))
        if not deep.value:
            needed = craft.constant("deep_hex").measure
            message = say(
                "A hex at depth 2 takes {}, and the 'Mech walks {}", needed, Measure(craft.options.walk, "MP")
            )
            report.warn("too_slow", message, Cause("option", "walk"))
        report.shape = Shape(min(craft.options.tonnage / _DRAWN_LARGEST, 1))

    def sheet(self, report: Report) -> Sequence[Block]:
        craft = report.craft
        sections: list[list[Cell]] = [[left, Boxes(1), right, Boxes(1)] for left, right in _SECTIONS]
        dry = say(
            "Only torpedoes, lasers and PPCs fire under water. As an optional rule, another weapon fires "
            "on {} or more on 2D6; on less it bursts, losing one critical slot, and is out for the rest "
            "of the scenario.",
            craft.constant("dry_weapon_roll").value,
        )
        return [
            weapons.weapons_table(craft),
            _movement(report),
            _physical_attacks(report),
            Table("Breaches", [], sections, weapons.breach_rule(craft)),
            weapons.ammunition_table(craft),
            Notes("Other weapons", [dry]),
        ]


def _hexes(craft: Craft, key: str, label: str, constant: str) -> Stat:
    walk, each = craft.options.walk, craft.constant(constant)

    def explain() -> Working:
        steps = [Step("Walk", Measure(walk, "MP")), Step(each.label, each.measure)]
        return Working("Walking MP ÷ what a hex takes.", steps, "Down to whole hexes.", [each])

    return figure(key, label, walk // each.value, "hexes", explain)


def _blow(craft: Craft, key: str, label: str) -> Stat:
    tons, rate, step = craft.options.tonnage, craft.constant(key), craft.constant("damage_step")

    def explain() -> Working:
        steps = [Step("Tonnage", Measure(tons, "t")), Step(rate.label, rate.value)]
        return Working("Tonnage × the damage for a ton.", steps, "Up to a whole point.", [rate, step])

    return figure(key, label, ceil(tons * rate.value), "points", explain)


def _charge(craft: Craft) -> Stat:
    tons, rate = craft.options.tonnage, craft.constant("charge")

    def explain() -> Working:
        steps = [Step("Tonnage", Measure(tons, "t")), Step(rate.label, rate.value, rate.note)]
        return Working("Tonnage × the damage for a ton, for each hex charged.", steps, sources=[rate])

    return figure("charge", "Charge, a hex", tons * rate.value, "points", explain)


def _movement(report: Report) -> Table:
    craft = report.craft
    shallow, deep = craft.constant("shallow_hex").value, craft.constant("deep_hex").value
    wading, submerged = (report.value(key) or 0 for key in ("shallow_hexes", "deep_hexes"))

    def depth(levels: int, more: str = "") -> Titled:
        return Titled(f"{levels}{more}", Measure(levels, "levels").to("m"))

    rows: list[list[Cell]] = [
        [Titled("0", "shallows"), 1, craft.options.walk, "none"],
        [depth(1), shallow, wading, "−1"],
        [depth(2), deep, submerged, "0"],
        [depth(3, " or more"), deep, submerged, "+1"],
    ]
    caption = say(
        "{} walking {}. Roll to stay standing on each change of depth.",
        Measure(craft.options.tonnage, "t"),
        Measure(craft.options.walk, "MP"),
    )
    return Table("Movement", ["Depth", "MP a hex", "Hexes", "Piloting"], rows, caption)


def _physical_attacks(report: Report) -> Table:
    craft = report.craft
    landing = _blow(craft, "landing", "").value or 0
    rows: list[list[Cell]] = [
        [label, report.value(key) or 0, landing if key == "death_from_above" else "–"]
        for key, label in _BLOWS.items()
    ]
    recoil = say("1 for each {} of the target", Measure(1 / craft.constant("charge").value, "t"))
    rows.append(["Charge", say("{} a hex", report.value("charge") or 0), recoil])
    return Table("Physical attacks", ["Attack", "Damage", "To this 'Mech"], rows, "Roll to hit as on land.")
