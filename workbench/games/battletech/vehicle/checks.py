"""These checks find what is wrong with a combat or a support submarine."""

from functools import partial

from catalog.display import Text, phrase
from catalog.units import Measure
from workbench.games.battletech import remedies
from workbench.games.battletech.arithmetic import column_total
from workbench.games.battletech.limits import check_gauge, check_number, check_row_limits
from workbench.games.battletech.places import BODY, TURRET
from workbench.games.battletech.technology import is_foreign
from workbench.games.battletech.vehicle import mending
from workbench.games.battletech.vehicle.aiming import count_by_place
from workbench.games.battletech.vehicle.build import Build
from workbench.games.battletech.vehicle.combat import CombatBuild, largest_rating
from workbench.games.battletech.vehicle.support import SupportBuild
from workbench.model.problems import Cause
from workbench.model.remedies import fit_trait
from workbench.model.report import Report


def check_any_hull(build: Build, report: Report) -> None:
    craft = build.craft
    if excess := report.stats["weight"].excess:
        check_gauge(report, "weight", "overweight", "{} over the {} hull. {}", _room_for_parts(build, report))
        report.offer(partial(mending.shed_weight, craft, excess.value))
    check_gauge(report, "slots", "over_slots", "{} more than the hull's {}")
    if check_gauge(report, "armour", "over_armour", "{} of armour over the limit of {}"):
        report.offer(partial(mending.thin_armour, build))
    check_row_limits(report, craft.parts)
    tools = craft.having("tool")
    for place in dict.fromkeys(build.where[tool] for tool in tools):
        check_number(report, [tool for tool in tools if build.where[tool] == place], 1, "the tools", place)
    if craft.having("c3") and craft.having("c3i"):
        report.forbid("A craft can join a C3 network or an improved one, but not both", craft.having("c3i")[0].cause)
    if craft.having("artemis"):
        _check_artemis(build, report)


def _room_for_parts(build: Build, report: Report) -> Text:
    parts = column_total([line for line in report.bill if line.fitted], "weight")
    own = (report.value("weight") or 0) - parts
    if own >= build.tons:
        return phrase("With its engine and armour it weighs {} before any part is fitted", Measure(own, "t"))
    template = "With its engine and armour it weighs {}, which leaves {} for {} of parts"
    return phrase(template, *(Measure(tons, "t") for tons in (own, build.tons - own, parts)))


def _check_artemis(build: Build, report: Report) -> None:
    craft, fitted = build.craft, build.craft.having("artemis")
    if len({each.part.figure("value_factor") for each in fitted}) > 1:
        report.forbid("Every Artemis on a craft must be of one kind", fitted[-1].cause)
    launchers, guides = count_by_place(craft, "takes-artemis"), count_by_place(craft, "artemis")
    for place, missing in (launchers - guides).items():
        message = phrase("With Artemis, every launcher needs its own: the {} lacks {}", place, missing)
        report.error("needs_artemis", message, fitted[0].cause, missing)
        report.offer(partial(remedies.fit, craft, fitted[0].part, place, missing))
    for place in guides - launchers:
        here = [each for each in fitted if build.where[each] == place]
        check_number(report, here, launchers[place], "Artemis, at one for each launcher", place)


def _bare_faces(build: Build) -> list[str]:
    return [face for face in build.faces if not build.craft.armour[face]]


def _check_hull_kind(build: Build, report: Report, barred: str, kind: str) -> None:
    for key, row, what in (("engine", build.engine, "engine"), ("armour_type", build.armour, "armour")):
        if row.has(barred):
            report.forbid(f"A {kind} hull cannot have {row.label.lower()} {what}", Cause("option", key))


def check_combat_hull(build: CombatBuild, report: Report) -> None:
    craft = build.craft
    if not build.table_row:
        rating, most = build.rating, largest_rating(craft.pack, build.engine)
        template = "The engine's rating of {} is {} over the largest, {}: lower the cruise or the tonnage"
        message = phrase(template, rating, rating - most, most)
        report.error("engine_too_large", message, Cause("option", "cruise"), rating - most)
        report.offer(partial(mending.slow_down, craft, most))
    _check_hull_kind(build, report, "support-only", "combat")
    if is_foreign(build.engine, build.clan):
        report.forbid(f"This tech base has no {build.engine.label.lower()} engine", Cause("option", "engine"))
    # MegaMek lets these through, though they are not meant for a combat hull.
    for fitted in craft.having("support-only"):
        report.warn("support_only", f"{fitted.label} is meant for a support hull", fitted.cause)
    if bare := _bare_faces(build):
        report.warn("bare_face", f"A face with no armour floods under water: {', '.join(bare)}", Cause("face", bare[0]))
        report.offer(partial(mending.cover_faces, craft, bare))


