"""These remedies mend the problems that only Car Wars has."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.display import phrase
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.games.car_wars.bill import with_percent
from workbench.games.car_wars.motion import Motion
from workbench.games.car_wars.options import CraftOptions
from workbench.model import edits
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Remedy
from workbench.model.remedies import fit_part, set_option
from workbench.model.stats import Stat


def fit_plant(motion: Motion, bill: Sequence[BillLine], spaces: Stat, max_load: Real | None) -> Remedy | None:
    """Fit the cheapest plant that moves the craft, and if possible one that it has the load and the room for."""
    craft = motion.craft
    if craft.of("plant")[1:]:
        return None
    old = [line for line in bill if line.fitted and line.fitted.part.category == "plant"]
    old_weight, old_spaces = (sum(line.amounts.get(key) or 0 for line in old) for key in ("weight", "spaces"))

    def weight_with(plant: Part) -> Real:
        return motion.weight - old_weight + plant.amount("weight")

    def moves(plant: Part) -> bool:
        weight = replace(motion.dry_weight, value=weight_with(plant))
        return bool(Motion(craft, plant.amount("power"), weight).acceleration)

    def drawbacks(plant: Part) -> tuple[int, Real]:
        too_heavy = max_load is not None and weight_with(plant) > max_load
        used = (spaces.value or 0) - old_spaces + plant.amount("spaces")
        return too_heavy + (spaces.limit is not None and used > spaces.limit), plant.amount("cost")

    plants = (plant for plant in craft.pack.rows("plant") if not craft.rules.forbids(craft, plant) and moves(plant))
    return fit_part(craft, min(plants, key=drawbacks, default=None))


def heavy_chassis(craft: Craft, weight: Real) -> Remedy | None:
    load = with_percent(craft.frame.amount("max_load"), craft.constant("heavy_chassis_load").value)
    is_sled = "top" not in craft.rules.faces
    if is_sled or CraftOptions.of(craft).heavy_chassis or weight > load:
        return None
    return set_option(craft, "heavy_chassis", True, "Use a heavy chassis")


def cover_bare_faces(craft: Craft) -> Remedy:
    points = min(filter(None, craft.armour.values()), default=1)
    design = craft.design
    for face in (face for face, present in craft.armour.items() if not present):
        design = edits.set_armour(design, face, points)
    return Remedy(phrase("Put {} on each bare face", Measure(points, "points")), design)


def seat_gunner(craft: Craft, cupola: Fitted) -> Remedy | None:
    gunner = next((row for row in craft.pack.rows("crew") if row.has("gunner")), None)
    try:
        return Remedy("Put a gunner in it", edits.fit(craft, gunner, mount=cupola.address)[0]) if gunner else None
    except edits.EditError:
        return None


def strip_armour(craft: Craft, fitted: Fitted) -> Remedy:
    return Remedy("Take its armour off", edits.set_entry_option(craft.design, fitted.address, "armour", None))


def move_mount(craft: Craft, mount: Fitted) -> Remedy | None:
    face = craft.rules.first_place(craft, mount.part)
    if mount.count > 1 or any(other.at == face for other in craft.of("mount")):
        return None
    return Remedy(f"Move it to the {face}", edits.set_entry(craft.design, mount.address, at=face))


def swap_for_deeper(craft: Craft, fitted: Fitted, depth: Real) -> Remedy | None:
    old = fitted.part
    alike = (row for row in craft.pack.rows(old.category) if row.traits == old.traits)
    deep = min(
        (row for row in alike if row.amount("rated_depth") >= depth), key=lambda row: row.amount("cost"), default=None
    )
    return Remedy(f"Swap it for {deep.label}", edits.swap(craft, fitted.address, deep)) if deep else None
