"""A scenario is an immutable record of one game's sides and their units, as its file holds it."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema
from pydantic.json_schema import SkipJsonSchema

from workbench.model.design import Address, Design, FrozenModel
from workbench.model.options import OneOf, WholeNumber

MOST_SIDES = 12
MOST_UNITS = 1_000
MOST_OF_A_UNIT = 1_000
MOST_COPIES = 10_000

_BUDGET = {"type": ["number", "string", "null"], "minimum": 0, "description": "In what `budget_in` names."}


def _read_price(value: Any) -> str:
    return (
        OneOf("Cost", "Battle Value")
        .read(value.replace("_", " ") if isinstance(value, str) else value)
        .replace("-", "_")
    )


class Unit(FrozenModel):
    """So many copies of one design, with their crew."""

    design: Design
    count: Annotated[int, Field(ge=1, le=MOST_OF_A_UNIT), BeforeValidator(WholeNumber().read)] = 1
    crew: str = ""
    skills: dict[str, Any] = Field(default_factory=dict)
    # The unit follows the design that has this key in the library. Without one there, its own design stands.
    key: SkipJsonSchema[str] = ""


class Side(FrozenModel):
    """The units that one player or team brings."""

    name: str = ""
    budget: Annotated[Any, WithJsonSchema(_BUDGET)] = None
    budget_in: Annotated[Literal["cost", "battle_value"], BeforeValidator(_read_price)] = "cost"
    units: tuple[Unit, ...] = ()


class Scenario(FrozenModel):
    """One game's sides and their units."""

    name: str = ""
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    rulings: dict[str, Any] = Field(default_factory=dict)
    sides: tuple[Side, ...] = ()
    notes: str = ""

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or "Unnamed scenario"

    @property
    def excess(self) -> str:
        """Name the limit that the scenario exceeds, or return "" if it exceeds none."""
        counts = [unit.count for _, unit in self.units()]
        limits = (
            (len(self.sides), MOST_SIDES, "sides"),
            (len(counts), MOST_UNITS, "units"),
            (sum(counts), MOST_COPIES, "copies"),
        )
        return next((f"{most:,} {what}" for number, most, what in limits if number > most), "")

    def side_title(self, number: int) -> str:
        return " ".join(self.sides[number].name.split()) or f"Side {number + 1}"

    def unit(self, address: Address) -> Unit:
        return self.sides[address[0]].units[address[1]]

    def units(self) -> Iterator[tuple[Address, Unit]]:
        for outer, side in enumerate(self.sides):
            for inner, unit in enumerate(side.units):
                yield (outer, inner), unit
