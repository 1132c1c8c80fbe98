"""This finds the rows of the construction tables that a craft uses."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from catalog.measures import MeasureError, read_measure
from catalog.packs import Pack
from catalog.parts import Origin, Part
from catalog.units import Real
from workbench.games.traveller.options import BuildOptions
from workbench.model.craft import Craft


class Performance(NamedTuple):
    entries: Mapping[Real, Real]  # The keys are tons.
    unreadable: tuple[str, ...]


@lru_cache(maxsize=128)
def performance(drive: Part) -> Performance:
    """Read a drive's line of the table. It is text, "0.5=2; 0.75=1", so that it can name a user's own chassis."""
    entries: dict[Real, Real] = {}
    unreadable = []
    for pair in filter(str.strip, drive.text("performance").split(";")):
        tons, _, entry = pair.partition("=")
        try:
            entries[read_measure(tons, "tons")] = read_measure(entry, "")
        except MeasureError:
            unreadable.append(pair.strip())
    return Performance(entries, tuple(unreadable))


def drive_entry(drive: Part, tons: Real) -> Real | None:
    return performance(drive).entries.get(tons)


def is_before(code: Part, other: Part) -> bool:
    """A code whose place is blank comes before none, and after none."""
    return code.figures.get("rank", float("inf")) < other.amount("rank")


def tech_level(row: Part) -> Real:
    return row.amount("tech_level")


@lru_cache(maxsize=16)
def chassis_by_tons(pack: Pack) -> Mapping[Real, Part]:
    rows = {row.figures["tons"]: row for row in pack.rows("chassis") if "tons" in row.figures}
    return dict(sorted(rows.items()))


@lru_cache(maxsize=64)
def first_drive(pack: Pack, tons: Real) -> Part | None:
    moving = (drive for drive in pack.rows("drive") if drive_entry(drive, tons))
    return min(moving, key=lambda drive: drive.figures.get("rank", float("inf")), default=None)


@lru_cache(maxsize=64)
def _best(pack: Pack, category: str, column: str, level: int) -> Part | None:
    known = (row for row in pack.rows(category) if tech_level(row) <= level)
    return max(known, key=lambda row: row.amount(column), default=None)


@lru_cache(maxsize=32)
def _own_rows(pack: Pack, category: str) -> Mapping[str, Part]:
    return {f"own {row.id}": row for row in pack.rows(category) if row.origin is Origin.CUSTOM}


def rest_on_table(craft: Craft, category: str) -> None:
    """Any row of the user's could change what a search of the table finds, so an export must carry them."""
    craft.rows.update(_own_rows(craft.pack, category))


def settle_rows(craft: Craft) -> None:
    """Add to `craft.rows` those that follow from the options. One that no table has is left out."""
    pack, options, rows = craft.pack, BuildOptions.of(craft), craft.rows
    found = {
        "chassis": chassis_by_tons(pack).get(options.tons),
        "rating": _best(pack, "rating", "tech_level", options.tech_level),
    }
    rest_on_table(craft, "rating")
    if not craft.frame.has("open"):
        rest_on_table(craft, "location")
    if "armour_type" not in rows:
        found["armour_type"] = _best(pack, "armour", "points", options.tech_level)
        rest_on_table(craft, "armour")
    if "drive_code" not in rows:
        found["drive_code"] = first_drive(pack, options.tons)
        rest_on_table(craft, "drive")
    if "plant_code" not in rows:
        found["plant_code"] = rows.get("drive_code") or found["drive_code"]
    rows.update({key: row for key, row in found.items() if row})


def figure(craft: Craft, key: str, column: str) -> Real | None:
    """Return a figure of one of the craft's rows, or None if the row or the figure is missing."""
    row = craft.rows.get(key)
    return row.figure(column) if row else None


def rows_of(craft: Craft, *keys: str) -> list[Part]:
    return [craft.rows[key] for key in keys if key in craft.rows]


def label_of(craft: Craft, key: str) -> str:
    return craft.rows[key].label if key in craft.rows else "(none)"
