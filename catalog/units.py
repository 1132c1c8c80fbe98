"""This module holds the one pint registry, the units that people see, and `Measure`, a number with its unit."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import pint

Quantity: TypeAlias = pint.Quantity[Any]
Real: TypeAlias = Fraction | int | float  # only rules that need roots or logarithms use floats

registry: pint.UnitRegistry[Any] = pint.UnitRegistry(str(Path(__file__).with_name("units.txt")), non_int_type=Fraction)


@dataclass(frozen=True)
class Unit:
    pint_name: str
    spellings: str = ""  # other ways to type it, between bars
    metric: str = ""
    imperial: str = ""
    singular: str = ""
    places: int = 2  # the most decimals shown
    is_money: bool = False  # which has all its decimals, or none
    is_date: bool = False  # A date is shown as its digits alone.


# Each key is the symbol that is shown to people and written to JSON.
UNITS = {
    "": Unit("number"),
    "%": Unit("percent", "percent", places=1),
    "m": Unit("metre", "metre|metres|meter|meters", imperial="ft"),
    "km": Unit("kilometre", "kilometre|kilometres|kilometer|kilometers", imperial="miles"),
    "cm": Unit("centimetre", imperial="in"),
    "ft": Unit("foot", "foot|feet|'|’|′", metric="m"),
    "in": Unit("inch", 'inch|inches|"|”|″', metric="cm"),
    "yd": Unit("yard", "yard|yards", metric="m"),
    "fathoms": Unit("fathom", singular="fathom"),
    "miles": Unit("mile", "mi", metric="km", singular="mile"),
    "game inches": Unit("game_inch", singular="game inch"),
    "levels": Unit("level", singular="level"),
    "kg": Unit("kilogram", "kgs|kilo|kilos|kilogram|kilograms", imperial="lb"),
    "g": Unit("gram", "gram|grams", imperial="oz"),
    "t": Unit("tonne", "tonne|tonnes|metric ton|metric tons", imperial="lb", places=3),
    "lb": Unit("pound", "lbs|pound|pounds", metric="kg"),
    "oz": Unit("ounce", "ounce|ounces", metric="g"),
    "s": Unit("second", "sec|second|seconds"),
    "minutes": Unit("minute", "min|mins", singular="minute"),
    "hours": Unit("hour", "h|hr|hrs", singular="hour"),
    "days": Unit("day", "d", singular="day"),
    "months": Unit("month", singular="month"),
    "year": Unit("calendar_year", is_date=True),
    "turns": Unit("frontier_turn", singular="turn"),
    "mph": Unit("mph", "mi/h", metric="km/h"),
    "km/h": Unit("kph", "kph|kmh", imperial="mph"),
    "knots": Unit("knot", "kn|kt|kts", "km/h", "mph", singular="knot"),
    "MP": Unit("movement_point"),
    "m/s": Unit("metre_per_second", imperial="ft/s"),
    "ft/s": Unit("foot_per_second", "ft/sec|fps", metric="m/s"),
    "m a turn": Unit("metre_per_turn", "m/turn|m per turn", imperial="ft a turn"),
    "ft a turn": Unit("foot_per_turn", "ft/turn|ft per turn", metric="m a turn"),
    "mph a turn": Unit("mph_per_turn", "mph/turn", metric="km/h a turn"),
    "km/h a turn": Unit("kph_per_turn", imperial="mph a turn"),
    "$": Unit("dollar", "dollar|dollars", is_money=True),
    "Cr": Unit("credit", "credit|credits", is_money=True),
    "C-bills": Unit("c_bill", "cbills|cb", singular="C-bill", is_money=True),
    "spaces": Unit("space", "sp|spc", singular="space"),
    "tons": Unit("displacement_ton", "dton|dtons", singular="ton"),
    "weight points": Unit("weight_point", "wt pts|wp", singular="weight point"),
    "points": Unit("point", "pt|pts", singular="point"),
    "DP": Unit("point"),
    "PF": Unit("power_factor"),
    "HC": Unit("handling_class"),
    "DM": Unit("die_modifier"),
    "hexes": Unit("hex", singular="hex"),
    "slots": Unit("slot", singular="slot"),
    "ft a point": Unit("foot_per_point"),
    "$ a point": Unit("dollar_per_point"),
    "lb a point": Unit("pound_per_point"),
    "PF a lb": Unit("power_factor_per_pound"),
    "mm": Unit("millimetre", "millimetre|millimetres|millimeter|millimeters", imperial="in"),
    "m²": Unit("square_metre", places=3, imperial="ft²"),
    "ft²": Unit("square_foot", "sq ft", metric="m²"),
    "m³": Unit("cubic_metre", "cubic metres|cubic meters", imperial="ft³"),
    "ft³": Unit("cubic_foot", "cu ft|cubic feet", metric="m³"),
    "litres": Unit("litre", "l|liter|liters", singular="litre"),
    "kg/m³": Unit("kilogram_per_cubic_metre"),
    "N": Unit("newton", "newton|newtons", imperial="lbf"),
    "lbf": Unit("pound_force", metric="N"),
    "Pa": Unit("pascal"),
    "MPa": Unit("megapascal"),
    "GPa": Unit("gigapascal"),
    "W": Unit("watt", "watt|watts"),
    "kW": Unit("kilowatt", "kilowatt|kilowatts", places=3),
    "hp": Unit("horsepower", metric="kW"),
    "kWh": Unit("kilowatt_hour", places=3),
    "kg/m²": Unit("kilogram_per_square_metre"),
    "m²/s": Unit("square_metre_per_second"),
    "Pa a m": Unit("pascal_per_metre"),
    "Pa a m²": Unit("pascal_per_square_metre"),
    "hours a m³": Unit("hour_per_cubic_metre"),
    "litres an hour": Unit("litre_per_hour"),
    "$ a kg": Unit("dollar_per_kilogram"),
}


@cache
def _pint_unit(unit: str) -> Any:
    return registry.Unit(UNITS[unit].pint_name)


def quantity(value: Real, unit: str) -> Quantity:
    """Return a pint quantity, for use in a formula."""
    exact = Fraction(value) if isinstance(value, int) else value
    made: Quantity = registry.Quantity(exact, _pint_unit(unit))
    return made


@cache
def _scale(powers: tuple[tuple[str, Any], ...], unit: str) -> Real:
    one = registry.Quantity(Fraction(1), registry.UnitsContainer(dict(powers)))
    return Fraction(one.m_as(_pint_unit(unit)))


def magnitude(amount: Quantity, unit: str) -> Fraction:
    """Return a quantity as a number of `unit`. pint raises if the dimension is wrong."""
    scale = _scale(tuple(amount.unit_items()), unit)
    exact: Fraction = amount.magnitude if scale == 1 else amount.magnitude * scale
    return exact


@cache
def factor(source: str, target: str) -> Fraction | None:
    """Return how many `target` make one `source`, or None if they measure different things."""
    try:
        return magnitude(quantity(1, source), target)
    except pint.DimensionalityError:
        return None


def at_rate(count: Real, unit: str, rate: "Measure", result: str) -> Real:
    """Multiply a count of `unit` by a rate, such as points × $ a point, and return a number of the unit `result`."""
    return count * _one_at_rate(unit, rate, result)


@lru_cache(maxsize=256)
def _one_at_rate(unit: str, rate: "Measure", result: str) -> Fraction:
    return magnitude(quantity(1, unit) * rate.quantity, result)


class Measure(NamedTuple):
    value: Real
    unit: str

    @property
    def quantity(self) -> Quantity:
        return quantity(self.value, self.unit)

    def to(self, unit: str) -> "Measure":
        return Measure(self.value * _scale(((UNITS[self.unit].pint_name, 1),), unit), unit)


def round_half_up(value: Real) -> int:
    """Round halves up. Python's own round() sends them to the even number, which no game does."""
    return int((2 * value + 1) // 2)
