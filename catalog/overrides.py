"""Only this module tells shipped rows from a user's rows, and decides which of them wins.

A user's row is an own row, whose id begins with `own:`, or a correction, which names a shipped row in `corrects` and
holds only what differs. The rows in a design's `custom_parts` win over the user's file of parts, which wins over the
shipped pack. Only rows with the same id compete.
"""

import json
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from catalog.packs import Pack, shipped_pack
from catalog.parts import LIST_KEYS, OWN, TEXT_KEYS, Origin, Part, PartError, normalise_key, read_part, to_id

RowData = dict[str, Any]

SHIPPED = "shipped:"  # before an id, this names the shipped row where one of the user's has the same name
CORRECTS = "corrects"
SYNONYMS = {"price": "cost", "mass": "weight", "space": "spaces", "notes": "note", "type": "category"}
_NOT_PRINTED = "not printed"
_NOT_INHERITED = ("id", "origin", "source", "note")  # the article is not the source of a user's figures


def find_typed(pack: Pack, name: str) -> Part | None:
    """Find the row that a user means by a name. Their own row wins over one that shipped later under that name."""
    if name.startswith(SHIPPED):
        return pack.find(name.removeprefix(SHIPPED))
    return pack.find_own(name) or pack.find(name)


def id_to_type(pack: Pack, part: Part) -> str:
    """Return the id that a user must type for `find_typed` to find this row."""
    return part.id if part.is_own or not pack.find_own(part.id) else SHIPPED + part.id


def ids_for_file(pack: Pack, names: Iterable[str], rows: Iterable[RowData], is_export: bool) -> dict[str, str]:
    """Map each name in a design file to the id of the row that it means. `rows` are the file's `custom_parts`.

    An export embeds every own row that it uses, and a file with any `own:` id spells them all out. In those files a
    plain name is a shipped row's, unless the file's own row has that plain name too.
    """
    names = set(names)
    exact = is_export or any(name.startswith(OWN) for name in names)
    plain = {read_row(pack.game, row).id for row in rows if not str(row.get("id")).startswith(OWN)}
    ids = {}
    for name in names:
        part = find_typed(pack, name)
        if part and part.is_own and exact and part.id not in plain:
            part = pack.find(name)
        if part:
            ids[name] = part.id
    return ids


def read_row(game: str, row: Mapping[str, Any], *, whole: bool = True) -> Part:
    """Read a user's row. A row with a shipped row's name corrects that row, even without a `corrects` key.

    If such a row is `whole`, as in version 1, then a figure that it leaves out counts as not printed.
    """
    shipped = shipped_pack(game)
    row = _respelt(shipped, row)
    if not (original := _corrected_by(shipped, row)):
        return _read_own(shipped, row)
    if whole and CORRECTS not in row:
        figures = {key: value for key, value in row.items() if key in original.figures}
        row = _changes_since_version_1(shipped, original, row) | figures
    return _read_correction(shipped, original, row)


def read_version_1_row(game: str, row: Mapping[str, Any]) -> Part:
    """Read a row of a version 1 file of parts. A correction keeps only what the user had changed."""
    shipped = shipped_pack(game)
    row = _respelt(shipped, row)
    if CORRECTS not in row and (original := _corrected_by(shipped, row)):
        return _read_correction(shipped, original, _changes_since_version_1(shipped, original, row))
    return read_row(game, row)


def read_edited_row(game: str, row: Mapping[str, Any]) -> Part:
    """Read a whole row from the editor or a spreadsheet. It corrects a shipped row only if it has that row's id."""
    shipped = shipped_pack(game)
    if original := shipped.parts.get(row.get("id", "")):
        return _read_correction(shipped, original, _changes(shipped, original.row(), row))
    return _read_own(shipped, row)


def row_to_store(game: str, part: Part) -> RowData:
    """Return a part's row for the user's file. A correction holds only its changes, so later fixes reach the rest."""
    if part.is_own:
        return {key: value for key, value in part.row().items() if key != "origin"}
    shipped = shipped_pack(game)
    changes = _difference(shipped.parts[part.id].row(), part.row())
    return {CORRECTS: part.id} | {
        key: (_NOT_PRINTED if _is_figure(shipped, key) else "") if value is None else value
        for key, value in changes.items()
    }


def row_to_embed(game: str, part: Part) -> RowData:
    """Return a part's row for `custom_parts`. It holds every figure, so that the design is the same anywhere."""
    if part.is_own:
        return part.row()
    return {CORRECTS: part.id} | part.row() | _difference(shipped_pack(game).parts[part.id].row(), part.row())


