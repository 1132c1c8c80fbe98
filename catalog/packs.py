"""A pack holds one game's rows. The packs that ship with the program are loaded here."""

import difflib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import tomli

from catalog.measures import read_measure
from catalog.parts import Column, Constant, Origin, Part, PartError, read_part, to_id
from catalog.units import Measure

PACKS = Path(__file__).with_name("packs")
DESIGNS = Path(__file__).with_name("designs")
SCENARIOS = Path(__file__).with_name("scenarios")
KINDS = ("sub", "sled", "suit")
FRAME_KEYS = ("rules", "kind", "drawing")
IN_PLACE_OF = "in_place_of"  # a user's row names here the stand-in that it is meant to replace
# A row's keywords are other names and words, with commas between, by which the search finds it.
_COMMON_COLUMNS = {"keywords": Column("Search words", hidden=True), IN_PLACE_OF: Column("In place of", hidden=True)}
_BRITISH = {"armor": "armour", "aluminum": "aluminium", "motorized": "motorised", "maneuver": "manoeuvre"}


@dataclass(frozen=True, eq=False)
class Pack:
    """A pack holds one game's rows, columns, constants and notices."""

    game: str
    name: str
    trademark: str  # one line, for the foot of a sheet
    notice: str  # credits and the statements that the game's owner asks for
    bill: tuple[str, ...]  # the columns that add up
    tables: tuple[str, ...]  # the categories whose rows the rules look up, though a design names none
    categories: Mapping[str, str]
    columns: Mapping[str, Column]
    traits: Mapping[str, str]
    sources: Mapping[str, str]
    constants: Mapping[str, Constant]
    parts: Mapping[str, Part]
    fault: str = ""  # why the user's file of parts cannot all be read
    unreadable: frozenset[str] = frozenset()  # the ids whose figures that fault may hide

    def find(self, name: str) -> Part | None:
        """Find a row by its id or its name, in any letter case and in British or American spelling.

        If two rows share a name, the shipped one wins. For a name that a user wrote, use `overrides.find_typed`.
        """
        return self.parts.get(name) or self._by_name.get(_spelling(name)) or self.find_own(name)

    def find_own(self, name: str) -> Part | None:
        return self._own_by_name.get(_spelling(name)) if self._own_by_name else None

    def nearest(self, name: str, categories: Iterable[str]) -> list[str]:
        labels = {part.plain_id: part.label for category in categories for part in self.rows(category)}
        return [labels[found] for found in difflib.get_close_matches(to_id(name[:80]), labels, cutoff=0.5)]

    def rows(self, category: str) -> list[Part]:
        return self._by_category.get(category, [])

    def all_rows(self) -> list[Part]:
        """Return every row, grouped by category."""
        return [part for category in self.categories for part in self.rows(category)]

    def mods(self, part: Part) -> list[Part]:
        return [mod for mod in self._mods if mod.goes_on(part)]

    def unit(self, column: str) -> str:
        return self.columns[column].unit or ""

    def measure(self, part: Part, column: str) -> Measure | str:
        """Return a part's figure with its unit, or "not printed" if it is blank."""
        value = part.figure(column)
        return "not printed" if value is None else Measure(value, self.unit(column))

    def lacks_figures(self, part: Part) -> bool:
        """Return whether a row leaves blank a column of the bill that most rows of its category fill."""
        rows = [row for row in self.rows(part.category) if row.text("rules") == part.text("rules")]
        blank = [] if part.modifies else [key for key in self.bill if key not in part.figures]
        return any(2 * sum(key in row.figures for row in rows) >= len(rows) for key in blank)

    def name_taken(self, by: Part) -> PartError:
        return PartError("name", f"is already taken, by a row of {self.categories[by.category]}")

    def read(self, row: Mapping[str, Any]) -> Part:
        part = read_part(row, self.columns, self.sources)
        if part.category not in self.categories:
            raise PartError("category", f"should be one of {', '.join(self.categories)}")
        return part

    def frame_keys(self, row: Mapping[str, Any]) -> dict[str, str]:
        """Return a frame's rules, kind and drawing. Missing ones follow the kind in its name, or else a sub's."""
        frames = self.rows("frame")
        if rules := row.get("rules"):
            known = dict.fromkeys(frame.text("rules") for frame in frames)
            if rules not in known:
                raise PartError("rules", f"should be one of {', '.join(known)}")
            frames = [frame for frame in frames if frame.text("rules") == rules]
        if row.get("kind") and row["kind"] not in KINDS:
            raise PartError("kind", f"should be one of {', '.join(KINDS)}")
        named = [word for word in to_id(row.get("name", "")).split("-") if word in KINDS]
        kind = row.get("kind") or (named[-1] if named else KINDS[0])
        model = next((frame for frame in frames if frame.text("kind") == kind), frames[0])
        keys = {key: row.get(key) or model.text(key) for key in FRAME_KEYS}
        # With no drawing, a frame gets the usual one for its kind.
        return keys if keys["kind"] == model.text("kind") else keys | {"drawing": row.get("drawing", "")}

    def figures_of_rules(self, rules: str) -> dict[str, Fraction]:
        model = next(frame for frame in self.rows("frame") if frame.text("rules") == rules)
        return {key: value for key, value in model.figures.items() if self.columns[key].shared_by_rules}

    def with_parts(self, parts: Iterable[Part]) -> "Pack":
        added = {part.id: part for part in parts}
        return replace(self, parts={**self.parts, **added}, unreadable=self.unreadable.difference(added))

    @cached_property
    def _mods(self) -> list[Part]:
        return [part for part in self.parts.values() if part.modifies]

    @cached_property
    def _by_name(self) -> dict[str, Part]:
        return _index([part for part in self.parts.values() if not part.is_own])

    @cached_property
    def _own_by_name(self) -> dict[str, Part]:
        return _index([part for part in self.parts.values() if part.is_own])

    @cached_property
    def _by_category(self) -> dict[str, list[Part]]:
        return {key: [part for part in self.parts.values() if part.category == key] for key in self.categories}


