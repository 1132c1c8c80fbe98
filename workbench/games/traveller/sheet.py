"""The record sheet and the stat block of a submersible or a dive sled are made here."""

from dataclasses import replace
from math import ceil

from catalog.display import Text, join_text, phrase, with_sign
from catalog.units import Measure
from workbench.games.traveller import combat
from workbench.games.traveller.life_support import is_extended, people_aboard, room_in
from workbench.games.traveller.options import BuildOptions, CrewOptions, is_spare
from workbench.games.traveller.tables import label_of
from workbench.model.blocks import (
    Blank,
    Block,
    Boxes,
    Cell,
    CrewMember,
    Table,
    Titled,
    counted,
    crew_table,
    depth_track,
    two_columns,
)
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.plugins import rules_for
from workbench.model.report import Report

FLOODED: list[Cell] = [Titled("Flooded", ""), Boxes(1)]


def built_blocks(report: Report) -> list[Block]:
    craft = report.craft
    crew = sum(map(room_in, craft.having("pilot")))
    is_open, limit = craft.frame.has("open"), report.stats["depth_limit"].measure
    caption = "Shaded depths are past the limit, and the last crushes it." + " Riders are not shielded." * is_open
    left: list[Block] = [_build(report), combat.repair_table(craft)]
    right: list[Block] = [_movement(report), combat.to_hit_table(craft)]
    return [
        replace(depth_track(limit, report.stats["crush_depth"].measure, caption), wide=True),
        crew_lines(craft, max(crew, 1), people_aboard(craft) - crew),
        *([] if is_open else [combat.hit_table(craft)]),
        *two_columns(left, right),
        combat.torpedo_table(craft),
        equipment_table(craft),
        *([combat.swimmer_table(craft)] if is_open else []),
    ]


def crew_lines(craft: Craft, crew: int, passengers: int = 0) -> Table:
    """The first of the crew is the pilot, and the second the gunner. A lone pilot is both."""
    options = CrewOptions.of(craft)
    steers, shoots = (Blank() if skill is None else skill for skill in (options.submersible, options.gunnery))
    has_gunner = crew > 1 and bool(craft.of("weapon"))
    wounds: Cell = Blank(long=True)
    members = [
        CrewMember("Pilot", [steers, Blank() if has_gunner else shoots, Blank(long=True)], wounds),
        CrewMember("Gunner", [Blank(), shoots, Blank(long=True)], wounds, int(has_gunner)),
        CrewMember("Crew", [Blank(), Blank(), Blank(long=True)], wounds, crew - 1 - has_gunner),
        CrewMember("Passenger", [Blank(), Blank(), Blank(long=True)], wounds, passengers),
    ]
    return replace(crew_table(members, ("Submersible", "Gunnery", "Position"), "Wounds"), wide=True)


def _machinery(craft: Craft) -> str:
    plant, code, drive = (label_of(craft, key) for key in ("plant", "plant_code", "drive_code"))
    return f"{plant} plant {code}, drive {drive}"


def _build(report: Report) -> Table:
    craft, options = report.craft, BuildOptions.of(report.craft)
    size = phrase(
        "{}, TL{}, for a world of size {}", Measure(options.tons, "tons"), options.tech_level, options.world_size
    )
    rows: list[list[Cell]] = [
        [Titled(phrase("{} {}", stat.label, stat.value or 0), ""), Boxes(int(stat.value)) if stat.value else "–"]
        for stat in (report.stats["hull"], report.stats["structure"])
    ]
    built: list[Text] = [
        size,
        phrase("Depth doublings: {}", options.depth_doublings) if options.depth_doublings else "",
        _machinery(craft),
        label_of(craft, "controls"),
        f"{label_of(craft, 'armour_type')} armour",
        "Extended life support" if is_extended(craft) else "",
        phrase("Cargo: {}", report.stats["cargo"].text),
    ]
    return Table(
        "Craft", [], rows if craft.frame.has("open") else [*rows, FLOODED], phrase("{}.", join_text(built, ". "))
    )


def _movement(report: Report) -> Table:
    stats = report.stats
    rows: list[list[Cell]] = [
        ["Flat out", stats["top_speed"].text, stats["range"].text],
        ["Cruising", stats["cruising_speed"].text, stats["cruising_range"].text],
        ["On the surface", stats["surface_speed"].text, "–"],
    ]
    fuel = Measure(BuildOptions.of(report.craft).fuel_hours, "hours")
    caption = phrase("Fuel for {} flat out. One hex is {}.", fuel, report.craft.constant("hex").measure)
    return Table("Movement", ["Pace", "Speed", "Range"], rows, caption)


def _details(fitted: Fitted) -> list[Text]:
    figures = fitted.part.figures
    details: list[Text] = []
    if reach := figures.get("range"):
        details.append(phrase("Reaches {}.", Measure(reach, "km")))
    if "sensor_dm" in figures:
        details.append(phrase("DM {}.", with_sign(figures["sensor_dm"])))
    if lift := figures.get("lift"):
        details.append(phrase("Lifts {}.", Measure(lift, "kg")))
    return [*details, fitted.part.effect] if fitted.part.effect else details


def equipment_table(craft: Craft) -> Table:
    """Parts with nothing to tick and nothing to explain share the last row."""
    rows: list[list[Cell]] = []
    others: list[Text] = []
    for fitted in craft.parts:
        if fitted.part.category == "weapon":
            continue
        details, uses = _details(fitted), ceil(fitted.part.amount("uses"))
        if details or uses:
            name = Titled(counted(fitted), join_text(details, " "))
            rows.append([name, Boxes(uses, fitted.count) if uses else ""])
        else:
            others.append(counted(fitted))
    return Table("Aboard", [], [*rows, [join_text(others, " · "), ""]] if others else rows)


def stat_block(report: Report) -> Text:
    craft, options = report.craft, BuildOptions.of(report.craft)
    built: list[Text] = [
        phrase("TL{} {} of {}", options.tech_level, craft.frame.label.lower(), Measure(options.tons, "tons")),
        "standard design" if options.standard_design else "",
        phrase("depth doublings {}", options.depth_doublings) if options.depth_doublings else "",
        f"{label_of(craft, 'armour_type')} armour",
        _machinery(craft),
        phrase("fuel for {}", Measure(options.fuel_hours, "hours")),
        label_of(craft, "controls"),
        "extended life support" if is_extended(craft) else "",
        *(phrase("{}{}", counted(fitted), " (spare)" * is_spare(fitted)) for fitted in craft.parts),
    ]
    stats = (report.stats[key] for key in ("hull", "structure", "range", "cargo", *rules_for(craft).sheet_stats))
    figures = (phrase("{} {}", stat.label, stat.text) for stat in stats)
    return phrase("{}: {}. {}.", craft.design.title, join_text(built), join_text(figures, "; "))
