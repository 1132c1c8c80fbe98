"""A design's names are brought to one spelling here: "Two Man Sub" to `two-man-sub`, and `Armor` to `armour`."""

from collections.abc import Container, Mapping
from typing import Any

from catalog.catalog import Catalog
from catalog.overrides import RowData, ids_for_file, read_row
from catalog.packs import Pack, games
from catalog.parts import normalise_key, to_id
from workbench.model.craft import BuildRules
from workbench.model.design import Design, Entry
from workbench.model.edits import rename_rows, replaced, row_names
from workbench.model.lookup import DesignError, bare_craft, game_faces, pack_of
from workbench.model.options import options_of

# The games name some faces differently, and players of one carry its words to another.
_OTHER_WORD = {"rear": "back", "back": "rear", "bottom": "under", "underbody": "under"}


def known_spelling(word: str, known: Container[str]) -> str:
    if word in known:
        return word
    plain = normalise_key(word).replace("-", "_")
    return next((option for option in (plain, _OTHER_WORD.get(plain, "")) if option in known), word)


def normalise_keys(given: Mapping[str, Any], known: Container[str]) -> dict[str, Any]:
    respelt: dict[str, Any] = {}
    for key, value in given.items():
        spelling = known_spelling(key, known)
        if spelling in respelt:
            raise DesignError(f"“{spelling}” is given twice, once as “{key}”; keep one")
        respelt[spelling] = value
    return respelt


def normalise_design(design: Design, catalog: Catalog, *, is_export: bool = False) -> Design:
    """Replace each known name of a row with its id. Unknown names stay exactly as they were written."""
    if design.game not in games() and to_id(design.game) in games():
        design = replaced(design, game=to_id(design.game))
    pack = pack_of(design, catalog)
    frame = ids_for_file(pack, [design.frame], design.custom_parts, is_export).get(design.frame, design.frame)
    rules, faces = bare_craft(replaced(design, frame=frame), catalog).rules, game_faces(design.game)
    design = replaced(
        design,
        options=normalise_keys(design.options, options_of(rules.options)),
        rulings=normalise_keys(design.rulings, options_of(rules.rulings)),
        armour=normalise_keys(design.armour, faces),
    )
    ids = ids_for_file(pack, row_names(design, rules), design.custom_parts, is_export)
    design = rename_rows(design, rules, ids | {design.frame: frame})
    return replaced(
        design,
        parts=tuple(_normalise_entry(entry, pack, rules, faces) for entry in design.parts),
        custom_parts=tuple(_with_own_id(design.game, row) for row in design.custom_parts),
    )


def _with_own_id(game: str, row: RowData) -> RowData:
    part = read_row(game, row)
    return row | {"id": part.id} if part.is_own else row


def _normalise_entry(entry: Entry, pack: Pack, rules: BuildRules, faces: list[str]) -> Entry:
    is_plain = not (entry.options or entry.holds) and (not entry.at or entry.at in faces)
    if is_plain or not (part := pack.parts.get(entry.part)):
        return entry
    fields = {
        "at": entry.at and known_spelling(entry.at, [*faces, *rules.places(part)]),
        "options": entry.options and normalise_keys(entry.options, options_of(rules.part_options(part))),
        "holds": tuple(_normalise_entry(held, pack, rules, faces) for held in entry.holds),
    }
    return entry if fields.items() <= vars(entry).items() else replaced(entry, **fields)
