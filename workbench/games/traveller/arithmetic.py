"""Sums for figures that may not be printed."""

from fractions import Fraction
from functools import cache

from catalog.parts import Constant
from catalog.units import Exact, simplest


def product(*figures: Exact | None) -> Exact | None:
    """Reduced once, which is much quicker than multiplying fractions one by one."""
    above = below = 1
    for figure in figures:
        if figure is None:
            return None
        above, below = above * figure.numerator, below * figure.denominator
    return above if below == 1 else simplest(Fraction(above, below))


@cache
def share(percentage: Constant) -> Fraction:
    return percentage.value / 100
