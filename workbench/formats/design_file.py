"""A design file is JSON. It is read strictly enough to leave no doubt, and written in a stable order."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import Any

from pydantic import ValidationError

from catalog.catalog import Catalog
from catalog.display import Display
from catalog.measures import describe
from workbench.formats.spelling import normalise_design, normalise_keys
from workbench.model.design import MOST_CUSTOM_PARTS, MOST_ENTRIES, Design, Entry
from workbench.model.embedded_parts import with_custom_parts
from workbench.model.lookup import DesignError, cause_of, place_of
from workbench.model.report import Report
from workbench.model.stats_json import problems_json, stats_json

FORMAT = "fathom-design"
VERSION = 1
DEEPEST = 50
LARGEST_FILE = 5_000_000

_ENTRY_KEYS = frozenset(Entry.model_fields)
_TOP_KEYS = {"format", "version", "stats", "problems", *Design.model_fields}
_JSON_CAUSES = {
    "Expecting ',' delimiter": "a comma is missing",
    "Expecting ':' delimiter": "a colon is missing",
    "Expecting property name": "a name in double quotes is missing, or there is a comma too many",
    "Expecting value": "a value is missing, or there is a comma too many",
    "Illegal trailing comma": "there is a comma too many",
    "Unterminated string": "a closing quote is missing",
    "Invalid control character": "a closing quote is missing, or text runs over a line",
    "Extra data": "there is more after the end of the design",
}
_KINDS = {"string_type": "text", "tuple_type": "a list", "dict_type": "an object", "model_type": "an object"}


def parse_design(data: bytes | str, catalog: Catalog) -> tuple[Design, Any]:
    """Return a file's design, and the `stats` that an export left in the file."""
    design, stats = parse_as_written(data)
    return normalise_design(design, catalog, is_export=stats is not None), stats


def parse_as_written(data: bytes | str) -> tuple[Design, Any]:
    """Parse a file as `parse_design` does, but look up no names."""
    return read_design(parse_json(data))


def read_design(raw: Any) -> tuple[Design, Any]:
    if not isinstance(raw, dict):
        raise DesignError(f"a design should be a JSON object, not {describe(raw)}")
    raw = given_keys(raw, _TOP_KEYS)
    check_version(raw, FORMAT, VERSION)
    stats, _ = raw.pop("stats", None), raw.pop("problems", None)
    if isinstance(raw.get("custom_parts"), list) and len(raw["custom_parts"]) > MOST_CUSTOM_PARTS:
        raise DesignError(f"custom_parts: there are more than {MOST_CUSTOM_PARTS:,}")
    if isinstance(raw.get("parts"), list):
        raw["parts"] = _entries(raw["parts"])
    try:
        design = Design.model_validate(raw)
    except ValidationError as invalid:
        raise DesignError(first_fault(invalid)) from None
    if design.excess:
        raise DesignError(f"parts: there are more than {design.excess}")
    return design, stats


def parse_json(data: bytes | str) -> Any:
    if not data.strip():
        raise DesignError("the file is empty")
    try:
        raw = json.loads(data, object_pairs_hook=_object, parse_int=_integer)
        _check_savable(raw, ())
    except json.JSONDecodeError as error:
        cause = next((ours for theirs, ours in _JSON_CAUSES.items() if error.msg.startswith(theirs)), error.msg)
        if error.doc.startswith(("//", "/*", "#", "```"), error.pos):
            cause = "JSON cannot hold comments or code fences; take this one out"
        cause = "the file ends too soon" if error.pos >= len(error.doc.rstrip()) else cause
        raise DesignError(f"line {error.lineno}, column {error.colno}: {cause}") from None
    except UnicodeError:
        raise DesignError("this is not Unicode text; save it as UTF-8") from None
    except RecursionError:
        raise DesignError("lists or objects are nested absurdly deep") from None
    return raw


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = dict(pairs)
    if len(values) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise DesignError(f"“{key[:60]}” is given twice in one object; keep one")
    return values


def _integer(digits: str) -> int | float:
    """Parse an integer. A very long one becomes infinity, to be refused with its place, which Python would omit."""
    return int(digits) if len(digits) < 300 else math.inf


def _check_savable(value: Any, steps: tuple[int | str, ...]) -> None:
    """Refuse JSON that Python can read but could never write again."""
    if len(steps) > DEEPEST:
        raise RecursionError
    if isinstance(value, dict):
        "".join(value).encode()  # raises on half of a surrogate pair
        for key, item in value.items():
            if type(item) is not int and not (type(item) is str and item.isascii()):
                _check_savable(item, (*steps, key))
    elif isinstance(value, list):
        for index, item in enumerate(value):
            _check_savable(item, (*steps, index))
    elif isinstance(value, str):
        value.encode()
    elif isinstance(value, float) and not math.isfinite(value):
        raise DesignError(f"{_place(steps) or 'the file'}: is infinite, absurdly large or not a number")


