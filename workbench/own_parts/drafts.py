"""Making a row: what it starts from, which of a game's columns matter to it, and what saving it changes."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from catalog.packs import FRAME_KEYS, Pack, shipped_pack
from catalog.parts import Origin, Part, PartError
from workbench import edits
from workbench.craft import Craft
from workbench.design import Design
from workbench.games import rules_of
from workbench.own_parts.store import Changes

Row = dict[str, Any]


def _usual(values: Iterable[str], rows: int) -> list[str]:
    return sorted(value for value, count in Counter(values).items() if value and count >= rows * 3 / 4)


def blank_row(game: str, category: str) -> Row:
    """With the traits and the look that three in four of the category's shipped rows have."""
    rows = [] if category == "frame" else shipped_pack(game).rows(category)
    looks = _usual((row.text("look") for row in rows), len(rows))
    traits = _usual((trait for row in rows for trait in row.traits), len(rows))
    return {"category": category, "traits": traits} | ({"look": looks[0]} if looks else {})


def copy_of(part: Part, pack: Pack, remark: str = "copy") -> Row:
    """Without the names by which other programs know the original."""
    foreign = {key for key, column in pack.columns.items() if column.hidden} - {*FRAME_KEYS, "look"}
    dropped = {
        "id",
        "shown_as",
        "origin",
        *foreign,
        *(() if part.origin is Origin.CUSTOM else ("source", "note")),
    }
    row = {key: value for key, value in part.row().items() if key not in dropped}
    return row | {"name": f"{part.label} ({remark})"}


def is_fitted(game: str, category: str) -> bool:
    return any(category in rules.categories for rules in rules_of(game).values())


def is_mod(game: str, category: str) -> bool:
    return all(row.modifies for row in shipped_pack(game).rows(category))


def what_matters(game: str, draft: Row) -> set[str]:
    """The columns and traits that shipped rows use, in its category or, for a frame, under its rules."""
    category = draft["category"]
    rows = [
        row for row in shipped_pack(game).rows(category) if draft.get("rules") in (None, row.text("rules"))
    ]
    used = {key for row in rows for key in (*row.figures, *row.texts, *row.traits)}
    bills = (
        rules.bill or shipped_pack(game).bill
        for rules in rules_of(game).values()
        if category in rules.categories
    )
    return used.union(*bills)


def _content(part: Part | None) -> Row:
    return part.row() | {"origin": None} if part else {}


def changes_for(row: Mapping[str, Any], pack: Pack) -> Changes:
    """What saving a row does: nothing if the catalog has it so already, and a reset if it is as shipped.

    A row with an `id` takes that row's place. One without must have a name that is free.
    """
    part = pack.read_custom(row)
    current, shipped = pack.parts.get(part.id), shipped_pack(pack.game).parts.get(part.id)
    if current and not row.get("id"):
        raise pack.name_taken(current)
    if _content(part) == _content(current):
        return {}
    cited = {key: value for key, value in _content(shipped).items() if key in ("source", "note")}
    if _content(shipped) == cited | _content(part):
        return {} if current is shipped else {part.id: None}
    if current and part.category != current.category:
        raise PartError("category", f"of “{current.label}” is {current.category}, and cannot be changed")
    if (
        (not current or part.name != current.name)
        and (other := pack.find(part.name))
        and other is not current
    ):
        raise pack.name_taken(other)
    if is_mod(pack.game, part.category) and not part.modifies:
        raise PartError("modifies", "should say what this mod goes on")
    if shipped:
        # The article is not the source of the user's figures.
        stale = {key: "" for key in ("source", "note") if getattr(part, key) == getattr(shipped, key)}
        part = pack.read_custom({**row, **stale})
    return {} if _content(part) == _content(current) else {part.id: part}


def swapped(craft: Craft, old: str, new: Part) -> Design:
    """The design with another row of the same category wherever it names the one whose id is `old`."""

    def renamed(name: Any) -> Any:
        found = craft.pack.find(name) if isinstance(name, str) else None
        return new.id if found and found.id == old else name

    design = edits.set_frame(craft, new) if craft.frame.id == old else craft.design
    for key, row in craft.rows.items():
        if row.id == old:
            design = edits.set_option(design, key, new.id)
    for address, entry in craft.design.entries():
        mods = tuple(map(renamed, entry.mods))
        design = edits.set_entry(design, address, part=renamed(entry.part), mods=mods)
    return design
