"""These checks find what is wrong with a squad of battle armour."""

from functools import partial

from catalog.display import phrase
from catalog.units import Measure
from workbench.analysis.variants import VariantEvaluator
from workbench.games.battletech import remedies
from workbench.games.battletech.limits import check_gauge, check_number, check_row_limits
from workbench.games.battletech.places import ARMS, SUIT_LOCATIONS
from workbench.games.battletech.suit.build import SuitBuild, trooper_of
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause, Remedy
from workbench.model.report import Report

# Each option, the column of the class that limits it, its unit and the error's code.
_CLASS_LIMITS = (
    ("ground", "most_ground", "MP", "on the ground", "not_allowed"),
    ("umu", "most_umu", "MP", "under water", "not_allowed"),
    ("armour_points", "most_armour", "points", "of armour", "over_armour"),
)


def slots_key(place: str) -> str:
    return f"{place.replace(' ', '_')}_slots"


def check_suit(build: SuitBuild, report: Report) -> None:
    craft, label = build.craft, build.weight_class.label.lower()
    _check_weight(build, report)
    full = [
        check_gauge(report, slots_key(at), "over_slots", "{} more than the {} of the {}", at) for at in SUIT_LOCATIONS
    ]
    if not any(full):
        check_gauge(report, "slots", "over_slots", "With the armour's, {} more than the suit's {}")
    for key, column, unit, what, code in _CLASS_LIMITS:
        chosen, most = getattr(build.options, key), build.weight_class.figure(column)
        if most is not None and chosen > most:
            limit = Measure(int(most), unit)
            message = phrase("The {} may have {} {}, not {}", label, limit, what, chosen)
            report.error(code, message, Cause("option", key), chosen - most)
            report.offer(partial(remedies.change_option, craft, phrase("Lower it to {}", limit), key, limit.value))
    check_number(report, craft.having("armour-slot"), build.armour_slots, "this armour's slots")
    for fitted in craft.parts:
        if (trooper := trooper_of(fitted)) and trooper > build.options.troopers:
            report.forbid(f"The squad has no trooper {trooper} to carry {fitted.label}", fitted.cause)
    for kit in build.kits:
        known = len(report.problems)
        _check_kit(report, kit)
        # What every trooper carries would otherwise be reported once for each of them.
        earlier = {problem.message for problem in report.problems[:known]}
        report.problems[known:] = [problem for problem in report.problems[known:] if problem.message not in earlier]


def _check_weight(build: SuitBuild, report: Report) -> None:
    """MegaMek weighs every trooper but the last, and so finds a lone suit legal at any weight."""
    if not (over := report.stats["weight"].excess):
        return
    most, cause = build.craft.pack.measure(build.weight_class, "most_weight"), Cause("stat", "weight")
    message = phrase("{} over the {} that the {} may weigh", over, most, build.weight_class.label.lower())
    if build.options.troopers > 1:
        report.error("overweight", message, cause, over.value)
    else:
        report.warn("unproven", phrase("{}. MegaMek lets it pass only because it is a lone suit", message), cause)
    report.offer(partial(_heavier_class, build))


def _heavier_class(build: SuitBuild) -> Remedy | None:
    """Return the lightest class in which the suit has no error, and is within its weight."""
    craft = build.craft
    evaluator = VariantEvaluator(craft.design, craft.pack)
    for row in sorted(craft.pack.rows("suit-class"), key=lambda row: row.amount("most_weight")):
        if row.amount("most_weight") > build.weight_class.amount("most_weight"):
            report = evaluator.trial({"weight_class": row.id})
            if report.legal and not report.stats["weight"].excess:
                return remedies.change_option(craft, f"Change to the {row.label.lower()}", "weight_class", row.id)
    return None


def _check_kit(report: Report, kit: list[Fitted]) -> None:
    craft = report.craft
    check_row_limits(report, kit)
    for place in SUIT_LOCATIONS:
        here = [fitted for fitted in kit if fitted.at == place]
        weapons = [fitted for fitted in here if fitted.part.category == "suit-weapon"]
        check_number(report, weapons, most_weapons(craft, place), "the weapons", place)
        mounts = int(craft.constant("most_mounts").value) - bool(weapons and place in ARMS)
        check_number(report, _having(here, "small-arm-mount"), mounts, "the anti-personnel mounts", place)
        check_number(report, _having(here, "manipulator"), 1, "the manipulators", place)
    for fitted in _having(kit, "paired"):
        other = ARMS[fitted.at == ARMS[0]]
        if not any(each.part is fitted.part and each.at == other for each in kit):
            report.error("needs_pair", f"{fitted.label} must be on both arms", fitted.cause, 1)
            if not any(each.at == other for each in _having(kit, "manipulator")):
                report.offer(partial(remedies.fit, craft, fitted.part, other))
    _check_small_arms(report, kit)


def most_weapons(craft: Craft, place: str) -> int:
    return int(craft.constant("arm_weapons" if place in ARMS else "body_weapons").value)


def _having(parts: list[Fitted], trait: str) -> list[Fitted]:
    return [fitted for fitted in parts if trait in fitted.part.traits]


def _check_small_arms(report: Report, kit: list[Fitted]) -> None:
    """Each small arm needs a mount where it is, or a glove there. Only one glove may hold a weapon."""
    craft, glove_is_free = report.craft, True
    arms = sorted((f for f in kit if f.part.category == "small-arm"), key=lambda f: not f.part.has("glove-only"))
    mounts = dict.fromkeys((arm.at for arm in arms), 0)
    for mount in _having(kit, "small-arm-mount"):
        mounts[mount.at] = mounts.get(mount.at, 0) + mount.count
    for arm in arms:
        needs_glove = arm.part.has("glove-only")
        mounted = 0 if needs_glove else min(arm.count, mounts[arm.at])
        mounts[arm.at] -= mounted
        missing = arm.count - mounted
        if missing and glove_is_free and any(glove.at == arm.at for glove in _having(kit, "glove")):
            missing, glove_is_free = missing - 1, False
        if missing:
            holder, trait = ("free glove", "glove") if needs_glove else ("mount", "small-arm-mount")
            report.error("no_mount", f"{arm.label} needs a {holder} on the {arm.where[:40]}", arm.cause, missing)
            if glove_is_free or not needs_glove:
                row = next((row for row in craft.pack.rows("suit-equipment") if row.has(trait)), None)
                report.offer(partial(remedies.fit, craft, row, arm.at, missing))
