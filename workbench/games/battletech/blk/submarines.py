"""These read and write the tags that only a combat or a support submarine has."""

import re
from collections import Counter, defaultdict
from typing import Any

from catalog.measures import write_measure
from catalog.packs import Pack
from catalog.parts import Part
from workbench.games.battletech.blk import items, tags
from workbench.games.battletech.blk.transporters import read_transporters, write_transporters
from workbench.games.battletech.blk.unit_file import UnitFile
from workbench.games.battletech.options import ClipOptions, SizedOptions, SubmarineOptions, SupportOptions, UnitOptions
from workbench.games.battletech.places import BODY, TURRET, hull_size, is_transporter, location
from workbench.games.battletech.preserved import Preserved
from workbench.model.craft import BuildRules, Craft
from workbench.model.design import LARGEST_COUNT, Entry
from workbench.model.fitted import Fitted
from workbench.model.lookup import DesignError
from workbench.model.options import options_of

# These are in the order of the `armor` tag.
FACES = ("front", "right", "left", "rear", TURRET)
LARGE_FACES = ("front", "front right", "front left", "rear right", "rear left", "rear", TURRET)
SUPPORT_TAGS = ("barrating", "structural_tech_rating", "engine_tech_rating", "fuel")
_SEATS = "extra_seats"
_TECH_TAGS = {
    "chassis_tech": "structural_tech_rating",
    "engine_tech": "engine_tech_rating",
    "armour_tech": "armor_tech_rating",
}
_TECH_RATINGS = "abcdef"
_BAR_CODES = range(43, 52)  # Newer files give BAR 2 to 10 as these kinds of armour.
_SIZED = re.compile(r"(?i)(.*):SIZE:(.*)")
_SIZE_IN_NAME = re.compile(r"(?i)\((\d+(?:\.\d+)?) ?(?:tons?|kg)\)$|:(\d+)$")


def read_armour(file: UnitFile, is_large: bool) -> dict[str, int]:
    if "armor" not in file.blocks:
        raise DesignError("<armor> is missing")
    values, faces = file.values("armor"), LARGE_FACES if is_large else FACES
    if len(values) not in (len(faces) - 1, len(faces)):
        more = "; a second turret or a superheavy hull cannot be built here" if len(values) > len(faces) else ""
        raise file.fault(
            "armor", f"should hold {', '.join(faces[:-1])} and perhaps turret, not {len(values)} values{more}"
        )
    return {face: file.whole("armor", text, LARGEST_COUNT) for face, text in zip(faces, values, strict=False)}


def read_options(file: UnitFile, pack: Pack, is_support: bool) -> dict[str, Any]:
    tonnage, armour = file.value("tonnage"), file.code("armor_type", "0")
    options: dict[str, Any] = {
        "tonnage": write_measure((file.number if is_support else file.whole)("tonnage", tonnage, unit="t")),
        "cruise": file.whole_value("cruiseMP"),
        "engine": items.option_for_code(pack, "engine", file.code("engine_type", "0")),
    }
    if is_support:
        is_bar = int(armour) in _BAR_CODES
        bar = int(armour) - _BAR_CODES[0] + 2 if is_bar else file.whole_value("barrating")
        row = next((row for row in pack.rows("bar") if row.figure("bar") == bar), None)
        options |= {"bar": row.id if row else items.CODE + str(bar)}
        options["fuel"] = write_measure(file.number("fuel", file.value("fuel", "0"), "t"))
        structural = file.value("structural_tech_rating")
        for key, tag in _TECH_TAGS.items():
            options[key] = _TECH_RATINGS[file.whole_value(tag, structural, len(_TECH_RATINGS) - 1)]
        armour = "0" if is_bar else armour
    return options | {"armour_type": items.option_for_code(pack, "armour", armour)}


def size_in_name(name: str) -> str:
    """Older files give a size in the item's name, as in "Cargo (2.5 tons)". With none at all, it is 1."""
    found = _SIZE_IN_NAME.search(name)
    return (found[1] or found[2]) if found else "1"


