"""Star Frontiers charts the risks of the planned dive, were it shallower or deeper."""

from catalog.display import Text, phrase
from catalog.measures import write_measure
from catalog.units import Measure, Real
from workbench.analysis.sweeps import Sweep, spaced
from workbench.analysis.variants import evaluator_for
from workbench.games.star_frontiers.options import dive_of
from workbench.games.star_frontiers.plan import pressure_depth
from workbench.model.report import Report

_STEPS_SHOWN = 10
_PANELS = (("malfunction_risk", "narcosis_risk", "bends_risk", "death_risk", "leak_risk"), ("pressure_damage",))


def against_depth(report: Report) -> Sweep:
    craft, evaluator, limit = report.craft, evaluator_for(report), report.value("depth_limit")
    plan, step = dive_of(craft), craft.constant("depth_step").value
    starts: list[Real] = [limit or 0]
    if "pressure_damage" in report.stats:
        starts.append(pressure_depth(craft, limit or 0))
    end: Real = max(starts[0] + _STEPS_SHOWN * step, starts[-1] + 3 * step, plan.depth + step)
    # A risk changes only just past these depths, so the chart's steps fall in the right places.
    edges = [start + each for start in starts for each in spaced(end - start, step, [])]
    marked = [plan.depth, craft.constant("bends_depth").value, *edges]
    note: Text = phrase("For {} at each depth.", Measure(plan.bottom_time, "minutes"))
    if not plan.bottom_time:
        note = "The dive plan has no time at depth, so no check is made. Give it some on the Design page."
    return Sweep(
        "Depth",
        "m",
        sorted({*spaced(starts[0], step, []), *marked}),
        lambda depth: evaluator.trial({"depth": write_measure(depth)}),
        [shown for panel in _PANELS if (shown := tuple(key for key in panel if key in report.stats))],
        plan.depth,
        limit,
        "Depth limit",
        note,
        stepped=True,
    )


SWEEPS = {rules: {"Risk against depth": against_depth} for rules in ("suit", "sub")}
