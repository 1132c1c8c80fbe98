"""A user's file of parts is read here, row by row."""

import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from catalog.overrides import CORRECTS, RowData, read_row, read_version_1_row, unknown_keys
from catalog.packs import shipped_pack
from catalog.parts import OWN, Part, PartError, to_id

OWN_PARTS_VERSION = 2

_ROW_START = re.compile(r"(?m)^(?=[ \t]*\[+[ \t]*part\b)")
_NAMING_LINE = re.compile(rf"(?mi)^[ \t]*({CORRECTS}|id|name|category)\b[ \t=:]*(.*)")
_MOST_FAULTS_TOLD = 3


@dataclass
class OwnParts:
    """An `OwnParts` holds what was read from a user's file. Readable rows are used even if others are faulty."""

    parts: dict[str, Part] = field(default_factory=dict)
    text: bytes = b""
    fault: str = ""
    unreadable: frozenset[str] = frozenset()  # the ids whose figures the fault may hide
    warning: str = ""


def read_own_parts(path: Path, game: str) -> OwnParts:
    reader = _OwnPartsReader(game)
    try:
        text = path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return OwnParts()
    except OSError as error:
        text = b""
        reader.fail(str(error.strerror))
    reader.read(text)
    faults = "; ".join(reader.faults[:_MOST_FAULTS_TOLD])
    remarks = "; ".join(reader.remarks[:_MOST_FAULTS_TOLD])
    return OwnParts(
        reader.parts,
        text,
        faults and f"Your own parts in {path} cannot all be read: {faults}",
        frozenset(reader.unreadable - reader.parts.keys()),
        remarks and f"In {path}, {remarks}",
    )


class _OwnPartsReader:
    def __init__(self, game: str) -> None:
        self.parts: dict[str, Part] = {}
        self.faults: list[str] = []
        self.remarks: list[str] = []
        self.unreadable: set[str] = set()
        self._shipped = shipped_pack(game)

    def fail(self, cause: str, *rows: Mapping[str, Any]) -> None:
        """Record a fault and the ids that it may hide. If `rows` cannot be identified, that is every shipped id."""
        self.faults.append(cause)
        shipped = self._shipped
        names = [str(row[key]) for row in rows for key in (CORRECTS, "id", "name") if to_id(str(row.get(key, "")))]
        corrected = [part for name in names if (part := shipped.find(name))]
        categories = {to_id(str(row.get("category"))) for row in rows} | {each.category for each in corrected}
        known = corrected or not categories.isdisjoint(shipped.categories)
        if not names or not known or not categories.isdisjoint(shipped.tables):
            self.unreadable.update(shipped.parts)
        self.unreadable.update(part.id for part in corrected)
        self.unreadable.update(OWN + to_id(name.removeprefix(OWN)) for name in names)

    def read(self, data: bytes) -> None:
        try:
            content = self._parse(data.decode("utf-8-sig"))
        except UnicodeError:
            return self.fail("it is not saved as UTF-8")
        version, rows = content.get("version", 1), content.get("part", [])
        if version not in (1, OWN_PARTS_VERSION):
            later = isinstance(version, int) and version > OWN_PARTS_VERSION
            return self.fail("it is from a later Fathom Workbench" if later else "its version is not known")
        if content.keys() - {"version", "part"} or not isinstance(rows, list):
            return self.fail("it should hold only a version, and a [[part]] for each row")
        twice = set()
        for number, row in enumerate(rows, 1):
            try:
                if not isinstance(row, dict):
                    raise PartError("row", "should be a [[part]] table")
                part = self._read_row(number, row, version)
                if self.parts.setdefault(part.id, part) is not part:
                    twice.add(part.id)
                    raise PartError("name", f"“{part.name}” is given twice")
            except PartError as error:
                self.fail(f"part {number}: {error}", row if isinstance(row, dict) else {})
        shipped = self._shipped.parts
        self.parts = {
            key: part for key, part in self.parts.items() if key not in twice and part is not shipped.get(key)
        }
        return None

    def _parse(self, text: str) -> dict[str, Any]:
        """Parse the TOML, row by row if the whole fails, so that a typing mistake loses only its own row."""
        try:
            return tomllib.loads(text)
        except (RecursionError, ValueError) as error:
            cause = str(error)
        head, *blocks = _ROW_START.split(text)
        try:
            content = tomllib.loads(head)
        except (RecursionError, ValueError):
            self.fail(cause)
            return {}
        rows, broken = [], []
        for block in blocks:
            with suppress(KeyError, RecursionError, ValueError):
                rows += [dict(row) for row in tomllib.loads(block)["part"]]
                continue
            broken += [{key.lower(): _unquoted(value)} for key, value in _NAMING_LINE.findall(block)] or [{}]
        self.fail(cause, *(() if {} in broken else broken))
        return content | {"part": rows}

    def _read_row(self, number: int, row: RowData, version: int) -> Part:
        unknown = unknown_keys(self._shipped, row)
        for key, meant in unknown.items():
            if meant or version > 1:
                raise PartError(f"“{key[:60]}”", "is not known" + f". Did you mean “{meant}”?" * bool(meant))
        if version > 1:
            return read_row(self._shipped.game, row, whole=False)
        # Version 1 let a row hold anything, and version 2 does not, so the rest becomes part of its note.
        extra = [f"{key}: {row[key]}" for key in unknown if key in row]
        self.remarks += [f"part {number}: “{key[:60]}” is not known, and changes nothing" for key in unknown]
        note = {"note": "; ".join(filter(None, [str(row.get("note", "")), *extra]))} if extra else {}
        traits = {
            key: [word for word in row[key] if word not in unknown]
            for key in ("traits", "modifies")
            if unknown and isinstance(row.get(key), list)
        }
        return read_version_1_row(self._shipped.game, row | note | traits)


def _unquoted(value: str) -> str:
    return value.partition(" #")[0].strip(" \t\r\"'“”")