def check_support_hull(build: SupportBuild, report: Report) -> None:
    craft = build.craft
    _check_hull_kind(build, report, "combat-only", "support")
    _check_support_engine(build, report)
    _check_support_armour(build, report)
    _check_support_places(build, report)
    if not craft.having("submersible"):
        report.warn("cannot_dive", "Without a submersible chassis, the hull cannot dive", Cause("category", "chassis"))
        report.offer(partial(fit_trait, craft, "submersible"))
    elif bare := _bare_faces(build):
        message = phrase("A submersible needs armour on every face: {}", ", ".join(bare))
        report.error("bare_face", message, Cause("face", bare[0]), len(bare))
        report.offer(partial(mending.cover_faces, craft, bare))
    if craft.having("ultra-light") and craft.having("armoured-chassis"):
        report.forbid("A chassis cannot be both ultra-light and armoured", craft.having("ultra-light")[0].cause)
        report.offer(partial(remedies.remove, craft, *craft.having("ultra-light")))
    if build.size == "small" and (missing := int(build.crew().value or 0) - craft.count("seat")) > 0:
        message = phrase("A small hull needs a seat for each of its crew, and lacks {}", missing)
        report.error("no_seat", message, Cause("category", "quarters"), missing)
        seat = next((row for row in craft.pack.rows("quarters") if row.has("seat")), None)
        report.offer(partial(remedies.fit, craft, seat, None, missing))


def _check_support_engine(build: SupportBuild, report: Report) -> None:
    craft, engine, tech = build.craft, build.engine, build.support.engine_tech
    if build.engine_factor is None and not engine.has("combat-only"):
        report.forbid(f"The {engine.label} engine is not made at tech {tech.upper()}", Cause("option", "engine_tech"))
        report.offer(partial(mending.raise_tech, craft, "engine_tech", engine, "support_factor"))
    if build.size == "large" and is_foreign(engine, build.clan):
        report.forbid(f"A large hull of this tech base has no {engine.label.lower()} engine", Cause("option", "engine"))
    if engine.amount("fuel_share") and not build.support.fuel:
        report.error("no_fuel", f"The {engine.label} engine needs fuel", Cause("option", "fuel"), 1)
        report.offer(partial(mending.add_fuel, build))


def _check_support_armour(build: SupportBuild, report: Report) -> None:
    craft, bar, most = build.craft, build.bar, build.craft.constant("heaviest_plain_point")
    if not build.armour.has("by-bar"):
        return
    if build.point_weight is None:
        message = phrase("{} armour is not made at tech {}", bar.label, build.support.armour_tech.upper())
        report.forbid(message, Cause("option", "armour_tech"))
        report.offer(partial(mending.raise_tech, craft, "armour_tech", bar, "point_weight"))
    elif build.point_weight > most.value and not craft.having("armoured-chassis"):
        template = "Armour of {} a point needs an armoured chassis, as does any over {}"
        message = phrase(template, Measure(build.point_weight, "kg"), most.measure)
        report.error("needs_armoured_chassis", message, Cause("option", "bar"), build.point_weight - most.value)
        report.offer(partial(fit_trait, craft, "armoured-chassis"))


def _check_support_places(build: SupportBuild, report: Report) -> None:
    """A hull that grows past 300 tons, or shrinks to it, has other side faces."""
    craft, places = build.craft, {BODY, TURRET, *build.faces}
    stray = [face for face, points in craft.armour.items() if points and face not in places]
    stray += [at for fitted in craft.parts if (at := build.where[fitted]) in craft.rules.faces and at not in places]
    if stray:
        message = f"A {build.size} hull has no such face as {', '.join(dict.fromkeys(stray))}"
        report.forbid(message, Cause("option", "tonnage"))
        report.offer(partial(mending.move_to_own_faces, build))
    for fitted in craft.parts:
        if fitted.at and fitted.at != build.where[fitted]:
            report.forbid(f"{fitted.label} goes in the body", fitted.cause)
            report.offer(partial(remedies.move, craft, fitted, BODY))