def read_parts(file: UnitFile, pack: Pack, rules: BuildRules, armour: Part | None, clan: bool) -> list[Entry]:
    found: Counter[tuple[str, str | None, str, int | float | str]] = Counter()
    for key in file.blocks:
        if not key.endswith(tags.EQUIPMENT):
            continue
        place = key.removesuffix(tags.EQUIPMENT)
        for line, count in Counter(file.values(key)).items():
            name, size = sized.groups() if ":" in line and (sized := _SIZED.fullmatch(line)) else (line, "")
            if part := items.find_item(pack, rules.categories, name, clan):
                known = options_of(rules.part_options(part))
                option = next((option for option in ("weight", "units", "clips") if option in known), "")
                value = write_measure(file.number(key, size or size_in_name(name))) if option else ""
                found[part.id, None if place == BODY and not rules.places(part) else place, option, value] += count
            elif not items.is_armour_line(armour, line):
                found[items.unknown_name(pack, line), None if place == BODY else place, "", ""] += count
    entries = [
        Entry(part=part, at=at, count=count, options={option: value} if option else {})
        for (part, at, option, value), count in found.items()
    ]
    seats, seat = file.whole_value(_SEATS, "0", LARGEST_COUNT), items.by_code(pack, "equipment", _SEATS)
    return [*entries, *read_transporters(file, pack), *([Entry(part=seat.id, count=seats)] if seat and seats else [])]


def write_values(craft: Craft, kept: Preserved) -> dict[str, list[str]]:
    options, is_large = SubmarineOptions.of(craft), hull_size(craft) == "large"
    faces = LARGE_FACES if is_large else FACES
    values = {
        "unittype": ["Tank"],
        "motion_type": ["Submarine"],
        "tonnage": [items.decimal(options.tonnage)],
        "cruisemp": [str(options.cruise)],
        "engine_type": [items.code_of_option(craft, "engine") or "0"],
        "armor_type": [items.code_of_option(craft, "armour_type") or "0"],
        "armor": [str(craft.armour[face]) for face in faces if face in craft.armour],
        "fueltype": [kept.first("fueltype") or "PETROCHEMICALS"] if craft.rows["engine"].has("combustion") else [],
    }
    if isinstance(options, SupportOptions):
        is_unknown = options.bar.startswith(items.CODE)
        bar = options.bar.removeprefix(items.CODE) if is_unknown else str(int(craft.rows["bar"].amount("bar")))
        values |= {"unittype": ["LargeSupportTank" if is_large else "SupportTank"], "barrating": [bar]}
        values |= {tag: [str(_TECH_RATINGS.index(getattr(options, key)))] for key, tag in _TECH_TAGS.items()}
        values["fuel"] = [items.decimal(options.fuel)]
    return values | _write_parts(craft, kept, faces)


def _size_ending(fitted: Fitted) -> str:
    options = fitted.options
    if isinstance(options, SizedOptions):
        return f":SIZE:{items.decimal(fitted.part.amount('weight') + options.weight)}"
    if isinstance(options, UnitOptions):
        return f":SIZE:{items.decimal(options.units)}"
    return f":SIZE:{items.decimal(options.clips)}" if isinstance(options, ClipOptions) and options.clips != 1 else ""


def _write_parts(craft: Craft, kept: Preserved, faces: tuple[str, ...]) -> dict[str, list[str]]:
    lines: defaultdict[str, list[str]] = defaultdict(list, {place + tags.EQUIPMENT: [] for place in (BODY, *faces)})
    carried, seats = [], 0
    for fitted in craft.entries.values():
        name = items.name_of(fitted)
        if fitted.counted and is_transporter(fitted.part):
            carried.append(fitted)
        elif fitted.counted and name == _SEATS:
            seats += fitted.count
        elif not fitted.counted and fitted.at == items.TRANSPORTERS:
            lines[items.TRANSPORTERS] += [name] * fitted.count
        else:
            key = tags.tag_name(location(craft, fitted)).lower() + tags.EQUIPMENT
            lines[key] += [name + _size_ending(fitted)] * fitted.count
    for key in [key for key in lines if key.endswith(tags.EQUIPMENT)]:
        lines[key] += [line for line in kept.lines(key) if items.is_armour_line(craft.rows["armour_type"], line)]
    lines[items.TRANSPORTERS][:0] = write_transporters(carried, kept)
    return lines | {_SEATS: [str(seats)] if seats or any(tag.key == _SEATS for tag in kept.tags) else []}
