"""These checks say what makes an Open Water design illegal, and what is only unwise."""

from functools import partial

from catalog.display import phrase
from catalog.parts import Part
from catalog.units import Measure
from workbench.games.open_water import remedies
from workbench.games.open_water.payload import INSIDE
from workbench.games.open_water.vessel import Vessel
from workbench.model.craft import Craft
from workbench.model.problems import Cause
from workbench.model.remedies import fit_trait
from workbench.model.report import Report


def check(craft: Craft, vessel: Vessel, report: Report) -> None:
    _offer_other_places(craft, report)
    _check_room(craft, vessel, report)
    _check_power(craft, vessel, report)
    _check_people(craft, vessel, report)
    if vessel.spec.is_diver:
        _check_diver(craft, vessel, report)
    elif vessel.spec.is_suit:
        _check_suit_trim(craft, vessel, report)
    inside = [each for each in craft.having("torpedo") if each.at == INSIDE]
    if inside and not craft.having("tube"):
        report.warn("no_tube", f"{inside[0].label} is inside, with no tube to fire it", inside[0].cause)
        report.offer(partial(remedies.with_room, craft, partial(fit_trait, craft, "tube")))


def _offer_other_places(craft: Craft, report: Report) -> None:
    for index, problem in enumerate(report.problems):
        fitted = craft.entries.get(problem.cause.address) if problem.cause else None
        if fitted and fitted.counted and fitted.at not in craft.rules.places(fitted.part):
            report.problems[index] = problem._replace(remedy=partial(remedies.replace_misfit, craft, fitted))


def _check_room(craft: Craft, vessel: Vessel, report: Report) -> None:
    si, spec = vessel.si, vessel.spec
    for key, code, what in (("cabin", "over_cabin", "cabin"), ("hull_volume", "over_hull", "hull")):
        stat = report.stats.get(key)
        if stat and (over := stat.excess):
            what = "suit" if spec.is_suit else what
            message = phrase("The {} is {} too small for what it must hold", what, over)
            report.error(code, message, Cause("stat", key), over.value)
            report.offer(partial(remedies.make_room, craft))
    if vessel.cabin and vessel.hull:
        wider = si.read(vessel.cabin.width, "m") - spec.beam
        longer = si.read(vessel.cabin.length, "m") - spec.length
        if (over_by := max(wider, longer)) > remedies.HAIR:
            word, key = ("wider", "beam") if wider >= longer else ("longer", "length")
            message = phrase("With its wall, the cabin is {} {} than the hull", Measure(over_by, "m"), word)
            report.error("cabin_too_large", message, Cause("option", key), over_by)
            report.offer(partial(remedies.make_room, craft))


def _check_power(craft: Craft, vessel: Vessel, report: Report) -> None:
    load, plants = vessel.spec.payload, Cause("category", "plant")
    feed = partial(remedies.with_room, craft, partial(remedies.more_power, craft))
    if not vessel.has_power:
        gives, draws = Measure(load.output, "kW").to("W"), Measure(load.draw, "W")
        message = phrase("The plants give {}, and the craft draws {} before it moves", gives, draws)
        lacking = draws.value - gives.value
        report.error("no_power", message if load.output else "No plant feeds the drives", plants, lacking)
        report.offer(feed)
    elif not load.output and (idle := [each for each in craft.parts if _needs_plant(each.part)]):
        report.warn("no_plant", f"{idle[0].label} draws power, and there is no plant", plants)
        report.offer(feed)
    if not (load.electric_drives or vessel.on_muscle):
        report.warn("no_drive", "There is no drive, so it cannot move", Cause("category", "drive"))
        report.offer(partial(remedies.with_room, craft, partial(fit_trait, craft, "electric")))


def _needs_plant(part: Part) -> bool:
    return part.category in ("sensor", "gear") and bool(part.amount("draw"))


def _check_people(craft: Craft, vessel: Vessel, report: Report) -> None:
    if not vessel.spec.is_suit and not craft.having("pilot"):
        report.error("no_pilot", "Nobody can steer it", Cause("category", "crew"))
        report.offer(partial(remedies.with_room, craft, partial(remedies.fit_pilot, craft)))
    air, least = report.stats["air"].measure, craft.constant("least_air").measure
    if air and air.value < least.value:
        message = phrase("The air lasts only {}", air.to("minutes")) if air.value else "There is no air to breathe"
        report.warn("little_air", message, Cause("category", "air"))
        report.offer(partial(remedies.with_room, craft, partial(remedies.more_air, craft)))
    if vessel.wet_people and vessel.spec.dive_depth > vessel.depth_limit:
        dive, limit = Measure(vessel.spec.dive_depth, "m"), Measure(vessel.depth_limit, "m")
        report.warn(
            "too_deep", phrase("The dive to {} is past the limit of {}", dive, limit), Cause("option", "dive_depth")
        )


def _check_diver(craft: Craft, vessel: Vessel, report: Report) -> None:
    load, cause = Measure(vessel.spec.payload.mass, "kg"), Cause("stat", "weight")
    most, easy = craft.constant("diver_load"), craft.constant("diver_easy_load")
    if load.value > most.value:
        message = phrase("The diver carries {}, and the most is {}", load, most.measure)
        report.error("overloaded", message, cause, load.value - most.value)
        report.offer(partial(remedies.lighten, craft, float(load.value - most.value)))
    elif load.value > easy.value:
        report.warn("heavy_load", phrase("The diver carries {}; over {} is hard work", load, easy.measure), cause)


def _check_suit_trim(craft: Craft, vessel: Vessel, report: Report) -> None:
    excess, cause = vessel.si.read(vessel.excess, "kg"), Cause("stat", "weight")
    most, easy = craft.constant("suit_trim"), craft.constant("suit_easy_trim")
    off = phrase("The suit is {} too {} to float level", Measure(abs(excess), "kg"), "heavy" if excess > 0 else "light")
    if abs(excess) > most.value:
        message = phrase("{}, and the most is {}", off, most.measure)
        report.error("overloaded", message, cause, abs(excess) - most.value)
        if excess > 0:
            report.offer(partial(remedies.lighten, craft, excess - float(most.value)))
    elif abs(excess) > easy.value:
        report.warn("out_of_trim", off, cause)
