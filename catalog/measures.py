"""These functions read a measure as people type it, and write it back for a file.

Typed text never reaches pint's expression parser, which reads "1,5" as 15 and hangs on "9**9**9".
"""

import re
from fractions import Fraction
from functools import cache, lru_cache

from catalog.units import UNITS, Measure, Real, factor

LARGEST = 10**9
LONGEST_TEXT = 60

_SPELLINGS = {
    spelling.casefold(): symbol
    for symbol, unit in UNITS.items()
    for spelling in (symbol, unit.singular, *unit.spellings.split("|"))
    if spelling
}
_PLAIN = str.maketrans(
    {"½": " 1/2", "⅓": " 1/3", "⅔": " 2/3", "¼": " 1/4", "¾": " 3/4", "⅙": " 1/6", "⅚": " 5/6", "−": "-"}
)
_SHAPE = re.compile(
    r"(?P<sign>[-+]?) ?(?P<before>[^\d.,+-]*?) ?"
    r"(?:(?:(?P<whole>\d+)[ -])?(?P<top>\d+)/(?P<bottom>\d+)|(?P<digits>[.,]?\d(?:[\d.,]| (?=\d{3}))*))"
    r" ?(?P<after>\D*)"
)
# Most figures are one of a few whole numbers. Sharing them halves the time that reading a pack's rows takes.
_whole = lru_cache(maxsize=512)(Fraction)


class MeasureError(ValueError):
    """A value is not a measure of the kind wanted. The message says why."""


def read_measure(value: object, unit: str, decimal: str = ".", *, signed: bool = False) -> Fraction:
    """Read a number, or text with any unit of the right kind, as an exact number of `unit`."""
    if type(value) is int and 0 <= value <= LARGEST:
        return _whole(value)
    if isinstance(value, str):
        typed = read_typed(value, unit, decimal)
        number = Fraction(typed.to(unit).value)
    elif isinstance(value, bool) or not isinstance(value, int | float | Fraction):
        raise MeasureError(f"should be {_wanted(unit)}, not {describe(value)}")
    elif not -LARGEST <= value <= LARGEST:
        raise MeasureError(f"is absurdly large; the limit is {LARGEST:,}")
    else:
        # A float's repr is the decimal that the file held; Fraction(1.1) would not be 11/10.
        number = Fraction(repr(value)) if isinstance(value, float) else Fraction(value)
    if number < 0 and not signed:
        raise MeasureError(f"cannot be negative ({value})")
    if abs(number) > LARGEST:
        raise MeasureError(f"“{value}” is absurdly large; the limit is {LARGEST:,} {unit}".rstrip())
    return number


def read_typed(text: str, unit: str, decimal: str = ".") -> Measure:
    """Read text as a measure in the unit that it was typed in. A bare number is taken to be in `unit`."""
    if len(text) > LONGEST_TEXT:
        raise MeasureError(f"“{text[:20]}…” is too long to be a number")
    shape = _SHAPE.fullmatch(" ".join(text.translate(_PLAIN).split()))
    if not shape or (shape["before"] and shape["after"]):
        raise MeasureError(f"“{text}” is not {_wanted(unit)}")
    if shape["digits"]:
        number = _read_digits(shape["digits"], decimal, text)
    elif int(shape["bottom"]):
        number = int(shape["whole"] or 0) + Fraction(int(shape["top"]), int(shape["bottom"]))
    else:
        raise MeasureError(f"“{text}” divides by zero")
    typed_unit = _read_unit(shape["before"] or shape["after"], unit, text)
    return Measure(-number if shape["sign"] == "-" else number, typed_unit)


def _wanted(unit: str) -> str:
    return "a sum of money" if UNITS[unit].is_money else f"a number of {unit}" if unit else "a number"


@cache
def _digits_pattern(decimal: str) -> re.Pattern[str]:
    group = "[. ]" if decimal == "," else "[, ]"
    return re.compile(rf"(?P<whole>[1-9]\d{{0,2}}(?:{group}\d{{3}})+|\d*)(?:[{decimal}](?P<part>\d*))?")


def _read_digits(digits: str, decimal: str, text: str) -> Fraction:
    shape = _digits_pattern(decimal).fullmatch(digits)
    if not shape:
        mark = "comma" if decimal == "," else "point"
        raise MeasureError(f"“{text}” could mean two things; write decimals with a {mark}, as in 1{decimal}5")
    part = shape["part"] or ""
    return Fraction(int(re.sub(r"\D", "", shape["whole"]) + part), 10 ** len(part))


def _read_unit(word: str, unit: str, text: str) -> str:
    spelling = word.casefold().rstrip(".")
    if not spelling:
        return unit
    if spelling in ("t", "ton", "tons") and unit in ("t", "tons"):
        return unit  # a ton is the game's own
    if spelling in ("ton", "tons") and factor(unit, "kg"):
        raise MeasureError(f"“{text}” could mean short, long or metric tons; write it in {unit} or tonnes")
    if spelling not in _SPELLINGS:
        raise MeasureError(f"“{text}” has a unit that is not known: “{word}”")
    if factor(_SPELLINGS[spelling], unit) is None:
        raise MeasureError(f"“{text}” is the wrong kind of measure; it should be {unit or 'a plain number'}")
    return _SPELLINGS[spelling]


def write_measure(value: Real, unit: str = "") -> int | float | str:
    """Return a number's exact form for JSON or TOML. That is text if it has a unit or no short decimal form."""
    value = Fraction(repr(value)) if isinstance(value, float) else value
    if value.denominator == 1:
        number: int | float | str = int(value)
    elif Fraction(repr(float(value))) == value and not (unit and "e" in repr(float(value))):
        number = float(value)
    else:
        number = str(value)
    return f"{number} {unit}" if unit else number


def describe(value: object) -> str:
    """Describe a value from a file briefly, for an error message."""
    if isinstance(value, str):
        return f"“{value[:40]}”"
    if isinstance(value, bool):
        return str(value).lower()
    if value is None:
        return "null"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return str(value)[:40]
