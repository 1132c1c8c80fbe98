"""A problem says which rule a design breaks, and what to change."""

from collections.abc import Callable
from enum import StrEnum
from typing import Literal, NamedTuple

from catalog.display import Text
from catalog.units import Real
from workbench.model.design import Address, Design


class Cause(NamedTuple):
    """What to select in order to mend a problem: an entry, a control, a catalog category or a figure."""

    kind: Literal["entry", "face", "option", "ruling", "category", "stat", "frame"]
    key: str = ""
    address: Address = ()


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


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
    # It must not hold the Report. It gives None if no one change would do.
    remedy: Callable[[], Remedy | None] | None = None
