"""Each of these finds the one change that mends a problem with a submarine's hull."""

from math import ceil, floor

from catalog.display import phrase
from catalog.measures import write_measure
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.analysis.sweeps import levelled
from workbench.analysis.variants import VariantEvaluator
from workbench.games.battletech.options import SizedOptions, SubmarineOptions
from workbench.games.battletech.remedies import change_option
from workbench.games.battletech.vehicle.build import Build
from workbench.games.battletech.vehicle.support import SupportBuild
from workbench.model import edits
from workbench.model.craft import Craft
from workbench.model.options import options_of
from workbench.model.problems import Remedy

_MOST_HULLS_TRIED = 8
_SIDES = ("left", "right")


def shed_weight(craft: Craft, excess: Real) -> Remedy | None:
    """Make a part that has a chosen weight smaller if that is enough, and otherwise find a larger hull."""
    for fitted in craft.parts:
        if isinstance(fitted.options, SizedOptions) and fitted.count == 1 and fitted.options.weight > excess:
            weight = fitted.options.weight - excess
            design = edits.set_entry_option(craft.design, fitted.address, "weight", write_measure(weight))
            return Remedy(phrase("Cut {} to {}", fitted.label, Measure(weight, "t")), design)
    return _larger_hull(craft, excess)


def _larger_hull(craft: Craft, excess: Real) -> Remedy | None:
    """A larger hull needs a heavier engine, so each try adds at least what the last one was over by."""
    evaluator, tons = VariantEvaluator(craft.design, craft.pack), SubmarineOptions.of(craft).tonnage
    before = {problem.code for problem in evaluator.trial({}).errors}
    for _ in range(_MOST_HULLS_TRIED):
        tons = ceil(tons + excess)
        report = evaluator.trial({"tonnage": tons})
        if any(problem.code not in before for problem in report.errors):
            break
        if not (over := report.stats["weight"].excess):
            return change_option(craft, phrase("Raise the tonnage to {}", Measure(tons, "t")), "tonnage", tons)
        excess = over.value
    return None


def thin_armour(build: Build) -> Remedy:
    craft = build.craft
    armour = levelled({face: craft.armour[face] for face in build.faces}, build.most_armour)
    label = phrase("Take {} off the thickest faces", Measure(build.points - build.most_armour, "points"))
    return Remedy(label, edits.replaced(craft.design, armour=craft.design.armour | armour))


def cover_faces(craft: Craft, faces: list[str]) -> Remedy:
    armour = craft.design.armour | dict.fromkeys(faces, 1)
    return Remedy("Put a point on each bare face", edits.replaced(craft.design, armour=armour))


def slow_down(craft: Craft, largest_rating: Real) -> Remedy | None:
    cruise = floor((largest_rating + craft.constant("suspension").value) / SubmarineOptions.of(craft).tonnage)
    label = phrase("Lower the cruise to {}", Measure(cruise, "MP"))
    return change_option(craft, label, "cruise", cruise) if cruise and largest_rating else None


def raise_tech(craft: Craft, key: str, row: Part, column: str) -> Remedy | None:
    """Choose the lowest tech rating for which a row has a figure."""
    option = options_of(craft.rules.options)[key]
    for letter, label in craft.rules.choices(craft, option).items():
        if f"{column}_{letter}" in row.figures:
            return change_option(craft, phrase("Set the {} to {}", option.label.lower(), label), key, letter)
    return None


def add_fuel(build: SupportBuild) -> Remedy:
    fuel = max(build.up((build.engine_weight or 0) * build.engine.amount("fuel_share")), build.step.value)
    return change_option(build.craft, phrase("Carry {} of fuel", Measure(fuel, "t")), "fuel", write_measure(fuel))


def move_to_own_faces(build: Build) -> Remedy:
    """Share each side's armour among the faces that the hull has there, and put its parts on the first."""
    craft, design = build.craft, build.craft.design
    for side in _SIDES:
        own = [face for face in build.faces if face.endswith(side)]
        stray = [face for face in craft.rules.faces if face.endswith(side) and face not in own]
        present = {face: design.armour.get(face, 0) for face in own}
        shared = levelled(present, sum(design.armour.get(face, 0) for face in (*own, *stray)))
        for face, points in (dict.fromkeys(stray, 0) | shared).items():
            design = edits.set_armour(design, face, points)
        for fitted in craft.parts:
            if fitted.at in stray:
                design = edits.set_entry(design, fitted.address, at=own[0])
    return Remedy("Move it all to the faces that the hull has", design)
