"""Every Open Water stat is added here, in the order shown, with its explanation in plain words."""

from collections.abc import Callable

from catalog.display import Text, capitalised, join_text, phrase
from catalog.units import Measure
from workbench.games.open_water import explanations
from workbench.games.open_water.amounts import Amount
from workbench.games.open_water.scale import scale_of
from workbench.games.open_water.vessel import Vessel
from workbench.model.craft import Craft
from workbench.model.report import Report
from workbench.model.stats import Explanation, Stat

_CRUISING, _STRUCTURE = "At cruising speed", "Structure"


def add_stats(craft: Craft, vessel: Vessel, report: Report) -> None:
    si, cabin, hull, trim = vessel.si, vessel.cabin, vessel.hull, vessel.trim
    cruise, explain, scale = (
        vessel.cruise_at(vessel.spec.cruise),
        explanations.Explainer(craft, vessel),
        scale_of(craft),
    )

    def add(key: str, label: str, amount: Amount, unit: str, how: Callable[[], Explanation], group: str = "") -> Stat:
        value = None if amount is None else si.read(amount, unit)
        return report.add(Stat(key, label, value, unit, how, group=group))

    report.add_total("cost", "Cost")
    speed = add("top_speed", "Top speed", vessel.top_speed, "knots", explain.top_speed)
    depth = report.add(Stat("depth_limit", "Depth limit", vessel.depth_limit, "m", explain.depth_limit))
    depth.aside = capitalised(explain.what_limits_depth)
    add(
        "drag", "Drag", vessel.drag(vessel.top_speed), "N", lambda: explain.drag(vessel.top_speed)
    ).aside = "At top speed"
    if cabin:
        add("cabin", "Cabin", vessel.cabin_used, "m³", explain.cabin).limit = si.read(cabin.volume, "m³")
    if hull:
        add("hull_volume", "Hull", vessel.hull_used, "m³", explain.hull).limit = si.read(hull.capacity, "m³")
    report.add_total("weight", "Weight")
    add("air", "Air", vessel.air, "hours", explain.air).instead = "nobody aboard"

    add("cruise_speed", "Speed", cruise.speed, "knots", explain.cruise_speed, _CRUISING)
    reach = add("range", "Range", cruise.range, "km", lambda: explain.range(cruise), _CRUISING)
    reach.instead = "on a tether" if vessel.spec.payload.tethers else "no limit"
    lasts = add("endurance", "Endurance", cruise.endurance, "hours", lambda: explain.endurance(cruise), _CRUISING)
    lasts.instead, lasts.aside = "no limit", min(cruise.limits, key=cruise.limits.__getitem__, default="")
    add("cruise_drag", "Drag", cruise.drag, "N", lambda: explain.drag(cruise.speed), _CRUISING)
    add("cruise_power", "Power used", cruise.power, "kW", lambda: explain.power(cruise), _CRUISING)

    if cabin:
        add("crush_depth", "Crush depth", cabin.crush_depth, "m", explain.crush_depth, _STRUCTURE)
        add("cabin_depth", "Cabin is safe to", cabin.safe_depth, "m", explain.cabin_depth, _STRUCTURE)
        report.add(Stat("wall", "Wall", vessel.spec.wall, "mm", lambda: Explanation("Your choice."), group=_STRUCTURE))
    if trim:
        add("foam", "Foam", trim.mass * (1 if trim.foam else 0), "kg", explain.trim, _STRUCTURE)
        add("ballast", "Ballast", trim.mass * (0 if trim.foam else 1), "kg", explain.trim, _STRUCTURE)
    if scale and speed.measure and depth.measure:
        speed.aside = phrase("{} a turn", Measure(scale.hexes_a_turn(speed.measure), "hexes"))
        asides: list[Text] = [Measure(scale.hexes(depth.measure), "hexes"), explain.what_limits_depth]
        depth.aside = join_text(asides, "; ")
        reach.aside = Measure(scale.hexes(reach.measure), "hexes") if reach.measure else ""
