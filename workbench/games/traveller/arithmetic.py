"""These sums allow for figures that may not be printed."""

from fractions import Fraction
from functools import cache, reduce

from catalog.parts import Constant
from catalog.units import Real
from workbench.model.stats import times


def product(*figures: Real | None) -> Real | None:
    return reduce(times, figures)


@cache
def share(percentage: Constant) -> Fraction:
    return percentage.value / 100
