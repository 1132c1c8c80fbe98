"""The importer works out what a CSV file of parts would change in a game's catalog."""

import re
from difflib import get_close_matches
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from catalog.display import join_words
from catalog.measures import MeasureError, read_typed
from catalog.overrides import SYNONYMS, RowData, find_typed
from catalog.packs import FRAME_KEYS, Pack, shipped_pack
from catalog.parts import LIST_KEYS, OWN, TEXT_KEYS, Part, PartError, normalise_key, search_key, to_id
from catalog.units import Measure
from workbench.formats.files import read_bytes
from workbench.model.design import MOST_CUSTOM_PARTS
from workbench.storage.own_parts.drafts import blank_row, changes_for, is_fitted, relevant_keys
from workbench.storage.own_parts.exporting import COMMON_HEADINGS, headings_of
from workbench.storage.own_parts.spreadsheet import CsvError, CsvLine, CsvTable, NumberReader, read_csv
from workbench.storage.own_parts.store import Changes

_MOST_NAMED = 12
_TOO_MANY = f"there are more than {MOST_CUSTOM_PARTS:,} rows of your own"
_BLANKS = ("", "?", "-", "–", "—", "n/a", "not printed")


class Imported(NamedTuple):
    changes: Changes
    summary: list[str]  # what changes, and anything that was assumed or passed over


class _Heading(NamedTuple):
    key: str
    unit: str | None  # of a bare number in this column; None for text


def read_parts(path: Path, pack: Pack) -> Imported:
    """Return what importing a file would change. Raise CsvError with every fault, or FileError."""
    sheet = read_csv(read_bytes(path), "name")
    # An export has the shipped rows as well as the user's.
    if len(sheet.rows) > max(len(pack.parts), len(shipped_pack(pack.game).parts) + MOST_CUSTOM_PARTS):
        raise CsvError(_TOO_MANY)
    reader = _CsvImporter(sheet, pack)
    for line in sheet.rows:
        reader.read(line)
    if reader.faults:
        raise CsvError(*reader.faults)
    changes = reader.changes
    if len(changes) > MOST_CUSTOM_PARTS:
        raise CsvError(_TOO_MANY)
    new = sum(key not in pack.parts for key in changes)
    counts = f"Rows: {new:,} new, {len(changes) - new:,} changed, {len(sheet.rows) - len(changes):,} unchanged."
    replaced = [pack.parts[key].label for key in changes if key in pack.parts]
    named = ", ".join(replaced[:_MOST_NAMED]) + ", …" * (len(replaced) > _MOST_NAMED)
    return Imported(changes, [counts, *([f"Changed: {named}."] if named else []), *reader.notes])


def _symbols(name: str) -> set[str]:
    """Return the symbols in a name that its id drops, such as the + that tells "Laser+" from "Laser"."""
    return set(name) & set("+*#!?&%@$=^~<>|")


