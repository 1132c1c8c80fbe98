"""These add up and round exact amounts. They work on numerators, which is several times faster than fractions."""

from collections.abc import Iterable
from fractions import Fraction

from catalog.parts import Constant
from catalog.units import Real
from workbench.model.bill import BillLine, sum_of_products
from workbench.model.fitted import Fitted


def column_total(bill: list[BillLine], column: str) -> Fraction:
    """Add up those amounts in a column of the bill that are printed."""
    return sum_of_products([(line.amounts.get(column), 1) for line in bill])


def total_of(parts: Iterable[Fitted], column: str) -> Fraction:
    """Add up those of the parts' figures that are printed."""
    return sum_of_products([(fitted.part.figures.get(column), fitted.count) for fitted in parts])


def round_up(tons: Real, step: Constant) -> Fraction:
    (top, bottom), (size, scale) = tons.as_integer_ratio(), step.value.as_integer_ratio()
    return Fraction(-(-top * scale // (bottom * size)) * size, scale)


def nearest(tons: Real, step: Constant) -> Fraction:
    """Round to a multiple of the step, with halves going up."""
    (top, bottom), (size, scale) = tons.as_integer_ratio(), step.value.as_integer_ratio()
    return Fraction((2 * top * scale + bottom * size) // (2 * bottom * size) * size, scale)
