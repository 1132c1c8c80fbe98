"""This module chooses where a part goes when the player does not say."""

from catalog.catalog import Catalog
from catalog.display import Text
from catalog.parts import Part
from workbench.model import edits
from workbench.model.craft import Craft
from workbench.model.design import Address, Design
from workbench.model.evaluate import evaluate
from workbench.model.report import Report

_MOST_REMEDIES = 24


def fit_beside(craft: Craft, part: Part, selected: Address, catalog: Catalog) -> tuple[Design, Address]:
    """Fit a part that needs a place into the selected mount while that has room, and else on the hull."""
    mount = craft.entries.get(selected[:1])
    if mount and craft.rules.places(part) and craft.rules.holds(mount.part, part):
        design, address = edits.fit(craft, part, mount=mount.address)
        if not any(error.cause == mount.cause for error in evaluate(design, catalog).errors):
            return design, address
    return edits.fit(craft, part)


def change_frame(before: Report, frame: Part, catalog: Catalog) -> tuple[Design, list[Text]]:
    """Return the design on another frame, and whatever else was changed to keep it legal.

    If the remedies cannot make it legal again, only the frame changes.
    """
    plain = design = edits.set_frame(before.craft, frame)
    if not (before.legal and before.craft.rules.adapts_to_frame):
        return plain, []
    changes: list[Text] = []
    for _ in range(_MOST_REMEDIES):
        errors = evaluate(design, catalog).errors
        if not errors:
            return design, changes
        remedy = next(filter(None, (error.remedy() for error in errors if error.remedy)), None)
        if not remedy:
            break
        design = remedy.design
        changes.append(remedy.label)
    return plain, []
