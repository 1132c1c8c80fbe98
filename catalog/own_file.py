"""Reading a user's file of parts."""

import tomllib
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from catalog.parts import Part, PartError

if TYPE_CHECKING:
    from catalog.packs import Pack

OWN_PARTS_VERSION = 1


class OwnParts(NamedTuple):
    """A user's file of parts. The rows that can be read serve, whatever is wrong with the others."""

    rows: dict[str, dict[str, Any]]  # as written, by id
    parts: dict[str, Part]
    fault: str = ""


def read_own_parts(path: Path, shipped: "Pack") -> OwnParts:
    rows, parts, faults = {}, {}, []
    try:
        content = tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
    except (OSError, RecursionError, ValueError) as error:
        content, faults = {}, [str(getattr(error, "strerror", error))]
    version, written = content.get("version", OWN_PARTS_VERSION), content.get("part", [])
    if version != OWN_PARTS_VERSION:
        later = isinstance(version, int) and version > OWN_PARTS_VERSION
        written, faults = [], ["it is from a later Fathom Workbench" if later else "its version is not known"]
    elif content.keys() - {"version", "part"} or not isinstance(written, list):
        written, faults = [], ["it should hold only a version, and a [[part]] for each row"]
    for number, row in enumerate(written, 1):
        try:
            if not isinstance(row, dict):
                raise PartError("row", "should be a [[part]] table")
            part = shipped.read_custom(row)
            if part.id in parts:
                raise PartError("name", f"“{part.name}” is given twice")
            rows[part.id], parts[part.id] = row, part
        except PartError as error:
            faults.append(f"part {number}: {error}")
    fault = f"Your own parts in {path} cannot all be read: {'; '.join(faults[:3])}" if faults else ""
    return OwnParts(rows, parts, fault)
