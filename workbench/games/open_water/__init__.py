"""Open Water builds any sub, sled or suit by first-order naval architecture."""

from collections.abc import Mapping, Sequence
from functools import cache
from types import MappingProxyType
from typing import ClassVar

from catalog.display import Text
from catalog.parts import Part
from catalog.units import Measure
from workbench.games.open_water.amounts import checked, plain
from workbench.games.open_water.bill import bill
from workbench.games.open_water.checks import check
from workbench.games.open_water.options import (
    DiverOptions,
    HardSuitOptions,
    Rulings,
    SledOptions,
    SubOptions,
    size_options,
)
from workbench.games.open_water.payload import FLOODED, OUTSIDE, PLACES
from workbench.games.open_water.scale_model import scale_model
from workbench.games.open_water.sheet import sheet_blocks, stat_block
from workbench.games.open_water.stats import add_stats
from workbench.games.open_water.vessel import Vessel, spec_of
from workbench.model.blocks import Block
from workbench.model.craft import CatalogCell, Craft
from workbench.model.options import Option, Options
from workbench.model.report import DrawingHints, Report
from workbench.model.rules import Rules


@cache
def _listed_places(text: str, on_frame: tuple[str, ...]) -> tuple[str, ...]:
    """A user's row that lists no place may go anywhere."""
    listed = [word for word in text.lower().replace(",", " ").split() if word in PLACES] or PLACES
    return tuple(place for place in listed if place in on_frame)


class Vehicle(Rules):
    """Every Open Water frame follows these rules. The frames differ in their options, and in where parts may go."""

    rulings = Rulings
    categories = ("weapon", "drive", "plant", "crew", "air", "sensor", "gear", "cargo")
    sheet_stats = ("top_speed", "depth_limit", "crush_depth", "drag", "range", "air", "weight", "cost")
    short_reasons = MappingProxyType({"no_power": "power"})
    adapts_to_frame = True
    conditions = ("dive_depth", "cruise")
    frame_places: ClassVar[tuple[str, ...]] = PLACES
    takes_crew: ClassVar[bool] = True
    takes_worn: ClassVar[bool] = False

    def evaluate(self, craft: Craft, report: Report) -> None:
        vessel = Vessel(spec_of(craft), (checked if report.check_units else plain)(craft.pack))
        report.bill += bill(craft, vessel)
        add_stats(craft, vessel, report)
        check(craft, vessel, report)
        report.drawing_hints = DrawingHints(variant=craft.frame.text("look"), model=scale_model(craft, vessel, report))

    def sheet(self, report: Report) -> Sequence[Block]:
        return sheet_blocks(report)

    def stat_block(self, report: Report) -> Text:
        return stat_block(report)

    def part_options(self, part: Part) -> type[Options]:
        return size_options(part)

    def places(self, part: Part) -> tuple[str, ...]:
        if (part.has("worn") and not self.takes_worn) or (part.category == "crew" and not self.takes_crew):
            return ()
        return _listed_places(part.text("places"), self.frame_places)

    def forbids(self, craft: Craft, part: Part) -> Text | None:
        if self.places(part):
            return None
        if part.has("worn") and not self.takes_worn:
            return f"{part.label} goes only on a diver"
        if part.category == "crew" and not self.takes_crew:
            return f"A suit holds only its wearer, and no {part.label}"
        return f"{part.label} needs a dry cabin, and the {craft.frame.label} has none"

    def suits(self, craft: Craft, part: Part) -> bool:
        return bool(self.places(part))

    def applies(self, craft: Craft, option: Option) -> bool:
        if option.key == "cabin_length":
            return SubOptions.of(craft).cabin == "cylinder"
        return option.key != "dive_depth" or self.takes_worn or bool(craft.having("wet"))

    def catalog_cells(self, craft: Craft, part: Part) -> Mapping[str, CatalogCell]:
        columns = {"Range": "range", "Damage": "charge"}
        return {
            title: CatalogCell(figure, Measure(figure, craft.pack.unit(column)))
            for title, column in columns.items()
            if (figure := part.figure(column))
        }


class Sub(Vehicle):
    options = SubOptions


class Sled(Vehicle):
    options = SledOptions
    frame_places = (FLOODED, OUTSIDE)


class HardSuit(Vehicle):
    options = HardSuitOptions
    takes_crew = False


class Diver(Vehicle):
    options = DiverOptions
    frame_places = (FLOODED, OUTSIDE)
    takes_crew, takes_worn = False, True


RULES = {"sub": Sub(), "sled": Sled(), "hard-suit": HardSuit(), "diver": Diver()}
