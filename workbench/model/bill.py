"""The bill lists what each part, and each thing that a rule adds, costs and weighs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from catalog.display import Text
from catalog.parts import Constant, Part
from catalog.units import Real
from workbench.model.design import Address
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.stats import times


@dataclass(slots=True)
class BillLine:
    """A bill line holds totals by column in `amounts`. None means not printed, and an absent column does not apply."""

    name: str
    amounts: dict[str, Real | None]
    sources: Sequence[Part | Constant] = ()
    detail: Text = ""
    cause: Cause | None = None
    fitted: Fitted | None = None  # set on an entry's own line; one that a rule adds for it has only `cause`

    @property
    def address(self) -> Address:
        return self.cause.address if self.cause else ()

    @property
    def depth(self) -> int:
        """Return the line's indent. It sits under its mount, or under the entry that it was added for."""
        return max(len(self.address) - bool(self.fitted), 0)

    @property
    def counted_name(self) -> str:
        count = self.fitted.entry.count if self.fitted else 1
        return f"{self.name} ×{count}" if count > 1 else self.name

    @property
    def marks(self) -> list[str]:
        """Return the origins of the line's figures that a player should be told of."""
        return sorted({source.origin for source in self.sources if source.origin.needs_mark})


def plain_line(fitted: Fitted, *columns: str) -> BillLine:
    """Return a bill line that holds the part's own figures, times its count."""
    amounts = {column: times(fitted.part.figure(column), fitted.count) for column in columns}
    return BillLine(fitted.label, amounts, [fitted.part, *fitted.mods], cause=fitted.cause, fitted=fitted)


def sum_of_products(terms: Iterable[tuple[Real | None, int]]) -> Fraction:
    """Add up exact amounts, each times its count, and skip any None. Adding numerators is several times quicker."""
    top, bottom = 0, 1
    for amount, count in terms:
        if amount is not None:
            numerator, denominator = amount.as_integer_ratio()
            if bottom % denominator:
                top, bottom = top * denominator, bottom * denominator
            top += numerator * count * (bottom // denominator)
    return Fraction(top, bottom)


def add_up(terms: Sequence[tuple[Real, int]]) -> Real:
    """Add up amounts of any kind, each times its count."""
    kinds = {type(amount) for amount, _ in terms}
    if Fraction in kinds and float not in kinds:
        return sum_of_products(terms)
    return sum(amount * count for amount, count in terms)
