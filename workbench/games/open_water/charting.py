"""Open Water charts drag, power and range against speed, and depth against the wall."""

from catalog.measures import write_measure
from catalog.units import Real
from workbench.analysis.sweeps import Sweep
from workbench.analysis.variants import evaluator_for
from workbench.games.open_water.amounts import plain
from workbench.games.open_water.options import LEAST_CRUISE, LEAST_WALL
from workbench.games.open_water.structure import cabin_of
from workbench.games.open_water.vessel import spec_of
from workbench.model.report import Report

_STEPS = 20


def _against_speed(report: Report, label: str, panels: list[tuple[str, ...]], note: str) -> Sweep:
    evaluator, top = evaluator_for(report), float(report.value("top_speed") or 0)
    present = spec_of(report.craft).cruise
    shares = {top * share: share for share in (*(step / _STEPS for step in range(1, _STEPS + 1)), present)}

    def at(speed: Real) -> Report:
        return evaluator.trial({"cruise": write_measure(max(shares[float(speed)], float(LEAST_CRUISE)))})

    return Sweep(label, "knots", sorted(shares), at, panels, top * present, None, "", note)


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
    rivals = {
        row.label: [cabin_of(plain(spec.pack), row, *sizes, wall).safe_depth for wall in walls]
        for row in spec.pack.rows("material")
    }
    note = f"The bold line is {report.craft.rows['material'].label}. Parts outside the cabin may set a shallower limit."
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
    return sweep._replace(rivals=rivals)


_OF_ANY = {"Drag and power": drag_and_power, "Range": range_against_speed}
_OF_A_CABIN = {**_OF_ANY, "Depth against wall": depth_against_wall}
SWEEPS = {"sub": _OF_A_CABIN, "hard-suit": _OF_A_CABIN, "sled": _OF_ANY, "diver": _OF_ANY}
