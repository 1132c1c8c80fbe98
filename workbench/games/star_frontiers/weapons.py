"""The sheet and the catalog show weapons as they work under water."""

from math import ceil

from catalog.display import Text, join_text, phrase
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.model.blocks import Boxes, Cell, Table, named
from workbench.model.craft import CatalogCell, Craft
from workbench.model.damage import mean_roll
from workbench.model.fitted import Fitted

BANDS = {"point_blank": "Point blank", "short": "Short", "medium": "Medium", "long": "Long", "extreme": "Extreme"}
_DICE = ("dice", "short_dice", "medium_dice", "long_dice")


def _factor(part: Part) -> int:
    return 2 if part.has("sonic-beam") else 1


def damage(part: Part) -> Text:
    """Damage is given for each range, if it falls off."""
    dice = [phrase("{}d10", part.amount(key) * _factor(part)) for key in _DICE if key in part.figures]
    if dice:
        return phrase("{} ÷ 2" if part.category == "melee" else "{}", join_text(dice, " / "))
    if part.has("stuns") or part.has("launches"):
        return "stun" if part.has("stuns") else "as the grenade"
    return "not printed" if part.category in ("ranged", "melee") else "special"


def mean_hit(part: Part) -> Real | None:
    """Return the mean damage of a hit at the nearest range."""
    mean = mean_roll(part.figure("dice"), 10)
    return None if mean is None else mean * _factor(part) / (2 if part.category == "melee" else 1)


def catalog_cells(part: Part) -> dict[str, CatalogCell]:
    cells = {}
    if (mean := mean_hit(part)) is not None:
        dice = phrase("{}d10", part.amount("dice") * _factor(part))
        cells["Damage"] = CatalogCell(mean, damage(part) if part.category == "melee" else dice)
    elif part.has("stuns"):
        cells["Damage"] = CatalogCell(0, damage(part))
    if reach := max(part.amount(band) for band in BANDS) * _factor(part):
        cells["Range"] = CatalogCell(reach, Measure(reach, "m"))
    return cells


def ranges(part: Part) -> list[Text]:
    """Return the far end of each band."""
    none = "–" if part.figures.keys() & BANDS else "not printed"
    return [Measure(part.amount(key) * _factor(part), "m") if key in part.figures else none for key in BANDS]


def range_modifier(craft: Craft, band: str) -> Real:
    return craft.constant(f"{band}_modifier").value


def shots(fitted: Fitted) -> Cell:
    each = ceil(fitted.part.amount("shots"))
    return "" if not each else Boxes(fitted.count) if each == 1 else Boxes(each, fitted.count)


def _radii(part: Part) -> list[Text]:
    radii = [key for key in ("blast", "cloud") if key in part.figures]
    return [phrase("{} radius {}.", key.capitalize(), Measure(part.amount(key), "m")) for key in radii]


def is_armament(fitted: Fitted) -> bool:
    return fitted.part.category in ("ranged", "melee", "grenade") or "dice" in fitted.part.figures


def weapon_tables(craft: Craft) -> list[Table]:
    ranged: list[list[Cell]] = [
        [named(gun), damage(gun.part), *ranges(gun.part), shots(gun)] for gun in craft.of("ranged")
    ]
    others: list[list[Cell]] = [
        [
            named(fitted, *_radii(fitted.part)),
            damage(fitted.part),
            "" if fitted.part.category == "melee" else shots(fitted) or Boxes(fitted.count),
        ]
        for fitted in craft.parts
        if is_armament(fitted) and fitted.part.category != "ranged"
    ]
    bands = [
        phrase("{} {}", name, modifier) if (modifier := range_modifier(craft, band)) else name
        for band, name in BANDS.items()
    ]
    rules: list[Text] = []
    if craft.of("melee"):
        rules.append("Punches do no damage, and add none to an unpowered weapon.")
    if craft.of("grenade"):
        sinks = craft.constant("grenade_sink").measure
        rules.append(phrase("Grenades are dropped, not thrown: they sink {}, and do not work in air.", sinks))
    return [
        Table("Ranged weapons under water", ["", "Damage", *bands, "Shots"], ranged, wide=True),
        Table("Arms under water", ["", "Damage", "Used"], others, join_text(rules, " ")),
    ]
