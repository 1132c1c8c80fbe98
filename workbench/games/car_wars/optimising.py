"""In Car Wars the optimiser chooses the frame, hull, heavy chassis, plant with its mods, and armour."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from catalog.parts import Part
from catalog.units import Real
from workbench.analysis.search import GridSearchSpace
from workbench.analysis.search_space import (
    Axis,
    Criterion,
    Point,
    Subspace,
    has_error_on_option,
    pareto_front,
    rows_with_figures,
)
from workbench.analysis.variants import VariantEvaluator
from workbench.model.craft import Craft
from workbench.model.design import LARGEST_COUNT, Entry
from workbench.model.edits import remove, replaced
from workbench.model.options import options_of
from workbench.model.report import Report

_FRAME = ("cost", "weight", "spaces", "max_load", "armour_cost", "armour_weight", "speed_factor")
_PLANT = ("cost", "weight", "spaces", "power")
_WEIGHT_ERRORS = {"overweight", "underpowered"}  # Hull and armour bear on no other error.

Parts = tuple[Entry, ...]


class VesselSearchSpace(GridSearchSpace):
    """Armour is the one axis: it adds price and weight, and the weakest face sets the depth."""

    def subspaces(self, evaluator: VariantEvaluator) -> Iterator[Subspace]:
        craft, pack = evaluator.trial({}).craft, evaluator.design_pack
        fits = _plant_fits(evaluator, craft)
        for frame in rows_with_figures(pack.rows("frame"), *_FRAME):
            if _kind(frame) != _kind(craft.frame):
                continue
            misfits: dict[int, Report] = {}
            depth = () if "rated_depth" in frame.figures else ("depth_factor",)
            for hull in rows_with_figures(pack.rows("hull"), "cost_factor", "weight_factor", *depth):
                shell = _FrameAndHull(evaluator, frame, hull, craft.rules.faces, misfits)
                if not has_error_on_option(shell.axis.sample(0), "hull"):
                    yield from (shell.subspace(number, parts) for number, parts in enumerate(fits))


def _kind(frame: Part) -> tuple[str, str]:
    return frame.text("rules"), frame.text("kind") or frame.text("rules")


def _codes(report: Report) -> set[str]:
    return {problem.code for problem in report.errors}


class _FrameAndHull:
    """This is one frame with one hull. `misfits` has the plants that no hull or armour makes legal in the frame."""

    def __init__(
        self, evaluator: VariantEvaluator, frame: Part, hull: Part, faces: tuple[str, ...], misfits: dict[int, Report]
    ) -> None:
        self.evaluator, self.frame, self.hull, self.faces, self.misfits = (evaluator, frame, hull, faces, misfits)
        self.axis = Axis((Criterion.DEPTH, Criterion.ARMOUR), LARGEST_COUNT, lambda position: self.trial((), position))
        self.may_be_heavy = "chassis_factor" in hull.figures and not has_error_on_option(
            self.trial((), 0, heavy=True), "heavy_chassis"
        )

    def trial(self, parts: Parts, points: int, *, heavy: bool = False) -> Report:
        options = {"hull": self.hull.id, "heavy_chassis": heavy or None}
        armour = self.evaluator.even_armour(self.faces, points)
        return self.evaluator.trial(options, frame=self.frame.id, parts=parts, armour=armour)

    def subspace(self, number: int, parts: Parts) -> Subspace:
        def at(point: Point) -> Report:
            # The barest design may be the one to explain a failure, so another hull gets its chance.
            misfit = self.misfits.get(number)
            if misfit and (point[0] or _codes(misfit).isdisjoint(_WEIGHT_ERRORS)):
                return misfit
            report = self.trial(parts, point[0])
            codes = _codes(report)
            if codes - _WEIGHT_ERRORS:
                self.misfits[number] = report
            # A heavy chassis adds only price and load, so it is worth having only when overweight.
            if "overweight" in codes and "underpowered" not in codes and self.may_be_heavy:
                return self.trial(parts, point[0], heavy=True)
            return report

        return Subspace((self.axis,), lru_cache(maxsize=1)(at))


def _plant_fits(evaluator: VariantEvaluator, craft: Craft) -> list[Parts]:
    """Return the payload with each plant and set of mods, less those that another beats in every way."""
    old = craft.of("plant")
    payload = remove(evaluator.design, *(plant.address for plant in old)).parts
    place, entry = (old[0].address[0], old[0].entry) if old else (len(payload), Entry(part=""))
    alike: dict[object, list[tuple[list[Real], Parts]]] = {}
    for plant in rows_with_figures(craft.pack.rows("plant"), *_PLANT):
        if craft.rules.forbids(craft, plant):
            continue
        # Any other mod could only add price, weight and spaces.
        offered = [mod for mod in craft.pack.mods(plant) if mod.amount("power_percent") or mod.traits]
        known = options_of(craft.rules.part_options(plant))
        options = {key: value for key, value in entry.options.items() if key in known}
        for mods in (some for size in range(len(offered) + 1) for some in combinations(offered, size)):
            ids = tuple(mod.id for mod in mods)
            new = replaced(entry, part=plant.id, count=1, mods=ids, options=options, holds=())
            alone = evaluator.trial({}, parts=(new,))
            cost, weight, spaces, power = (alone.value(key) or 0 for key in _PLANT)
            # Other traits, or a weight that depends on the frame, make plants unlike.
            traits = plant.traits.union(*(mod.traits for mod in mods)) - {"fits-sled"}
            alike.setdefault((traits, plant.figure("weight_in_armour")), []).append(
                ([cost, weight, spaces, -power], (*payload[:place], new, *payload[place:]))
            )
    return [parts for scored in alike.values() for parts in pareto_front(scored)]


SEARCH_SPACES = dict.fromkeys(("sub", "sled"), VesselSearchSpace())