def _index(parts: list[Part]) -> dict[str, Part]:
    return {_spelling(getattr(part, key)): part for key in ("label", "name", "plain_id") for part in parts}


def _spelling(name: str) -> str:
    spelling = to_id(name)
    for american, british in _BRITISH.items():
        spelling = spelling.replace(american, british)
    return spelling


@cache
def games() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in PACKS.glob("*/pack.toml")))


def _read_toml(path: Path) -> dict[str, Any]:
    # This is the standard library's parser, compiled. It reads the largest pack in 16 ms, not 46.
    return tomli.loads(path.read_text(encoding="utf-8"))


@cache
def _head(game: str) -> dict[str, Any]:
    return _read_toml(PACKS / game / "pack.toml")


def pack_name(game: str) -> str:
    """Return a game's name without loading its parts."""
    return str(_head(game)["name"])


def file_labels(game: str) -> Mapping[str, str]:
    """Map the ending of each other program's file that a game reads and writes to its label."""
    labels: Mapping[str, str] = _head(game).get("files", {})
    return labels


@cache
def shipped_pack(game: str) -> Pack:
    head = _head(game)
    sources = head["sources"]
    pack = Pack(
        game=game,
        name=head["name"],
        trademark=head["trademark"],
        notice=head["notice"].strip(),
        bill=tuple(head["bill"]),
        tables=tuple(head.get("tables", ())),
        categories=head["categories"],
        columns={key: Column(**column) for key, column in head["columns"].items()} | _COMMON_COLUMNS,
        traits=head.get("traits", {}),
        sources=sources,
        constants={
            key: Constant(
                row["label"],
                read_measure(row["value"], row["unit"], signed=True),
                row["unit"],
                Origin(row["origin"]),
                sources[row["source"]],
                row.get("note", ""),
            )
            for key, row in head.get("constants", {}).items()
        },
        parts={},
    )
    return pack.with_parts(
        pack.read({**row, "category": category})
        for category in pack.categories
        for row in _read_toml(PACKS / game / f"{category}.toml")["part"]
    )


def stock_files(game: str) -> list[Path]:
    """Return the files of the finished designs that ship with a game."""
    return sorted((DESIGNS / game).glob("*.json"))


def starter_files(game: str) -> list[Path]:
    """Return the files of the plain, legal designs that the New dialog starts from."""
    return sorted((DESIGNS / game / "new").glob("*.json"))
