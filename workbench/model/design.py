"""A design is an immutable record of what the player chose, as its file holds it.

Keys that this version does not know are kept in `model_extra`, so that they survive a save.
"""

from collections.abc import Iterator
from typing import Annotated, Any, TypeAlias

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, WithJsonSchema

from workbench.model.options import WholeNumber

MOST_ENTRIES = 2_000
LARGEST_COUNT = 10_000
MOST_MODS = 10_000
MOST_CUSTOM_PARTS = 5_000

# An address says where an entry is in `parts`: (3,) or, inside a mount, (3, 0).
Address: TypeAlias = tuple[int, ...]

_MEASURE = {"type": ["number", "string", "null"], "minimum": 0, "description": "A measure in the game's money."}
_whole = BeforeValidator(WholeNumber().read)


class FrozenModel(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow", defer_build=True)


class Entry(FrozenModel):
    """One fitted part."""

    part: str
    count: Annotated[int, Field(ge=1, le=LARGEST_COUNT), _whole] = 1
    at: str | None = None
    mods: tuple[str, ...] = ()
    options: dict[str, Any] = Field(default_factory=dict)
    holds: tuple["Entry", ...] = ()


class Design(FrozenModel):
    """A sub, a sled or a suit."""

    name: str = ""
    game: str
    frame: str
    options: dict[str, Any] = Field(default_factory=dict)
    armour: dict[str, Annotated[int, Field(ge=0, le=LARGEST_COUNT), _whole]] = Field(default_factory=dict)
    parts: tuple[Entry, ...] = ()
    rulings: dict[str, Any] = Field(default_factory=dict)
    budget: Annotated[Any, WithJsonSchema(_MEASURE)] = None  # read once the game is known
    notes: str = ""
    custom_parts: tuple[dict[str, Any], ...] = ()

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or "Unnamed design"

    @property
    def excess(self) -> str:
        """Name the limit of a design file that the design exceeds, or return "" if it exceeds none."""
        entries = [*self.parts, *(held for entry in self.parts for held in entry.holds)]
        if len(entries) > MOST_ENTRIES:
            return f"{MOST_ENTRIES:,} entries"
        return f"{MOST_MODS:,} mods" if sum(len(entry.mods) for entry in entries) > MOST_MODS else ""

    def entry(self, address: Address) -> Entry:
        entry = self.parts[address[0]]
        return entry.holds[address[1]] if len(address) > 1 else entry

    def entries(self) -> Iterator[tuple[Address, Entry]]:
        for outer, entry in enumerate(self.parts):
            yield (outer,), entry
            for inner, held in enumerate(entry.holds):
                yield (outer, inner), held
