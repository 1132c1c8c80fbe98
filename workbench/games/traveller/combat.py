"""The adventure's combat, as tables for the sheet."""

from fractions import Fraction
from itertools import product as every_pair
from math import ceil

from catalog.display import Text, join_text, phrase, with_sign
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.model.blocks import Boxes, Cell, Table, Titled
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted

_TOTALS = [one + other for one, other in every_pair(range(1, 7), repeat=2)]
_NET_SKILLS = range(-3, 4)
_REPAIR_SKILLS = range(5)


def chance(least: Real, most: Real = 12) -> Fraction:
    """Of a total in this range on 2D6."""
    return Fraction(sum(least <= total <= most for total in _TOTALS), len(_TOTALS))


def _percent(odds: Real) -> Measure:
    return Measure(odds * 100, "%")


def _or_more(roll: Real | None) -> Text:
    return "not printed" if roll is None else phrase("{}+", roll)


def _rolls(location: Part) -> tuple[Real, Real]:
    low = location.amount("low_roll")
    return low, location.figures.get("high_roll", low)


def hit_table(craft: Craft) -> Table:
    rows: list[list[Cell]] = []
    for location in sorted(craft.pack.rows("location"), key=_rolls):
        low, high = _rolls(location)
        roll: Text = low if low == high else phrase("{}–{}", low, high)
        needs = _or_more(location.figure("damage_roll"))
        rows.append([Titled(roll, ""), Titled(location.label, location.effect), needs, Boxes(1)])
    caption = "A microtorpedo must also make its roll on 2D6 to do damage. Any other torpedo does it at once."
    return Table("Hit locations", ["2D6", "Location and effect", "Micro needs", "Damaged"], rows, caption, wide=True)


def _light_warhead_chance(craft: Craft) -> Real | None:
    """That a hit does damage, wherever it lands."""
    locations = craft.pack.rows("location")
    if any(location.figure("damage_roll") is None for location in locations):
        return None
    return sum(chance(*_rolls(row)) * chance(row.amount("damage_roll")) for row in locations)


def to_hit_table(craft: Craft) -> Table:
    roll = craft.constant("to_hit").value
    headings = ["Net skill", "Roll", "Hits"]
    rows: list[list[Cell]] = [
        [with_sign(skill), _or_more(roll - skill), _percent(chance(roll - skill))] for skill in _NET_SKILLS
    ]
    if craft.having("light-warhead") and (harms := _light_warhead_chance(craft)) is not None:
        headings.append("Micro damages")
        for row, skill in zip(rows, _NET_SKILLS, strict=True):
            row.append(_percent(chance(roll - skill) * harms))
    caption = phrase("{}+ on 2D6. Net skill is Gunnery minus the target's Submersible skill.", roll)
    return Table("Chance to hit", headings, rows, caption)


def repair_table(craft: Craft) -> Table:
    roll, extra = craft.constant("repair_roll").value, craft.constant("repair_time").value
    rows: list[list[Cell]] = [
        [
            skill,
            _or_more(roll - skill),
            _percent(chance(roll - skill)),
            phrase("2D6{}", with_sign(extra - skill) if extra != skill else ""),
        ]
        for skill in _REPAIR_SKILLS
    ]
    caption = phrase("Damaged equipment is mended on {}+, adding skill, in 2D6+{} minutes less skill.", roll, extra)
    return Table("Repairs", ["Skill", "Roll", "Mends", "Minutes"], rows, caption)


def swimmer_table(craft: Craft) -> Table:
    rows: list[list[Cell]] = [
        [torpedo.label, phrase("{}D6", dice)]
        for torpedo in craft.pack.rows("weapon")
        if (dice := torpedo.figure("swimmer_dice"))
    ]
    return Table("Hit in the open sea", [], rows)


def _damage(torpedo: Fitted) -> Text:
    dice, swimmer = torpedo.part.figure("dice"), torpedo.part.figure("swimmer_dice")
    said = [phrase("{}D6", dice) if dice else "", phrase("{}D6 to a swimmer", swimmer) if swimmer else ""]
    return join_text(said, "; ") if dice or swimmer else "not printed"


def torpedo_table(craft: Craft) -> Table:
    rows: list[list[Cell]] = [
        [
            Titled(torpedo.label, join_text(["Illegal." if torpedo.has("outlawed") else "", torpedo.part.effect], " ")),
            _damage(torpedo),
            Boxes(torpedo.count * ceil(torpedo.part.amount("uses") or 1)),
        ]
        for torpedo in craft.of("weapon")
    ]
    return Table("Torpedoes", ["Torpedo", "Damage", "Fired"], rows)
