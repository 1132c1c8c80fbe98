"""These rules say what a weapon does, which weapons fire together, and whose each computer is."""

from collections import Counter
from functools import lru_cache

from catalog.display import Text, phrase, with_sign
from catalog.parts import Part
from catalog.units import Real
from workbench.games.car_wars.bill import mod_total
from workbench.games.car_wars.options import ComputerOptions, LinkOptions
from workbench.model.craft import CatalogCell, Craft
from workbench.model.damage import Attack, chance_on_2d6, mean_damage, mean_roll
from workbench.model.fitted import Fitted
from workbench.model.stats import Stat

LASER_NEEDS = {"blue-green": "blue-green", "waterproof": "waterproofing"}  # Each trait has its name in a message.
_MOST_FIRERS = 100  # No craft holds so many, but a mistyped count could be millions.
_ASSUMPTIONS = (
    "The pilot and each gunner fire one weapon, or all those on one link, adding their computer's bonus. The best are "
    "fired, all bear on the target, and nothing else modifies the roll. Arms, and lasers that will not fire "
    "submerged, are left out."
)


def lacking_under_water(weapon: Fitted) -> list[str]:
    """Return the traits that a laser still needs in order to fire submerged."""
    return [trait for trait in LASER_NEEDS if not weapon.has(trait)] if weapon.has("laser") else []


def _bonus(part: Part, mods: tuple[Part, ...]) -> Real:
    return part.amount("damage_bonus") + part.amount("dice") * mod_total(mods, "bonus_a_die")


def damage_text(part: Part, mods: tuple[Part, ...] = ()) -> Text:
    if "dice" not in part.figures:
        return "not printed"
    bonus = _bonus(part, mods)
    return phrase("{}D{}", part.figures["dice"], with_sign(bonus) if bonus else "")


def inches(value: Text) -> Text:
    """Distances on the table stay in game inches, whatever the units."""
    return phrase("{}″", value)


@lru_cache(maxsize=256)
def _attack(part: Part, mods: tuple[Part, ...], bonus: Real = 0) -> Attack:
    roll, rolled = part.figure("to_hit"), mean_roll(part.figure("dice"))
    damage = None if rolled is None else max(rolled + _bonus(part, mods), 0)
    return Attack(part, None if roll is None else chance_on_2d6(roll - bonus), damage)


def catalog_cells(part: Part) -> dict[str, CatalogCell]:
    cells = {}
    if (damage := _attack(part, ()).damage) is not None:
        cells["Damage"] = CatalogCell(damage, damage_text(part))
    if "range" in part.figures:
        cells["Range"] = CatalogCell(part.figures["range"], inches(part.figures["range"]))
    return cells


def links(craft: Craft) -> list[tuple[Fitted, Part | None]]:
    """Pair each link with the kind of weapon that it joins, or with None if there are not two of that kind.

    A link that is left on automatic takes the most numerous kind that no other link has.
    """
    if not (fitted := craft.having("link")):
        return []
    counts = Counter[Part]()
    for weapon in craft.of("weapon"):
        counts[weapon.part] += weapon.count
    several = sorted((part for part in counts if counts[part] > 1), key=lambda part: (-counts[part], part.id))
    chosen = {link: craft.pack.find(name) for link in fitted if (name := _joins(link))}
    free = [part for part in several if part not in chosen.values()]
    paired: list[tuple[Fitted, Part | None]] = []
    for link in fitted:
        if link in chosen:
            paired.append((link, chosen[link] if chosen[link] in several else None))
        else:
            taken, free = free[: link.count], free[link.count :]
            paired += [(link, part) for part in taken] or [(link, None)]
    return paired


def _joins(link: Fitted) -> str | None:
    return link.options.joins if isinstance(link.options, LinkOptions) else None


def user_of(craft: Craft, computer: Fitted) -> str:
    """Return "pilot" or "gunner". Unless the design says, a computer is a gunner's if there is one."""
    chosen = computer.options.user if isinstance(computer.options, ComputerOptions) else None
    return chosen or ("gunner" if craft.having("gunner") else "pilot")


def _firers(craft: Craft) -> list[Real]:
    """Return the computer's bonus of each person who can fire, the best first."""
    bonuses: list[Real] = []
    for role in ("pilot", "gunner"):
        people = min(craft.count(role), _MOST_FIRERS)
        theirs = [each for each in craft.having("computer") if user_of(craft, each) == role]
        aids = [each.part.amount("to_hit_bonus") for each in theirs for _ in range(min(each.count, people))]
        aids.sort(reverse=True)
        bonuses += [aids[n] if n < len(aids) else 0 for n in range(people)]
    return sorted(bonuses, reverse=True)


def mean_damage_stat(craft: Craft) -> Stat:
    weapons = {w: _attack(w.part, tuple(w.mods)) for w in craft.of("weapon") if not lacking_under_water(w)}
    linked = {part for _, part in links(craft)}
    # A volley is what one person fires. It is all the weapons on a link, or any one of an entry's.
    volleys: dict[Part | Fitted, list[Fitted]] = {}
    for weapon, attack in weapons.items():
        if attack.is_known:
            volleys.setdefault(weapon.part if weapon.part in linked else weapon, []).append(weapon)

    def fired(volley: list[Fitted], bonus: Real) -> list[Attack]:
        attacks = [(_attack(weapon.part, tuple(weapon.mods), bonus), weapon.count) for weapon in volley]
        return [attack._replace(number=count) if attack.weapon in linked else attack for attack, count in attacks]

    def worth(volley: list[Fitted]) -> tuple[Real, str]:
        return sum(attack.mean for attack in fired(volley, 0)), volley[0].part.id

    ranked = sorted(volleys.values(), key=worth, reverse=True) if len(volleys) > 1 else volleys.values()
    turns = (volley for volley in ranked for _ in range(1 if volley[0].part in linked else volley[0].count))
    made = [attack for bonus, volley in zip(_firers(craft), turns, strict=False) for attack in fired(volley, bonus)]
    return mean_damage(made, list(weapons.values()), _ASSUMPTIONS)
