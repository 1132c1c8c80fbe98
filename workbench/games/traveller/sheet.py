"""What the record sheet and the stat block of a submersible or a dive sled say."""

from math import ceil

from catalog.display import Text, join_text, phrase, with_sign
from catalog.units import Measure
from workbench.games.traveller import combat
from workbench.games.traveller.options import BuildOptions
from workbench.games.traveller.tables import label_of
from workbench.model.blocks import Block, Boxes, Cell, Table, Titled, counted
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.plugins import rules_for
from workbench.model.report import Report


def built_blocks(report: Report) -> list[Block]:
    craft = report.craft
    blocks: list[Block] = [
        _build(report),
        _movement(report),
        combat.torpedo_table(craft),
        equipment_table(craft),
        combat.to_hit_table(craft),
        combat.repair_table(craft),
    ]
    return [*blocks, combat.swimmer_table(craft) if craft.frame.has("open") else combat.hit_table(craft)]


def _machinery(craft: Craft) -> str:
    plant, code, drive = (label_of(craft, key) for key in ("plant", "plant_code", "drive_code"))
    return f"{plant} plant {code}, drive {drive}"


def _build(report: Report) -> Table:
    craft, options = report.craft, BuildOptions.of(report.craft)
    size = phrase(
        "{}, TL{}, for a world of size {}", Measure(options.tons, "tons"), options.tech_level, options.world_size
    )
    rows: list[list[Cell]] = [
        ["Built", size],
        ["Power", _machinery(craft)],
        ["Controls", label_of(craft, "controls")],
        ["Armour", phrase("{}, {}", label_of(craft, "armour_type"), report.stats["armour"].text)],
    ]
    if options.depth_doublings:
        rows.insert(1, ["Depth doublings", options.depth_doublings])
    for stat in (report.stats["hull"], report.stats["structure"]):
        rows.append([phrase("{} {}", stat.label, stat.value or 0), Boxes(int(stat.value)) if stat.value else "–"])
    return Table("Craft", [], rows, craft.frame.effect if craft.frame.has("open") else "")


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
    if people := figures.get("people"):
        details.append(phrase("Room for {}.", people * fitted.count))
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
        *map(counted, craft.parts),
    ]
    stats = (report.stats[key] for key in ("hull", "structure", *rules_for(craft).sheet_stats))
    figures = (phrase("{} {}", stat.label, stat.text) for stat in stats)
    return phrase("{}: {}. {}.", craft.design.title, join_text(built), join_text(figures, "; "))
