"""Mean damage a turn is the chance to hit × the mean damage, summed over what can be fired in one turn."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from catalog.display import Text, phrase
from catalog.parts import Constant, Part
from catalog.units import Measure, Real
from workbench.model.stats import Bound, Explanation, Stat, Step, measure_or_blank

_TOTALS = [one + other for one, other in product(range(1, 7), repeat=2)]


class Attack(NamedTuple):
    """The chance, from 0 to 1, and the mean damage of one hit are None if the game does not print them."""

    weapon: Part
    chance: Real | None
    damage: Real | None
    number: int = 1  # This many are fired together.

    @property
    def is_known(self) -> bool:
        return self.chance is not None and self.damage is not None

    @property
    def mean(self) -> Real:
        return self.chance * self.damage * self.number if self.chance and self.damage else 0


@lru_cache(maxsize=64)
def chance_on_2d6(least: Real, most: Real = 12) -> Fraction:
    return Fraction(sum(least <= total <= most for total in _TOTALS), len(_TOTALS))


def mean_roll(dice: Real | None, sides: int = 6) -> Real | None:
    return None if dice is None else dice * Fraction(sides + 1, 2)


def best_attacks(attacks: Sequence[Attack], most: int = 1) -> list[Attack]:
    """Return those of the known attacks that do most, in an order that does not depend on the design's."""
    return sorted((attack for attack in attacks if attack.is_known), key=lambda a: (-a.mean, a.weapon.id))[:most]


def mean_damage(
    made: Sequence[Attack], possible: Sequence[Attack], assumptions: Text, sources: Sequence[Constant] = ()
) -> Stat:
    """Sum the attacks that are made in a turn. It is "at least" if any that is possible lacks a figure."""
    unknown = [attack for attack in possible if not attack.is_known]

    def explain() -> Explanation:
        steps = [_step(attack) for attack in made]
        steps += dict.fromkeys(_step(attack._replace(number=1)) for attack in unknown)
        formula = phrase("The chance to hit × the mean damage of a hit. {}", assumptions)
        return Explanation(formula, steps, sources=[*(attack.weapon for attack in made), *sources])

    total, bound = sum(attack.mean for attack in made), Bound.AT_LEAST if unknown else None
    return Stat("mean_damage", "Mean damage a turn", total, "points", explain, bound=bound)


def _step(attack: Attack) -> Step:
    name = phrase("{} ×{}", attack.weapon.label, attack.number) if attack.number > 1 else attack.weapon.label
    chance = measure_or_blank(None if attack.chance is None else attack.chance * 100, "%")
    detail = phrase("Chance to hit: {}. Mean damage: {}", chance, measure_or_blank(attack.damage))
    return Step(name, Measure(attack.mean, "points") if attack.is_known else "not counted", detail)
