"""A Car Wars record sheet has these blocks."""

from math import ceil

from catalog.display import Text, join_text, phrase, with_sign
from catalog.units import Measure
from workbench.games.car_wars import tracks
from workbench.games.car_wars.bill import mod_total
from workbench.games.car_wars.motion import Motion
from workbench.games.car_wars.options import CraftOptions, PartOptions, chosen_sizes
from workbench.games.car_wars.sonar import sonar_card
from workbench.games.car_wars.stats import air_supply, other_states
from workbench.games.car_wars.weapons import damage_text, inches, lacking_under_water, links, user_of
from workbench.model.blocks import (
    Block,
    Boxes,
    Cell,
    CrewMember,
    Table,
    Titled,
    counted,
    crew_table,
    named,
    two_columns,
)
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.report import Report

_NOT_PRINTED = "not printed"
_NO_DETAIL = join_text([], " ")


def sheet_blocks(report: Report) -> list[Block]:
    craft = report.craft
    left: list[Block] = [tracks.handling_track(report), _crew(craft), _air(report)]
    right = [_frame(report), _movement(report), *sonar_card(report)]
    return [
        tracks.speed_track(report),
        tracks.depth(report),
        _weapons(craft),
        *two_columns(left, right),
        _equipment(craft),
    ]


def _damage_points(fitted: Fitted) -> int:
    return ceil(fitted.part.amount("dp") + mod_total(fitted.mods, "mod_dp"))


def _damage_boxes(fitted: Fitted) -> Cell:
    points = _damage_points(fitted)
    return Boxes(points, fitted.count) if points else ""


def _armour_rows(fitted: Fitted, blanks: int) -> list[list[Cell]]:
    if not PartOptions.of(fitted).armour:
        return []
    return [[Titled("", f"{fitted.label}: armour"), *[""] * blanks, Boxes(PartOptions.of(fitted).armour, fitted.count)]]


def _where(fitted: Fitted) -> str:
    if fitted.holder:
        return f"{fitted.where} {fitted.holder.label.partition('-space ')[2] or fitted.holder.label}".strip()
    return fitted.where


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
        rows.append([
            named(weapon, "Will not fire submerged." if lacking_under_water(weapon) else "", lifts, _rating(weapon)),
            _where(weapon) or "front",
            part.figure("to_hit") or (_NOT_PRINTED if aimed else "–"),
            damage_text(part, tuple(weapon.mods)),
            inches(part.figures["range"]) if "range" in part.figures else reach,
            Boxes(shots, weapon.count) if shots else "–",
            _damage_boxes(weapon),
        ])  # fmt: skip
        rows += _armour_rows(weapon, 5)
    headings = ["Weapon", "Where", "To hit", "Damage", "Range", "Shots", "DP"]
    return Table("Weapons", headings, rows, _fire_control(craft), wide=True)


def _fire_control(craft: Craft) -> Text:
    sentences: list[Text] = []
    for link, part in links(craft):
        joined = [weapon for weapon in craft.of("weapon") if weapon.part is part]
        places = ", ".join(dict.fromkeys(map(_where, joined)))
        what = phrase("{} ×{} ({})", part.label, sum(weapon.count for weapon in joined), places) if part else ""
        sentences.append(phrase("{} joins {}.", link.label, what or _NOT_PRINTED))
    for computer in craft.having("computer"):
        sentences.append(phrase("{}: the {}'s. {}", counted(computer), user_of(craft, computer), computer.part.effect))
    return join_text(sentences, " ")


def _crew(craft: Craft) -> Table:
    people = craft.having("person")
    members = [CrewMember(person.label, wounds=Boxes(_damage_points(person)), number=person.count) for person in people]
    remarks: list[Text] = []
    for person in people:
        about = [*(mod.label.lower() for mod in person.mods), f"in the {_where(person)}" if person.holder else ""]
        if any(about):
            remarks.append(phrase("{}: {}.", person.label, join_text(about)))
    return crew_table(members or [CrewMember("Pilot")], wounds="DP", caption=join_text(remarks, " "))


def _equipment(craft: Craft) -> Table:
    """Parts with nothing to tick and nothing to explain share the last row."""
    rows: list[list[Cell]] = []
    others: list[Text] = []
    for fitted in craft.parts:
        part, options = fitted.part, PartOptions.of(fitted)
        if part.has("person"):
            rows += _armour_rows(fitted, 0)
        if part.category == "weapon" or part.has("arm") or part.has("person"):
            continue
        details: list[Text] = []
        if sizes := chosen_sizes(fitted):
            details.append(phrase("{}.", join_text(sizes)))
        if reach := part.figure("radio_range"):
            details.append(phrase("Reaches {}.", Measure(reach, "km")))
        name, detail = named(fitted, *details, _rating(fitted))
        if part.has("computer") and craft.of("weapon"):
            detail = _NO_DETAIL  # The weapons' caption says what it does.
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
    chassis = ", heavy chassis" if CraftOptions.of(craft).heavy_chassis else ""
    front, side = (with_sign(frame.amount(key)) for key in ("target_front", "target_side"))
    armour = phrase("{} armour, {}", craft.rows["armour_type"].label, Measure(sum(craft.armour.values()), "points"))
    size: list[Text] = [phrase("{} high", craft.pack.measure(frame, "height"))]
    if length := frame.figure("counter_length"):
        size.append(phrase("counter {} × {}", inches(frame.amount("counter_width")), inches(length)))
        size.append(phrase("{} on the rails", 2 * int(length * 4)) if craft.having("rails") else "")
    heard = frame.figure("sonar_range")
    rows: list[list[Cell]] = [
        ["To be hit", phrase("{} from the front, {} from the side", front, side)],
        ["Sonar range", _NOT_PRINTED if heard is None else phrase("Detected at {}", inches(heard))],
        ["Size", join_text(size, "; ")],
    ]
    return Table("Frame", [], rows, phrase("{} hull{}. {}.", craft.rows["hull"].label, chassis, armour))


def _air(report: Report) -> Table:
    supply, people = air_supply(report.craft), report.craft.count("person")
    shared = phrase("{} for the {} aboard.", report.stats["air"].text, people) if people > 1 else ""
    rows: list[list[Cell]] = [[Boxes(ceil(supply))]] if supply else []
    return Table("Air", [], rows, phrase("A box is one hour for one person. {}", shared))
