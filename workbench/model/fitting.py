"""This module chooses where a part goes when the player does not say."""

from catalog.catalog import Catalog
from catalog.parts import Part
from workbench.model import edits
from workbench.model.craft import Craft
from workbench.model.design import Address, Design
from workbench.model.evaluate import evaluate


def fit_beside(craft: Craft, part: Part, selected: Address, catalog: Catalog) -> tuple[Design, Address]:
    """Fit a part that needs a place into the selected mount while that has room, and else on the hull."""
    mount = craft.entries.get(selected[:1])
    if mount and craft.rules.places(part) and craft.rules.holds(mount.part, part):
        design, address = edits.fit(craft, part, mount=mount.address)
        if not any(error.cause == mount.cause for error in evaluate(design, catalog).errors):
            return design, address
    return edits.fit(craft, part)
