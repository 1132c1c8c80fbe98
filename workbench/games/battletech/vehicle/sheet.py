"""This is what a submarine's record sheet and its stat block say."""

from itertools import zip_longest

from catalog.display import Text, join_text, phrase
from catalog.units import Measure
from workbench.games.battletech.ammunition import magazines
from workbench.games.battletech.options import SizedOptions, UnitOptions
from workbench.games.battletech.places import BODY
from workbench.games.battletech.sheet_blocks import (
    ammunition_table,
    cluster_table,
    levels_track,
    skilled_crew,
    weapons_table,
)
from workbench.games.battletech.technology import tech_base_name
from workbench.games.battletech.vehicle.aiming import attacks_of
from workbench.games.battletech.vehicle.build import Build
from workbench.games.battletech.vehicle.damage_tables import critical_hits, hit_locations, motive_damage
from workbench.model.blocks import Blank, Block, Boxes, Cell, Notes, Table, Titled, counted, two_columns
from workbench.model.fitted import Fitted
from workbench.model.report import Report

_MOST_SENSOR_HITS = 4
_MOST_OTHERS_NAMED = 3
_MOST_STRUCTURE_BOXES = 30
_MOST_POINTS_UNCROWDED, _MOST_WEAPONS_UNCROWDED = 150, 4


def submarine_blocks(build: Build, report: Report) -> list[Block]:
    craft, attacks = build.craft, attacks_of(build, magazines(build.craft))
    depth = levels_track(report.stats["depth_limit"].measure, _breach_rule(build))
    is_crowded = build.points > _MOST_POINTS_UNCROWDED or len(attacks) > _MOST_WEAPONS_UNCROWDED
    cards, structure = _structure(build)
    left: list[Block] = [_crew(build, report), _damage(build), structure, depth, ammunition_table(craft)]
    right: list[Block] = [hit_locations(build, is_crowded), motive_damage(), critical_hits(build)]
    return [
        weapons_table(craft, attacks, "+1 cruising, +2 at flank; "),
        *two_columns(left, [*right, cluster_table(craft, (attack.salvo for attack in attacks))]),
        cards,
        _vessel(build, report),
    ]


def _structure(build: Build) -> tuple[Table, Table]:
    """Return what goes on the armour cards, and the fields for a structure too great to tick off there."""
    if build.structure <= _MOST_STRUCTURE_BOXES:
        boxes: list[list[Cell]] = [[face, Boxes(build.structure), ""] for face in build.faces]
        return Table("Breaches", ["Face", "Structure", "Breach"], boxes, on_faces=True), Table("Structure", [], [])
    fields = _in_pairs([(face.capitalize(), Blank()) for face in build.faces])
    cards = Table("Breaches", ["Face", "Breach"], [[face, ""] for face in build.faces], on_faces=True)
    return cards, Table("Structure left", [], fields, phrase("Each face starts with {}.", build.structure))


def _in_pairs(items: list[tuple[Cell, Cell]]) -> list[list[Cell]]:
    return [[*left, *right] for left, right in zip_longest(items[::2], items[1::2], fillvalue=("", ""))]


def _breach_rule(build: Build) -> Text:
    return phrase(
        "Roll 2D6 each time a submerged face is damaged: {} or more is a breach, as is a face with no armour left. "
        "Any breach destroys the craft.{}",
        build.craft.constant("breach_roll").value,
        " HarJel spares its face the roll." * bool(build.craft.having("harjel")),
    )


def _crew(build: Build, report: Report) -> Table:
    """A large crew's other members share a line, since no rule tells them apart."""
    others = int(report.value("crew") or 0) - 2
    is_alone = others < 0  # A lone driver has the commander's box too.
    roles: list[tuple[Text, int, Cell]] = [
        ("Driver", 1, Boxes(1 + is_alone)),
        ("Commander", int(not is_alone), Boxes(1)),
    ]
    roles.append((phrase("Crew ×{}", others), 1, "") if others > _MOST_OTHERS_NAMED else ("Crew", others, ""))
    return skilled_crew(build.craft, roles, "Hit", "Driver hit: +2 to driving. Commander hit: +1 to all rolls.")


def _damage(build: Build) -> Table:
    armed = [face for face in build.faces if any(build.where[weapon] == face for weapon in build.weapons)]
    hits: list[tuple[Cell, Cell]] = [
        (Titled("Engine", "no MP, turret, energy"), Boxes(1)),
        (Titled("Sensors", "+1 to hit each"), Boxes(_MOST_SENSOR_HITS)),
        *([(Titled("Turret", "jams, then locks"), Boxes(2))] if build.has_turret else []),
        *((f"Stabiliser, {face}", Boxes(1)) for face in armed),
    ]
    caption = "A stabiliser hit doubles your movement modifier for that face's weapons." * bool(armed)
    return Table("Damage", [], _in_pairs(hits), caption)


def _described(build: Build, fitted: Fitted) -> Text:
    options, place = fitted.options, build.where[fitted]
    size: Text = Measure(options.weight, "t") if isinstance(options, SizedOptions) else ""
    if isinstance(options, UnitOptions):
        size = phrase(
            "{} theatre" + "s" * (options.units != 1) if fitted.part.has("theatres") else "for {}", options.units
        )
    remarks = [remark for remark in (size, "" if place == BODY else place) if remark]
    return phrase("{} ({})", counted(fitted), join_text(remarks)) if remarks else counted(fitted)


def _summary(build: Build, report: Report) -> Text:
    craft, stats = build.craft, report.stats
    bar, rating = craft.rows.get("bar"), stats.get("engine_rating")
    armour = (
        bar.label
        if bar and build.armour.has("by-bar")
        else join_text([bar.label if bar else "", build.armour.label], " ")
    )
    return phrase(
        "{}, {}. {} engine{}. {} armour.",
        Measure(build.tons, "t"),
        tech_base_name(craft),
        join_text([build.engine.label, rating.text if rating else ""], " "),
        phrase(", with fuel for {}", stats["range"].text) if "range" in stats else "",
        armour,
    )


def _vessel(build: Build, report: Report) -> Notes:
    parts = [
        fitted for fitted in build.craft.parts if fitted not in build.weapons and fitted.part.category != "ammunition"
    ]
    equipment = phrase("{}.", join_text(_described(build, fitted) for fitted in parts)) if parts else ""
    return Notes("Vessel", [join_text([_summary(build, report), equipment], " ")])


def stat_block(build: Build, report: Report) -> Text:
    craft, stats = build.craft, report.stats
    parts = [_described(build, fitted) for fitted in craft.entries.values()]
    return phrase(
        "{}: {}, {} Cruise {}, flank {} ({}). Armour: {} ({}). {}Weight {}, Battle Value {}, {}.",
        craft.design.title,
        craft.frame.label,
        _summary(build, report),
        *(stats[key].text for key in ("cruise", "flank", "top_speed")),
        ", ".join(f"{face} {craft.armour[face]}" for face in build.faces),
        stats["armour"].text,
        phrase("{}. ", join_text(parts)) if parts else "",
        *(stats[key].text for key in ("weight", "battle_value", "cost")),
    )
