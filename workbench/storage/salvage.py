"""Salvage finds a library's rows in the bytes of a damaged file.

SQLite reaches a row through the file's header and a tree of pages, so one lost page can hide them all. Every row of
ours begins with a key of 32 hex digits, which can be searched for without either. The layout of a record is in section
2.1 of https://www.sqlite.org/fileformat2.html.
"""

import json
import re
import struct
import uuid
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from workbench.storage.library.tables import StoredDesign, StoredRevision

Record = dict[str, Any]

_PAGE = 4096
_TABLE_LEAF = 13
_HEADER = re.compile(rb"(?=[\x03-\x40]\x4d)")  # a header's length, and the type of 32 bytes of text
_KEY = re.compile(rb"[0-9a-f]{32}")
_DOCUMENT = re.compile(rb'\{"format": "fathom-')
_FIXED_SIZES = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0)
_DESIGN, _REVISION = list(StoredDesign.model_fields), list(StoredRevision.model_fields)
# A design that was last saved by version 1 has a shorter row, even after an upgrade.
_VERSION_1_COLUMNS = _DESIGN.index("shown") + 1


@dataclass
class Salvage:
    keys: set[str] = field(default_factory=set)  # of every design that has left any trace
    designs: dict[str, Record] = field(default_factory=dict)
    revisions: dict[tuple[str, int], Record] = field(default_factory=dict)  # only those with their whole text


def salvage(data: bytes) -> Salvage:
    found, texts = Salvage(), set()
    # A page can hold earlier copies of a row as well as the present one, which is put last here.
    for _, offset, values in sorted(_records(data), key=lambda record: record[0]):
        key = values[0]
        found.keys.add(key)
        if _VERSION_1_COLUMNS <= len(values) <= len(_DESIGN) and isinstance(values[_DESIGN.index("tags")], str):
            found.designs[key] = dict(zip(_DESIGN, values, strict=False))
        elif len(values) == len(_REVISION) and isinstance(values[1], int):
            row = {name: value for name, value in zip(_REVISION, values, strict=True) if value is not None}
            if start := _DOCUMENT.search(data, offset, offset + 128):
                texts.add(start.start())
            if design_in(row.get("document")):
                found.revisions[key, values[1]] = row
    _add_loose_texts(found, data, texts)
    return found


def design_in(text: object) -> Record | None:
    with suppress(TypeError, ValueError):
        design, _ = json.JSONDecoder().raw_decode(str(text))
        return design if "game" in design else None
    return None


def _add_loose_texts(found: Salvage, data: bytes, known: set[int]) -> None:
    """Add the design texts that survive though the start of their record does not."""
    loose = [match.start() for match in _DOCUMENT.finditer(data) if match.start() not in known]
    saved = {(design_in(row["document"]) or {}).get("name") for row in found.revisions.values() if loose}
    with_text = {key for key, _ in found.revisions}
    textless = {row["name"]: key for key, row in found.designs.items() if key not in with_text}
    for start in loose:
        design = design_in(data[start : start + _PAGE].decode(errors="replace"))
        if design and (name := design.get("name")) not in saved - textless.keys():
            saved.add(name)
            key = textless.pop(name, None) or uuid.uuid4().hex
            found.keys.add(key)
            found.revisions[key, 1] = {"key": key, "number": 1, "document": json.dumps(design, ensure_ascii=False)}


def _records(data: bytes) -> Iterator[tuple[bool, int, list[Any]]]:
    """Yield whether its page still points to each record, with its offset and its values. A lost value is None."""
    for match in _HEADER.finditer(data):
        start = match.start()
        body = start + data[start]
        if not _KEY.match(data, body):
            continue
        kinds = _varints(data[start + 1 : body])
        sizes = [_FIXED_SIZES[kind] if kind < len(_FIXED_SIZES) else (kind - 12) // 2 for kind in kinds]
        payload, at, values = _payload(data, start, data[start] + sum(sizes)), data[start], []
        for kind, size in zip(kinds, sizes, strict=True):
            values.append(_value(kind, payload[at : at + size]) if at + size <= len(payload) else None)
            at += size
        if values[0]:
            yield _is_pointed_to(data, start), start, values


def _varints(data: bytes) -> list[int]:
    numbers, number = [], 0
    for byte in data:
        number = number << 7 | byte & 0x7F
        if byte < 0x80:
            numbers.append(number)
            number = 0
    return numbers


def _payload(data: bytes, start: int, size: int) -> bytes:
    """Return what survives of a record. A long one continues in a chain of pages, each of which numbers the next."""
    if size <= _PAGE - 35:
        return data[start : start + size]
    least = (_PAGE - 12) * 32 // 255 - 23
    local = least + (size - least) % (_PAGE - 4)
    local = local if local <= _PAGE - 35 else least
    pieces, link = [data[start : start + local]], start + local
    for _ in range(min(size, len(data)) // (_PAGE - 4) + 1):
        if not (page := int.from_bytes(data[link : link + 4])):
            break
        link = (page - 1) * _PAGE
        pieces.append(data[link + 4 : link + _PAGE])
    return b"".join(pieces)[:size]


def _value(kind: int, data: bytes) -> Any:
    if kind == 7:
        return struct.unpack(">d", data)[0]
    if kind in (8, 9):
        return kind - 8
    if kind >= len(_FIXED_SIZES):
        return data.decode(errors="replace")
    return int.from_bytes(data, signed=True) if data else None


def _is_pointed_to(data: bytes, start: int) -> bool:
    page = data[start - start % _PAGE : start - start % _PAGE + _PAGE]
    cells = range(8, 8 + 2 * int.from_bytes(page[3:5]), 2) if page[0] == _TABLE_LEAF else ()
    # A cell's size and row number, of a few bytes each, come before its record.
    return any(2 <= start % _PAGE - int.from_bytes(page[at : at + 2]) <= 8 for at in cells)
