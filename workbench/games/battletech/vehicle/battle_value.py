"""A submarine's Battle Value is the sum of its defence and its offence."""

from fractions import Fraction

from catalog.display import Text, join_text, phrase
from catalog.parts import Constant, Part
from catalog.units import Measure, Real, round_half_up
from workbench.games.battletech.ammunition import Magazine
from workbench.games.battletech.arithmetic import total_of
from workbench.games.battletech.places import TURRET
from workbench.games.battletech.tables import speed_factor, target_modifier
from workbench.games.battletech.vehicle.aiming import first_having, guided_launchers
from workbench.games.battletech.vehicle.build import Build
from workbench.games.battletech.weapons import is_direct_fire
from workbench.model.blocks import counted
from workbench.model.fitted import Fitted
from workbench.model.stats import Bound, Explanation, Stat, Step

_HALF = Fraction(1, 2)
_RULES = ("armour_value", "structure_value", "naval_factor")


class _Term:
    """This is what one part, or one kind of ammunition, adds, with the reasons that it is not its plain value."""

    __slots__ = ("fitted", "remarks", "value")

    def __init__(self, *fitted: Fitted) -> None:
        self.fitted = fitted
        self.value: Real = total_of(fitted, "battle_value")
        self.remarks: list[Text] = []

    def multiply(self, factor: Real, why: str) -> None:
        if factor != 1:
            self.value *= factor
            self.remarks.append(phrase("× {} {}", factor, why))

    def cap(self, most: Real) -> None:
        if self.value > most:
            self.remarks.append(phrase("{} carried, held to its launchers' value", self.value))
            self.value = most

    @property
    def step(self) -> Step:
        return Step(join_text(map(counted, self.fitted)), self.value, join_text(self.remarks))


def _weapon_terms(build: Build) -> list[_Term]:
    computer, artemis = first_having(build.craft, "targeting-computer"), first_having(build.craft, "artemis")
    guided, terms = guided_launchers(build), []
    for weapon in build.weapons:
        if "defensive" in weapon.part.traits:
            continue
        terms.append(term := _Term(weapon))
        if artemis and guided.get(weapon):
            share = Fraction(guided[weapon], weapon.count)
            term.multiply(1 + (artemis.figures.get("value_factor", 1) - 1) * share, "for Artemis")
        if computer and is_direct_fire(weapon.part):
            term.multiply(computer.figures.get("value_factor", 1), "for the targeting computer")
        elif weapon.part.category == "weapon":
            term.multiply(build.fire_control_factor, "for fire control")
    _halve_weaker_end(build, terms)
    return terms


def _halve_weaker_end(build: Build, terms: list[_Term]) -> None:
    """The turret is never halved. On a large hull MegaMek spares the rear and the rear left in its place."""
    places = [build.where[term.fitted[0]] for term in terms]
    if "rear" not in places:
        return
    front, rear = (sum(t.value for t, at in zip(terms, places, strict=True) if at == end) for end in ("front", "rear"))
    spared = ("rear left", "rear") if build.size == "large" else (TURRET,)
    for term, place in zip(terms, places, strict=True):
        if place not in spared and (place == "rear") != (rear > front):
            term.multiply(_HALF, "as the rear outguns the front" if rear > front else "in the rear")


def _other_terms(build: Build, stores: list[Magazine]) -> tuple[list[_Term], list[_Term]]:
    """Return the defensive terms and the offensive ones, of the ammunition and the equipment."""
    defensive: list[_Term] = []
    offensive: list[_Term] = []
    guards = [weapon for weapon in build.weapons if "defensive" in weapon.part.traits]
    for loads, launchers in stores:
        term = _Term(*loads)
        if loads[0].part.has("defensive"):
            term.cap(total_of(guards, "battle_value"))
            defensive.append(term)
        else:
            term.cap(total_of(launchers, "battle_value"))
            term.multiply(build.fire_control_factor, "for fire control")
            offensive.append(term)
    for fitted in (*guards, *build.craft.of("equipment")):
        if fitted.part.figures.get("battle_value"):
            (defensive if fitted.part.has("defensive") else offensive).append(_Term(fitted))
    return defensive, offensive


def battle_value(build: Build, stores: list[Magazine]) -> Stat:
    craft, mp = build.craft, build.fastest
    per_armour, per_structure, naval = rules = [craft.constant(key) for key in _RULES]
    defensive, others = _other_terms(build, stores)
    offensive = _weapon_terms(build) + others
    armour_factors = [f for f in (build.armour.figures.get("value_factor", 1), build.armour_share) if f != 1]
    armour: Real = per_armour.value * build.points
    for factor in armour_factors:
        armour *= factor
    structure = build.structure * len(build.faces)
    bulk = sum((term.value for term in defensive), armour + per_structure.value * structure)
    evasion = Fraction(10 + target_modifier(mp), 10)
    defence, size = bulk * naval.value * evasion, _HALF * build.tons
    offence = sum((term.value for term in offensive), size) * speed_factor(mp)
    armed = [*build.weapons, *(load for store in stores for load in store.loads)]

    def explain() -> Explanation:
        plating = join_text([Measure(build.points, "points"), per_armour.value, *armour_factors], " × ")
        framing = phrase("{} × {}", Measure(structure, "points"), per_structure.value)
        evading = phrase("{} × {} × {}, for a target modifier of {}", bulk, naval.value, evasion, target_modifier(mp))
        steps = [
            Step("Armour", armour, plating),
            Step("Structure", per_structure.value * structure, framing),
            *(term.step for term in defensive),
            Step("Defence", defence, evading),
            *(term.step for term in offensive),
            Step("Half the tonnage", size),
            Step("Speed factor", speed_factor(mp), phrase("(1 + ({} MP − 5) ÷ 10) to the power 1.2", mp)),
            Step("Offence", offence, "the lines since Defence, × the speed factor"),
        ]
        sources: list[Part | Constant] = [
            *rules,
            *(fitted.part for term in (*defensive, *offensive) for fitted in term.fitted),
        ]
        rounding = "The speed factor to two decimals, and the sum to a whole number."
        return Explanation("Defence + offence.", steps, rounding, sources)

    unknown = any("battle_value" not in fitted.part.figures for fitted in armed) or len(craft.entries) > len(
        craft.parts
    )
    value = round_half_up(defence + offence)
    return Stat("battle_value", "Battle Value", value, "", explain, bound=Bound.AT_LEAST if unknown else None)
