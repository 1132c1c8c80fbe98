"""A problem says which rule a design breaks, and what to change."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Literal, NamedTuple

from catalog.display import Text
from catalog.units import Real
from workbench.model.design import Address, Design


class Cause(NamedTuple):
    """A cause says what to select to mend a problem, such as an entry, a control, a catalog category or a stat."""

    kind: Literal["entry", "face", "option", "ruling", "category", "stat", "frame", "figures"]
    key: str = ""  # for "figures", the id of the row whose figures are to be entered
    address: Address = ()


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Verdict(StrEnum):
    """A verdict sums up a design's problems. A design with any verdict but the first counts as legal."""

    ILLEGAL = "illegal"
    UNPROVEN = "unproven"
    OVER_BUDGET = "over budget"
    NOT_CHECKED = "not checked"
    LEGAL = "legal"

    @classmethod
    def of(cls, problems: Sequence["Problem"]) -> "Verdict":
        if any(problem.severity is Severity.ERROR for problem in problems):
            return cls.ILLEGAL
        codes = {problem.code for problem in problems}
        if "unproven" in codes:
            return cls.UNPROVEN
        return cls.OVER_BUDGET if "over_budget" in codes else cls.LEGAL

    @property
    def label(self) -> str:
        return self.capitalize()

    @property
    def answer(self) -> str:
        """This is what a table says under the heading "Legal"."""
        return {Verdict.LEGAL: "yes", Verdict.ILLEGAL: "no"}.get(self, self.value)


class Remedy(NamedTuple):
    """A remedy is the one change that mends a problem."""

    label: Text  # an order, such as "Fit a bilge pump"
    design: Design


class Problem(NamedTuple):
    severity: Severity
    code: str
    message: Text
    cause: Cause | None = None
    excess: Real | None = None  # by how much a limit is passed, so that less can be told from more
    # This closure must not hold the Report. It returns None if no single change would mend the problem.
    remedy: Callable[[], Remedy | None] | None = None
