"""These changes mend problems on several BattleTech frames."""

from catalog.display import Text
from catalog.parts import Part
from workbench.model import edits
from workbench.model.craft import Craft
from workbench.model.design import LARGEST_COUNT
from workbench.model.fitted import Fitted
from workbench.model.problems import Remedy


def change_option(craft: Craft, label: Text, key: str, value: object) -> Remedy:
    return Remedy(label, edits.set_option(craft.design, key, value))


def remove(craft: Craft, *fitted: Fitted) -> Remedy:
    return Remedy(f"Remove {fitted[0].label}", edits.remove(craft.design, *(each.address for each in fitted)))


def remove_some(craft: Craft, fitted: Fitted, number: int) -> Remedy:
    """Take some copies of a part off, or all of them if it has no more than that."""
    if number >= fitted.entry.count:
        return remove(craft, fitted)
    design = edits.set_entry(craft.design, fitted.address, count=fitted.entry.count - number)
    return Remedy(f"Remove {number:,} of {fitted.label}", design)


def move(craft: Craft, fitted: Fitted, place: str) -> Remedy:
    return Remedy(f"Move {fitted.label} to the {place}", edits.set_entry(craft.design, fitted.address, at=place))


def fit(craft: Craft, part: Part | None, place: str | None = None, number: int = 1) -> Remedy | None:
    """Fit some copies of a part in a place. There is no remedy if a design file could not hold them."""
    if not part:
        return None
    try:
        design, address = edits.fit(craft, part, place)
    except edits.EditError:
        return None
    count = design.entry(address).count + number - 1
    label = f"Fit {part.label}" + f" ×{number:,}" * (number > 1) + f" on the {place}" * bool(place)
    return Remedy(label, edits.set_entry(design, address, count=count)) if count <= LARGEST_COUNT else None
