"""What a Car Wars record sheet says."""

from math import ceil

from catalog.display import Text, join_text, phrase, with_sign
from catalog.units import Measure
from workbench.games.car_wars.bill import mod_total
from workbench.games.car_wars.motion import Motion
from workbench.games.car_wars.options import CraftOptions, PartOptions, chosen_sizes
from workbench.games.car_wars.sonar import sonar_card
from workbench.games.car_wars.stats import air_supply, other_states
from workbench.model.blocks import Block, Boxes, Cell, Table, Titled, named
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.report import Report

_NOT_PRINTED = "not printed"
_NO_DETAIL = join_text([], " ")


def sheet_blocks(report: Report) -> list[Block]:
    craft = report.craft
    return [
        _weapons(craft),
        _crew(craft),
        _movement(report),
        _frame(report),
        *sonar_card(report),
        _air(report),
        _equipment(craft),
    ]


def _inches(value: Text) -> Text:
    """Distances on the table stay in game inches, whatever the units."""
    return phrase("{}″", value)


def _damage_boxes(fitted: Fitted) -> Cell:
    points = fitted.part.amount("dp") + mod_total(fitted.mods, "mod_dp")
    return Boxes(ceil(points), fitted.count) if points else ""


def _armour_rows(fitted: Fitted, blanks: int) -> list[list[Cell]]:
    if not PartOptions.of(fitted).armour:
        return []
    return [[Titled("", f"{fitted.label}: armour"), *[""] * blanks, Boxes(PartOptions.of(fitted).armour, fitted.count)]]


def _where(fitted: Fitted) -> str:
    if fitted.holder:
        return f"{fitted.where} {fitted.holder.label.partition('-space ')[2] or fitted.holder.label}".strip()
    return fitted.where


def damage(fitted: Fitted) -> Text:
    dice = fitted.part.figure("dice")
    if dice is None:
        return _NOT_PRINTED
    bonus = fitted.part.amount("damage_bonus") + dice * mod_total(fitted.mods, "bonus_a_die")
    return phrase("{}D{}", dice, with_sign(bonus) if bonus else "")


def _rating(fitted: Fitted) -> Text:
    depth = fitted.part.figure("rated_depth")
    return phrase("Works down to {}.", Measure(depth, "ft")) if depth else ""


def _weapons(craft: Craft) -> Table:
    rows: list[list[Cell]] = []
    for weapon in (fitted for fitted in craft.parts if fitted.part.category == "weapon" or fitted.has("arm")):
        part = weapon.part
        aimed = not part.has("mine")
        shots = ceil(part.amount("shots")) * (1 + sum(mod.has("magazine") for mod in weapon.mods))
        reach: Text = _NOT_PRINTED if part.has("torpedo") else "–"
        lifts = phrase("Lifts {}.", Measure(part.amount("lift"), "lb")) if part.figure("lift") else ""
        dry = weapon.has("laser") and not (weapon.has("blue-green") and weapon.has("waterproof"))
        rows.append([
            named(weapon, "Will not fire submerged." if dry else "", lifts, _rating(weapon)),
            _where(weapon) or "front",
            part.figure("to_hit") or (_NOT_PRINTED if aimed else "–"),
            damage(weapon),
            _inches(part.figures["range"]) if "range" in part.figures else reach,
            Boxes(shots, weapon.count) if shots else "–",
            _damage_boxes(weapon),
        ])  # fmt: skip
        rows += _armour_rows(weapon, 5)
    return Table("Weapons", ["Weapon", "Where", "To hit", "Damage", "Range", "Shots", "DP"], rows, wide=True)


def _crew(craft: Craft) -> Table:
    rows: list[list[Cell]] = []
    for person in craft.having("person"):
        rows += [[named(person, f"In the {_where(person)}." if person.holder else ""), _damage_boxes(person)]]
        rows += _armour_rows(person, 0)
    return Table("Crew", [], rows)


def _equipment(craft: Craft) -> Table:
    """Parts with nothing to tick and nothing to explain share the last row."""
    rows: list[list[Cell]] = []
    others: list[Text] = []
    for fitted in craft.parts:
        part, options = fitted.part, PartOptions.of(fitted)
        if part.category == "weapon" or part.has("arm") or part.has("person"):
            continue
        details: list[Text] = []
        if sizes := chosen_sizes(fitted):
            details.append(phrase("{}.", join_text(sizes)))
        if reach := part.figure("radio_range"):
            details.append(phrase("Reaches {}.", Measure(reach, "km")))
        name, detail = named(fitted, *details, _rating(fitted))
        name = phrase("{} ({})", name, _where(fitted)) if _where(fitted) else name
        boxes = _damage_boxes(fitted)
        if options.armour and not boxes:
            armour = Boxes(options.armour, fitted.count)
            rows.append([Titled(name, phrase("Armoured. {}", detail)), armour])
        elif boxes or detail != _NO_DETAIL:
            rows += [[Titled(name, detail), boxes], *_armour_rows(fitted, 0)]
        else:
            others.append(name)
    return Table("Equipment", [], [*rows, [join_text(others, " · "), ""]] if others else rows)


def _movement(report: Report) -> Table:
    motion = Motion(report.craft, report.value("power") or 0, report.stats["weight"])
    states = [(label.removeprefix("Speed, ").capitalize(), key, state) for key, label, state in other_states(motion)]
    rows: list[list[Cell]] = [
        [label, report.stats[key].text, Measure(state.acceleration, "mph"), Measure(state.drag, "%")]
        for label, key, state in [("As built", "top_speed", motion), *states]
    ]
    return Table("Movement", ["State", "Top speed", "Acceleration", "Drag"], rows if states else [])


def _frame(report: Report) -> Table:
    craft, frame = report.craft, report.craft.frame
    depth = report.stats["depth_limit"]
    chassis = ", heavy chassis" if CraftOptions.of(craft).heavy_chassis else ""
    front, side = (with_sign(frame.amount(key)) for key in ("target_front", "target_side"))
    rows: list[list[Cell]] = [
        ["Hull", craft.rows["hull"].label + chassis],
        ["Armour", phrase("{}, {}", craft.rows["armour_type"].label, Measure(sum(craft.armour.values()), "points"))],
    ]
    if frame.figure("rated_depth"):
        bare, armoured = craft.constant("diver_depth"), craft.constant("armoured_diver_depth")
        rows.append(["Sled's depth limit", depth.text])
        rows.append(["Riders' limit", phrase("{}; {} in articulated armour", bare.measure, armoured.measure)])
    rows += [
        ["To hit this craft", phrase("{} from the front, {} from the side", front, side)],
        ["Height", craft.pack.measure(frame, "height")],
    ]
    if length := frame.figure("counter_length"):
        rows.append(["Counter", phrase("{} × {}", _inches(frame.amount("counter_width")), _inches(length))])
        if craft.having("rails"):
            rows.append(["Divers on the rails", 2 * int(length * 4)])
    if heard := frame.figure("sonar_range"):
        rows.append(["Sonar detects it at", _inches(heard)])
    return Table("Frame", [], rows)


def _air(report: Report) -> Table:
    supply, people = air_supply(report.craft), report.craft.count("person")
    shared = phrase("{} for the {} aboard.", report.stats["air"].text, people) if people > 1 else ""
    label = Titled(phrase("{} for one", Measure(supply, "hours")), shared)
    rows: list[list[Cell]] = [[label, Boxes(ceil(supply))]] if supply else []
    return Table("Air", [], rows, "Tick one box an hour for each person breathing it.")
