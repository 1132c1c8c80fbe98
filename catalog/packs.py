"""Loading each game's pack of figures, with the user's own parts laid over it."""

import difflib
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from catalog.measures import read_measure
from catalog.parts import LIST_KEYS, Column, Constant, Origin, Part, PartError, read_part, to_id
from catalog.units import Measure, simplest

PACKS = Path(__file__).with_name("packs")
DESIGNS = Path(__file__).with_name("designs")


class PackError(ValueError):
    """Names the file of parts that cannot be used, and the cause."""


@dataclass(frozen=True, eq=False)
class Pack:
    """Everything that exists in one game."""

    game: str
    name: str
    trademark: str  # one line, for the foot of a sheet
    notice: str  # credits and the statements that the game's owner asks for
    bill: tuple[str, ...]  # the columns that add up
    categories: Mapping[str, str]
    columns: Mapping[str, Column]
    traits: Mapping[str, str]
    sources: Mapping[str, str]
    constants: Mapping[str, Constant]
    parts: Mapping[str, Part]

    def find(self, name: str) -> Part | None:
        """A row by its id or its name, in any letter case and with either spelling of armour."""
        return self.parts.get(name) or self._by_name.get(_spelling(name))

    def nearest(self, name: str, categories: Iterable[str]) -> list[str]:
        labels = {part.id: part.label for category in categories for part in self.rows(category)}
        return [labels[found] for found in difflib.get_close_matches(to_id(name[:80]), labels, cutoff=0.5)]

    def rows(self, category: str) -> list[Part]:
        return self._by_category.get(category, [])

    def mods(self, part: Part) -> list[Part]:
        return [mod for mod in self._mods if mod.goes_on(part)]

    def unit(self, column: str) -> str:
        return self.columns[column].unit or ""

    def measure(self, part: Part, column: str) -> Measure | str:
        """A figure ready to show."""
        value = part.figure(column)
        return "not printed" if value is None else Measure(value, self.unit(column))

    def read(self, row: Mapping[str, Any]) -> Part:
        part = read_part(row, self.columns, self.sources)
        if part.category not in self.categories:
            raise PartError("category", f"should be one of {', '.join(self.categories)}")
        return part

    def read_custom(self, row: Mapping[str, Any]) -> Part:
        """A user's row. One that corrects a shipped row keeps its category, and behaves as it did."""
        part = read_part(row, self.columns, self.sources)
        kept: dict[str, Any] = {}
        if known := shipped_pack(self.game).parts.get(part.id):
            if part.category not in ("", known.category):
                raise PartError("name", f"is already taken, by a row of {self.categories[known.category]}")
            steering = {
                "category",
                *LIST_KEYS,
                *(key for key, column in self.columns.items() if column.hidden),
            }
            kept = {key: value for key, value in known.row().items() if key in steering}
        given = {key: value for key, value in row.items() if value is not None}
        return self.read(kept | given | {"origin": Origin.CUSTOM.value})

    def with_parts(self, parts: Iterable[Part]) -> "Pack":
        return replace(self, parts={**self.parts, **{part.id: part for part in parts}})

    @cached_property
    def _mods(self) -> list[Part]:
        return [part for part in self.parts.values() if part.modifies]

    @cached_property
    def _by_name(self) -> dict[str, Part]:
        parts = self.parts.values()
        return {_spelling(getattr(part, key)): part for key in ("label", "name", "id") for part in parts}

    @cached_property
    def _by_category(self) -> dict[str, list[Part]]:
        return {
            key: [part for part in self.parts.values() if part.category == key] for key in self.categories
        }


def _spelling(name: str) -> str:
    return to_id(name).replace("armor", "armour").replace("aluminum", "aluminium")


@cache
def games() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in PACKS.glob("*/pack.toml")))


def _read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8-sig"))


@cache
def shipped_pack(game: str) -> Pack:
    head = _read_toml(PACKS / game / "pack.toml")
    sources = head["sources"]
    pack = Pack(
        game=game,
        name=head["name"],
        trademark=head["trademark"],
        notice=head["notice"].strip(),
        bill=tuple(head["bill"]),
        categories=head["categories"],
        columns={key: Column(**column) for key, column in head["columns"].items()},
        traits=head.get("traits", {}),
        sources=sources,
        constants={
            key: Constant(
                row["label"],
                Measure(simplest(read_measure(row["value"], row["unit"], signed=True)), row["unit"]),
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


class Catalog:
    """The packs of all games, each loaded on first use. Own parts are `<game>.toml` in `custom_folder`."""

    def __init__(self, custom_folder: Path | None = None) -> None:
        self.custom_folder = custom_folder
        self._packs: dict[str, Pack] = {}

    def pack(self, game: str) -> Pack:
        if game not in self._packs:
            self._packs[game] = shipped_pack(game).with_parts(self._custom_parts(game))
        return self._packs[game]

    def _custom_parts(self, game: str) -> list[Part]:
        path = self.custom_folder / f"{game}.toml" if self.custom_folder else None
        if not path or not path.exists():
            return []
        try:
            return [shipped_pack(game).read_custom(row) for row in _read_toml(path).get("part", [])]
        except (AttributeError, OSError, TypeError, ValueError) as error:
            raise PackError(f"your own parts in {path} cannot be read: {error}") from None


def stock_files(game: str) -> list[Path]:
    """The finished designs that ship with a game."""
    return sorted((DESIGNS / game).glob("*.json"))


def starter_files(game: str) -> list[Path]:
    """The plain, legal designs that New starts from."""
    return sorted((DESIGNS / game / "new").glob("*.json"))
