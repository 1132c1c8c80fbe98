"""An attack is a fitted weapon with its modifiers. Their mean damage is one stat by which sides are compared."""

from functools import lru_cache
from typing import NamedTuple

from catalog.display import phrase
from catalog.packs import Pack
from catalog.units import Measure, Real
from workbench.games.battletech.ammunition import Magazine, has_torpedoes
from workbench.games.battletech.options import SkillOptions
from workbench.games.battletech.tables import ROLLS, cluster_hits
from workbench.model import damage
from workbench.model.blocks import counted
from workbench.model.fitted import Fitted
from workbench.model.report import Report
from workbench.model.stats import Bound, Explanation, Step, measure_or_blank, times

_ASSUMPTIONS = (
    "Every weapon that works under water fires, whatever its facing, at short range and beyond its minimum. Neither "
    "side has moved, so the roll is 2D6 against Gunnery and the weapon's own modifiers. A salvo counts the cluster "
    "table's mean hits."
)


class Attack(NamedTuple):
    weapon: Fitted
    to_hit: int = 0  # This is added to the weapon's own modifier.
    cluster_bonus: int = 0
    troopers: int = 1  # A squad fires its like weapons as one salvo.

    @property
    def modifier(self) -> int:
        return int(self.weapon.part.amount("to_hit")) + self.to_hit

    @property
    def salvo(self) -> int:
        return int(self.weapon.part.figures.get("torpedoes") or 1) * self.troopers


@lru_cache(maxsize=256)
def _mean_hits(pack: Pack, salvo: int, bonus: int) -> Real | None:
    if not (hits := cluster_hits(pack, salvo)):
        return None
    columns = (min(max(roll + bonus, ROLLS[0]), ROLLS[-1]) - ROLLS[0] for roll in ROLLS)
    return sum(damage.chance_on_2d6(roll, roll) * hits[column] for roll, column in zip(ROLLS, columns, strict=True))


def add_mean_damage(report: Report, attacks: list[Attack], stores: list[Magazine]) -> None:
    """An unarmed craft gets no such stat."""
    if not attacks:
        return
    craft, gunnery = report.craft, SkillOptions.of(report.craft).gunnery
    loaded = {launcher for store in stores if has_torpedoes(store) for launcher in store.launchers}
    idle: dict[Attack, str] = {}
    hits: dict[Attack, Real | None] = {}
    made = []
    for attack in attacks:
        weapon, part = attack.weapon, attack.weapon.part
        if "surface-only" in part.traits:
            idle[attack] = "cannot fire under water"
        elif "launcher" in part.traits and weapon not in loaded:
            idle[attack] = "has no rounds for use under water"
        else:
            hits[attack] = _mean_hits(craft.pack, attack.salvo, attack.cluster_bonus)
            chance = damage.chance_on_2d6(gunnery + attack.modifier)
            made.append(damage.Attack(part, chance, times(part.figure("damage"), hits[attack]), weapon.count))

    def explain(plain: Explanation) -> Explanation:
        salvos = [
            Step(phrase("Mean hits of {}", attack.weapon.label), measure_or_blank(mean), phrase("of {}", attack.salvo))
            for attack, mean in hits.items()
            if attack.salvo > 1
        ]
        unused = [Step(counted(attack.weapon), Measure(0, "points"), why) for attack, why in idle.items()]
        return plain._replace(steps=[Step("Gunnery", gunnery), *salvos, *plain.steps, *unused])

    stat = report.add(damage.mean_damage([attack for attack in made if attack.is_known], made, _ASSUMPTIONS))
    stat.amend(explain)
    if len(craft.entries) > len(craft.parts):
        stat.bound = Bound.AT_LEAST


def add_unprinted_damage(report: Report, why: str) -> None:
    """Add the mean damage of a unit that is armed, but whose chance to hit or damage is not printed."""
    report.add(damage.mean_damage([], [], why)).bound = Bound.AT_LEAST
