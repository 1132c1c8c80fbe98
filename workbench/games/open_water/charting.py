"""Open Water charts drag, power and range against speed, and depth against the wall."""

from catalog.measures import write_measure
from catalog.parts import Part
from catalog.units import Real
from workbench.analysis.sweeps import Sweep, Values
from workbench.analysis.variants import evaluator_for
from workbench.games.open_water.amounts import plain
from workbench.games.open_water.options import LEAST_CRUISE, LEAST_WALL
from workbench.games.open_water.structure import cabin_of
from workbench.games.open_water.vessel import Vessel, spec_of
from workbench.model.report import Report

_STEPS = 40
_CRUISE_STATS = {"cruise_drag": "drag", "cruise_power": "power", "range": "range", "endurance": "endurance"}


def _against_speed(report: Report, label: str, panels: list[tuple[str, ...]], note: str) -> Sweep:
    evaluator, top = evaluator_for(report), float(report.value("top_speed") or 0)
    vessel = Vessel(spec_of(report.craft), plain(report.craft.pack))
    steps = (max(step / _STEPS, float(LEAST_CRUISE)) for step in range(1, _STEPS + 1))
    shares = {top * share: share for share in (*steps, vessel.spec.cruise)}

    def at(speed: Real) -> Report:
        return evaluator.trial({"cruise": write_measure(shares[float(speed)])})

    def values(speed: Real) -> Values:
        cruise = vessel.cruise_at(shares[float(speed)])
        amounts = {key: getattr(cruise, field) for key, field in _CRUISE_STATS.items()}
        return {key: each and vessel.si.read(each, report.stats[key].unit) for key, each in amounts.items()}

    return Sweep(label, "knots", sorted(shares), at, panels, top * vessel.spec.cruise, None, "", note, shortcut=values)


def drag_and_power(report: Report) -> Sweep:
    note = "Drag grows with the square of speed, and the drives' power with its cube. The line ends at top speed."
    return _against_speed(report, "Speed", [("cruise_drag",), ("cruise_power",)], note)


def range_against_speed(report: Report) -> Sweep:
    note = "Too slow, and the air runs out or the lights use the energy. Too fast, and the drives do."
    return _against_speed(report, "Cruising speed", [("range",), ("endurance",)], note)


def depth_against_wall(report: Report) -> Sweep:
    evaluator, spec = evaluator_for(report), spec_of(report.craft)
    thickest = max(2 * spec.wall, 20 * spec.cabin_diameter)
    walls = sorted({spec.wall, *(max(thickest * step / _STEPS, float(LEAST_WALL)) for step in range(_STEPS + 1))})
    sizes = spec.shape, spec.cabin_diameter, spec.cabin_length
    own = report.craft.rows["material"]

    def depth(material: Part, wall: Real) -> float:
        return float(cabin_of(plain(spec.pack), material, *sizes, float(wall)).safe_depth)

    rivals = {row.label: [depth(row, wall) for wall in walls] for row in spec.pack.rows("material")}
    note = f"The bold line is {own.label}. Parts outside the cabin may set a shallower limit."
    sweep = Sweep(
        "Wall",
        "mm",
        list(walls),
        lambda wall: evaluator.trial({"wall": write_measure(wall)}),
        [("cabin_depth",)],
        spec.wall,
        None,
        "",
        note,
        ("cost", "weight"),
    )
    return sweep._replace(rivals=rivals, shortcut=lambda wall: {"cabin_depth": depth(own, wall)})


_OF_ANY = {"Drag and power": drag_and_power, "Range": range_against_speed}
_OF_A_CABIN = {**_OF_ANY, "Depth against wall": depth_against_wall}
SWEEPS = {"sub": _OF_A_CABIN, "hard-suit": _OF_A_CABIN, "sled": _OF_ANY, "diver": _OF_ANY}
