"""This turns a submarine or a squad of battle armour into a MegaMek file."""

import re

from workbench.games.battletech.blk import items, submarines, suits, tags
from workbench.games.battletech.options import SuitOptions, TechOptions
from workbench.games.battletech.places import hull_size
from workbench.games.battletech.preserved import (
    ARMOUR_TECH_TAGS,
    Preserved,
    Tag,
    fingerprint_of,
    is_clan_level,
    is_clan_type,
    preserved_by,
)
from workbench.games.battletech.technology import foreign_things, has_clan_armour, is_clan
from workbench.model.craft import Craft
from workbench.model.lookup import DesignError
from workbench.model.options import options_of
from workbench.model.report import Report

# MegaMek needs a year, and a late one bars no technology.
_YEAR = "3145"
# These tags say that a file is a published unit.
CANON_TAGS = ("mul id:", "source")
# These describe one kind of unit, so they go stale when a design changes its frame.
_OF_ONE_KIND = (*submarines.SUPPORT_TAGS, *suits.SUIT_TAGS, "tonnage", "engine_type", "fueltype", "extra_seats")
_SPELLING = {name.lower(): name for name in tags.OWN_TAGS}
_ORDER = {key: place for place, key in enumerate(_SPELLING)}


def write(report: Report) -> str:
    return write_craft(report.craft)


def write_craft(craft: Craft) -> str:
    if sum(fitted.count for fitted in craft.entries.values()) > tags.MOST_ITEMS:
        raise DesignError(f"a MegaMek file holds at most {tags.MOST_ITEMS:,} items")
    kept = preserved_by(craft.design)
    own = suits.write_values if isinstance(craft.options, SuitOptions) else submarines.write_values
    values = _common_values(craft, kept) | own(craft, kept)
    stale, done = _stale_tags(craft, kept, values), set()
    written: list[Tag] = []
    for old in kept.tags:
        tag = Tag(tags.tag_name(old.name), old.lines)
        if tag.key in stale or tag.key in done:
            continue
        if tags.is_own(tag.key):
            done.add(tag.key)
            tag = Tag(tag.name, values.get(tag.key, [] if tag.key.endswith(tags.EQUIPMENT) else tag.lines))
        written.append(tag)
    new = sorted(
        (key for key in values if values[key] and key not in done), key=lambda key: _ORDER.get(key, len(_ORDER))
    )
    written += [Tag(_SPELLING.get(key, key.title()), values[key]) for key in new]
    return tags.write(kept.comments or ["Saved by Fathom Workbench"], written)


def is_changed(craft: Craft, kept: Preserved) -> bool:
    """A design that version 0.1.0 imported counts as changed, since there is no telling."""
    return kept.fingerprint != fingerprint_of(craft.design)


def _stale_tags(craft: Craft, kept: Preserved, values: dict[str, list[str]]) -> set[str]:
    stale = {key for key in (*tags.SETTINGS, "fueltype") if not values.get(key)}
    if is_changed(craft, kept):
        stale.update(CANON_TAGS)
    if is_clan_type(kept.first("type")) != is_clan(craft):
        stale.add("clan_engine")
    if kept.first("unittype").lower() not in ("", values["unittype"][0].lower()):
        stale.update(key for key in (*_OF_ONE_KIND, "transporters") if key not in values)
    return stale


def _common_values(craft: Craft, kept: Preserved) -> dict[str, list[str]]:
    year = TechOptions.of(craft).year
    name, model = _name_and_model(craft, kept)
    values = {
        "name": [name],
        "model": [model],
        "year": [str(year or (kept.is_from_version_1 and kept.first("year")) or _YEAR)],
        "type": [_tech_level(craft, kept.first("type"))],
        "notes": craft.design.notes.strip().splitlines(),
    }
    for key, (group, option) in tags.SETTINGS.items():
        known, chosen = options_of(getattr(craft.rules, group)), getattr(getattr(craft, group), option, None)
        if option in known and chosen != known[option].default and chosen is not None:
            values[key] = [chosen if isinstance(chosen, str) else items.decimal(chosen)]
    return values | _armour_tech(craft, kept)


def _armour_tech(craft: Craft, kept: Preserved) -> dict[str, list[str]]:
    """Older versions of MegaMek take armour to be the Inner Sphere's unless the file says otherwise."""
    clan, given = has_clan_armour(craft), [key for key in ARMOUR_TECH_TAGS if kept.first(key)]
    if kept.is_from_version_1 and given and kept.first("type").lower().startswith("mixed"):
        return {}  # That version left the armour's tech base in the file's own tags.
    if not given and not clan and not is_clan(craft) and not isinstance(craft.options, SuitOptions):
        return {}
    wrong = [key for key in given if is_clan_level(kept.first(key)) is not clan] if given else ARMOUR_TECH_TAGS[:1]
    return {key: ["2" if clan else "1"] for key in wrong}


def _name_and_model(craft: Craft, kept: Preserved) -> tuple[str, str]:
    """A design's name may end in its model, as an imported one's does, but MegaMek's name does not."""
    title, old_name, old_model = map(tags.one_line, (craft.design.title, kept.first("name"), kept.first("model")))
    model = TechOptions.of(craft).model
    if model is None:
        model = old_model if title.endswith(f" {old_model}") else ""
        if not model and old_name and kept.is_from_version_1:
            model = title.removeprefix(f"{old_name} ") if title.startswith(f"{old_name} ") else ""
    model = tags.one_line(model)
    ending = next((f" {end}" for end in (model, old_model) if model and end and title.endswith(f" {end}")), "")
    return title.removesuffix(ending) or "Unnamed design", model


def _tech_level(craft: Craft, old: str) -> str:
    """The file's own words stay for as long as they allow all that the design has."""
    clan, mixed = is_clan(craft), bool(foreign_things(craft))
    advanced = hull_size(craft) == "large" or any(row.has("advanced") for row in craft.used_rows())
    allows_level = not advanced or re.search(r"(?i)level [3-5]|advanced|experimental|unofficial", old)
    kinds = ("mixed",) if mixed else ("mixed", "clan", "is")
    if old.lower().startswith(kinds) and is_clan_type(old) == clan and allows_level:
        return old
    base = "Clan" if clan else "IS"
    return f"Mixed ({base} Chassis){' Advanced' * advanced}" if mixed else f"{base} Level {3 if advanced else 2}"
