"""Options are what a player chooses for a frame, a part or the rulings.

A game declares them as a pydantic model whose fields are annotated with one of the kinds below. The kind reads the
value from a file, and tells the window which control to offer.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, NamedTuple, Protocol, Self

from pydantic import BaseModel, ConfigDict
from pydantic_core import CoreSchema, core_schema

from catalog.measures import LARGEST, describe, read_measure
from catalog.parts import to_id
from catalog.units import Measure, Real


class OptionType:
    def read(self, value: Any) -> Any:
        raise NotImplementedError

    def __get_pydantic_core_schema__(self, _source: Any, _handler: Any) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)


@dataclass(frozen=True)
class Number(OptionType):
    """This option is a measure in `unit`. A value outside `low` to `high` is read, but gives a `not_allowed` error."""

    unit: str = ""
    low: Real = 0
    high: Real | None = None
    step: Real = 1

    def read(self, value: Any) -> Real:
        return read_measure(value, self.unit)

    def measure(self, value: Real) -> Measure:
        """Return a value as the measure that people see."""
        return Measure(value, self.unit)


@dataclass(frozen=True)
class Percentage(Number):
    """A percentage is a plain number in a file, so that 0.5 is shown as 50%. Its `step` is in percent."""

    def measure(self, value: Real) -> Measure:
        return Measure(value, "").to("%")


@dataclass(frozen=True)
class Slider(Number):
    """The form gives this number a slider, which covers its `span` in equal ratios. Any value can be typed."""

    span: tuple[Real, Real] = (1, 100)


@dataclass(frozen=True)
class WholeNumber(Number):
    def read(self, value: Any) -> int:
        if type(value) is int and 0 <= value <= LARGEST:
            return value
        number = read_measure(value, self.unit)
        if number.denominator != 1:
            raise ValueError(f"should be a whole number, not {describe(value)}")
        return int(number)


@dataclass(frozen=True)
class ListedNumber(Number):
    """A listed number is picked from `Rules.choices`, like a row of a table."""


@dataclass(frozen=True)
class Switch(OptionType):
    def read(self, value: Any) -> bool:
        word = value.strip().lower() if isinstance(value, str) else value
        if word is True or word in ("true", "yes"):
            return True
        if word is False or word in ("false", "no"):
            return False
        raise ValueError(f"should be true or false, not {describe(value)}")


@dataclass(frozen=True)
class FreeText(OptionType):
    """This is a short line of any words, such as the name of a model."""

    longest: int = 60

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise ValueError(f"should be text, not {describe(value)}")
        if len(value) > self.longest:
            raise ValueError(f"should have at most {self.longest} characters")
        return value


class OneOf(OptionType):
    """This option is a fixed choice among labels. A file stores the label's id: "Inner Sphere" is `inner-sphere`."""

    def __init__(self, *labels: str) -> None:
        self.labels = {to_id(label): label for label in labels}

    def read(self, value: Any) -> str:
        if not isinstance(value, str) or to_id(value) not in self.labels:
            raise ValueError(f"should be one of {', '.join(self.labels)}, not {describe(value)}")
        return to_id(value)


@dataclass(frozen=True)
class CatalogRow(OptionType):
    """This option holds the id of a catalog row in `category`, so that users can add choices of their own."""

    category: str

    def read(self, value: Any) -> str:
        if not isinstance(value, str):
            raise ValueError(f"should be a name, not {describe(value)}")
        return value


@dataclass(frozen=True)
class Group:
    """A group, annotated beside a field's kind, puts the field under a title in the form, such as "Dive plan"."""

    title: str


class Options(BaseModel):
    """Every field of an options model has a default. A default of None means blank, or automatic, until it is set."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    size_key: ClassVar[str] = ""  # the option of a part that is edited in its row of the table

    @classmethod
    def of(cls, holder: "HasOptions") -> Self:
        """Return the options of a craft or a fitted part, which must be of this class."""
        assert isinstance(holder.options, cls)
        return holder.options


class RulingOptions(Options):
    """A ruling is a named switch for a point on which tables differ."""

    @classmethod
    def on(cls, craft: "HasRulings") -> Self:
        """Return the craft's rulings, which must be of this class."""
        assert isinstance(craft.rulings, cls)
        return craft.rulings


class HasOptions(Protocol):
    options: Options


class HasRulings(Protocol):
    rulings: Options


class Option(NamedTuple):
    key: str
    label: str
    help: str
    kind: OptionType
    default: Any
    group: str = ""


@cache
def options_of(model: type[Options]) -> Mapping[str, Option]:
    return {
        key: Option(
            key,
            field.title or key.replace("_", " ").capitalize(),
            field.description or "",
            next(kind for kind in field.metadata if isinstance(kind, OptionType)),
            field.default,
            next((group.title for group in field.metadata if isinstance(group, Group)), ""),
        )
        for key, field in model.model_fields.items()
    }


@cache
def defaults_of(model: type[Options]) -> Options:
    return model()


def highest(model: type[Options], key: str) -> int:
    """Return the upper limit of a number option, which must have one."""
    kind = options_of(model)[key].kind
    assert isinstance(kind, Number) and kind.high
    return int(kind.high)
