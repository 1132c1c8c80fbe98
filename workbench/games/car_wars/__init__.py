"""Car Wars has subs and sleds."""

from collections.abc import Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import Any, ClassVar

from catalog.display import Text
from catalog.parts import Origin, Part
from workbench.games.car_wars import checks, weapons
from workbench.games.car_wars.bill import bill
from workbench.games.car_wars.options import CraftOptions, LinkOptions, Rulings, part_options
from workbench.games.car_wars.sheet import sheet_blocks
from workbench.games.car_wars.stat_block import stat_block
from workbench.games.car_wars.stats import add_stats
from workbench.model.blocks import Block
from workbench.model.craft import CatalogCell, Craft
from workbench.model.design import Entry
from workbench.model.options import Option, Options
from workbench.model.problems import Cause
from workbench.model.remedies import mods_with, set_option
from workbench.model.report import DrawingHints, Report
from workbench.model.rules import Rules

_FIRST_CARGO = {"weight": 100, "spaces": 1}
_MOUNT_PLACES = {"turret": ("top", "under"), "sponson": ("left", "right"), "pod": ("left", "right", "top", "under")}


class Vessel(Rules):
    """Subs and sleds share these rules."""

    options = CraftOptions
    rulings = Rulings
    categories = ("weapon", "mount", "plant", "drive", "crew", "sensor", "communication", "diving", "accessory")
    sheet_stats = ("top_speed", "acceleration", "handling", "depth_limit", "drag", "weight", "cost")
    lowered_by_armour = "acceleration"
    short_reasons = MappingProxyType(
        {
            "mount_overfull": "full",
            "side_limit": "crowded",
            "mount_too_large": "large",
            "underpowered": "weak",
            "missing_part": "needs",
        }
    )
    drawn_spaces: ClassVar[tuple[int, int]]  # Frames of so many spaces are drawn smallest and largest.

    def evaluate(self, craft: Craft, report: Report) -> None:
        report.bill += bill(craft)
        checks.check_craft(craft, report, add_stats(craft, report))
        if not self.takes_hull(craft, hull := craft.rows["hull"]):
            report.forbid(f"The {craft.frame.label} cannot have a {hull.label.lower()} hull", Cause("option", "hull"))
            report.offer(partial(set_option, craft, "hull", None, "Use a normal hull"))
        least, most = self.drawn_spaces
        report.drawing_hints = DrawingHints(
            min(max((float(craft.frame.amount("spaces")) - least) / (most - least), 0), 1)
        )

    def sheet(self, report: Report) -> Sequence[Block]:
        return sheet_blocks(report)

    def stat_block(self, report: Report) -> Text:
        return stat_block(report)

    def part_options(self, part: Part) -> type[Options]:
        return part_options(part)

    def places(self, part: Part) -> tuple[str, ...]:
        if part.category == "weapon":
            return self.faces
        for trait, places in _MOUNT_PLACES.items():
            if trait in part.traits:
                return places
        return ()

    def first_place(self, craft: Craft, part: Part) -> str | None:
        if (part.has("mine") or part.has("dropped")) and "back" in self.places(part):
            return "back"
        taken = {mount.at for mount in craft.of("mount")} if self.is_mount(part) else set()
        return next((face for face in self.places(part) if face not in taken), super().first_place(craft, part))

    def new_entry(self, craft: Craft, part: Part) -> Entry:
        needs = [trait for trait in weapons.LASER_NEEDS if part.has("laser") and not part.has(trait)]
        mods = tuple(mod.id for mod in mods_with(craft, part, *needs))
        return Entry(part=part.id, mods=mods, options=dict(_FIRST_CARGO) if part.has("cargo") else {})

    def choices(self, craft: Craft, option: Option) -> Mapping[Any, Text]:
        """Offer only what would be legal or of use, and whatever is chosen already."""
        if option.key == "hull":
            hulls = craft.pack.rows("hull")
            return {hull.id: hull.label for hull in hulls if self.takes_hull(craft, hull) or hull is craft.rows["hull"]}
        if option.key == "joins":
            names = (link.options.joins for link in craft.having("link") if isinstance(link.options, LinkOptions))
            kinds = [*(each.part for each in craft.of("weapon")), *(craft.pack.find(name) for name in names if name)]
            return {part.id: part.label for part in kinds if part}
        return super().choices(craft, option)

    def takes_hull(self, craft: Craft, hull: Part) -> bool:
        return not (hull.has("reinforced") and craft.frame.has("small"))

    def catalog_cells(self, craft: Craft, part: Part) -> Mapping[str, CatalogCell]:
        return weapons.catalog_cells(part)

    def is_mount(self, part: Part) -> bool:
        return part.category == "mount"

    def holds(self, mount: Part, part: Part) -> bool:
        if not self.is_mount(mount):
            return False
        if mount.has("torpedoes-only"):
            return part.has("torpedo")
        return part.category == "weapon" or part.has("mountable") or (mount.has("cupola") and part.has("gunner"))

    def replaces(self, new: Part, old: Part) -> bool:
        return new.category == old.category == "plant"

    def stacks(self, mod: Part) -> bool:
        return mod.has("magazine")


class Sub(Vessel):
    faces: ClassVar[tuple[str, ...]] = ("front", "back", "left", "right", "top", "under")
    drawn_spaces = (6, 22)

    def evaluate(self, craft: Craft, report: Report) -> None:
        super().evaluate(craft, report)
        checks.check_sub(craft, report)

    def forbids(self, craft: Craft, part: Part) -> Text | None:
        too_small = part.has("foils") and craft.frame.has("small")
        return f"The {craft.frame.label} is too small for {part.label.lower()}" if too_small else None


class Sled(Vessel):
    faces: ClassVar[tuple[str, ...]] = ("front", "back", "left", "right", "under")
    headline = ("cost", "top_speed", "rider_depth_limit", "depth_limit")
    sheet_stats = ("top_speed", "acceleration", "handling", "rider_depth_limit", "depth_limit", "weight", "cost")
    drawn_spaces = (4, 6)

    def evaluate(self, craft: Craft, report: Report) -> None:
        super().evaluate(craft, report)
        checks.check_sled(craft, report)

    def takes_hull(self, craft: Craft, hull: Part) -> bool:
        return hull.has("plain")

    def forbids(self, craft: Craft, part: Part) -> Text | None:
        if part.category == "plant" and not part.has("fits-sled"):
            hint = ", unless you give it the trait “fits-sled”" if part.origin is Origin.CUSTOM else ""
            return f"{part.label} is too large for a sled{hint}"
        barred = self.is_mount(part) or part.has("sub-only")
        return f"{part.label} cannot go on a sled" if barred else None


RULES = {"sub": Sub(), "sled": Sled()}
