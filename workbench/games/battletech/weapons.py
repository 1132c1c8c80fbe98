"""These functions give a weapon's ranges and damage, for the catalog and for every sheet."""

from collections.abc import Mapping

from catalog.display import Text, join_text, phrase
from catalog.parts import Part
from catalog.units import Real
from workbench.games.battletech.options import RangeRulings
from workbench.model.craft import CatalogCell, Craft
from workbench.model.stats import measure_or_blank

_BANDS = ("short", "medium", "long")
_CATEGORIES = ("weapon", "suit-weapon", "small-arm")


def is_direct_fire(weapon: Part) -> bool:
    """A targeting computer aims these weapons."""
    return "direct-fire" in weapon.traits or ("energy" in weapon.traits and "defensive" not in weapon.traits)


def ranges(craft: Craft, weapon: Part) -> list[Real | None]:
    """Return the last hex of short, medium and long range under water, by the design's ruling."""
    rulings = craft.rulings
    if isinstance(rulings, RangeRulings) and rulings.ranges == "article" and "article_short" in weapon.figures:
        return [weapon.figure(f"article_{band}") for band in _BANDS]
    return todays_ranges(weapon)


def todays_ranges(weapon: Part) -> list[Real | None]:
    return [weapon.figure(band) for band in _BANDS]


def surface_ranges(weapon: Part) -> list[Real | None]:
    return [weapon.figure(f"surface_{band}") for band in _BANDS]


def ranges_text(last_hexes: list[Real | None]) -> Text:
    return join_text([last or "–" for last in last_hexes], "/")


def _damage_by_range(weapon: Part) -> Text:
    damage = measure_or_blank(weapon.figure("damage"))
    farther = [weapon.figures[key] for key in ("medium_damage", "long_damage") if key in weapon.figures]
    return join_text([damage, *farther], "/") if farther else damage


def damage_text(weapon: Part) -> Text:
    """Return a weapon's damage as a sheet prints it, such as "2 a torpedo"."""
    if not weapon.figure("torpedoes") or "damage" not in weapon.figures:
        return _damage_by_range(weapon)
    round_name = "slug" if is_direct_fire(weapon) else "missile" if weapon.has("surface-only") else "torpedo"
    return phrase("{} a {}", _damage_by_range(weapon), round_name)


def weapon_cells(craft: Craft, part: Part) -> Mapping[str, CatalogCell]:
    """Return the catalog's cells for a weapon. One that cannot fire under water sorts below those that can."""
    if part.category not in _CATEGORIES:
        return {}
    cells = {}
    if "damage" in part.figures:
        damage, salvo = part.figures["damage"], part.figure("torpedoes")
        text = phrase("{}×{}", salvo, damage) if salvo else _damage_by_range(part)
        cells["Damage"] = CatalogCell(damage * (salvo or 1), text)
    if part.has("surface-only"):
        cells["Range"] = CatalogCell(0, "surface")
    elif any(last_hexes := ranges(craft, part)):
        cells["Range"] = CatalogCell(max(last or 0 for last in last_hexes), ranges_text(last_hexes))
    return cells
