"""These remedies serve in any game."""

from catalog.parts import Part
from workbench.model import edits
from workbench.model.craft import Craft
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
