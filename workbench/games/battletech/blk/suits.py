"""These read and write the tags that only battle armour has. An item's line ends in its place and its load."""

import re
from collections import Counter
from typing import Any, NamedTuple

from catalog.measures import write_measure
from catalog.packs import Pack
from catalog.parts import Part
from workbench.games.battletech.blk import items, tags
from workbench.games.battletech.blk.submarines import size_in_name
from workbench.games.battletech.blk.unit_file import UnitFile
from workbench.games.battletech.options import SuitAmmunitionOptions, SuitStorageOptions
from workbench.games.battletech.preserved import Preserved
from workbench.games.battletech.suit.build import SuitBuild
from workbench.games.battletech.technology import has_clan_armour
from workbench.model.craft import BuildRules, Craft
from workbench.model.design import Entry
from workbench.model.fitted import Fitted

SUIT_TAGS = ("chassis", "weightclass", "trooper count", "jumpingmp")
_PLACE_CODES = {"body": "Body", "left arm": "LA", "right arm": "RA"}
_PLACES = {code.lower(): place for place, code in _PLACE_CODES.items()}
_NO_PLACE = "no location"
_ENDING = re.compile(r"(?i):(?:(?P<place>Body|LA|RA)|APM|Shots(?P<shots>\d{1,4})#|SIZE:(?P<size>[^:]*))(?=:|$)")
_TROOPER = re.compile(r"trooper (\d{1,4}) equipment")
_SQUAD_TAGS = ("squad equipment", "point equipment")  # The Clans call a squad a point.
_HOLDERS = ("small-arm-mount", "glove")


class _Item(NamedTuple):
    part: str
    at: str | None
    options: tuple[tuple[str, Any], ...] = ()


def read_options(file: UnitFile, pack: Pack) -> dict[str, Any]:
    return {
        "weight_class": items.option_for_code(pack, "suit-class", file.code("weightclass")),
        "troopers": file.whole_value("Trooper Count"),
        "ground": file.whole_value("cruiseMP"),
        "umu": file.whole_value("jumpingMP"),
        "armour_type": items.option_for_code(pack, "suit-armour", file.code("armor_type", "28")),
        "armour_points": file.whole_value("armor"),
    }


def read_parts(file: UnitFile, pack: Pack, rules: BuildRules, armour: Part | None, clan: bool) -> list[Entry]:
    slot = next((row for row in pack.rows("suit-equipment") if row.has("armour-slot")), None)
    found: Counter[_Item] = Counter()
    holders: list[str] = []  # These are the places of the mounts and gloves so far.
    for key in [key for key in file.blocks if key.endswith(tags.EQUIPMENT)]:
        if not (trooper := _TROOPER.fullmatch(key)) and key not in _SQUAD_TAGS and file.values(key):
            raise file.fault(key, "is not a list of a squad's, a point's or a trooper's equipment")
        owner = (("trooper", int(trooper[1])),) if trooper else ()
        for line, count in Counter(file.values(key)).items():
            name = _ENDING.sub("", line)
            is_armour = items.is_armour_line(armour, name)
            if items.is_attack_line(line) or (is_armour and armour and not armour.figure("slots")):
                continue
            if not (part := slot if is_armour else items.find_item(pack, rules.categories, name, clan)):
                found[_Item(items.unknown_name(pack, line), None, owner)] += count
                continue
            place, options = _read_endings(file, key, line, part, rules)
            if part.category == "small-arm" and holders and place not in holders:
                place = holders[-1]
            elif not part.traits.isdisjoint(_HOLDERS):
                holders.append(place)
            found[_Item(part.id, place, (*owner, *options.items()))] += count
    return [Entry(part=part, at=at, count=count, options=dict(options)) for (part, at, options), count in found.items()]


