"""These are the rules of the two frames of submarine: what each offers, and how it is worked out."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from math import log10, sqrt
from types import MappingProxyType
from typing import Any

from catalog.display import Text
from catalog.measures import write_measure
from catalog.parts import Part
from workbench.games.battletech import places
from workbench.games.battletech.ammunition import check_ammunition, is_fired, magazines
from workbench.games.battletech.blk.rereading import offer_rereading
from workbench.games.battletech.options import (
    BerthOptions,
    CargoBayOptions,
    ClipOptions,
    RangeRulings,
    SizedOptions,
    SubmarineOptions,
    SubmarineRulings,
    SupportOptions,
    TheatreOptions,
    UnitBayOptions,
)
from workbench.games.battletech.preserved import warn_of_tags
from workbench.games.battletech.skills import CrewedFrame
from workbench.games.battletech.technology import check_technology, is_available, is_clan, is_foreign
from workbench.games.battletech.vehicle import checks
from workbench.games.battletech.vehicle.aiming import count_by_place
from workbench.games.battletech.vehicle.bill import make_bill
from workbench.games.battletech.vehicle.build import Build
from workbench.games.battletech.vehicle.combat import CombatBuild
from workbench.games.battletech.vehicle.sheet import stat_block, submarine_blocks
from workbench.games.battletech.vehicle.stats import add_stats
from workbench.games.battletech.vehicle.support import SupportBuild
from workbench.games.battletech.weapons import weapon_cells
from workbench.model.blocks import Block
from workbench.model.craft import CatalogCell, Craft
from workbench.model.design import Entry
from workbench.model.options import CatalogRow, Option, Options
from workbench.model.report import DrawingHints, Report

_LEAST_WITH_A_SAIL = 15  # A hull of fewer tons is drawn with a canopy.
_MOST_CREW_DRAWN = 3


class _Submarine(CrewedFrame):
    headline = ("battle_value", "weight", "cruise", "flank", "cost")
    sheet_stats = ("cruise", "flank", "weight", "battle_value", "adjusted_battle_value", "cost")
    short_reasons = MappingProxyType({"too_many": "limit", "needs_artemis": "Artemis", "no_seat": "seat"})
    other_hulls_trait: str  # A row with this trait belongs to the other frame.

    @abstractmethod
    def build(self, craft: Craft) -> Build: ...

    def _work_out(self, build: Build, report: Report) -> None:
        stores = magazines(build.craft)
        report.bill = make_bill(build, report.bill)
        add_stats(build, stores, report)
        checks.check_any_hull(build, report)
        check_ammunition(report, stores)
        check_technology(report)
        warn_of_tags(report)
        offer_rereading(report)
        crew = ("person",) * min(int(report.value("crew") or 0), _MOST_CREW_DRAWN)
        report.drawing_hints = _drawing_hints(float(build.tons), (*crew, "plant", "propeller"))

    def _show_own_faces(self, build: Build) -> None:
        """Keep only the faces that the hull has. An empty turret is shown once the player asks for it."""
        craft = build.craft
        if build.has_turret and not build.options.turret:
            craft.options = craft.options.model_copy(update={"turret": True})
        shown = places.hull_faces(craft) if build.options.turret else build.faces
        foreign = {face: points for face, points in craft.armour.items() if face not in self.faces}
        craft.armour = {face: craft.armour[face] for face in shown} | foreign

    def part_options(self, part: Part) -> type[Options]:
        if part.has("sized"):
            return CargoBayOptions if part.has("bay") else SizedOptions
        if part.has("bay"):
            return UnitBayOptions
        if part.has("theatres"):
            return TheatreOptions
        if part.has("berth"):
            return BerthOptions
        return ClipOptions if part.category == "small-arm" else Options

    def places(self, part: Part) -> tuple[str, ...]:
        return places.hull_places(part, self.faces)

    def first_place(self, craft: Craft, part: Part) -> str | None:
        """Artemis goes beside a launcher that lacks it, and a lamp, a tool or an arm goes on the bow."""
        allowed = self.places_on(craft, part)
        if part.has("artemis"):
            wanted = [*count_by_place(craft, "takes-artemis") - count_by_place(craft, "artemis")]
        else:
            wanted = ["front"] if part.text("look") in ("light", "arm") else []
        return next((place for place in (*wanted, *allowed) if place in allowed), None)

    def new_entry(self, craft: Craft, part: Part) -> Entry:
        if not part.has("sized") or part.amount("weight"):
            return Entry(part=part.id)
        weight = write_measure(0.1 if places.hull_size(craft) == "small" else 1)
        return Entry(part=part.id, options={"weight": weight})

    def suits(self, craft: Craft, part: Part) -> bool:
        if part.has(self.other_hulls_trait) or self.forbids(craft, part) or not is_available(craft, part):
            return False
        if part.category == "ammunition":
            return is_fired(craft, part)
        return not part.has("surface-only") and not is_foreign(part, is_clan(craft))

    def catalog_cells(self, craft: Craft, part: Part) -> Mapping[str, CatalogCell]:
        return weapon_cells(craft, part)

    def choices(self, craft: Craft, option: Option) -> Mapping[Any, Text]:
        if not isinstance(option.kind, CatalogRow):
            return super().choices(craft, option)
        rows, chosen = craft.pack.rows(option.kind.category), craft.rows.get(option.key)
        return {row.id: row.label for row in rows if row is chosen or not row.has(self.other_hulls_trait)}

    def sheet(self, report: Report) -> Sequence[Block]:
        return submarine_blocks(self.build(report.craft), report)

    def stat_block(self, report: Report) -> Text:
        return stat_block(self.build(report.craft), report)


class CombatSubmarine(_Submarine):
    options = SubmarineOptions
    rulings = SubmarineRulings
    categories = ("weapon", "ammunition", "equipment", "quarters")
    faces = places.FACES
    other_hulls_trait = "support-only"

    def build(self, craft: Craft) -> CombatBuild:
        return CombatBuild(craft)

    def work_out(self, craft: Craft, report: Report) -> None:
        build = self.build(craft)
        if build.table_row:
            craft.rows["rating"] = build.table_row  # An export then carries a correction to it.
        self._work_out(build, report)
        checks.check_combat_hull(build, report)
        self._show_own_faces(build)


class SupportSubmarine(_Submarine):
    options = SupportOptions
    rulings = RangeRulings
    categories = ("weapon", "ammunition", "small-arm", "equipment", "quarters", "chassis")
    faces = places.SUPPORT_FACES
    other_hulls_trait = "combat-only"

    def build(self, craft: Craft) -> SupportBuild:
        return SupportBuild(craft)

    def work_out(self, craft: Craft, report: Report) -> None:
        build = self.build(craft)
        self._work_out(build, report)
        checks.check_support_hull(build, report)
        self._show_own_faces(build)

    def applies(self, craft: Craft, option: Option) -> bool:
        return option.key != "fuel" or bool(craft.rows["engine"].amount("fuel_share") or SupportOptions.of(craft).fuel)

    def places_on(self, craft: Craft, part: Part) -> tuple[str, ...]:
        return places.hull_places(part, places.hull_faces(craft))

    def forbids(self, craft: Craft, part: Part) -> Text | None:
        if part.has("combat-only"):
            return f"{part.label} is not for a support hull"
        is_heavy = part.category in ("weapon", "ammunition") or part.has("heavy")
        if is_heavy or part.category == "small-arm" or part.has("ultra-light"):
            is_small = places.hull_size(craft) == "small"
            if is_heavy == is_small:
                return f"{part.label} is {'not' if is_small else 'only'} for a small hull"
        return None


def _drawing_hints(tons: float, built_in: tuple[str, ...]) -> DrawingHints:
    """A hull with a sail is drawn longer with each tenfold of its tonnage, up to 15,000 tons."""
    if tons < _LEAST_WITH_A_SAIL:
        return DrawingHints(round(sqrt(tons / 150), 1), built_in, "canopy")
    return DrawingHints(round(min(log10(tons / _LEAST_WITH_A_SAIL) / 3, 1), 1), built_in)
