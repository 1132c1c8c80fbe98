"""MegaMek has many spellings for an item. Whatever the catalog lacks is kept under a name that says so."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from catalog.packs import Pack
from catalog.parts import Origin, Part
from catalog.units import Real
from workbench.games.battletech.blk import tags
from workbench.games.battletech.places import is_transporter
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted

# An unknown kind of bay is `at` this, so that it goes back among the transporters.
TRANSPORTERS = "transporters"
# This follows an unknown name that means something else in our catalog, such as "Sword".
FOREIGN = " (MegaMek)"
# This comes before the number of an engine, an armour or a class that the catalog lacks.
CODE = "MegaMek code "
# MegaMek lists a suit's anti-'Mech attacks among its items.
_ATTACKS = frozenset(("swarmmek", "swarmweaponmek", "stopswarm", "legattack"))


def spellings(part: Part) -> list[str]:
    return [name for name in part.text("spellings").split("|") if name]


@lru_cache(maxsize=8)
def _by_spelling(pack: Pack, categories: tuple[str, ...]) -> tuple[dict[str, Part], dict[str, Part]]:
    """Return the user's rows that have no name in MegaMek by their own names, and the others by their spellings."""
    parts = [part for category in categories for part in pack.rows(category) if not is_transporter(part)]
    own = {part.name: part for part in parts if part.origin is Origin.CUSTOM and not part.text("megamek")}
    known = {name.lower(): part for part in parts for name in (*spellings(part), part.text("megamek")) if name}
    return own, {name.lower(): part for name, part in own.items()} | known


def find_item(pack: Pack, categories: tuple[str, ...], name: str, clan: bool) -> Part | None:
    """Like MegaMek, try the name as it is, and then with the unit's tech base before it."""
    (own, known), spelling = _by_spelling(pack, categories), name.lower()
    return own.get(name) or known.get(spelling) or known.get(f"{'clan' if clan else 'is'} {spelling}")


@lru_cache(maxsize=32)
def _by_code(pack: Pack, category: str) -> dict[str, Part]:
    return {row.text("megamek"): row for row in reversed(pack.rows(category)) if row.text("megamek")}


def by_code(pack: Pack, category: str, code: str) -> Part | None:
    return _by_code(pack, category).get(code)


def option_for_code(pack: Pack, category: str, code: str) -> str:
    row = by_code(pack, category, code)
    return row.id if row else CODE + code


def code_of_option(craft: Craft, option: str) -> str:
    """Return MegaMek's number for a chosen row, or nothing if it has none."""
    chosen: str = getattr(craft.options, option)
    number = chosen.removeprefix(CODE)
    if number != chosen and number.removeprefix("-").isdecimal():
        return number
    return craft.rows[option].text("megamek")


def unknown_name(pack: Pack, name: str) -> str:
    return name + FOREIGN if pack.find(name) else name


def name_of(fitted: Fitted) -> str:
    """Return the name under which a part is written. One that is not known goes back as it came."""
    return tags.one_line(fitted.part.text("megamek") or fitted.part.name).removesuffix(FOREIGN) or "(no name)"


@lru_cache(maxsize=32)
def _armour_names(armour: Part) -> frozenset[str]:
    return frozenset(map(str.lower, spellings(armour)))


def is_armour_line(armour: Part | None, name: str) -> bool:
    """MegaMek may list the slots of a unit's armour among its items."""
    return armour is not None and name.lower() in _armour_names(armour)


def is_attack_line(line: str) -> bool:
    return line.lower() in _ATTACKS


def decimal(value: Real) -> str:
    exact = Fraction(value)
    digits = f"{Decimal(exact.numerator) / exact.denominator:.12f}".rstrip("0")
    return digits + "0" if digits.endswith(".") else digits
