"""A sweep evaluates a design many times with one thing varied, for a chart of its stats.

A craft with faces gets `against_armour`. For anything else, a game's `charting` module has `SWEEPS`, which maps the
name of a frame's rules to a function for each title.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple, TypeAlias

from catalog.display import Text, phrase
from catalog.units import Measure, Real
from workbench.analysis.search_space import Criterion, bisect_first, present_armour
from workbench.analysis.variants import evaluator_for
from workbench.model.design import LARGEST_COUNT
from workbench.model.plugins import load_game_hook
from workbench.model.report import Report

AGAINST_ARMOUR = "Against armour"
_SAMPLES, _ARMOUR_SAMPLES = 72, 12  # each is an evaluation
Values: TypeAlias = Mapping[str, Real | None]  # by the stats' keys


class Sweep(NamedTuple):
    label: str  # of what is varied
    unit: str
    positions: list[Real]  # rising; they include the present one, and the limit
    at: Callable[[Real], Report]
    panels: list[tuple[str, ...]]  # keys of stats; those in one panel share a unit
    present: Real
    limit: Real | None
    limit_label: str
    note: Text = ""
    also: tuple[str, ...] = ()  # stats for the readout alone
    stepped: bool = False  # each value holds all the way from the position before
    rivals: Mapping[str, Sequence[Real]] = {}  # the first stat at each position, had another choice been made
    shortcut: Callable[[Real], Values] | None = None  # gives the panels' stats without a whole evaluation

    def values(self, position: Real) -> Values:
        if self.shortcut:
            return self.shortcut(position)
        report = self.at(position)
        return {key: report.value(key) for panel in self.panels for key in panel}


SweepFactory: TypeAlias = Callable[[Report], Sweep]


def sweeps_of(report: Report) -> Mapping[str, SweepFactory]:
    sweeps: Mapping[str, Mapping[str, SweepFactory]] = load_game_hook(report.design.game, "charting", "SWEEPS") or {}
    own = sweeps.get(report.craft.frame.text("rules"), {})
    return {AGAINST_ARMOUR: against_armour, **own} if report.craft.rules.faces else own


def against_armour(report: Report) -> Sweep:
    evaluator, present = evaluator_for(report), present_armour(report)

    def at(total: Real) -> Report:
        return evaluator.trial({}, armour={**report.design.armour, **levelled(present, int(total))})

    sweep = armour_sweep(report, at, sum(present.values()), LARGEST_COUNT * len(present))
    note = phrase("{}Points go on the thinnest face first, and come off the thickest.", sweep.note)
    return sweep._replace(label="Armour on all faces", unit="points", note=note)


def levelled(present: Mapping[str, int], total: int) -> dict[str, int]:
    """Return armour with `total` points in all, as even as only adding, or only removing, can make it."""
    toward = max if total >= sum(present.values()) else min

    def filled(level: int) -> dict[str, int]:
        return {face: toward(points, level) for face, points in present.items()}

    level = bisect_first(lambda level: sum(filled(level).values()) > total, 0, LARGEST_COUNT) - 1
    faces, higher = filled(level), filled(level + 1)
    for face in [face for face in faces if higher[face] > faces[face]][: total - sum(faces.values())]:
        faces[face] += 1
    return faces


def armour_sweep(report: Report, trial: Callable[[Real], Report], present: int, top: int) -> Sweep:
    """Sweep armour from none to a little past the most that is legal. More armour never mends a fault."""
    at = cache(lambda amount: report if amount == present else trial(amount))
    bare = at(0)
    faults = bare.errors
    known = {problem.code for problem in faults}
    gauges = [key for key in ("weight", "spaces") if key in bare.stats and bare.stats[key].limit is not None]

    tried = {present}

    def is_too_much(amount: int) -> bool:
        tried.add(amount)
        return any(problem.code not in known for problem in at(amount).errors)

    full = any((bare.value(key) or 0) > (bare.stats[key].limit or 0) for key in gauges[:1])
    if full:
        limit = None
    elif is_too_much(present):
        limit = bisect_left(range(present), True, key=is_too_much) - 1
    else:
        limit = bisect_first(is_too_much, min(present, top), top) - 1
    if limit == top > _SAMPLES:  # nothing that is printed stops it
        limit = None
    wanted = ceil(max(limit, present) * Fraction(6, 5)) if limit else 2 * present + 60
    end = max(top if top <= _SAMPLES else min(wanted, top), present)
    shown = [key for key in (Criterion.SPEED.value, Criterion.DEPTH.value) if report.value(key) is not None]
    # Where armour leaves speed or depth alone, what it does use up is worth seeing.
    if sum(bare.value(key) != at(end).value(key) for key in shown) < 2:
        shown += gauges[:1]
    note = phrase("It is illegal even with no armour: {}. ", faults[0].message) if faults else ""
    # The amounts that the search tried cost nothing more to plot, so only the gaps between them are sampled.
    free = sorted({0, limit or 0, end, *(each for each in tried if each <= end)})
    positions: list[Real] = [0]
    for low, high in pairwise(free):
        steps = min(ceil((high - low) * _ARMOUR_SAMPLES / end), high - low)
        positions += (low + (high - low) * step // steps for step in range(1, steps + 1))
    label = "Limit" if faults else "Legal limit"
    return Sweep("", "", positions, at, [(key,) for key in shown], present, limit, label, note, ("cost",))


def spaced(end: Real, step: Real, marked: Iterable[Real]) -> list[Real]:
    """Return the marked positions and the multiples of `step` from 0 to `end`, thinned out if they are many."""
    stride = step * max(ceil(end / step / _SAMPLES), 1)
    return sorted({*(stride * number for number in range(int(end // stride) + 1)), end, *marked})


def readout(sweep: Sweep, position: Real) -> list[Text]:
    report, keys = sweep.at(position), [*(key for panel in sweep.panels for key in panel), *sweep.also]
    said: list[Text] = [phrase("{}: {}", sweep.label, Measure(position, sweep.unit))]
    said += [phrase("{} {}", report.stats[key].label, report.stats[key].text) for key in keys]
    return said + [phrase("Illegal: {}", problem.message) for problem in report.errors[:1]]
