"""These rules say how likely a torpedo is to hit, and what a weapon does."""

from catalog.display import phrase
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.games.traveller.options import CrewOptions, is_spare
from workbench.model.craft import CatalogCell, Craft
from workbench.model.damage import Attack, best_attacks, chance_on_2d6, mean_damage, mean_roll
from workbench.model.stats import Explanation, Stat, Step, step_of

_ASSUMPTIONS = (
    "One torpedo is fired a turn, the best there is, at a submarine whose pilot has no Submersible skill. Its armour "
    "is not taken off, and spares are left out."
)


def _hit_chance(craft: Craft) -> Real:
    return chance_on_2d6(craft.constant("to_hit").value - (CrewOptions.of(craft).gunnery or 0))


def hit_chance_stat(craft: Craft) -> Stat:
    roll = craft.constant("to_hit")

    def explain() -> Explanation:
        steps = [step_of(roll), Step("Gunnery", CrewOptions.of(craft).gunnery or 0)]
        formula = "The chance of making the roll, adding Gunnery, against a pilot with no Submersible skill."
        return Explanation(formula, steps, sources=[roll])

    return Stat("hit_chance", "Chance to hit", _hit_chance(craft) * 100, "%", explain)


def torpedo_damage_stat(craft: Craft) -> Stat:
    ready = dict.fromkeys(each.part for each in craft.of("weapon") if not is_spare(each))
    attacks = [Attack(part, _hit_chance(craft), mean_roll(part.figure("dice"))) for part in ready]
    return mean_damage(best_attacks(attacks), attacks, _ASSUMPTIONS, [craft.constant("to_hit")])


def catalog_cells(part: Part) -> dict[str, CatalogCell]:
    cells = {}
    if dice := part.figure("dice"):
        cells["Damage"] = CatalogCell(dice, phrase("{}D6", dice))
    elif dice := part.figure("swimmer_dice"):
        cells["Damage"] = CatalogCell(dice, phrase("{}D6 to a swimmer", dice))
    if reach := part.figure("range"):
        cells["Range"] = CatalogCell(reach, Measure(reach, "km"))
    return cells
