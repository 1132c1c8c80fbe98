"""A swimmer's stats are armour, speeds and attacks."""

from fractions import Fraction

from catalog.display import phrase
from catalog.parts import Part
from catalog.units import Measure, magnitude, quantity
from workbench.games.anarea.options import OTHER_SCORES, SwimmerOptions
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.damage import Attack, mean_damage
from workbench.model.problems import Cause
from workbench.model.report import Report
from workbench.model.stats import Bound, Explanation, Missing, Stat, Step, step_of, times

_NOT_PRINTED = Missing.NOT_PRINTED


def armour_lines(craft: Craft) -> list[BillLine]:
    weight, metal = SwimmerOptions.of(craft).armour_weight, craft.rows["armour_metal"]
    if not weight:
        return []
    lines = [BillLine("Armour", {"weight": weight}, [], "As made in steel", Cause("option", "armour_weight"))]
    if (extra := metal.figure("extra_weight")) != 0:
        detail = phrase("Heavier than steel by {}", craft.pack.measure(metal, "extra_weight"))
        amounts = {"weight": times(extra, weight / 100)}
        lines.append(BillLine(metal.label, amounts, [metal], detail, Cause("option", "armour_metal")))
    return lines


def add_movement(craft: Craft, report: Report) -> None:
    frame, share, measure = craft.frame, SwimmerOptions.of(craft).encumbrance, craft.pack.measure
    weight = report.add_total("weight", "Armour weight")
    each, step = craft.constant("sinking_weight"), craft.constant("sinking_step")
    sink = (weight.value or 0) // each.value * step.value
    full, speed, travel = frame.figure("speed"), None, None
    if full is not None:
        speed = max(magnitude(quantity(full, "ft/s") * share - quantity(sink, "ft/s"), "ft/s"), Fraction(0))
        travel = times(frame.figure("travel_speed"), speed / full if full else 0)

    def explain_sink() -> Explanation:
        formula = phrase("{} for each full {} of armour.", step.measure, each.measure)
        return Explanation(formula, [Step(weight.label, weight.text)], "Rounded down", [each, step])

    def explain_speed() -> Explanation:
        left = Step("Speed left by encumbrance", Measure(share, "").to("%"))
        steps = [Step(frame.label, measure(frame, "speed")), left]
        steps.append(Step("Sink rate", Measure(sink, "ft/s")))
        return Explanation(
            "The swimmer's speed × the share left, less the sink rate, and at least 0.", steps, "", [frame]
        )

    def explain_travel() -> Explanation:
        kept = phrase("{} of {}", swimming.text, measure(frame, "speed"))
        steps = [Step(frame.label, measure(frame, "travel_speed")), Step("Swimming speed kept", kept)]
        return Explanation("A rate of its own, which falls in step with the swimming speed.", steps, "", [frame])

    at_most = Bound.AT_MOST if weight.bound else None
    swimming = Stat("top_speed", "Top speed", speed, "ft/s", explain_speed, _NOT_PRINTED, bound=at_most)
    for stat in (
        swimming,
        Stat("travel_speed", "Travelling speed", travel, "mph", explain_travel, _NOT_PRINTED, bound=at_most),
        Stat("sink_rate", "Sink rate", sink, "ft/s", explain_sink, bound=weight.bound),
    ):
        report.add(stat)
    if sink and speed is not None and sink >= speed:
        rates = Measure(sink, "ft/s"), Measure(speed, "ft/s")
        message = phrase("The swimmer cannot rise: sinking at {}, and swimming at only {}", *rates)
        report.warn("cannot_rise", message, Cause("option", "armour_weight"))
    if (land := SwimmerOptions.of(craft).land_speed) is not None:
        _add_walking(craft, report, land)


def _add_walking(craft: Craft, report: Report, land: Fraction) -> None:
    share = craft.constant("walking_share")

    def explain() -> Explanation:
        steps = [Step("Land speed", Measure(land, "ft/s")), step_of(share)]
        return Explanation("Walking on the bottom is slower than on land.", steps, sources=[share])

    report.add(Stat("walking_speed", "Walking on the bottom", land * share.value / 100, "ft/s", explain))


def attack_key(weapon: Part) -> str:
    return f"attack_{weapon.plain_id.replace('-', '_')}"


def score_key(score: str) -> str:
    return f"underwater_{score}"


def _divided(craft: Craft, key: str, label: str, score: str, on_land: Fraction) -> Stat:
    frame, divisor = craft.frame, craft.frame.figure("combat_divisor")

    def explain() -> Explanation:
        steps = [Step(f"{score.upper()} on land", Measure(on_land, "%"))]
        steps.append(Step("Combat divisor", craft.pack.measure(frame, "combat_divisor"), frame.label))
        return Explanation(f"{score.upper()} ÷ the combat divisor.", steps, "", [frame])

    return Stat(key, label, on_land / divisor if divisor else None, "%", explain, _NOT_PRINTED)


def add_attacks(craft: Craft, report: Report) -> None:
    frame = craft.frame
    attack = report.add(_divided(craft, "attack", "Attack", "a", SwimmerOptions.of(craft).attack))
    attack.aside = "before a weapon's penalty"
    report.add_row_figure("combat_divisor", "Combat divisor", frame, "combat_divisor")
    report.add_row_figure("thief_penalty", "Thief penalty, in DL", frame, "thief_penalty")
    for score in OTHER_SCORES:
        if (known := getattr(craft.options, score)) is not None:
            report.add(_divided(craft, score_key(score), score.upper(), score, known)).group = "Under water"
    attacks = []
    for weapon in dict.fromkeys(fitted.part for fitted in craft.parts):
        chance = report.add(_weapon_attack(craft, attack, weapon))
        chance.group = "Weapons"
        if not weapon.has("ineffective"):
            attacks.append(Attack(weapon, times(chance.value, Fraction(1, 100)), None))
    if attacks:
        report.add(mean_damage([], attacks, "The article prints no weapon's damage.")).group = "Weapons"


def _weapon_attack(craft: Craft, attack: Stat, weapon: Part) -> Stat:
    key, label, penalty = attack_key(weapon), f"{weapon.label} attack", weapon.figure("attack_penalty")
    if weapon.has("ineffective"):
        explanation = Explanation("This weapon is ineffective under water.", sources=[weapon])
        return Stat(key, label, 0, "%", lambda: explanation, aside="ineffective")

    def explain() -> Explanation:
        steps = [*attack.explain().steps, Step("Penalty", craft.pack.measure(weapon, "attack_penalty"))]
        formula = "A ÷ the combat divisor, then less the weapon's penalty, and at least 0."
        return Explanation(formula, steps, sources=[craft.frame, weapon])

    value = None if attack.value is None or penalty is None else max(attack.value - penalty, Fraction(0))
    return Stat(key, label, value, "%", explain, _NOT_PRINTED)
