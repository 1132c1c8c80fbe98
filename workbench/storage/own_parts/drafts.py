"""A draft is a row being edited. These functions start one, pick its columns, and say what saving it changes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from catalog.overrides import RowData, find_typed, read_edited_row
from catalog.packs import FRAME_KEYS, Pack, shipped_pack
from catalog.parts import Origin, Part, PartError
from workbench.model import edits
from workbench.model.craft import Craft
from workbench.model.design import Design
from workbench.model.plugins import rules_of
from workbench.storage.own_parts.store import Changes


def _usual(values: Iterable[str], rows: int) -> list[str]:
    return sorted(value for value, count in Counter(values).items() if value and count >= rows * 3 / 4)


def blank_row(game: str, category: str) -> RowData:
    """Return a new row with the traits and the look that three in four of the category's shipped rows have."""
    rows = [] if category == "frame" else shipped_pack(game).rows(category)
    looks = _usual((row.text("look") for row in rows), len(rows))
    traits = _usual((trait for row in rows for trait in row.traits), len(rows))
    return {"category": category, "traits": traits} | ({"look": looks[0]} if looks else {})


def copy_of(part: Part, pack: Pack, remark: str = "copy") -> RowData:
    """Return a renamed copy of a part's row, without the names by which other programs know the original."""
    foreign = {key for key, column in pack.columns.items() if column.hidden} - {*FRAME_KEYS, "look"}
    dropped = {"id", "shown_as", "origin", *foreign, *(() if part.origin is Origin.CUSTOM else ("source", "note"))}
    row = {key: value for key, value in part.row().items() if key not in dropped}
    return row | {"name": f"{part.label} ({remark})"}


def is_fitted(game: str, category: str) -> bool:
    return any(category in rules.categories for rules in rules_of(game).values())


def is_mod(game: str, category: str) -> bool:
    return all(row.modifies for row in shipped_pack(game).rows(category))


def relevant_keys(game: str, draft: RowData) -> set[str]:
    """Return the columns and traits that shipped rows use in the draft's category or, for a frame, under its rules."""
    category = draft["category"]
    rows = [row for row in shipped_pack(game).rows(category) if draft.get("rules") in (None, row.text("rules"))]
    used = {key for row in rows for key in (*row.figures, *row.texts, *row.traits)}
    bills = (rules.bill or shipped_pack(game).bill for rules in rules_of(game).values() if category in rules.categories)
    return used.union(*bills)


def changes_for(row: Mapping[str, Any], pack: Pack) -> Changes:
    """Return what saving a row changes: nothing if the catalog already matches it, and a reset if it is as shipped.

    A row with an `id` takes that row's place. One without must have a name that is free.
    """
    part = read_edited_row(pack.game, row)
    current = pack.parts.get(part.id)
    if not row.get("id") and (taken := current or pack.find(part.name)):
        raise pack.name_taken(taken)
    if current and part.row() == current.row():
        return {}
    if part.origin is not Origin.CUSTOM:
        return {part.id: None}
    if current and part.category != current.category:
        raise PartError("category", f"of “{current.label}” is {current.category}, and cannot be changed")
    if current and part.name != current.name and (other := find_typed(pack, part.name)) and other is not current:
        raise pack.name_taken(other)
    if is_mod(pack.game, part.category) and not part.modifies:
        raise PartError("modifies", "should say what this mod goes on")
    return {part.id: part}


def swapped(craft: Craft, old: str, new: Part) -> Design:
    """Return the design with `new` wherever it names the row whose id is `old`. Both are of one category."""
    design = edits.set_frame(craft, new) if craft.frame.id == old else craft.design
    for key, row in craft.rows.items():
        if row.id == old:
            design = edits.set_option(design, key, new.id)
    named = (
        name for name in edits.row_names(design, craft.rules) if (found := craft.pack.find(name)) and found.id == old
    )
    return edits.rename_rows(design, craft.rules, dict.fromkeys(named, new.id))
