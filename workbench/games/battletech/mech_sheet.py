"""This is what a BattleMech's underwater card says."""

from math import ceil

from catalog.display import Text, phrase
from catalog.units import Measure
from workbench.games.battletech.attacks import Attack
from workbench.games.battletech.options import MechOptions
from workbench.games.battletech.sheet_blocks import (
    ammunition_table,
    cluster_table,
    levels_track,
    skilled_crew,
    weapons_table,
)
from workbench.model.blocks import Block, Boxes, Cell, Notes, Table, Titled, two_columns
from workbench.model.craft import Craft
from workbench.model.report import Report

BLOWS = {"punch": "Punch", "kick": "Kick", "club": "Club", "death_from_above": "Death from above"}
_SECTIONS = (
    ("Head", "Centre torso"),
    ("Left torso", "Right torso"),
    ("Left arm", "Right arm"),
    ("Left leg", "Right leg"),
)


def mech_blocks(report: Report) -> list[Block]:
    craft = report.craft
    sections: list[list[Cell]] = [[left, Boxes(1), right, Boxes(1)] for left, right in _SECTIONS]
    dry = phrase(
        "Only torpedoes, lasers and PPCs fire under water. As an optional rule, another weapon fires "
        "on {} or more on 2D6; on less it bursts, losing one critical slot, and is out for the rest "
        "of the scenario.",
        craft.constant("dry_weapon_roll").value,
    )
    attacks = [*map(Attack, craft.of("weapon"))]
    crew, breaches = (
        skilled_crew(craft, [("MechWarrior", 1, "")]),
        Table("Breaches", [], sections, _breach_rule(craft)),
    )
    left: list[Block] = [crew, breaches, levels_track(), ammunition_table(craft), Notes("Other weapons", [dry])]
    right: list[Block] = [
        _movement(report),
        _physical_attacks(report),
        cluster_table(craft, (each.salvo for each in attacks)),
    ]
    return [weapons_table(craft, attacks, "+1 walking, +2 running; ", with_heat=True), *two_columns(left, right)]


def _movement(report: Report) -> Table:
    craft = report.craft
    shallow, deep = craft.constant("shallow_hex").value, craft.constant("deep_hex").value
    wading, submerged = (report.value(key) or 0 for key in ("shallow_hexes", "deep_hexes"))

    def depth(levels: int, more: str = "") -> Titled:
        return Titled(f"{levels}{more}", Measure(levels, "levels").to("m"))

    rows: list[list[Cell]] = [
        [Titled("0", "shallows"), 1, MechOptions.of(craft).walk, "none"],
        [depth(1), shallow, wading, "−1"],
        [depth(2), deep, submerged, "0"],
        [depth(3, " or more"), deep, submerged, "+1"],
    ]
    caption = phrase(
        "{} walking {}. Roll to stay standing on each change of depth.",
        Measure(MechOptions.of(craft).tonnage, "t"),
        Measure(MechOptions.of(craft).walk, "MP"),
    )
    return Table("Movement", ["Depth", "MP a hex", "Hexes", "Piloting"], rows, caption)


def _physical_attacks(report: Report) -> Table:
    craft = report.craft
    landing = ceil(MechOptions.of(craft).tonnage * craft.constant("landing").value)
    rows: list[list[Cell]] = [
        [label, report.value(key) or 0, landing if key == "death_from_above" else "–"] for key, label in BLOWS.items()
    ]
    recoil = phrase("1 for each {} of the target", Measure(1 / craft.constant("charge").value, "t"))
    rows.append(["Charge", phrase("{} a hex", report.value("charge") or 0), recoil])
    return Table("Physical attacks", ["Attack", "Damage", "To this 'Mech"], rows, "Roll to hit as on land.")


def _breach_rule(craft: Craft) -> Text:
    return phrase(
        "Roll 2D6 for each hit under water: {} or more floods that section, as does losing all its "
        "armour. It counts as destroyed, but passes no damage on while its structure lasts.",
        craft.constant("breach_roll").value,
    )
