"""What the record sheets of submarines and BattleMechs say."""

from math import ceil, floor

from catalog.display import Text, join_text, phrase, with_sign
from catalog.units import Measure, Real
from workbench.games.battletech.battle_value import target_modifier
from workbench.games.battletech.build import Build
from workbench.games.battletech.options import MechOptions, RangeRulings, SizedOptions, SubmarineOptions
from workbench.games.battletech.weapons import magazines, ranges
from workbench.model.blocks import Block, Boxes, Cell, Notes, Table, Titled, counted
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.report import Report
from workbench.model.stats import measure_or_blank

BLOWS = {"punch": "Punch", "kick": "Kick", "club": "Club", "death_from_above": "Death from above"}
_SECTIONS = (
    ("Head", "Centre torso"),
    ("Left torso", "Right torso"),
    ("Left arm", "Right arm"),
    ("Left leg", "Right leg"),
)


def submarine_blocks(report: Report) -> list[Block]:
    craft = report.craft
    structure = int(report.value("structure") or 0)
    faces: list[list[Cell]] = [[face, Boxes(structure), ""] for face in Build(craft).faces]
    equipment: list[list[Cell]] = [[described(fitted)] for fitted in craft.of("equipment")]
    return [
        _weapons_table(craft),
        Table("Breaches", ["Face", "Structure", "Breach"], faces, _breach_rule(craft), on_faces=True),
        _ammunition_table(craft),
        _vessel(report),
        Table("Equipment", [], equipment),
    ]


def tech_base(craft: Craft) -> str:
    return "Clan" if SubmarineOptions.of(craft).tech_base == "clan" else "Inner Sphere"


def described(fitted: Fitted) -> Text:
    if isinstance(fitted.options, SizedOptions):
        return phrase("{} ({})", counted(fitted), Measure(fitted.options.weight, "t"))
    return counted(fitted)


def _vessel(report: Report) -> Table:
    craft, stats = report.craft, report.stats
    cruise, flank = (with_sign(target_modifier(int(report.value(key) or 0))) for key in ("cruise", "flank"))
    rows: list[list[Cell]] = [
        ["Hull", phrase("{}, {}", Measure(SubmarineOptions.of(craft).tonnage, "t"), tech_base(craft))],
        ["Engine", phrase("{} {}", craft.rows["engine"].label, stats["engine_rating"].text)],
        ["Armour", phrase("{}, {}", craft.rows["armour_type"].label, stats["armour"].text)],
        ["Heat sinks", stats["heat_sinks"].text],
        ["Target modifier, moving", phrase("{} cruising, {} at flank", cruise, flank)],
        ["Crew", Boxes(int(report.value("crew") or 0))],
    ]
    return Table("Vessel", [], rows)


def mech_blocks(report: Report) -> list[Block]:
    craft = report.craft
    sections: list[list[Cell]] = [[left, Boxes(1), right, Boxes(1)] for left, right in _SECTIONS]
    dry = phrase(
        "Only torpedoes, lasers and PPCs fire under water. As an optional rule, another weapon fires "
        "on {} or more on 2D6; on less it bursts, losing one critical slot, and is out for the rest "
        "of the scenario.",
        craft.constant("dry_weapon_roll").value,
    )
    return [
        _weapons_table(craft),
        _movement(report),
        _physical_attacks(report),
        Table("Breaches", [], sections, _breach_rule(craft)),
        _ammunition_table(craft),
        Notes("Other weapons", [dry]),
    ]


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


def _bands(last_hexes: list[Real | None]) -> list[Text]:
    if not any(last_hexes):
        return ["not printed", "", ""]
    cells: list[Text] = []
    first: Real = 1
    for last in last_hexes:
        if last is None or last < first:
            cells.append("–")
        else:
            cells.append(last if last == first else phrase("{}–{}", first, last))
        first = max(first, (last or 0) + 1)
    return cells


def _weapon_row(craft: Craft, weapon: Fitted) -> list[Cell]:
    part = weapon.part
    damage: Text = measure_or_blank(part.figure("damage"))
    if salvo := part.figure("torpedoes"):
        damage = phrase("{} × {} torpedoes", damage, salvo)
    remarks: list[Text] = [
        phrase("{} to hit.", with_sign(part.amount("to_hit"))) if part.amount("to_hit") else "",
        "One shot." if part.has("one-shot") else "",
        part.effect,
    ]
    return [
        Titled(counted(weapon), join_text(remarks, " ")),
        weapon.where or "–",
        part.figure("heat") or "–",
        damage,
        part.figure("least_range") or "–",
        *_bands(ranges(craft, part)),
        Boxes(1, weapon.count),
    ]


def _weapons_table(craft: Craft) -> Table:
    headings = ["Weapon", "Where", "Heat", "Damage", "Minimum", "Short", "Medium", "Long", "Out"]
    whose = (
        "by the article's chart, where it has the weapon"
        if RangeRulings.on(craft).ranges == "article"
        else "by today's rules"
    )
    rows = [_weapon_row(craft, weapon) for weapon in craft.of("weapon")]
    return Table("Weapons", headings, rows, f"Ranges are in hexes under water, {whose}.", wide=True)


def _ammunition_table(craft: Craft) -> Table:
    rows: list[list[Cell]] = []
    for store in magazines(craft):
        each = store.first.part.figure("shots")
        shots = floor((each or 0) * store.tons)
        tons = Measure(store.first.part.amount("weight") * store.tons, "t")
        name = Titled(store.first.label, phrase("{}, {} shots", tons, shots) if each else tons)
        rows.append([name, Boxes(shots) if each else "not printed"])
    rows += [[Titled(counted(tube), tube.where), Boxes(1, tube.count)] for tube in craft.having("one-shot")]
    return Table("Ammunition", [], rows)


def _breach_rule(craft: Craft) -> Text:
    return phrase(
        "Roll 2D6 for each hit under water: {} or more floods that section, as does losing all its "
        "armour. It counts as destroyed, but passes no damage on while its structure lasts.",
        craft.constant("breach_roll").value,
    )