class _CsvImporter:
    def __init__(self, sheet: CsvTable, pack: Pack) -> None:
        self.changes: dict[str, Part | None] = {}
        self.faults: list[str] = []
        self.notes: list[str] = []
        self._sheet, self._pack = sheet, pack
        self._seen: dict[str, CsvLine] = {}  # by id
        self._widest = max(len(sheet.headings.cells), min((len(line.cells) for line in sheet.rows), default=0))
        self._headings = self._read_headings()
        measures = [
            (line.cells[index], heading.unit)
            for line in sheet.rows
            for index, heading in self._headings.items()
            if heading.unit is not None and index < len(line.cells)
        ]
        self._numbers = NumberReader(measures, sheet.delimiter)
        self._categories = {
            normalise_key(word).removesuffix("s"): key
            for key, title in pack.categories.items()
            for word in (title, key)
        }

    def _read_headings(self) -> dict[int, _Heading]:
        pack, (number, titles) = self._pack, self._sheet.headings
        keys = [key for key in headings_of(pack) if key in (*pack.columns, *TEXT_KEYS, *LIST_KEYS)]
        known = {normalise_key(column.label): key for key, column in reversed(list(pack.columns.items()))}
        known |= {word: key for word, key in SYNONYMS.items() if key in keys}
        known |= {normalise_key(key): key for key in keys}
        if "slots" in keys and "slots" not in map(normalise_key, titles):
            known.setdefault("spaces", "slots")
        headings: dict[int, _Heading] = {}
        for index, title in enumerate(titles):
            place = f"line {number}, column {title[:40] or index + 1}"
            with_unit = None if normalise_key(title) in known else re.fullmatch(r"(.+?)\s*[(\[](.+)[)\]]", title[:200])
            word = normalise_key(with_unit[1] if with_unit else title)
            if key := known.get(word):
                unit = pack.columns[key].unit if key in pack.columns else None
                if any(heading.key == key for heading in headings.values()):
                    self.faults.append(f"{place}: {key} has a column already")
                try:
                    if with_unit and unit is not None:
                        unit = read_typed(f"1 {with_unit[2]}", unit).unit
                except MeasureError as error:
                    self.faults.append(f"{place}: {error}")
                headings[index] = _Heading(key, unit)
            elif any(line.cells[index : index + 1] not in ([], [""]) for line in self._sheet.rows):
                if word not in COMMON_HEADINGS and (near := get_close_matches(word[:60], known, 1, 0.8)):
                    self.faults.append(f"{place}: is not known. Did you mean {known[near[0]]}?")
                else:
                    self.notes.append(f"Column {title[:40] or index + 1} is left out: {pack.name} has no such figure.")
        if self.faults:
            raise CsvError(*self.faults)
        return headings

    def read(self, line: CsvLine) -> None:
        if len(line.cells) > self._widest or any(line.cells[len(self._sheet.headings.cells) :]):
            mark = self._sheet.delimiter
            cause = f"it has more cells than there are headings; put quotes around any that holds “{mark}”"
            self.faults.append(f"line {line.number}: {cause}")
            return
        given: RowData = {}
        faults = len(self.faults)
        for index, heading in self._headings.items():
            try:
                if index < len(line.cells):
                    given[heading.key] = self._value(line.cells[index], heading)
            except ValueError as error:
                self.faults.append(f"line {line.number}, column {heading.key}: {error}")
        try:
            if len(self.faults) == faults:
                self._take(line, given)
        except PartError as error:
            self.faults.append(f"line {line.number}, column {error.column}: {error.cause}")

    def _value(self, text: str, heading: _Heading) -> Any:
        pack, (key, unit) = self._pack, heading
        if unit is not None:
            if text.casefold() in _BLANKS:
                return None
            value = Fraction(Measure(self._numbers.read(text, unit), unit).to(pack.unit(key)).value)
            if value < 0 and not pack.columns[key].signed:
                raise ValueError(f"cannot be negative ({text})")
            return value
        if key in LIST_KEYS:
            words = [to_id(word) for word in re.split(r"[\s,;|]+", text) if to_id(word)]
            known = [*pack.traits, *(pack.categories if key == "modifies" else ())]
            if unknown := [word for word in words if word not in known]:
                raise ValueError(f"“{unknown[0][:40]}” is not one of {', '.join(known)}")
            return words
        if key == "category" and text:
            return self._category(text)
        text = " ".join(text.split()) if key == "name" else text
        return (text.casefold() if key in (*FRAME_KEYS, "look") else text) or None

    def _category(self, text: str) -> str:
        word = normalise_key(text).removesuffix("s")
        if word in self._categories:
            return self._categories[word]
        # "Powerplant" is a plant, and a "weapon" is one only where the game has one kind.
        near = {key for known, key in self._categories.items() if word.endswith(known) or known.endswith(f"-{word}")}
        if len(near) == 1:
            return near.pop()
        raise ValueError(f"“{text[:40]}” is not one of {', '.join(sorted(near) or self._pack.categories)}")

    def _take(self, line: CsvLine, given: RowData) -> None:
        """Record one line's changes. A column that the file or the line lacks keeps the catalog's value."""
        pack, name = self._pack, given.setdefault("name", None) or ""
        plain_id = to_id((given.get("id") or "").removeprefix(OWN))
        ids = [OWN + plain_id] if str(given.get("id")).startswith(OWN) else [plain_id, OWN + plain_id]
        current = next(filter(None, map(pack.parts.get, ids)), None) if plain_id else find_typed(pack, name)
        given = {
            key: value for key, value in given.items() if key != "origin" and (value or key not in ("id", "category"))
        }
        if current:
            if current in (find_typed(pack, name), pack.find(name)):
                if _symbols(name) - _symbols(current.name + current.label):
                    raise PartError("name", f"“{name}” would have the same id as “{current.label}”; rename it")
                del given["name"]
            elif search_key(name) != search_key(current.name):
                given["shown_as"] = None
            if given.get("category", current.category) != current.category:
                raise pack.name_taken(current)
            row = current.row() | given | {"id": current.id}
        elif "category" not in given:
            raise PartError("category", f"is needed for a new part: one of {', '.join(pack.categories)}")
        else:
            row = blank_row(pack.game, given["category"]) | given
            if pack.find(row.get("shown_as") or ""):
                del row["shown_as"]  # left from the line that it was copied from
        changes = changes_for(row, pack)
        key = current.id if current else next(iter(changes))
        if (first := self._seen.setdefault(key, line)).cells != line.cells:
            raise PartError("name", f"“{name}” is also on line {first.number}; keep one")
        self.changes |= changes
        if part := changes.get(key):
            self._check_unread(part, current)
        if part and not current:
            self._note_assumptions(part, given)

    def _check_unread(self, part: Part, current: Part | None) -> None:
        """Refuse or note a change to a bill column that the rules ignore, such as a price that they work out."""
        pack, matters = self._pack, relevant_keys(self._pack.game, {"category": part.category})
        for key in pack.bill:
            if key in matters or part.amount(key) == (current.amount(key) if current else 0):
                continue
            if part.category != "frame" and not is_fitted(pack.game, part.category):
                read = [other for other, column in pack.columns.items() if other in matters and not column.hidden]
                raise PartError(key, f"would change nothing here; the rules read {join_words(read, 'and')}")
            self.notes.append(f"The rules do not read the {key} of “{part.label}”.")

    def _note_assumptions(self, part: Part, given: RowData) -> None:
        pack = self._pack
        rows = shipped_pack(pack.game).rows(part.category)
        usual = (key for key in pack.columns if all(key in row.figures for row in rows))
        if blank := [key for key in usual if key not in part.figures]:
            self.notes.append(f"“{part.label}” has no {join_words(blank)}, as others of its category do.")
        if part.category == "frame" and not given.get("rules"):
            self.notes.append(
                f"“{part.label}” follows the rules “{part.text('rules')}”; a rules column can name others."
            )
        traits = ", ".join(blank_row(pack.game, part.category)["traits"])
        if traits and not given.get("traits"):
            verb = "has" if part.traits else "lacks"
            self.notes.append(f"“{part.label}” {verb} its category's usual traits: {traits}.")
