"""A diver's chance to hit, and mean damage a turn, are worked out here."""

from fractions import Fraction
from math import ceil

from catalog.parts import Part
from catalog.units import Real
from workbench.games.star_frontiers.options import SuitOptions
from workbench.games.star_frontiers.weapons import BANDS, mean_hit, range_modifier
from workbench.model.craft import Craft
from workbench.model.damage import Attack, best_attacks, mean_damage
from workbench.model.report import Report

_MELEE_AIDS = ("melee_to_hit", "melee_damage")
_ASSUMPTIONS = (
    "The diver makes one attack a turn, the best there is, with no weapon skill and at the weapon's nearest range. "
    "The chance is half of Dexterity under water or, in melee, half of that or of Strength. A gun needs its "
    "ammunition, and a stunner does no damage."
)


def base_chance(report: Report, *, melee: bool) -> int:
    """Return the chance to hit in percent, before skill, range and movement."""
    craft, score = report.craft, report.value("underwater_dexterity") or 0
    if melee:
        score = max(score, SuitOptions.of(craft).strength)
    return ceil(score * craft.constant("hit_share").value / 100)


def _share(percent: Real) -> Real:
    return min(max(percent, 0), 100) / Fraction(100)


def _loads(craft: Craft, gun: Part) -> list[Part]:
    """Return the rows whose damage a gun can do."""
    if gun.has("shoots-spears"):
        return [spear.part for spear in craft.having("spear")] if craft.having("air-clip") else []
    if gun.has("launches"):
        grenades = [each.part for each in craft.of("grenade") if "dice" in each.part.figures]
        return grenades if craft.having("grenade-bullet") else []
    return [] if gun.has("stuns") else [gun]


def add_mean_damage(craft: Craft, report: Report) -> None:
    guns, blades, grenades = ({each.part for each in craft.of(kind)} for kind in ("ranged", "melee", "grenade"))
    if not (guns or blades or grenades):
        return
    attacks = []
    for gun in guns:
        nearest = next((range_modifier(craft, band) for band in BANDS if band in gun.figures), 0)
        chance = _share(base_chance(report, melee=False) + nearest)
        attacks += [Attack(gun, chance, mean_hit(load)) for load in _loads(craft, gun)]
    if blades:
        aids = {each.part for each in craft.parts if not each.part.figures.keys().isdisjoint(_MELEE_AIDS)}
        to_hit, extra = (sum(aid.amount(column) for aid in aids) for column in _MELEE_AIDS)
        chance = _share(base_chance(report, melee=True) + to_hit)
        for blade in blades:
            hit = mean_hit(blade)
            attacks.append(Attack(blade, chance, None if hit is None else max(hit + extra, 0)))
    # No chance to hit is printed for a grenade that is dropped.
    attacks += [Attack(grenade, None, hit) for grenade in grenades if (hit := mean_hit(grenade))]
    attacks.sort(key=lambda attack: attack.weapon.id)
    report.add(mean_damage(best_attacks(attacks), attacks, _ASSUMPTIONS, [craft.constant("hit_share")]))
