"""These remedies serve in any game."""

from collections.abc import Sequence
from typing import Any

from catalog.display import Text, join_words
from catalog.parts import Part
from workbench.model import edits
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Remedy


def fit_part(craft: Craft, part: Part | None) -> Remedy | None:
    try:
        return Remedy(f"Fit {part.label}", edits.fit(craft, part)[0]) if part else None
    except edits.EditError:
        return None


def fit_trait(craft: Craft, trait: str) -> Remedy | None:
    """Fit the catalog's first part that has a trait and may go on this craft."""
    rules = craft.rules
    rows = (row for category in rules.categories for row in craft.pack.rows(category) if row.has(trait))
    return fit_part(craft, next((row for row in rows if not rules.forbids(craft, row)), None))


def set_option(craft: Craft, key: str, value: Any, label: Text) -> Remedy:
    """Set an option to a value as a file would hold it. None goes back to the default."""
    return Remedy(label, edits.set_option(craft.design, key, value))


def mods_with(craft: Craft, part: Part, *traits: str) -> list[Part]:
    """Return the first of a part's mods that has each trait, where there is one."""
    found = (next((mod for mod in craft.pack.mods(part) if mod.has(trait)), None) for trait in traits)
    return list(dict.fromkeys(mod for mod in found if mod))


def add_mods(craft: Craft, parts: Sequence[Fitted], *traits: str) -> Remedy | None:
    design, labels = craft.design, {}
    try:
        for fitted in parts:
            for mod in mods_with(craft, fitted.part, *traits):
                design, labels[mod] = edits.set_mod(design, fitted.address, mod.id, 1), mod.label
    except edits.EditError:
        return None
    return Remedy(f"Add {join_words(labels.values(), 'and')}", design) if labels else None


def keep_one(craft: Craft, parts: Sequence[Fitted]) -> Remedy:
    """Keep one of the first of these parts, and remove the rest."""
    first, *others = parts
    design = edits.remove(edits.set_entry(craft.design, first.address, count=1), *(each.address for each in others))
    return Remedy(f"Keep only one {first.label}", design)
