"""Each armour tool returns a new design, or raises AnalysisError with the reason why it cannot."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import Literal

from catalog.display import Text, join_text, phrase
from catalog.units import Measure, Real
from workbench.analysis.search_space import AnalysisError, bisect_first, present_armour
from workbench.analysis.variants import VariantEvaluator, evaluator_for
from workbench.model.budget import budgeted_stat
from workbench.model.design import LARGEST_COUNT, Design
from workbench.model.edits import replaced, set_armour
from workbench.model.problems import Cause
from workbench.model.report import Report

_FRONT_HEAVY = {"front": 4, "left": 3, "right": 3, "turret": 3}
_PLAIN_SHARE = 2
_ARMOUR_LINE = Cause("option", "armour_type")


class ArmourTool(StrEnum):
    FOR_DEPTH = "for_depth"
    SPEND = "spend"
    MIRROR = "mirror"


def unavailable_reason(report: Report, tool: ArmourTool) -> str | None:
    """Say why a tool does not apply to this kind of design, or return None if it does."""
    frame, faces, weight = report.craft.frame.label, report.craft.rules.faces, report.stats.get("weight")
    if not faces:
        return f"The {frame} has no faces to armour"
    if tool is ArmourTool.FOR_DEPTH and not report.limiting_faces:
        return f"Armour does not set the depth limit of the {frame}"
    if tool is ArmourTool.FOR_DEPTH and report.value("depth_limit") is None:
        return "The depth that this hull's armour gives is not printed"
    if tool is ArmourTool.SPEND and (not weight or weight.limit is None):
        return f"The {frame} has no printed weight limit"
    if tool is ArmourTool.MIRROR and not _opposites(report, "left"):
        return f"The {frame} has no left and right armour"
    return None


def mirror(report: Report, source: Literal["left", "right"]) -> Design:
    """Give the other side the armour of `source`."""
    _require(report, ArmourTool.MIRROR)
    armour, design, pairs = report.craft.armour, report.design, _opposites(report, source)
    if all(armour[face] == armour[opposite] for face, opposite in pairs.items()):
        raise AnalysisError("Left and right already have the same armour")
    for face, opposite in pairs.items():
        design = set_armour(design, opposite, armour[face])
    return design


def _opposites(report: Report, side: str) -> dict[str, str]:
    """Pair each face on one side, such as "left" or "front left", with the same face on the other."""
    craft, other = report.craft, "right" if side == "left" else "left"
    pairs = {face: face.replace(side, other) for face in craft.rules.faces if side in face}
    return {face: opposite for face, opposite in pairs.items() if {face, opposite} <= craft.armour.keys()}


def for_depth(report: Report, depth: Real) -> Design:
    """Thicken each face that is too thin for a depth, in native units. Thicker ones are left alone."""
    _require(report, ArmourTool.FOR_DEPTH)
    evaluator, present, limit = evaluator_for(report), present_armour(report), report.stats["depth_limit"]

    @cache
    def at(least: int) -> Report:
        return _with(evaluator, {face: max(points, least) for face, points in present.items()})

    needed = bisect_first(lambda least: (at(least).value("depth_limit") or 0) >= depth, 0, LARGEST_COUNT)
    if not needed:
        raise AnalysisError(phrase("The depth limit is already {}", limit.text))
    target = Measure(depth, limit.unit)
    if needed > LARGEST_COUNT:
        raise AnalysisError(phrase("No amount of armour takes this hull to {}", target))
    if broken := _newly_broken(report, at(needed)):
        most = bisect_first(lambda least: bool(_newly_broken(report, at(least))), 0, needed) - 1
        template = "{} needs {} on every face, which is too much. {}. The deepest that it can go is {}"
        deepest = at(most).stats["depth_limit"].text
        raise AnalysisError(phrase(template, target, Measure(needed, "points"), join_text(broken, ". "), deepest))
    return replaced(report.design, armour=at(needed).design.armour)


def spend_weight(
    report: Report, *, front_heavy: bool = False, keep_other_stat: bool = True, min_speed: Real | None = None
) -> Design:
    """Add all the armour that the craft can carry and its budget allows, thinnest face first. No face loses a point."""
    _require(report, ArmourTool.SPEND)
    evaluator, present = evaluator_for(report), present_armour(report)
    shares = {face: _FRONT_HEAVY.get(face, _PLAIN_SHARE) if front_heavy else 1 for face in present}
    kept = report.craft.rules.lowered_by_armour
    floors = {"top_speed": min_speed, kept: report.value(kept) if keep_other_stat else 0}
    spreads = [present]

    def at(added: int) -> Report:
        while len(spreads) <= added:
            last = spreads[-1]
            face = min(last, key=lambda face: (last[face] >= LARGEST_COUNT, last[face] / shares[face]))
            spreads.append(last | {face: last[face] + 1})
        return _with(evaluator, spreads[added])

    def objection(added: int) -> Text:
        trial = at(added)
        if any(line.amounts.get("weight", 0) is None for line in trial.bill if line.cause == _ARMOUR_LINE):
            return "The armour's weight is not printed"
        for key, floor in floors.items():
            if floor and (trial.value(key) or 0) < floor:
                stat = trial.stats[key]
                return phrase("{} would be {}, below {}", stat.label, stat.text, Measure(floor, stat.unit))
        for stat in (trial.stats[key] for key in ("weight", "armour") if key in trial.stats):
            if stat.excess:
                return phrase("{} would be {} its limit", stat.label, stat.room)
        if (cost := budgeted_stat(trial)).excess:
            return phrase("{} would be {} the budget", cost.label, cost.room)
        broken = _newly_broken(report, trial)
        return join_text(broken, ". ") if broken else ""

    room = sum(LARGEST_COUNT - points for points in present.values())
    added = bisect_first(lambda more: bool(objection(more)), 1, room) - 1
    if not added:
        raise AnalysisError(phrase("Not one more point can go on. {}", objection(1) or "Every face is full"))
    return replaced(report.design, armour=at(added).design.armour)


def _require(report: Report, tool: ArmourTool) -> None:
    if reason := unavailable_reason(report, tool):
        raise AnalysisError(reason)


def _with(evaluator: VariantEvaluator, armour: Mapping[str, int]) -> Report:
    return evaluator.trial({}, armour=evaluator.design.armour | {face: n for face, n in armour.items() if n})


def _newly_broken(before: Report, after: Report) -> list[Text]:
    """Return the errors that only `after` has. An unfinished design has others, unrelated to its armour."""
    known = {problem.code for problem in before.errors}
    return [problem.message for problem in after.errors if problem.code not in known]
