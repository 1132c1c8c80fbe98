"""A Craft: a design with every name looked up in the catalog and every option read. Rules work on this."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from catalog.packs import Pack
from catalog.parts import Constant, Part
from workbench.model.design import Address, Design, Entry
from workbench.model.report import BillLine, Cause, times

if TYPE_CHECKING:
    from workbench.model.rules import Rules


@dataclass(eq=False, slots=True)
class Fitted:
    """An entry, looked up. One whose part is unknown has a blank part, and is not `counted`."""

    address: Address
    entry: Entry
    part: Part
    counted: bool
    count: int  # in all: each copy of a mount holds the same
    options: Any
    at: str | None = None
    mods: list[Part] = field(default_factory=list)
    holder: Fitted | None = None
    holds: list[Fitted] = field(default_factory=list)

    @property
    def cause(self) -> Cause:
        return Cause("entry", "", self.address)

    @property
    def label(self) -> str:
        return self.part.label

    @property
    def where(self) -> str:
        """The face that it is on, through its mount if it is in one."""
        return (self.holder.at if self.holder else self.at) or ""

    def has(self, trait: str) -> bool:
        """Whether the part, or a mod on it, has a trait."""
        return trait in self.part.traits or any(trait in mod.traits for mod in self.mods)

    def line(self, *columns: str) -> BillLine:
        """The plain line of the bill: the part's own figures, times the count."""
        amounts = {column: times(self.part.quick.get(column), self.count) for column in columns}
        return BillLine(self.label, amounts, [self.part, *self.mods], cause=self.cause, fitted=self)


@dataclass(eq=False)
class Craft:
    design: Design
    pack: Pack  # with the design's own custom parts laid over it
    frame: Part
    rules: Rules
    options: Any = None
    rulings: Any = None
    rows: dict[str, Part] = field(default_factory=dict)  # the catalog row that each `Row` option names
    armour: dict[str, int] = field(default_factory=dict)  # every face to show, in order
    entries: dict[Address, Fitted] = field(default_factory=dict)
    parts: list[Fitted] = field(default_factory=list)  # the entries that count, those in mounts included
    unreadable: list[str] = field(default_factory=list)  # reasons to refuse the file, each with its place

    def having(self, trait: str) -> list[Fitted]:
        return self._by_trait.get(trait, [])

    def count(self, trait: str) -> int:
        return sum(fitted.count for fitted in self.having(trait))

    def of(self, category: str) -> list[Fitted]:
        return [fitted for fitted in self.parts if fitted.part.category == category]

    def constant(self, key: str) -> Constant:
        return self.pack.constants[key]

    def used_rows(self) -> list[Part]:
        """Every catalog row that the figures rest on."""
        fitted = (row for fitted in self.parts for row in (fitted.part, *fitted.mods))
        return list(dict.fromkeys([self.frame, *self.rows.values(), *fitted]))

    @cached_property
    def _by_trait(self) -> dict[str, list[Fitted]]:
        index: dict[str, list[Fitted]] = {}
        for fitted in self.parts:
            traits = fitted.part.traits
            for trait in traits.union(*(mod.traits for mod in fitted.mods)) if fitted.mods else traits:
                index.setdefault(trait, []).append(fitted)
        return index
