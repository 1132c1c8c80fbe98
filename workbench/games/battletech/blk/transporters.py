"""Bays, seats and quarters are lines of `kind:size:doors`, which may go on with a bay's number and its troops."""

from collections import Counter, defaultdict
from contextlib import suppress
from typing import Any, NamedTuple

from catalog.measures import read_measure, write_measure
from catalog.packs import Pack
from catalog.parts import Part
from catalog.units import Real
from workbench.games.battletech.blk import items
from workbench.games.battletech.blk.items import TRANSPORTERS
from workbench.games.battletech.blk.unit_file import UnitFile
from workbench.games.battletech.options import BerthOptions, DoorOptions, SizedOptions, UnitOptions
from workbench.games.battletech.places import is_transporter
from workbench.games.battletech.preserved import Preserved
from workbench.model.design import LARGEST_COUNT, Entry
from workbench.model.fitted import Fitted

_CARGO_BAY, _INFANTRY_BAY = "cargobay", "infantrybay"
_PLATOONS = ("foot", "jump", "motorized", "mechanized")
_COMSTAR = "c*"


class _Line(NamedTuple):
    code: str  # An infantry bay's code ends in its kind of platoon.
    size: str
    doors: str
    rest: list[str]


def _split(line: str) -> _Line:
    kind, *fields = (field.strip() for field in line.split(":"))
    size, doors, *rest = fields + [""] * (2 - len(fields))
    code = kind.lower()
    if code == _INFANTRY_BAY:
        code += ":" + next((field.lower() for field in rest if field.lower() in _PLATOONS), _PLATOONS[0])
    return _Line(code, size, doors, rest)


def read_transporters(file: UnitFile, pack: Pack) -> list[Entry]:
    entries = []
    for text, count in Counter(file.values(TRANSPORTERS)).items():
        line = _split(text)
        part = items.by_code(pack, "equipment", line.code) or items.by_code(pack, "quarters", line.code)
        # A ComStar squad has six troopers, and so its bay is larger than the catalog's.
        is_comstar = _COMSTAR in map(str.lower, line.rest) or line.rest[3:] in (["1"], ["3"])
        found = _entries(file, part, line, count) if part and is_transporter(part) and not is_comstar else None
        entries += found or [Entry(part=items.unknown_name(pack, text), count=count, at=TRANSPORTERS)]
    return entries


def _entries(file: UnitFile, part: Part, line: _Line, count: int) -> list[Entry] | None:
    """Return None for seats or quarters that hold nobody, or more people than an entry can."""
    size, options = file.number(TRANSPORTERS, line.size, "" if part.has("seat") else "t"), dict[str, Any]()
    if part.has("seat") or part.has("berth"):
        people, spare = divmod(size, 1 if part.has("seat") else part.figure("weight") or 1)
        if not 0 < people <= LARGEST_COUNT or (spare and part.has("seat")):
            return None
        return [Entry(part=part.id, count=people, options={"spare": write_measure(spare)} if spare else {})] * count
    options["weight" if part.has("sized") else "units"] = write_measure(size)
    if part.has("bay") and (doors := file.whole(TRANSPORTERS, line.doors or "0")):
        options["doors"] = doors
    return [Entry(part=part.id, count=count, options=options)]


def _sizes(fitted: Fitted) -> list[Real]:
    """Return the size that each of a part's lines gives."""
    options, weight = fitted.options, fitted.part.amount("weight")
    if isinstance(options, SizedOptions):
        return [weight + options.weight] * fitted.count
    if isinstance(options, UnitOptions):
        return [options.units] * fitted.count
    return [weight * fitted.count + options.spare if isinstance(options, BerthOptions) else fitted.count]


def write_transporters(parts: list[Fitted], kept: Preserved) -> list[str]:
    """Each line keeps the ending of the file's line of its kind and size, or else of one that is left over."""
    old: defaultdict[tuple[str, Real], list[_Line]] = defaultdict(list)
    for line in map(_split, reversed(kept.lines(TRANSPORTERS))):
        with suppress(ValueError):
            old[line.code, read_measure(line.size, "t")].append(line)
    wanted = [(fitted, fitted.part.text("megamek") or _CARGO_BAY, size) for fitted in parts for size in _sizes(fitted)]
    matched = [old[code, size].pop() if old[code, size] else None for _, code, size in wanted]
    spare: defaultdict[str, list[_Line]] = defaultdict(list)
    for (code, _), left in old.items():
        spare[code] += left
    lines = []
    for (fitted, code, size), match in zip(wanted, matched, strict=True):
        kind, *platoon = code.split(":")
        line = match or (spare[code].pop() if spare[code] else _Line(code, "", "", platoon))
        doors = line.doors or "0"
        # Version 0.1.0 left a bay's doors in the file's own line.
        if isinstance(fitted.options, DoorOptions) and ("doors" in fitted.entry.options or not kept.is_from_version_1):
            doors = str(fitted.options.doors)
        ending = [] if fitted.part.has("troop-space") else [doors, *line.rest]
        lines.append(":".join([kind, items.decimal(size), *ending]))
    return lines
