"""A Car Wars sheet has tracks for speed, handling and depth."""

from dataclasses import replace
from functools import cache
from math import floor

from catalog.display import Text, phrase, with_sign
from catalog.units import Measure, Real, round_half_up
from workbench.model.blocks import Blank, Track, TrackRow, depth_track, round_step
from workbench.model.report import Report

# These rules of movement and ramming are from Car Wars Classic (2015).
_SPEED_STEP = 5  # This is in mph, and is half an inch a turn.
_PHASE_ORDER = (1, 3, 5, 2, 4)
_SLOW_RAMS = {0: "", 5: "1D−4", 10: "1D−2", 15: "1D−1"}
_ONE_DIE_UP_TO = 30
_WORST_HANDLING = -6

_USUAL_TOP_SPEED, _MOST_SPEED, _MOST_HANDLING = 100, 300, 12
_MOST_DEPTH_STEPS = 15


@cache
def phase_moves(speed: int) -> str:
    """Return the inches moved in each phase. They are dealt out one at a time, and any half inch comes last."""
    whole, half = divmod(speed // _SPEED_STEP, 2)
    rounds, extra = divmod(whole, len(_PHASE_ORDER))
    moves = {
        phase: f"{rounds + (turn < extra) or ''}{'½' * (half and turn == extra)}" or "0"
        for turn, phase in enumerate(_PHASE_ORDER)
    }
    return "·".join(moves[phase] for phase in sorted(moves))


def ram_damage(speed: int) -> str:
    return _SLOW_RAMS.get(speed, f"{1 + max(speed - _ONE_DIE_UP_TO, 0) // _SPEED_STEP}D")


def speed_track(report: Report) -> Track:
    """A craft with no top speed yet gets a track of the usual length."""
    top = min(report.value("top_speed") or _USUAL_TOP_SPEED, _MOST_SPEED)
    steps = list(range(0, floor(top) + 1, _SPEED_STEP))
    speeds: list[Real] = [*steps]
    caption = "Inches in phases 1 to 5. Ram damage is before weight."
    if top > steps[-1]:
        speeds, steps = [*steps, top], [*steps, steps[-1]]
        caption += " Top speed moves as the step below it."
    rows = [
        TrackRow("Speed", [Measure(speed, "mph") for speed in speeds]),
        TrackRow("Phases", list(map(phase_moves, steps))),
        TrackRow("Ram", list(map(ram_damage, steps))),
    ]
    return Track("Speed", rows, caption, wide=True, on_blank=True)


def handling_track(report: Report) -> Track:
    handling = report.value("handling")
    best = 0 if handling is None else min(floor(handling), _MOST_HANDLING)
    steps: list[Text | Blank] = [with_sign(status) for status in range(best, _WORST_HANDLING - 1, -1)]
    title = "Handling status"
    return Track(title, [TrackRow(title, [Blank("HC"), *steps] if handling is None else steps)], on_blank=True)


def depth(report: Report) -> Track:
    craft, limit = report.craft, report.stats["depth_limit"]
    if riders := report.stats.get("rider_depth_limit"):
        armoured, time = (craft.constant(key).measure for key in ("armoured_diver_depth", "diver_time"))
        caption = phrase(
            "Riders can spend {} at {} with no decompression. Shaded depths need articulated armour. The sled itself "
            "is safe to {}.",
            time,
            riders.text,
            limit.text,
        )
        return replace(depth_track(riders.measure, armoured, caption), wide=True)
    if not limit.value:
        return replace(depth_track(None), wide=True)
    lowest, a_point = min(craft.armour.values()), craft.rows["hull"].amount("depth_factor")
    points = [*range(0, lowest, round_step(lowest, _MOST_DEPTH_STEPS)), lowest]
    depths = [Measure(each * a_point, "ft") for each in points]
    rows = [
        TrackRow("Depth", [*depths, Blank("now")]),
        TrackRow("Inches", [round_half_up(each.to("game inches").value) for each in depths]),
        TrackRow("Armour left", points),
    ]
    caption = phrase(
        "As armour is shot away, the depth limit is {} for each point left on the weakest face.", Measure(a_point, "ft")
    )
    return Track("Depth", rows, caption, wide=True)
