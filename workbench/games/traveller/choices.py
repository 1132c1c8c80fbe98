"""The labels of the form's lists say what each choice would give."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from catalog.display import Text, phrase
from catalog.packs import Pack
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.games.traveller.motion import speed_of
from workbench.games.traveller.options import BuildOptions
from workbench.games.traveller.tables import chassis_by_tons, drive_entry, is_before, tech_level
from workbench.model.craft import Craft
from workbench.model.options import CatalogRow, Option


def labels(craft: Craft, option: Option) -> Mapping[Any, Text]:
    if option.key == "tons":
        return _sizes(craft.pack)
    if option.key == "drive_code":
        return _drives(craft.pack, BuildOptions.of(craft).tons)
    if option.key == "plant_code":
        return _plant_codes(craft.pack, craft.rows.get("drive_code"))
    if option.key == "life_support":
        return _life_support(craft)
    rows = craft.pack.rows(option.kind.category) if isinstance(option.kind, CatalogRow) else []
    return {row.id: _with_tech_level(row) for row in rows}


def _life_support(craft: Craft) -> Mapping[Any, Text]:
    if not craft.frame.has("open"):
        kinds = ("basic", "extended")
        return {kind: phrase("{} · {}", kind.capitalize(), craft.constant(f"{kind}_days").measure) for kind in kinds}
    return {"basic": "None"} | ({"extended": "Extended"} if BuildOptions.of(craft).life_support == "extended" else {})


def _with_tech_level(row: Part) -> Text:
    name = row.label.removesuffix(" controls")  # The list's own label says that.
    return phrase("{} (TL{})", name, tech_level(row)) if tech_level(row) else name


@lru_cache(maxsize=4)
def _sizes(pack: Pack) -> Mapping[Any, Text]:
    return {
        tons: phrase("{} · {}", Measure(tons, "tons"), pack.measure(row, "spaces"))
        for tons, row in chassis_by_tons(pack).items()
    }


@lru_cache(maxsize=32)
def _drives(pack: Pack, tons: Real) -> Mapping[Any, Text]:
    def outcome(drive: Part) -> Text:
        entry = drive_entry(drive, tons)
        if entry is None:
            return "not for this hull"
        return Measure(speed_of(pack, entry), "km/h") if entry else "too weak"

    return {drive.id: phrase("{} · {}", drive.label, outcome(drive)) for drive in pack.rows("drive")}


@lru_cache(maxsize=32)
def _plant_codes(pack: Pack, drive: Part | None) -> Mapping[Any, Text]:
    return {
        code.id: f"{code.label} · too weak" if drive and is_before(code, drive) else code.label
        for code in pack.rows("drive")
    }
