"""From a submarine to a MegaMek file."""

from collections import defaultdict
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction

from catalog.measures import read_measure
from catalog.units import Real
from workbench.games.battletech.blk import items, tags
from workbench.games.battletech.blk.preserved import Preserved, Tag, is_clan, preserved_by
from workbench.games.battletech.options import SizedOptions, SubmarineOptions, SubmarineRulings
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.lookup import DesignError
from workbench.model.report import Report

# MegaMek needs a year, and a late one bars no technology.
_YEAR = "3145"
# These say which tech base the engine and the armour have, so they go stale when the design's changes.
_OF_THE_TECH_BASE = ("clan_engine", "armor_tech", "armor_tech_level")
_SEATS = "extra_seats"
_CARGO_BAY = "cargobay"


def write(report: Report) -> str:
    craft, kept = report.craft, preserved_by(report.design)
    if sum(fitted.count for fitted in craft.entries.values()) > tags.MOST_ITEMS:
        raise DesignError(f"a MegaMek file holds at most {tags.MOST_ITEMS:,} items")
    values = _values(craft, kept)
    same_base = is_clan(kept.first("type")) == (SubmarineOptions.of(craft).tech_base == "clan")
    written: list[Tag] = []
    for old in kept.tags:
        tag = Tag(tags.tag_name(old.name), old.lines)
        if tags.is_own(tag.key):
            if not any(other.key == tag.key for other in written):
                written.append(Tag(tag.name, values.pop(tag.key, [])))
        elif same_base or tag.key not in _OF_THE_TECH_BASE:
            written.append(tag)
    spelling = {name.lower(): name for name in tags.OWN_TAGS}
    written = [tag for tag in written if tag.lines or tag.key not in tags.SETTINGS]
    written += [Tag(spelling.get(key, key.title()), lines) for key, lines in values.items() if lines]
    if not kept.first("year"):
        written = [*(tag for tag in written if tag.key != "year"), Tag("year", [_YEAR])]
    return tags.write(kept.comments or ["Saved by Fathom Workbench"], written)


def _values(craft: Craft, kept: Preserved) -> dict[str, list[str]]:
    options, rulings = SubmarineOptions.of(craft), SubmarineRulings.on(craft)
    name, model = _name_and_model(craft.design.title, kept)
    places = _places(craft, kept)
    seats = len(places.pop(_SEATS, []))
    return {
        "unittype": ["Tank"],
        "name": [name],
        "model": [model],
        "type": [_tech_level(craft, kept.first("type"))],
        "motion_type": ["Submarine"],
        "tonnage": [_decimal(options.tonnage)],
        "cruisemp": [str(options.cruise)],
        "engine_type": [_code(craft, "engine") or "0"],
        "armor_type": [_code(craft, "armour_type") or "0"],
        "armor": [str(craft.armour[face]) for face in tags.ARMOUR_ORDER if face in craft.armour],
        **places,
        _SEATS: [str(seats)] if seats or any(tag.key == _SEATS for tag in kept.tags) else [],
        "notes": craft.design.notes.strip().splitlines(),
        "fathom_accounting": [rulings.accounting] if rulings.accounting != "standard" else [],
        "fathom_ranges": [rulings.ranges] if rulings.ranges != "current" else [],
        "fathom_depth_limit": [] if options.depth_limit is None else [_decimal(options.depth_limit)],
    }


def _decimal(value: Real) -> str:
    exact = Fraction(value)
    digits = f"{Decimal(exact.numerator) / exact.denominator:.12f}".rstrip("0")
    return digits + "0" if digits.endswith(".") else digits


def _name_and_model(title: str, kept: Preserved) -> tuple[str, str]:
    """Split as they were in the file, as far as a new name allows."""
    title, name, model = (tags.one_line(text) for text in (title, kept.first("name"), kept.first("model")))
    if model and title.endswith(f" {model}"):
        return title.removesuffix(f" {model}"), model
    if name and title.startswith(f"{name} "):
        return name, title.removeprefix(f"{name} ")
    return title or "Unnamed design", ""


def _tech_level(craft: Craft, old: str) -> str:
    clan = SubmarineOptions.of(craft).tech_base == "clan"
    armed = [*craft.of("weapon"), *craft.of("ammunition")]
    mixed = any(fitted.part.has("clan") != clan for fitted in armed)
    kinds = ("mixed",) if mixed else ("mixed", "clan", "is")
    if old.lower().startswith(kinds) and is_clan(old) == clan:
        return old
    base = "Clan" if clan else "IS"
    return f"Mixed ({base} Chassis)" if mixed else f"{base} Level 2"


def _code(craft: Craft, option: str) -> str:
    """Blank if MegaMek has no number for the choice."""
    chosen: str = getattr(craft.options, option)
    number = chosen.removeprefix(items.CODE)
    if number != chosen and number.removeprefix("-").isdecimal():
        return number
    return craft.rows[option].text("megamek")


def _location(craft: Craft, fitted: Fitted) -> str:
    place = tags.tag_name(fitted.where or "body").lower()
    if fitted.part.category == "weapon" or not fitted.counted:
        return place
    stays = fitted.part.category != "ammunition" and place in craft.armour
    return place if stays else "body"


def _places(craft: Craft, kept: Preserved) -> dict[str, list[str]]:
    """The lines of each tag that lists parts."""
    places: defaultdict[str, list[str]] = defaultdict(list, {f"{p}{tags.EQUIPMENT}": [] for p in tags.LOCATIONS})
    bays: list[tuple[str, Real]] = []
    for fitted in craft.entries.values():
        part = fitted.part
        theirs = part.text("megamek") if fitted.counted else ""
        name = tags.one_line(theirs or part.name).removesuffix(items.FOREIGN) or "(no name)"
        if fitted.counted and part.has("sized"):
            bays += [(theirs or _CARGO_BAY, part.amount("weight") + SizedOptions.of(fitted).weight)] * fitted.count
        elif fitted.counted and name == _SEATS:
            places[_SEATS] += [name] * fitted.count
        elif not fitted.counted and fitted.at == items.TRANSPORTERS:
            places[items.TRANSPORTERS] += [name] * fitted.count
        else:
            places[_location(craft, fitted) + tags.EQUIPMENT] += [name] * fitted.count
    places[items.TRANSPORTERS][:0] = _bays(bays, kept.lines(items.TRANSPORTERS))
    return places


def _bays(bays: list[tuple[str, Real]], old_lines: list[str]) -> list[str]:
    """Each keeps the doors and number of the file's bay of its kind and size, or else of one left over."""
    tails: defaultdict[tuple[str, Real], list[list[str]]] = defaultdict(list)
    for line in reversed(old_lines):
        with suppress(ValueError):
            kind, size, *rest = line.split(":")
            tails[kind.strip().lower(), read_measure(size, "t")].append(rest)
    matched = [tails[bay].pop() if tails[bay] else None for bay in bays]
    spare: defaultdict[str, list[list[str]]] = defaultdict(list)
    for (kind, _), left in tails.items():
        spare[kind] += left
    lines = []
    for (kind, tons), tail in zip(bays, matched, strict=True):
        if tail is None:
            tail = spare[kind].pop() if spare[kind] else ["1"] if kind == _CARGO_BAY else []
        lines.append(":".join([kind, _decimal(tons), *tail]))
    return lines
