"""Weapons and their ammunition under water, for submarines and BattleMechs."""

from math import floor
from typing import NamedTuple

from catalog.display import Text, joined, say, signed
from catalog.parts import Part
from catalog.units import Exact, Measure
from workbench.craft import Craft, Fitted
from workbench.games.battletech.frames import shown
from workbench.report import Report
from workbench.sheet import Boxes, Cell, Table, Titled

_BANDS = ("short", "medium", "long")


class Magazine(NamedTuple):
    """All the ammunition of one kind, and the launchers that fire it."""

    first: Fitted
    tons: int
    launchers: list[Fitted]


def magazines(craft: Craft) -> list[Magazine]:
    kinds: dict[Part, list[Fitted]] = {}
    for fitted in craft.of("ammunition"):
        kinds.setdefault(fitted.part, []).append(fitted)
    found = []
    for kind, loads in kinds.items():
        fed = craft.pack.find(kind.text("feeds") or kind.name.lower().removesuffix(" ammo"))
        launchers = [fitted for fitted in craft.parts if fitted.part is fed]
        found.append(Magazine(loads[0], sum(load.count for load in loads), launchers))
    return found


def check_ammunition(report: Report, stores: list[Magazine]) -> None:
    fed = {launcher.part for store in stores for launcher in store.launchers}
    for launcher in report.craft.having("launcher"):
        if launcher.part not in fed:
            fed.add(launcher.part)
            report.warn("no_ammunition", f"{launcher.label} has no ammunition", launcher.cause)
    for store in stores:
        if not store.launchers:
            report.warn("no_launcher", f"No launcher fires the {store.first.label}", store.first.cause)


def ranges(craft: Craft, weapon: Part) -> list[Exact | None]:
    """The last hex of short, medium and long range, by the design's ruling."""
    if craft.rulings.ranges == "article" and "article_short" in weapon.figures:
        return [weapon.quick.get(f"article_{band}") for band in _BANDS]
    return todays_ranges(weapon)


def todays_ranges(weapon: Part) -> list[Exact | None]:
    return [weapon.quick.get(band) for band in _BANDS]


def _bands(last_hexes: list[Exact | None]) -> list[Text]:
    if not any(last_hexes):
        return ["not printed", "", ""]
    cells: list[Text] = []
    first: Exact = 1
    for last in last_hexes:
        cells.append(
            "–" if last is None or last < first else last if last == first else say("{}–{}", first, last)
        )
        first = max(first, (last or 0) + 1)
    return cells


def counted(fitted: Fitted) -> Text:
    return say("{} ×{}", fitted.label, fitted.count) if fitted.count > 1 else fitted.label


def _weapon_row(craft: Craft, weapon: Fitted) -> list[Cell]:
    part = weapon.part
    damage: Text = shown(part.figure("damage"))
    if salvo := part.figure("torpedoes"):
        damage = say("{} × {} torpedoes", damage, salvo)
    remarks: list[Text] = [
        say("{} to hit.", signed(part.amount("to_hit"))) if part.amount("to_hit") else "",
        "One shot." if part.has("one-shot") else "",
        part.effect,
    ]
    return [
        Titled(counted(weapon), joined(remarks, " ")),
        weapon.where or "–",
        part.figure("heat") or "–",
        damage,
        part.figure("least_range") or "–",
        *_bands(ranges(craft, part)),
        Boxes(1, weapon.count),
    ]


def weapons_table(craft: Craft) -> Table:
    headings = ["Weapon", "Where", "Heat", "Damage", "Minimum", "Short", "Medium", "Long", "Out"]
    whose = (
        "by the article's chart, where it has the weapon"
        if craft.rulings.ranges == "article"
        else "by today's rules"
    )
    rows = [_weapon_row(craft, weapon) for weapon in craft.of("weapon")]
    return Table("Weapons", headings, rows, f"Ranges are in hexes under water, {whose}.", wide=True)


def ammunition_table(craft: Craft) -> Table:
    rows: list[list[Cell]] = []
    for store in magazines(craft):
        each = store.first.part.figure("shots")
        shots = floor((each or 0) * store.tons)
        tons = Measure(store.first.part.amount("weight") * store.tons, "t")
        name = Titled(store.first.label, say("{}, {} shots", tons, shots) if each else tons)
        rows.append([name, Boxes(shots) if each else "not printed"])
    rows += [[Titled(counted(tube), tube.where), Boxes(1, tube.count)] for tube in craft.having("one-shot")]
    return Table("Ammunition", [], rows)


def breach_rule(craft: Craft) -> Text:
    return say(
        "Roll 2D6 for each hit under water: {} or more floods that section, as does losing all its "
        "armour. It counts as destroyed, but passes no damage on while its structure lasts.",
        craft.constant("breach_roll").value,
    )
