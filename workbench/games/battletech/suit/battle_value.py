"""A squad's Battle Value is that of its average suit, times a factor for the number of troopers."""

from fractions import Fraction

from catalog.display import join_text, phrase
from catalog.parts import Constant, Part
from catalog.units import Measure, Real, round_half_up
from workbench.games.battletech.ammunition import Magazine
from workbench.games.battletech.options import SuitAmmunitionOptions
from workbench.games.battletech.suit.build import SuitBuild, trooper_of
from workbench.games.battletech.tables import speed_factor, target_modifier
from workbench.model.blocks import counted
from workbench.model.fitted import Fitted
from workbench.model.stats import Bound, Explanation, Stat, Step

_SYSTEMS = ("improved-sensors", "probe", "ecm")
_WEAPONRY = ("suit-weapon", "suit-ammunition", "small-arm")


def _value(build: SuitBuild, fitted: Fitted) -> Real:
    """Return a part's share of the average suit. Ammunition has its value for each ton."""
    value: Real = fitted.part.amount("battle_value") * fitted.count
    if isinstance(fitted.options, SuitAmmunitionOptions):
        value *= fitted.part.amount("weight") * fitted.options.shots
    return value / max(build.options.troopers, 1) if trooper_of(fitted) else value


def _counts(fitted: Fitted) -> bool:
    """Claws count only for anti-'Mech attacks, which a suit with an underwater drive never makes."""
    part = fitted.part
    is_exempt = part.category == "suit-ammunition" or part.has("manipulator") or part.has("standard-issue")
    return not is_exempt and bool(part.figure("battle_value"))


def battle_value(build: SuitBuild, stores: list[Magazine]) -> Stat:
    craft, options, rule = build.craft, build.options, build.craft.constant
    values = {fitted: _value(build, fitted) for fitted in craft.parts if _counts(fitted)}
    guards = {fitted: value for fitted, value in values.items() if fitted.part.has("defensive")}
    guards |= {craft.having(trait)[0]: rule("suit_system_value").value for trait in _SYSTEMS if craft.having(trait)}
    arms = {fitted: value for fitted, value in values.items() if fitted not in guards}
    rounds = [
        min(sum(_value(build, load) for load in loads), sum(arms.get(launcher, 0) for launcher in launchers))
        for loads, launchers in stores
    ]
    per_point = build.armour.figures.get("point_value", rule("armour_value").value)
    bulk = 1 + per_point * options.armour_points + sum(guards.values())
    best = max(build.ground, options.umu)
    modifier = max(target_modifier(best), int(build.is_boosted))
    camouflage = max((fitted.part.amount("defence_bonus") for fitted in craft.parts), default=0)
    addends = [rule("suit_defence").value, Fraction(modifier, 10), build.armour.amount("defence_bonus"), camouflage]
    defence, offence = bulk * sum(addends), sum([*arms.values(), *rounds]) * speed_factor(best)
    squad = rule(f"squad_{min(max(options.troopers, 1), 6)}")

    def explain() -> Explanation:
        why = "the base, a tenth of the target modifier, and any stealth"
        steps = [
            Step("The trooper", 1),
            Step("Armour", per_point * options.armour_points, phrase("{} × {}", options.armour_points, per_point)),
            *(Step(counted(fitted), value) for fitted, value in guards.items()),
            Step("Defence", defence, phrase("{} × ({}): {}", bulk, join_text(filter(None, addends), " + "), why)),
            *(Step(counted(fitted), value) for fitted, value in arms.items()),
            *(
                Step(store.loads[0].label, value, "by weight, and no more than its launchers")
                for store, value in zip(stores, rounds, strict=True)
            ),
            Step("Speed factor", speed_factor(best), phrase("for {}", Measure(best, "MP"))),
            Step("Offence", offence, "the lines since Defence, × the speed factor"),
            Step(squad.label, squad.value),
        ]
        formula = "(Defence + offence) × the factor for the squad. A part that one trooper has is shared among all."
        sources: list[Part | Constant] = [build.armour, squad, *(fitted.part for fitted in (*guards, *arms))]
        return Explanation(formula, steps, "To a whole number.", sources)

    unvalued = any(f.part.category in _WEAPONRY and "battle_value" not in f.part.figures for f in craft.parts)
    bound = Bound.AT_LEAST if unvalued or len(craft.entries) > len(craft.parts) else None
    return Stat(
        "battle_value", "Battle Value", round_half_up((defence + offence) * squad.value), "", explain, bound=bound
    )
