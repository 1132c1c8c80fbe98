"""This is what the record sheets of divers, platoons and sea mammals say."""

from math import ceil, floor

from catalog.display import phrase
from catalog.units import Measure
from workbench.games.battletech.options import DiverOptions, MammalOptions, PlatoonOptions
from workbench.games.battletech.sheet_blocks import levels_track, skilled_crew
from workbench.model.blocks import (
    Blank,
    Block,
    Boxes,
    Cell,
    CrewMember,
    Notes,
    Table,
    Titled,
    counted,
    crew_table,
    two_columns,
)
from workbench.model.craft import Craft
from workbench.model.report import Report
from workbench.model.stats import measure_or_blank, times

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
        "Tide, on 2D6: 2–6 going out, 7–11 coming in, 12 full. It matters only if it runs fast or changes the ground.",
        "A diver may be at any level between the surface and the bottom. Running from one to another takes a DEX roll.",
        "The bottom is rough ground to walk on. Coral, weed, reeds, dunes and sinkholes give partial "
        "cover, and modify a shot as rubble or furniture does. A cave gives full cover.",
        "Passing through coral, roll 2D6: a 2 tears the suit, at a rolled location.",
    ],
)


def diver_blocks(report: Report, breath: int) -> list[Block]:
    """The diver can hold a breath for `breath` rounds."""
    craft, mp, air = report.craft, report.value("swim_mp"), report.value("air")
    gear: list[list[Cell]] = [[Titled(counted(fitted), fitted.part.effect)] for fitted in craft.of("gear")]
    breathing: list[list[Cell]] = [[Titled(Measure(air, "hours"), "A box an hour"), Boxes(ceil(air))]] if air else []
    rounds = Titled(
        "Rounds with the air cut",
        "Rise one level a round. In BattleTroops, count from the major Damage Potential in place of BODY.",
    )
    cut = "A blade cuts the air on 1–3 on 1D6, after a hit to the head or the rear torso."
    options, shaded = DiverOptions.of(craft), "From a shaded depth, a diver whose air is cut cannot reach the surface."
    left: list[Block] = [
        crew_table([CrewMember("Diver", (options.swimming, options.body))], ("Swimming", "BODY", "Weapon")),
        Table("Air", [], [*breathing, [rounds, Boxes(breath)]], cut),
        levels_track(report.stats["escape_depth"].measure, shaded),
        Table("Gear", [], gear),
    ]
    right: list[Block] = [
        _current_table(None if mp is None else floor(mp)),
        *[_CONCUSSION] * bool(craft.having("grenade")),
        _WATERS,
    ]
    return [_weapons(craft), *two_columns(left, right)]


def _current_table(mp: int | None) -> Table:
    rows: list[list[Cell]] = [] if mp is None else [["With it", 2 * mp], ["Across it", mp], ["Against it", mp // 2]]
    return Table(
        "Swimming in a current", ["Heading", "Hexes a turn"], rows, "1D6 picks the hex side that it comes from."
    )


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
    caption = "Hand-to-hand attacks are at +1 to hit. Lasers and other land weapons keep their damage, at half range."
    return Table("Weapons", ["Weapon", "Range", "MechWarrior", "BattleTroops", "Used"], rows, caption, wide=True)


def platoon_blocks(report: Report) -> list[Block]:
    craft, troopers = report.craft, report.value("troopers")
    options = PlatoonOptions.of(craft)
    weapon: list[Cell] = [Titled("Short-range torpedoes" if options.weapon == "srt" else "Lasers", ""), *[Blank()] * 5]
    headings = ["Weapon", "To hit", "Damage", "Short", "Medium", "Long"]
    lost = "The article's chart of ranges and rolls to hit is lost, so write in your table's own."
    rows: list[list[Cell]] = [
        ["Quality", options.quality.capitalize()],
        ["Troopers", measure_or_blank(None) if troopers is None else Boxes(floor(troopers))],
    ]
    rules = [
        craft.frame.effect,
        "Water does not slow the platoon, and it deals and takes damage by the usual infantry rules.",
        "Only veteran and elite troops train for this: about one platoon in twenty.",
    ]
    left: list[Block] = [skilled_crew(craft, [("Leader", 1, "")]), Table("Platoon", [], rows), levels_track()]
    right: list[Block] = [Notes("Under water", [rule for rule in rules if rule])]
    return [Table("Weapons", headings, [weapon], lost, wide=True), *two_columns(left, right)]


def mammal_blocks(report: Report) -> list[Block]:
    craft, frame = report.craft, report.craft.frame
    bite = frame.figure("bite_on")
    attacks: list[list[Cell]] = [
        [
            Titled("Anti-'Mech, in BattleTech", "Each animal counts as a squad of elite infantry."),
            phrase("{} a turn", report.stats["attacks"].text),
        ],
        ["Bite, to hit", measure_or_blank(None) if bite is None else phrase("{} or more on 2D6", bite)],
        ["Bite, in MechWarrior", frame.text("mechwarrior") or measure_or_blank(None)],
        ["Bite, in BattleTroops", frame.text("battletroops") or measure_or_blank(None)],
    ]
    upkeep: list[list[Cell]] = [
        ["A month, in all", measure_or_blank(times(frame.figure("upkeep"), MammalOptions.of(craft).animals), "C-bills")]
    ]
    rules = [
        frame.effect,
        "Roll its BODY, and work out its hits to kill as for a person.",
        "It travels badly, so it is seldom met away from its home world.",
    ]
    animals = CrewMember("Animal", wounds=Boxes(1), number=MammalOptions.of(craft).animals)
    left: list[Block] = [
        crew_table([animals], ("BODY", "Hits to kill"), "Lost"),
        levels_track(),
        Table("Upkeep", [], upkeep),
    ]
    return two_columns(left, [Table("Attacks", [], attacks), Notes("In play", [rule for rule in rules if rule])])