def _place(steps: Iterable[int | str]) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in steps).lstrip(".")


def given_keys(raw: dict[str, Any], known: Set[str]) -> dict[str, Any]:
    """Normalise the keys, and drop known ones that are null. Other programs write null for what is left out."""
    if raw.keys() <= known and None not in raw.values():
        return raw
    return {key: value for key, value in normalise_keys(raw, known).items() if value is not None or key not in known}


def check_version(raw: dict[str, Any], expected: str, latest: int) -> None:
    """Take the format and the version out of a file's object, and refuse any that cannot be read."""
    name, version = raw.pop("format", expected), raw.pop("version", latest)
    if name != expected:
        raise DesignError(f"format: should be “{expected}”, not {describe(name)}")
    if isinstance(version, bool) or not str(version).removesuffix(".0").isdecimal() or float(version) < 1:
        raise DesignError(f"version: should be a whole number from 1, not {describe(version)}")
    if float(version) > latest:
        raise DesignError(f"version: {version} is from a later Fathom Workbench, and this one reads up to {latest}")


def _entries(parts: list[Any], mount: tuple[int, ...] = ()) -> list[Any]:
    entries, total = [], len(parts)
    for index, raw in enumerate(parts):
        entry = given_keys(raw, _ENTRY_KEYS) if isinstance(raw, dict) else raw
        if isinstance(entry, dict) and isinstance(entry.get("holds"), list) and entry["holds"]:
            if mount:
                raise DesignError(f"{place_of((*mount, index))}: a mount cannot go inside a mount")
            entry["holds"] = _entries(entry["holds"], (index,))
            total += len(entry["holds"])
        if total > MOST_ENTRIES:
            raise DesignError(f"parts: there are more than {MOST_ENTRIES:,} entries")
        entries.append(entry)
    return entries


def first_fault(invalid: ValidationError) -> str:
    error: Mapping[str, Any] = invalid.errors()[0]
    place = _place(error["loc"])
    given, limits = describe(error["input"]), error.get("ctx", {})
    if error["type"] == "missing":
        return f"{place}: is missing"
    if error["type"] in _KINDS:
        return f"{place}: should be {_KINDS[error['type']]}, not {given}"
    if "le" in limits:
        return f"{place}: {given} is more than the limit of {limits['le']:,}"
    if "ge" in limits:
        return f"{place}: should be at least {limits['ge']}, not {given}"
    return f"{place}: {cause_of(error)}"


def design_json(design: Design) -> dict[str, Any]:
    """Return only what the player chose, as JSON data. The library stores this, and an export adds to it."""
    document = {
        "format": FORMAT,
        "version": VERSION,
        "name": design.name,
        "game": design.game,
        "frame": design.frame,
        "options": dict(sorted(design.options.items())),
        "armour": dict(sorted(design.armour.items())),
        "parts": [_entry_json(entry) for entry in design.parts],
        "rulings": dict(sorted(design.rulings.items())),
        **({} if design.budget is None else {"budget": design.budget}),
        "notes": design.notes,
    }
    custom = {"custom_parts": list(design.custom_parts)} if design.custom_parts else {}
    return document | custom | (design.model_extra or {})


def _entry_json(entry: Entry) -> dict[str, Any]:
    fields = {
        "count": entry.count if entry.count > 1 else None,
        "at": entry.at,
        "mods": list(entry.mods),
        "options": dict(sorted(entry.options.items())),
        "holds": [_entry_json(held) for held in entry.holds],
    }
    return {"part": entry.part} | {key: value for key, value in fields.items() if value} | (entry.model_extra or {})


def export_json(report: Report) -> str:
    """Return the text of an export. Other programs read it, so it is in native units whatever the window shows.

    A design near the limit of a file's size gives up its indents, and then its stats, to stay within it.
    """
    design = design_json(with_custom_parts(report))
    results = {"stats": stats_json(report, Display()), "problems": problems_json(report, Display())}
    no_stats: dict[str, Any] = {"stats": {}}
    whole = design | (no_stats if report.withheld else results)
    least = {key: value for key, value in design.items() if value not in ("", [], {}) or key not in _TOP_KEYS}
    for document, indent in ((whole, 2), (whole, None), (least | no_stats, None)):
        separators = (",", ": " if indent else ":")
        text = json.dumps(document, indent=indent, separators=separators, ensure_ascii=False) + "\n"
        if len(text.encode()) <= LARGEST_FILE:
            break
    return text
