"""A Star Frontiers record sheet has these blocks."""

from collections.abc import Sequence
from math import ceil

from catalog.display import Text, join_text, phrase, with_sign
from catalog.parts import Part
from catalog.units import Measure
from workbench.games.star_frontiers.attacks import base_chance
from workbench.games.star_frontiers.ladder import bends, sub_ladder, suit_ladder
from workbench.games.star_frontiers.options import PLAN, SubOptions, SuitOptions, dive_of
from workbench.games.star_frontiers.suit import MODIFIED_SCORES
from workbench.games.star_frontiers.weapons import is_armament, shots, weapon_tables
from workbench.model.blocks import (
    Block,
    Boxes,
    Cell,
    CrewMember,
    Table,
    Titled,
    crew_table,
    named,
    stat_rows,
    two_columns,
)
from workbench.model.craft import Craft
from workbench.model.report import Report

SKILLS = ("martial_arts_skill", "environmental_skill", "psycho_social_skill", "diagnosis_skill")
_MOST_AREAS = 8


def suit_blocks(report: Report) -> list[Block]:
    craft = report.craft
    ranged, arms = weapon_tables(craft)
    left = [crew_table([CrewMember("Diver")]), _diver(report), _plan(report)]
    right = [_modifiers(report), bends(craft)]
    return [suit_ladder(report), ranged, *two_columns(left, right), arms, _equipment(craft, "Equipment")]


def sub_blocks(report: Report) -> list[Block]:
    craft = report.craft
    ranged, arms = weapon_tables(craft)
    crew = crew_table([CrewMember("Pilot"), CrewMember("Passenger", number=SubOptions.of(craft).people - 1)])
    columns = two_columns([crew], [_aboard(craft), _plan(report)])
    return [sub_ladder(report), _hull(craft), ranged, *columns, arms, _equipment(craft, "Cargo")]


def planned_dive(craft: Craft) -> Text:
    """Describe the planned dive, or return "" if there is none."""
    options = dive_of(craft)
    if not (options.depth or options.bottom_time):
        return ""
    dive = phrase("{} at {}", Measure(options.bottom_time, "minutes"), Measure(options.depth, "m"))
    rate = options.ascent_rate if isinstance(options, SuitOptions) else None
    return dive if rate is None else phrase("{}, rising {}", dive, Measure(rate, "m a turn"))


def _plan(report: Report) -> Table:
    dive = planned_dive(report.craft)
    rows = stat_rows(stat for stat in report.stats.values() if stat.group == PLAN)
    return Table(PLAN, [], rows if dive else [], phrase("{}.", dive))


def _boxes(row: Part, column: str) -> Cell:
    return Boxes(ceil(row.amount(column))) if column in row.figures else "not printed"


def _radio(row: Part) -> Text:
    reach = row.amount("radio_range")
    return phrase("Radio range {}.", Measure(reach, "km")) if reach else ""


def _cell(row: Part) -> Text:
    return phrase("Its cell lasts {}.", Measure(row.amount("cell"), "hours")) if "cell" in row.figures else ""


def _diver(report: Report) -> Table:
    craft, frame, race = report.craft, report.craft.frame, report.craft.rows["race"]
    rows: list[list[Cell]] = [
        [
            label.removesuffix(" under water"),
            phrase("{} ({} on land)", report.stats[key].text, getattr(craft.options, option)),
        ]
        for key, label, option, _ in MODIFIED_SCORES
    ]
    if not race.has("no-narcosis"):
        rows.append(["Logic, against narcosis", SuitOptions.of(craft).logic])
    rows += [
        [Titled("Stamina", ""), Boxes(SuitOptions.of(craft).stamina)],
        [
            Titled("Breath", phrase("In turns; then {}d10 a turn.", craft.constant("drowning_dice").value)),
            Boxes(int(report.value("breath") or 0)),
        ],
        [Titled("Suit", "Ruined when all are ticked."), _boxes(frame, "absorbs")],
    ]
    caption = join_text([frame.effect, _cell(frame), _radio(frame), race.effect], " ")
    return Table(f"{race.label} diver", [], rows, caption)


def _equipment(craft: Craft, title: str) -> Table:
    rows: list[list[Cell]] = [
        [named(fitted, _cell(fitted.part), _radio(fitted.part)), shots(fitted)]
        for fitted in craft.parts
        if not is_armament(fitted)
    ]
    return Table(title, [], rows)


def _modifiers(report: Report) -> Table:
    craft = report.craft
    race, gear = craft.rows["race"], list(dict.fromkeys(fitted.part for fitted in craft.parts))

    def of_gear(column: str) -> list[Text]:
        return [phrase("{} {}", row.label, with_sign(row.amount(column))) for row in gear if row.amount(column)]

    dodge = with_sign(race.amount("dodge")) if "dodge" in race.figures else "not printed"
    target = [phrase("Swimming {}", craft.constant("swimming_target").value), phrase("Dodging {}", dodge)]
    skills = [phrase("{} {}", skill.label, skill.measure) for skill in map(craft.constant, SKILLS)]
    lists: dict[str, Sequence[Text]] = {
        "Chance to hit": [
            phrase("{}% at range", base_chance(report, melee=False)),
            phrase("{}% in melee", base_chance(report, melee=True)),
        ],
        "Shots at the diver": [*target, *of_gear("to_be_hit")],
        "The diver's shots": of_gear("to_hit"),
        "To hit in melee": of_gear("melee_to_hit"),
        "Melee damage": of_gear("melee_damage"),
        "From above": [with_sign(craft.constant("from_above").value)],
        "Skills": skills,
    }
    rows: list[list[Cell]] = [[label, join_text(texts, "; ")] for label, texts in lists.items() if texts]
    caption = "No other Medical skill works. Demolitions and Technician need underwater timers and tools."
    return Table("To hit, and skills", [], rows, caption)


def _hull(craft: Craft) -> Table:
    frame, points, area = craft.frame, ceil(craft.frame.amount("structure")), ceil(craft.frame.amount("leaks_at"))
    rows: list[list[Cell]] = [[_boxes(frame, "structure")]]
    if 0 < area < points <= area * _MOST_AREAS:
        sizes = (min(area, points - start) for start in range(0, points, area))
        rows = [[Titled(f"Area {number}", ""), Boxes(size)] for number, size in enumerate(sizes, 1)]
    leaks = phrase(
        "The referee says which area is hit. One that takes {} springs a leak.", craft.pack.measure(frame, "leaks_at")
    )
    return Table("Structure", [], rows, leaks, wide=True, on_blank=True)


def _aboard(craft: Craft) -> Table:
    frame, measure = craft.frame, craft.pack.measure
    room = phrase("{} in comfort, {} at most", measure(frame, "seats"), measure(frame, "most_people"))
    rows: list[list[Cell]] = [
        ["People", phrase("{} ({})", SubOptions.of(craft).people, room)],
        ["Other cargo", Measure(SubOptions.of(craft).cargo, "kg")],
    ]
    return Table("Aboard", [], rows, phrase("{} Seaweed and coral hide the view, but do not slow it.", frame.effect))
