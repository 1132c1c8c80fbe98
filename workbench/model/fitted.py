"""A fitted part is an entry of a design, looked up in the catalog."""

from __future__ import annotations

from dataclasses import dataclass, field

from catalog.parts import Part
from workbench.model.design import Address, Entry
from workbench.model.options import Options
from workbench.model.problems import Cause


@dataclass(eq=False, slots=True)
class Fitted:
    """A `Fitted` pairs an entry with its catalog row. An unknown part gets a blank row, and is not `counted`."""

    address: Address
    entry: Entry
    part: Part
    counted: bool
    count: int  # in all: each copy of a mount holds the same
    options: Options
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
        """Return the face that the part is on, or that its mount is on."""
        return (self.holder.at if self.holder else self.at) or ""

    def has(self, trait: str) -> bool:
        """Return whether the part, or a mod on it, has a trait."""
        return trait in self.part.traits or any(trait in mod.traits for mod in self.mods)
