"""A sheet for play does not show more digits than a player can use."""

from fractions import Fraction

from catalog.display import Display
from catalog.units import Real

_DIGITS = 3


class RoundedDisplay(Display):
    """A number that has to be rounded anyway is shown to three digits: 66⅔ is 66.7, and 1.75 stays as it is."""

    def number(self, value: Real, places: int = 2) -> str:
        if isinstance(value, Fraction) and 10**places % value.denominator:
            places = min(places, max(_DIGITS - len(str(abs(int(value)))), 0))
        return super().number(value, places)


def rounded(display: Display) -> Display:
    return RoundedDisplay(display.units, display.decimal, display.group)