def _read_endings(file: UnitFile, key: str, line: str, part: Part, rules: BuildRules) -> tuple[str, dict[str, Any]]:
    code = shots = size = ""
    for ending in _ENDING.findall(line):
        code, shots, size = ending[0] or code, ending[1] or shots, ending[2] or size
    model, options, place = rules.part_options(part), dict[str, Any](), _PLACES.get(code.lower())
    if model is SuitAmmunitionOptions and shots:
        options["shots"] = int(shots)
    if model is SuitStorageOptions:
        options["weight"] = write_measure(file.number(key, size or size_in_name(_ENDING.sub("", line))))
    # Whatever takes slots must have a location.
    needs_place = part.figure("slots") and part.category != "small-arm"
    return place or (_NO_PLACE if needs_place else rules.places(part)[0]), options


def write_values(craft: Craft, kept: Preserved) -> dict[str, list[str]]:
    build = SuitBuild(craft)
    options, squad = build.options, _SQUAD_TAGS[build.clan]
    lists: dict[str, list[str]] = {squad: []}
    armour = _armour_name(build)
    lists[squad] += [armour + _place_ending(place) for place in build.place_armour().elements()]
    for fitted in _with_holders_first(craft):
        trooper = getattr(fitted.options, "trooper", None) if fitted.counted else fitted.entry.options.get("trooper")
        name = armour if fitted.part.has("armour-slot") else items.name_of(fitted)
        key = f"trooper {trooper} equipment" if type(trooper) is int else squad
        lists.setdefault(key, []).append(name + _endings(fitted))
    old = (line for key in _SQUAD_TAGS for line in kept.lines(key))
    lists[squad] += [line for line in old if items.is_attack_line(line)]
    return lists | {
        "unittype": ["BattleArmor"],
        "motion_type": ["UMU"],
        "chassis": ["biped"],
        "weightclass": [items.code_of_option(craft, "weight_class") or "2"],
        "trooper count": [str(options.troopers)],
        "cruisemp": [str(options.ground)],
        "jumpingmp": [str(options.umu)],
        "armor_type": [items.code_of_option(craft, "armour_type") or "28"],
        "armor": [str(options.armour_points)],
    }


def _armour_name(build: SuitBuild) -> str:
    names = items.spellings(build.armour) or [build.armour.name]
    return next((name for name in names if name.startswith("Clan") == has_clan_armour(build.craft)), names[0])


def _with_holders_first(craft: Craft) -> list[Fitted]:
    """List each copy of each part. MegaMek puts a small arm in the last mount or glove that came before it."""
    copies = [fitted for fitted in craft.entries.values() for _ in range(fitted.count)]
    arms = [fitted for fitted in copies if fitted.counted and fitted.part.category == "small-arm"]
    others = [fitted for fitted in copies if not (fitted.counted and fitted.part.category == "small-arm")]
    held: dict[int, Fitted] = {}
    loose = []
    for arm in sorted(arms, key=lambda arm: not arm.part.has("glove-only")):
        kinds = _HOLDERS[1:] if arm.part.has("glove-only") else _HOLDERS
        free = (
            n for kind in kinds for n, f in enumerate(others) if n not in held and f.at == arm.at and f.part.has(kind)
        )
        if (holder := next(free, None)) is None:
            loose.append(arm)
        else:
            held[holder] = arm
    return [*loose, *(fitted for n, other in enumerate(others) for fitted in (other, held.get(n)) if fitted)]


def _place_ending(place: str | None) -> str:
    return f":{_PLACE_CODES[place]}" if place in _PLACE_CODES else ""


def _endings(fitted: Fitted) -> str:
    options, place = fitted.options, _place_ending(fitted.at)
    if isinstance(options, SuitAmmunitionOptions):
        return f"{place}:Shots{options.shots}#"
    if isinstance(options, SuitStorageOptions):
        return f"{place}:SIZE:{items.decimal(options.weight)}"
    return f":APM{place}" if fitted.counted and fitted.part.category == "small-arm" else place
