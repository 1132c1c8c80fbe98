"""A game's catalog is exported here as CSV."""

import csv
import io
from pathlib import Path

from catalog.measures import write_measure
from catalog.overrides import RowData, find_typed
from catalog.packs import Pack
from catalog.parts import LIST_KEYS, Part
from workbench.formats.design_file import LARGEST_FILE
from workbench.formats.files import FileError, atomic_write
from workbench.storage.own_parts.spreadsheet import escape_cell

# Every game's file has these headings, though not every game uses them.
COMMON_HEADINGS = ("name", "category", "cost", "weight", "spaces", "dp", "power")


def headings_of(pack: Pack) -> list[str]:
    rest = (*LIST_KEYS, "effect", "origin", "source", "note", "shown_as", "id")
    return list(dict.fromkeys([*COMMON_HEADINGS, *pack.columns, *rest]))


def _cell(part: Part, key: str, row: RowData, pack: Pack) -> str:
    if key in part.figures:
        # A unit keeps a spreadsheet from taking 1/3 for a date.
        number, _, _ = str(write_measure(part.figures[key], "unit")).partition(" ")
        return escape_cell(f"{number} {pack.unit(key)}".strip()) if "/" in number else number
    if key == "id" and find_typed(pack, part.name) is part:
        return ""  # so that a copied line with a new name is a new part
    return escape_cell(" ".join(row[key]) if key in LIST_KEYS else row.get(key, ""))


def export_parts(pack: Pack, path: Path) -> None:
    if path.suffix.lower() != ".csv":
        raise FileError(path, "the name should end in .csv")
    if pack.fault:
        raise FileError(path, f"is not written. {pack.fault}")
    keys, output = headings_of(pack), io.StringIO()
    writer = csv.writer(output)
    writer.writerow(keys)
    for part in pack.all_rows():
        row = part.row()
        writer.writerow(_cell(part, key, row, pack) for key in keys)
    content = output.getvalue().encode("utf-8-sig")
    if len(content) > LARGEST_FILE:
        raise FileError(
            path, f"is not written, since at over {LARGEST_FILE // 10**6} MB it could not be imported again"
        )
    with atomic_write(path) as draft:
        draft.write_bytes(content)
