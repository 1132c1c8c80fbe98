"""A side's totals come straight from its units' stats. Nothing is weighted or scored."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from catalog.packs import Pack
from catalog.units import Measure
from workbench.model.bill import add_up
from workbench.model.budget import money_of
from workbench.model.plugins import rules_of
from workbench.model.report import Report
from workbench.model.stats import Bound, Explanation, Missing, Stat, Step

PRICES = {"cost": "Cost", "battle_value": "Battle Value"}
_PAID = "What the side pays. A hired craft counts at its hire, and Battle Value allows for the crew's skills."
_DAMAGE = "Each unit's chance to hit × its mean damage."


class Reading(NamedTuple):
    """A reading is what one design adds to a total. A total with an unknown reading is only a bound."""

    measure: Measure | None
    is_known: bool = True


_NOTHING = Reading(None)


def _reading(stat: Stat | None) -> Reading:
    if not stat:
        return _NOTHING
    is_missing = stat.value is None and stat.missing is Missing.NOT_PRINTED
    return Reading(stat.measure, not is_missing and stat.bound is not Bound.AT_LEAST)


def _price(report: Report, key: str) -> Reading:
    reading = _reading(report.price(key))
    return reading if reading.measure else Reading(None, is_known=False)


def _armour(report: Report) -> Reading:
    armour = report.craft.armour
    return Reading(Measure(sum(armour.values()), "points")) if armour else _reading(report.stats.get("armour"))


def _depth_limit(report: Report) -> Reading:
    """A sled's riders may have a shallower limit than the sled."""
    limits = [stat.measure for key, stat in report.stats.items() if key.endswith("depth_limit") and stat.measure]
    return (
        Reading(min(limits, key=lambda each: each.to("m").value))
        if limits
        else _reading(report.stats.get("depth_limit"))
    )


def _damage(report: Report) -> Reading:
    stat = report.stats.get("mean_damage")
    return _reading(stat) if stat else Reading(None, is_known=not report.craft.of("weapon"))


def readings_of(report: Report) -> dict[str, Reading]:
    return {
        **{key: _price(report, key) for key in PRICES},
        "armour": _armour(report),
        "top_speed": _reading(report.stats.get("top_speed")),
        "depth_limit": _depth_limit(report),
        "mean_damage": _damage(report),
    }


class Member(NamedTuple):
    name: str
    number: int
    readings: dict[str, Reading]


@cache
def _has_battle_value(game: str) -> bool:
    return any("battle_value" in (*rules.headline, *rules.paid_as) for rules in rules_of(game).values())


def price_units(pack: Pack) -> dict[str, str]:
    """Return the unit of each kind of price that a side can pay in this game."""
    units = {"cost": money_of(pack)} if money_of(pack) else {}
    return units | ({"battle_value": ""} if _has_battle_value(pack.game) else {})


def _explain(formula: str, members: Sequence[Member], key: str, *, summed: bool) -> Callable[[], Explanation]:
    def step(member: Member) -> Step:
        (measure, is_known), number = member.readings[key], member.number if summed else 1
        value = Measure(measure.value * number, measure.unit) if measure else "none" if is_known else "not known"
        return Step(member.name + f" ×{number:,}" * (number > 1), value, "" if is_known or not measure else "At least")

    return lambda: Explanation(formula, list(map(step, members)))


def _sum(key: str, label: str, unit: str, members: Sequence[Member], formula: str, *, always: bool = False) -> Stat:
    terms, is_known = [], True
    for member in members:
        measure, known = member.readings[key]
        is_known &= known
        if measure:
            terms.append(((measure if measure.unit == unit else measure.to(unit)).value, member.number))
    total = add_up(terms) if always or terms or not is_known or not members else None
    explain, bound = _explain(formula, members, key, summed=True), None if is_known else Bound.AT_LEAST
    return Stat(key, label, total, unit, explain, bound=bound)


def _least(key: str, label: str, members: Sequence[Member]) -> Stat:
    readings = [member.readings[key] for member in members]
    measures = [measure for measure, _ in readings if measure]
    common = next((each.unit for each in measures), "")
    least = min(
        measures,
        key=lambda each: (float((each if each.unit == common else each.to(common)).value), each.unit),
        default=None,
    )
    is_short = any(not measure and not known for measure, known in readings)
    explain = _explain("The least of the side's units.", members, key, summed=False)
    stat = Stat(key, label, least.value if least else None, least.unit if least else "", explain)
    stat.missing, stat.bound = (Missing.NOT_PRINTED, Bound.AT_MOST) if is_short else (Missing.NO_RULE, None)
    stat.instead = "" if members else "–"
    return stat


def totals(pack: Pack, members: Sequence[Member]) -> dict[str, Stat]:
    def count() -> Explanation:
        return Explanation("Every copy counts.", [Step(member.name, member.number) for member in members])

    prices = [_sum(key, PRICES[key], unit, members, _PAID, always=True) for key, unit in price_units(pack).items()]
    damage = _sum("mean_damage", "Mean damage a turn", "points", members, _DAMAGE, always=True)
    if damage.bound and not any(member.readings["mean_damage"].measure for member in members):
        damage.value = damage.bound = None  # the game gives these weapons no damage at all
    stats = [
        Stat("units", "Units", sum(member.number for member in members), "", count),
        Stat("cost", "Cost", None, "", lambda: Explanation("The game has no money.")),  # unless a price replaces it
        *prices,
        _sum("armour", "Armour", "points", members, "The armour on every face of every unit."),
        _least("top_speed", "Slowest speed", members),
        _least("depth_limit", "Shallowest depth limit", members),
        damage,
    ]
    return {stat.key: stat for stat in stats}
