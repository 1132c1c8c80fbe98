"""Every Car Wars stat is added here, in the order shown."""

from fractions import Fraction

from catalog.display import phrase
from catalog.units import Measure, Real, at_rate
from workbench.games.car_wars.bill import with_percent
from workbench.games.car_wars.motion import Motion, power_stat
from workbench.games.car_wars.options import CraftOptions
from workbench.games.car_wars.weapons import mean_damage_stat
from workbench.model.craft import Craft
from workbench.model.report import Report
from workbench.model.stats import Explanation, Missing, Stat, Step, step_of


def add_stats(craft: Craft, report: Report) -> Motion:
    """Add the stats, and return the craft's motion as built."""
    frame, max_load, power = craft.frame, _max_load(craft), power_stat(craft)
    report.add_total("cost", "Cost")
    weight = report.add_total("weight", "Weight", limit=max_load.value)
    hull_spaces = frame.figure("spaces")
    room = None if hull_spaces is None else hull_spaces + usable_cargo_spaces(craft, report)
    report.add_total("spaces", "Spaces", limit=room)
    motion = Motion(craft, power.value or 0, weight)
    report.add(motion.speed_stat("top_speed", "Top speed"))
    if "rated_depth" in frame.figures:
        report.add(_rider_limit(craft))
    report.add(_depth_limit(craft, report))
    report.add(motion.drag_stat())
    report.add(motion.acceleration_stat())
    for key, label, state in other_states(motion):
        report.add(state.speed_stat(key, label))
    if craft.of("weapon"):
        report.add(mean_damage_stat(craft))
    report.add(_handling(craft))
    report.add(_air(craft))
    report.add(power)
    report.add(max_load)
    return motion


def other_states(motion: Motion) -> list[tuple[str, str, Motion]]:
    craft, power, weight = motion.craft, motion.power, motion.dry_weight
    states = []
    if craft.having("retracts"):
        states.append(("arms_out_speed", "Speed, arms out", Motion(craft, power, weight, arms_out=True)))
    if craft.having("water-room"):
        states.append(("flooded_speed", "Speed, flooded", Motion(craft, power, weight, flooded=True)))
        opened = Motion(craft, power, weight, flooded=True, door_open=True)
        states.append(("door_open_speed", "Speed, door open", opened))
    return states


def usable_cargo_spaces(craft: Craft, report: Report) -> Real:
    """Return the cargo spaces that are filled by what may use them. The rest are closed to everything else."""
    stowed = {fitted.address for fitted in craft.having("stows")}
    if not stowed or "cargo_spaces" not in craft.frame.figures:
        return 0
    used = sum(line.amounts.get("spaces") or 0 for line in report.bill if line.address in stowed)
    return min(used, craft.frame.amount("cargo_spaces"))


def _max_load(craft: Craft) -> Stat:
    table, heavy = craft.frame.figure("max_load"), craft.constant("heavy_chassis_load")
    percent = heavy.value if CraftOptions.of(craft).heavy_chassis else 0

    def explain() -> Explanation:
        steps = [Step(craft.frame.label, craft.pack.measure(craft.frame, "max_load"))]
        if percent:
            steps.append(Step(heavy.label, phrase("+{}", heavy.measure)))
        return Explanation("The frame's limit, raised by a heavy chassis.", steps, sources=[craft.frame, heavy])

    load = None if table is None else with_percent(table, percent)
    return Stat("max_load", "Max load", load, "lb", explain, Missing.NOT_PRINTED)


def _depth_limit(craft: Craft, report: Report) -> Stat:
    frame, hull = craft.frame, craft.rows["hull"]
    depth: Real | None = frame.figure("rated_depth")
    if depth is not None:
        formula = "An open frame has a fixed limit, whatever its armour. Its riders' own limit is far less."
        explanation = Explanation(formula, [Step(frame.label, Measure(depth, "ft"))], sources=[frame])
    else:
        lowest = min(craft.armour.values())
        report.limiting_faces = tuple(face for face, points in craft.armour.items() if points == lowest)
        factor = craft.pack.measure(hull, "depth_factor")
        depth = at_rate(lowest, "points", factor, "ft") if isinstance(factor, Measure) else None
        steps = [
            Step("Lowest armour", Measure(lowest, "points"), ", ".join(report.limiting_faces)),
            Step(f"{hull.label} hull", factor),
        ]
        explanation = Explanation("The lowest armour on any face × the hull's factor.", steps, sources=[hull])
    inches = "" if depth is None else Measure(depth, "ft").to("game inches")
    return Stat("depth_limit", "Depth limit", depth, "ft", lambda: explanation, Missing.NOT_PRINTED, aside=inches)


def _rider_limit(craft: Craft) -> Stat:
    bare, armoured, time = map(craft.constant, ("diver_depth", "armoured_diver_depth", "diver_time"))

    def explain() -> Explanation:
        formula = "Riders are in the open, so they can go only as deep as any diver."
        return Explanation(formula, [*map(step_of, (bare, armoured, time))], sources=[bare, armoured, time])

    aside = phrase("{} if articulated", armoured.measure)
    return Stat("rider_depth_limit", "Riders' limit", bare.value, "ft", explain, aside=aside)


def _handling(craft: Craft) -> Stat:
    frame = craft.frame
    explanation = Explanation("The frame's handling class.", sources=[frame])
    return Stat("handling", "Handling", frame.figure("handling"), "HC", lambda: explanation, Missing.NOT_PRINTED)


def air_supply(craft: Craft) -> Fraction:
    """Return the air in hours for one person."""
    tanks = [fitted.part.figures["air"] * fitted.count for fitted in craft.parts if "air" in fitted.part.figures]
    return sum(tanks, craft.frame.amount("air"))


def _air(craft: Craft) -> Stat:
    supply, people = air_supply(craft), craft.count("person")

    def explain() -> Explanation:
        tanks = [fitted for fitted in craft.parts if fitted.part.figure("air")]
        steps = [Step(craft.frame.label, Measure(craft.frame.amount("air"), "hours"))]
        steps += [Step(f"{t.label} ×{t.count}", Measure(t.part.amount("air") * t.count, "hours")) for t in tanks]
        formula = "The air aboard, in hours for one person ÷ the people aboard."
        sources = [craft.frame, *(tank.part for tank in tanks)]
        return Explanation(formula, [*steps, Step("People aboard", people)], sources=sources)

    if supply and people:
        hours = supply / people
        return Stat("air", "Air", hours, "hours", explain)
    return Stat("air", "Air", None, "hours", explain, instead="nobody aboard" if supply else "riders' own")
