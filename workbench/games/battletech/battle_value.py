"""A submarine's Battle Value."""

from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache

from catalog.display import phrase
from catalog.units import Measure, Real, round_half_up
from workbench.games.battletech.build import TURRET, Build
from workbench.games.battletech.weapons import Magazine
from workbench.model.blocks import counted
from workbench.model.stats import Bound, Explanation, Stat, Step

# The flank speeds at which the target modifier becomes 1, 2 and so on.
_MODIFIER_FROM = (3, 5, 7, 10, 18, 25)
_HALF = Fraction(1, 2)


def target_modifier(hexes: int) -> int:
    return bisect_right(_MODIFIER_FROM, hexes)


@lru_cache(maxsize=64)
def speed_factor(flank: int) -> Fraction:
    """The power is whole or irrational, so a float never falls on a tie."""
    return Fraction(round(100 * (1 + (flank - 5) / 10) ** 1.2), 100)


def battle_value(build: Build, stores: list[Magazine]) -> Stat:
    craft, flank = build.craft, build.hull.flank
    per_armour, per_structure, naval = rules = [
        craft.constant(key) for key in ("armour_value", "structure_value", "naval_factor")
    ]
    structure, modifier = build.hull.structure * len(build.faces), target_modifier(flank)
    bulk = per_armour.value * build.points + per_structure.value * structure
    defence = bulk * naval.value * Fraction(10 + modifier, 10)

    full = {weapon: weapon.part.amount("battle_value") * weapon.count for weapon in build.weapons}
    front, rear = (sum(value for weapon, value in full.items() if weapon.where == face) for face in ("front", "rear"))
    halved = {weapon for weapon in full if weapon.where != TURRET and (weapon.where == "rear") != (rear > front)}
    weapons = [value * _HALF if weapon in halved else value for weapon, value in full.items()]
    carried = [store.first.part.amount("battle_value") * store.tons for store in stores]
    ammunition = [
        min(value, sum(full.get(launcher, 0) for launcher in store.launchers))
        for value, store in zip(carried, stores, strict=True)
    ]
    size: Real = Fraction(build.tons, 2)
    offence = sum([*weapons, *ammunition, size]) * speed_factor(flank)
    armed = [*build.weapons, *(store.first for store in stores)]

    def explain() -> Explanation:
        why_half = "half, as the rear outguns the front" if rear > front else "half, in the rear"
        steps = [
            Step(
                "Armour",
                per_armour.value * build.points,
                phrase("{} × {}", Measure(build.points, "points"), per_armour.value),
            ),
            Step(
                "Structure",
                per_structure.value * structure,
                phrase("{} × {}", Measure(structure, "points"), per_structure.value),
            ),
            Step(
                "Defence",
                defence,
                phrase(
                    "{} × {} × {}, for a target modifier of {}",
                    bulk,
                    naval.value,
                    Fraction(10 + modifier, 10),
                    modifier,
                ),
            ),
            *(
                Step(counted(weapon), value, why_half if weapon in halved else weapon.where)
                for weapon, value in zip(full, weapons, strict=True)
            ),
            *(
                Step(
                    store.first.label,
                    value,
                    phrase("{} carried, held to its launchers' value", whole) if value < whole else "",
                )
                for store, value, whole in zip(stores, ammunition, carried, strict=True)
            ),
            Step("Half the tonnage", size),
            Step("Speed factor", speed_factor(flank), phrase("(1 + (flank {} − 5) ÷ 10) to the power 1.2", flank)),
            Step("Offence", offence, "weapons, ammunition and half the tonnage, × the speed factor"),
        ]
        rounding = "The speed factor to two decimals, and the sum to a whole number."
        return Explanation("Defence + offence.", steps, rounding, [*rules, *(fitted.part for fitted in armed)])

    unvalued = any("battle_value" not in fitted.part.figures for fitted in armed)
    unknown = unvalued or len(craft.entries) > len(craft.parts)
    value, bound = round_half_up(defence + offence), Bound.AT_LEAST if unknown else None
    return Stat("battle_value", "Battle Value", value, "", explain, bound=bound, is_price=True)
