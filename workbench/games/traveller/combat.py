"""The adventure's combat is put on the sheet as these tables."""

from math import ceil

from catalog.display import Text, join_text, phrase, with_sign
from catalog.parts import Part
from catalog.units import Measure, Real, round_half_up
from workbench.games.traveller.options import BuildOptions, is_spare
from workbench.model.blocks import Boxes, Cell, Table, Titled, Track, TrackRow
from workbench.model.craft import Craft
from workbench.model.damage import chance_on_2d6
from workbench.model.fitted import Fitted

_NET_SKILLS = range(-3, 4)
_REPAIR_SKILLS = range(5)


def _percent(odds: Real) -> Measure:
    return Measure(round_half_up(odds * 100), "%")


def _or_more(roll: Real | None) -> Text:
    return "not printed" if roll is None else phrase("{}+", roll)


def _rolls(location: Part) -> tuple[Real, Real]:
    low = location.amount("low_roll")
    return low, location.figures.get("high_roll", low)


def _span(low: Real, high: Real) -> Text:
    return low if low == high else phrase("{}–{}", low, high)


def _place(craft: Craft, location: Part) -> str:
    """A craft that is built from the tables has a lounge, say, only if a part gives it one."""
    is_built = isinstance(craft.options, BuildOptions)
    lacks_it = is_built and not craft.having(location.text("comes_with"))
    return (location.text("other_name") if lacks_it else "") or location.label


def hit_table(craft: Craft) -> Table:
    less = craft.constant("breakdown_less").value
    rows: list[list[Cell]] = []
    for location in sorted(craft.pack.rows("location"), key=_rolls):
        low, high = _rolls(location)
        place, needs = Titled(_place(craft, location), location.effect), _or_more(location.figure("damage_roll"))
        rows.append([Titled(_span(low, high), ""), _span(low - less, high - less), place, needs, Boxes(1)])
    headings: list[Text] = ["Hit", "Breakdown", "Location and effect", "Micro needs", "Out"]
    caption = phrase(
        "Roll 2D6 for a hit, and 2D6−{} for a breakdown. Only a microtorpedo must make the roll it needs.", less
    )
    return Table("Hit locations", headings, rows, caption, wide=True, on_blank=True)


def _light_warhead_chance(craft: Craft) -> Real | None:
    """Return the chance that a hit does damage, wherever it lands."""
    locations = craft.pack.rows("location")
    if any(location.figure("damage_roll") is None for location in locations):
        return None
    return sum(chance_on_2d6(*_rolls(row)) * chance_on_2d6(row.amount("damage_roll")) for row in locations)


def to_hit_table(craft: Craft) -> Track:
    roll = craft.constant("to_hit").value
    chances = [chance_on_2d6(roll - skill) for skill in _NET_SKILLS]
    rows = [
        TrackRow("Net skill", list(map(with_sign, _NET_SKILLS))),
        TrackRow("2D6", [_or_more(roll - skill) for skill in _NET_SKILLS]),
        TrackRow("Hits", list(map(_percent, chances))),
    ]
    if craft.having("light-warhead") and (harms := _light_warhead_chance(craft)) is not None:
        rows.append(TrackRow("Micro damages", [_percent(chance * harms) for chance in chances]))
    return Track("To hit", rows, "Gunnery less the target's Submersible skill.", on_blank=True)


def repair_table(craft: Craft) -> Track:
    roll, extra = craft.constant("repair_roll").value, craft.constant("repair_time").value
    minutes = [phrase("2D6{}", with_sign(extra - skill) if extra != skill else "") for skill in _REPAIR_SKILLS]
    rows = [
        TrackRow("Skill", _REPAIR_SKILLS),
        TrackRow("2D6", [_or_more(roll - skill) for skill in _REPAIR_SKILLS]),
        TrackRow("Mends", [_percent(chance_on_2d6(roll - skill)) for skill in _REPAIR_SKILLS]),
        TrackRow("Minutes", minutes),
    ]
    return Track("Repairs", rows, on_blank=True)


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
            Titled(
                torpedo.label + " (spare)" * is_spare(torpedo),
                join_text(["Illegal." if torpedo.has("outlawed") else "", torpedo.part.effect], " "),
            ),
            _damage(torpedo),
            Boxes(torpedo.count * ceil(torpedo.part.amount("uses") or 1)),
        ]
        for torpedo in craft.of("weapon")
    ]
    return Table("Torpedoes", ["Torpedo", "Damage", "Fired"], rows)
