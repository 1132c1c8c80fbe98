"""A dive plan that would kill the diver says so."""

from functools import partial
from math import ceil

from catalog.display import Text, phrase
from catalog.units import Measure
from workbench.games.star_frontiers.depth import stay_within
from workbench.games.star_frontiers.options import SuitOptions
from workbench.model.damage import mean_roll
from workbench.model.problems import Cause
from workbench.model.report import Report


def check_deaths(report: Report) -> None:
    for code, message in (("crushed", _by_pressure(report)), ("drowns", _by_drowning(report))):
        if message:
            report.warn(code, message, Cause("option", "depth"))
            report.offer(partial(stay_within, report.craft, report.value("depth_limit") or 0))


def _by_pressure(report: Report) -> Text:
    options, damage = SuitOptions.of(report.craft), report.value("pressure_damage")
    if not damage or damage < options.stamina:
        return ""
    a_minute = damage / ceil(options.bottom_time)
    return phrase(
        "The diver is dead in {}: pressure does {} a minute to a Stamina of {}",
        Measure(max(ceil(options.stamina / a_minute), 1), "minutes"),
        Measure(a_minute, "points"),
        options.stamina,
    )


def _by_drowning(report: Report) -> Text:
    risk, ascent, breath = (report.value(key) or 0 for key in ("malfunction_risk", "ascent_time", "breath"))
    if not risk or ascent <= breath:
        return ""
    dice = report.craft.constant("drowning_dice").value
    lasts = breath + max(ceil(SuitOptions.of(report.craft).stamina / (mean_roll(dice, 10) or 1)), 1)
    if lasts <= ascent:
        outcome = phrase("is dead in about {}", Measure(lasts, "turns"))
    else:
        outcome = phrase("takes {}d10 a turn for {}", dice, Measure(ascent - breath, "turns"))
    return phrase(
        "If the suit fails ({}), the diver {}: the ascent takes {}, and breath lasts {}",
        Measure(risk, "%"),
        outcome,
        Measure(ascent, "turns"),
        breath,
    )
