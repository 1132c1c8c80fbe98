"""Traveller has submersibles and dive sleds built from tables, the adventure's minisub, and divers."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from catalog.display import Text
from workbench.games.traveller import checks, choices, sheet
from workbench.games.traveller.bill import bill
from workbench.games.traveller.crewed import Crewed
from workbench.games.traveller.diver import Diver
from workbench.games.traveller.minisub import Minisub
from workbench.games.traveller.options import BuildOptions, Rulings
from workbench.games.traveller.stats import add_stats
from workbench.games.traveller.tables import settle_rows
from workbench.model.blocks import Block
from workbench.model.craft import Craft
from workbench.model.options import Option
from workbench.model.report import DrawingHints, Report

_LARGEST_DRAWN = 20  # This is in tons.
_MOST_PEOPLE_DRAWN = 6


class Built(Crewed):
    """This is a submersible, or a dive sled if its frame is open."""

    options = BuildOptions
    rulings = Rulings
    bill = ("cost", "spaces")
    headline = ("cost", "top_speed", "depth_limit", "range")
    categories = ("weapon", "crew", "sensor", "communication", "computer", "equipment")
    short_reasons = MappingProxyType({"underpowered": "weak", "tech_level": "tech"})
    sheet_stats = ("top_speed", "depth_limit", "crush_depth", "agility", "armour", "people", "air", "cost")

    def evaluate(self, craft: Craft, report: Report) -> None:
        settle_rows(craft)
        report.bill += bill(craft)
        add_stats(craft, report)
        checks.check_build(craft, report)
        report.drawing_hints = _shape(craft, report)

    def sheet(self, report: Report) -> Sequence[Block]:
        return sheet.built_blocks(report)

    def choices(self, craft: Craft, option: Option) -> Mapping[Any, Text]:
        return choices.labels(craft, option)

    def stat_block(self, report: Report) -> Text:
        return sheet.stat_block(report)


def _shape(craft: Craft, report: Report) -> DrawingHints:
    # A seat is drawn as one person, however many it holds.
    seats = [fitted for fitted in craft.parts if fitted.part.text("look") == "person"]
    drawn = sum(seat.count for seat in seats)
    seated = sum(int(seat.part.figures.get("people", 1)) * seat.count for seat in seats)
    others = ("person",) * (min(seated, _MOST_PEOPLE_DRAWN) - drawn)
    cargo = ("cargo",) if (report.value("cargo") or 0) >= 1 else ()
    size = min(float(BuildOptions.of(craft).tons) / _LARGEST_DRAWN, 1) ** 0.5
    return DrawingHints(size, ("plant", "propeller", *cargo, *others))


RULES = {"built": Built(), "minisub": Minisub(), "diver": Diver()}
