"""Measures, and sentences that hold them, are shown here in the reader's units and number format."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from catalog.units import UNITS, Measure, Real, round_half_up

_GLYPHS = {(1, 2): "½", (1, 3): "⅓", (2, 3): "⅔", (1, 6): "⅙", (5, 6): "⅚"}
_MOST_PLACES = 9


class Phrase(NamedTuple):
    """A phrase is a sentence whose numbers are formatted only when it is shown."""

    template: str
    values: "tuple[Text, ...]"


Text: TypeAlias = str | int | Fraction | float | Measure | Phrase


def phrase(template: str, *values: Text) -> Phrase:
    """Return a phrase whose `{}` fields are filled later. Put users' names in `values`, never in the template."""
    return Phrase(template, values)


def join_text(texts: Iterable[Text], between: str = ", ") -> Phrase:
    values = tuple(text for text in texts if text != "")
    return Phrase(between.join(["{}"] * len(values)), values)


def join_words(words: Iterable[str], joint: str = "or") -> str:
    *most, last = words
    return f"{', '.join(most)} {joint} {last}" if most else last


def capitalised(text: str) -> str:
    """Capitalise the first letter. Unlike `str.capitalize`, leave the other letters as they are."""
    return text[:1].upper() + text[1:]


def with_sign(value: Real) -> Phrase:
    return phrase("+{}" if value > 0 else "{}", value)


class Units(StrEnum):
    NATIVE = "native"
    METRIC = "metric"
    IMPERIAL = "imperial"


@dataclass(frozen=True)
class Display:
    units: Units = Units.NATIVE
    decimal: str = "."
    group: str = ","

    @property
    def native(self) -> "Display":
        return replace(self, units=Units.NATIVE)

    def unit(self, native: str) -> str:
        """Return the unit in which the reader sees a native unit."""
        if self.units is Units.NATIVE:
            return native
        return (UNITS[native].metric if self.units is Units.METRIC else UNITS[native].imperial) or native

    def convert(self, measure: Measure, unit: str = "") -> Measure:
        """Convert a measure to `unit`, or else to the reader's unit. pint raises if the dimension is wrong."""
        unit = unit or self.unit(measure.unit)
        return measure if unit == measure.unit else measure.to(unit)

    def number(self, value: Real, places: int = 2) -> str:
        """Format a number. A float is an estimate, so it gets three significant digits whatever `places` says."""
        if isinstance(value, float):
            plain = f"{Decimal(f'{round(value, _MOST_PLACES) or 0:.3g}'):,f}"
            return plain.translate({ord(","): self.group, ord("."): self.decimal, ord("-"): "−"})
        if value.denominator == 1:
            return f"{value.numerator:,}".replace(",", self.group).replace("-", "−")
        # Add places until a digit shows, so that a small value never reads as zero.
        while (scaled := round_half_up(abs(value) * 10**places)) == 0 and value and places < _MOST_PLACES:
            places += 1
        whole, part = divmod(scaled, 10**places)
        digits = f"{whole:,}".replace(",", self.group)
        if part:
            digits += self.decimal + f"{part:0{places}}".rstrip("0")
        return f"−{digits}" if value < 0 else digits

    def bare(self, measure: Measure, unit: str = "") -> str:
        """Format the converted number without its unit, for a column whose heading has the unit."""
        value, unit = self.convert(measure, unit)
        if UNITS[unit].is_date:
            return replace(self, group="").number(value)
        if unit == "spaces" and isinstance(value, Fraction) and value > 0:
            whole, part = divmod(value, 1)
            if glyph := _GLYPHS.get((part.numerator, part.denominator)):
                return (self.number(whole) if whole else "") + glyph
        if unit == "%" and value < 100 and round_half_up(value * 10) == 1000:
            return f">99{self.decimal}9"  # a chance is never shown as a certainty
        if unit != measure.unit:
            size = abs(int(value))
            return self.number(value, 0 if size >= 1000 else 1 if size >= 10 else 2)
        number = self.number(value, UNITS[unit].places)
        return f"{number}0" if UNITS[unit].is_money and number[-2:-1] == self.decimal else number

    def measure(self, measure: Measure, unit: str = "") -> str:
        number, unit = self.bare(measure, unit), unit or self.unit(measure.unit)
        if unit.startswith("$"):
            return f"${number}{unit[1:]}".replace("$−", "−$")
        if UNITS[unit].is_date:
            return number
        if unit in ("", "%"):
            return number + unit
        if number == "1" or number in _GLYPHS.values():
            unit = UNITS[unit].singular or unit
        return f"{number} {unit}"

    def __call__(self, text: Text) -> str:
        if isinstance(text, str):
            return text
        if isinstance(text, Phrase):
            return text.template.format(*map(self, text.values))
        return self.measure(text) if isinstance(text, Measure) else self.number(text)
