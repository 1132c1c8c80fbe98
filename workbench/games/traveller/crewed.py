"""Submersibles, dive sleds and the adventure's minisub share these rules."""

from collections.abc import Mapping

from catalog.parts import Part
from workbench.games.traveller.options import TorpedoOptions
from workbench.games.traveller.weapons import catalog_cells
from workbench.model.craft import CatalogCell, Craft
from workbench.model.options import Options
from workbench.model.rules import Rules


class Crewed(Rules):
    skills = ("submersible", "gunnery")
    conditions = ("world_size", "depth")

    def part_options(self, part: Part) -> type[Options]:
        return TorpedoOptions if part.has("needs-bay") else Options

    def catalog_cells(self, craft: Craft, part: Part) -> Mapping[str, CatalogCell]:
        return catalog_cells(part)
