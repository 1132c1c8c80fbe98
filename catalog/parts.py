"""A catalog row is a frame, a part, a mod or a row of a game's table. It records where its figures came from."""

import re
import sys
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import Any

from catalog.measures import MeasureError, describe, read_measure, write_measure
from catalog.units import Measure

ZERO = Fraction(0)
OWN = "own:"  # begins the id of each row that a user adds, so that no shipped row can ever take it
_LONGEST_NAME = 200


class Origin(StrEnum):
    PRINTED = "printed"
    BASE = "base"
    UNVERIFIED = "unverified"
    STAND_IN = "stand-in"
    REFERENCE = "reference"  # our own row, whose physical figures follow published data
    ESTIMATE = "estimate"  # our own round figure
    CUSTOM = "custom"

    @property
    def needs_mark(self) -> bool:
        """Return whether a player should be told that the figure may not match the rulebook."""
        return self in (Origin.UNVERIFIED, Origin.STAND_IN, Origin.CUSTOM)


class PartError(ValueError):
    """A column of a row cannot be used. The error names the column and the cause."""

    def __init__(self, column: str, cause: str) -> None:
        super().__init__(f"{column} {cause}")
        self.column, self.cause = column, cause


@dataclass(frozen=True)
class Column:
    """A column describes one of the figures in a game's rows. A column with no unit holds text."""

    label: str
    unit: str | None = None
    signed: bool = False
    hidden: bool = False  # steers the rules or the drawing, and means nothing to a player
    shared_by_rules: bool = False  # the same for all frames under one set of rules, so a user's frame need not say


@dataclass(frozen=True)
class Constant:
    """A constant is a figure that belongs to a rule and not to any part."""

    label: str
    value: Fraction
    unit: str
    origin: Origin
    source: str
    note: str = ""

    @property
    def measure(self) -> Measure:
        return Measure(self.value, self.unit)


@dataclass(frozen=True, eq=False)
class Part:
    id: str
    name: str
    label: str  # the name shown, which is the catalog name unless the row has `shown_as`
    category: str
    origin: Origin
    source: str
    note: str
    effect: str
    traits: frozenset[str]
    modifies: frozenset[str]  # as a mod, it goes on parts with any of these traits or categories
    figures: Mapping[str, Fraction]
    texts: Mapping[str, str]

    @property
    def is_own(self) -> bool:
        """Return whether a user added this row. A corrected row still counts as shipped."""
        return self.id.startswith(OWN)

    @property
    def plain_id(self) -> str:
        return self.id.removeprefix(OWN)

    def has(self, trait: str) -> bool:
        return trait in self.traits

    def figure(self, column: str) -> Fraction | None:
        """Return a figure in the game's native unit, or None if it is not printed."""
        return self.figures.get(column)

    def amount(self, column: str) -> Fraction:
        """Return a figure, or zero if it is blank."""
        return self.figures.get(column, ZERO)

    def text(self, column: str) -> str:
        return self.texts.get(column, "")

    def goes_on(self, part: "Part") -> bool:
        return part.category in self.modifies or not self.modifies.isdisjoint(part.traits)

    def row(self) -> dict[str, Any]:
        """Return the row from which `read_part` would make this part."""
        row = {
            "id": self.id,
            "name": self.name,
            "shown_as": self.label if self.label != self.name else "",
            "category": self.category,
            **{column: write_measure(value) for column, value in self.figures.items()},
            **self.texts,
            "traits": sorted(self.traits),
            "modifies": sorted(self.modifies),
            "effect": self.effect,
            "origin": self.origin.value,
            "source": self.source,
            "note": self.note,
        }
        return {key: value for key, value in row.items() if value != ""}


@lru_cache(maxsize=1024)
def to_id(name: str) -> str:
    """Turn a name such as "SRT 2 (OS)" into an id, `srt-2-os`. Letters of any script stay, with their marks."""
    text = unicodedata.normalize("NFC", name).lower()
    if not text.isascii():
        return "-".join("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split())
    return re.sub(r"[^a-z0-9]+", "-", text).strip("-")


def normalise_key(word: str) -> str:
    """Turn a key or a heading into an id, with "armor" spelt "armour"."""
    return to_id(word).replace("armor", "armour")


# Unicode normalisation does not reduce these letters to plain ones.
_BARE = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "œ": "oe", "ı": "i", "þ": "th"})


def search_key(text: str) -> str:
    """Strip text of case, accents and punctuation for searching, and spell "armor" as "armour"."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(_BARE)
    return "".join(c for c in letters if c.isalnum() or c.isspace()).replace("armor", "armour")


TEXT_KEYS = ("id", "name", "shown_as", "category", "origin", "source", "note", "effect")
LIST_KEYS = ("traits", "modifies")


@lru_cache(maxsize=512)
def _word_set(*words: str) -> frozenset[str]:
    return frozenset(map(sys.intern, words))


def read_part(row: Mapping[str, Any], columns: Mapping[str, Column], sources: Mapping[str, str]) -> Part:
    """Check a row from a pack or a design file, and return its part. pint checks the dimension of each figure."""
    figures, texts = {}, {}
    for key, value in row.items():
        key, column = sys.intern(key), columns.get(key)  # A pack repeats a few keys and traits thousands of times.
        if key in LIST_KEYS:
            if not isinstance(value, list) or not all(isinstance(word, str) for word in value):
                raise PartError(key, f"should be a list of words, not {describe(value)}")
        elif value is None or (column is None and key not in TEXT_KEYS):
            continue
        elif column and column.unit is not None:
            try:
                figures[key] = read_measure(value, column.unit, signed=column.signed)
            except MeasureError as error:
                raise PartError(key, str(error)) from None
        elif isinstance(value, str):
            texts[key] = value
        else:
            raise PartError(key, f"should be text, not {describe(value)}")
    own = {key: texts.pop(key, "") for key in TEXT_KEYS}
    if not to_id(own["name"]) or len(own["name"]) > _LONGEST_NAME:
        raise PartError("name", f"needs a letter or a digit, and at most {_LONGEST_NAME} characters")
    if own["origin"] and own["origin"] not in tuple(Origin):
        raise PartError("origin", f"should be one of {', '.join(Origin)}")
    prefix = OWN if own["id"].startswith(OWN) else ""
    return Part(
        id=prefix + (to_id(own["id"].removeprefix(OWN)) or to_id(own["name"])),
        name=own["name"],
        label=own["shown_as"] or own["name"],
        category=to_id(own["category"]),
        origin=Origin(own["origin"] or Origin.CUSTOM),
        source=sources.get(own["source"], own["source"]),
        note=own["note"],
        effect=own["effect"],
        traits=_word_set(*row.get("traits", ())),
        modifies=_word_set(*row.get("modifies", ())),
        figures=figures,
        texts=texts,
    )