def unknown_keys(pack: Pack, row: Mapping[str, Any]) -> dict[str, str]:
    """Map each unknown key or trait of a row to the one that was probably meant, or to "" if none is close."""
    row, keys, unknown = _respelt(pack, row), _keys(pack), {}
    for key in row:
        if key not in keys:
            synonym = SYNONYMS.get(normalise_key(key), "")
            unknown[key] = synonym if synonym in keys else _nearest(key, keys)
    for key, known in (("traits", [*pack.traits]), ("modifies", [*pack.traits, *pack.categories])):
        words = row[key] if isinstance(row.get(key), list) else ()
        unknown |= {str(word): _nearest(str(word), known) for word in words if word not in known}
    return unknown


def _nearest(word: str, known: Iterable[str]) -> str:
    return "".join(get_close_matches(word[:60].lower(), known, 1, 0.75))


def _keys(pack: Pack) -> set[str]:
    return {*pack.columns, *TEXT_KEYS, *LIST_KEYS, CORRECTS}


def _is_figure(pack: Pack, key: str) -> bool:
    return key in pack.columns and pack.columns[key].unit is not None


def _respelt(pack: Pack, row: Mapping[str, Any]) -> RowData:
    keys, respelt = _keys(pack), {}
    for key, value in row.items():
        plain = key if key in keys else normalise_key(key).replace("-", "_")
        plain = plain if plain in keys and plain not in row else key
        respelt[plain] = None if value == _NOT_PRINTED and _is_figure(pack, plain) else value
    return respelt


@cache
def _version_1_rows(game: str) -> dict[str, RowData]:
    """Return the shipped rows of version 1, in which users' rows had no `own:` or `corrects` to tell them apart."""
    path = Path(__file__).with_name("version-1") / f"{game}.json"
    return {row["id"]: row for row in json.loads(path.read_bytes())} if path.exists() else {}


def _corrected_by(shipped: Pack, row: Mapping[str, Any]) -> Part | None:
    if name := row.get(CORRECTS):
        original = shipped.find(str(name))
        # A later version's export may correct a row that this version lacks. Such a row is whole, so it stands alone.
        if not original and not row.get("category"):
            raise PartError(CORRECTS, f"names “{str(name)[:60]}”, which is not a shipped row")
        return original
    name = str(row.get("id") or row.get("name") or "")
    original = None if name.startswith(OWN) else shipped.parts.get(to_id(name))
    if original and row.get("category") and original.id not in _version_1_rows(shipped.game):
        return None  # the user's row came first
    return original


def _read_own(shipped: Pack, row: Mapping[str, Any]) -> Part:
    given = {key: value for key, value in row.items() if value is not None}
    part = read_part(given, shipped.columns, shipped.sources)
    return _read(shipped, given | {"id": OWN + part.plain_id, "category": part.category})


def _read_correction(shipped: Pack, original: Part, changes: Mapping[str, Any]) -> Part:
    inherited = {key: value for key, value in original.row().items() if key not in _NOT_INHERITED}
    if changes.get("name", original.name) != original.name:
        inherited.pop("shown_as", None)
    row = {key: value for key, value in {**inherited, **changes}.items() if value is not None}
    if to_id(str(row.get("category", ""))) not in ("", original.category):
        raise shipped.name_taken(original)
    part = _read(shipped, row | {"id": original.id, "category": original.category})
    return part if _difference(original.row(), part.row()) else original


def _read(shipped: Pack, row: RowData) -> Part:
    if row["category"] == "frame":
        row = row | shipped.frame_keys(row)
        row = shipped.figures_of_rules(row["rules"]) | row
    return shipped.read(row | {"origin": Origin.CUSTOM.value})


def _changes_since_version_1(shipped: Pack, original: Part, row: Mapping[str, Any]) -> RowData:
    return _changes(shipped, _version_1_rows(shipped.game).get(original.id) or original.row(), row)


def _changes(shipped: Pack, original: RowData, whole: Mapping[str, Any]) -> RowData:
    """Return how a whole row differs from the original. Keys that steer the rules stay unless the row gives them."""
    steering = {key for key, column in shipped.columns.items() if column.hidden or column.shared_by_rules}
    kept = {key: value for key, value in original.items() if key in (*steering, "name", "category", *LIST_KEYS)}
    given = {key: value for key, value in whole.items() if value is not None}
    return _difference(original, read_part(kept | given, shipped.columns, shipped.sources).row())


def _difference(original: RowData, row: RowData) -> RowData:
    """Return the values in which `row` differs from `original`, with None for each one that `row` lacks."""
    changes = {
        key: row.get(key)
        for key in (*original, *row)
        if key not in _NOT_INHERITED and row.get(key) != original.get(key)
    }
    return changes | {key: row[key] for key in ("source", "note") if row.get(key) not in (None, original.get(key))}
