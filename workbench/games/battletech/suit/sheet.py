"""This is what a squad's record sheet says."""

from catalog.display import Text, join_text, phrase, with_sign
from workbench.games.battletech.attacks import Attack
from workbench.games.battletech.places import SUIT_LOCATIONS
from workbench.games.battletech.sheet_blocks import (
    ammunition_table,
    cluster_table,
    levels_track,
    skilled_crew,
    weapons_table,
)
from workbench.games.battletech.suit.build import SuitBuild, trooper_of
from workbench.games.battletech.tables import target_modifier
from workbench.games.battletech.technology import tech_base_name
from workbench.model.blocks import Block, Boxes, Cell, Notes, Table, Titled, counted, two_columns
from workbench.model.fitted import Fitted
from workbench.model.stats import measure_or_blank

_MOST_TROOPERS = 6


def squad_blocks(build: SuitBuild, attacks: list[Attack]) -> list[Block]:
    craft, troopers = build.craft, range(1, min(build.options.troopers, _MOST_TROOPERS) + 1)
    armour: list[list[Cell]] = [[Titled(n, ""), Boxes(build.options.armour_points), Boxes(1)] for n in troopers]
    hit = "Roll 1D6 for the trooper who is hit, and again if that one is gone. A suit never rolls for a breach."
    # The table has a line for each number of troopers who may be left to fire.
    salvoes = (attack.salvo // attack.troopers * left for attack in attacks for left in troopers[: attack.troopers])
    left: list[Block] = [
        Table("Squad", ["Trooper", "Armour", "Dead"], armour, hit),
        skilled_crew(craft, [(phrase("Trooper {}", n), 1, "") for n in troopers]),
        levels_track(),
        ammunition_table(craft, "Tick a box each time the squad fires."),
    ]
    cluster = cluster_table(craft, salvoes, "A salvo is the troopers who fire × the torpedoes of each.")
    return [weapons_table(craft, attacks, ""), *two_columns(left, [cluster, _locations(build), _suit(build)])]


def _described(fitted: Fitted) -> Text:
    trooper = trooper_of(fitted)
    return phrase("{} (trooper {})", counted(fitted), trooper) if trooper else counted(fitted)


def _locations(build: SuitBuild) -> Table:
    rows: list[list[Cell]] = []
    loose = build.place_armour()
    for place in SUIT_LOCATIONS:
        here = [fitted for fitted in build.craft.parts if fitted.at == place]
        armour = loose[place] + sum(fitted.count for fitted in here if fitted.part.has("armour-slot"))
        names = [_described(fitted) for fitted in here if not fitted.part.has("armour-slot")]
        names += [phrase("armour ×{}", armour)] * bool(armour)
        used = phrase("{} of {}", build.slots_in(place) + loose[place], measure_or_blank(build.capacity(place)))
        rows.append([Titled(place.capitalize(), ""), used, join_text(names) if names else "–"])
    return Table("Locations", ["", "Slots", "Holds"], rows)


def _suit(build: SuitBuild) -> Notes:
    about = f"{build.weight_class.label}, {tech_base_name(build.craft)}, with {build.armour.label.lower()} armour."
    evading = phrase(
        "At full speed under water, its target modifier is {}.", with_sign(target_modifier(build.options.umu))
    )
    launchers = "A launcher fires under water only with torpedo or multi-purpose rounds."
    rules: list[Text] = [
        about,
        evading,
        "It makes no anti-'Mech attacks.",
        launchers * bool(build.craft.having("launcher")),
    ]
    return Notes("Suit", [join_text(rules, " ")])
