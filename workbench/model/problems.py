"""A problem says which rule a design breaks, and what to change."""

from enum import StrEnum
from typing import Literal, NamedTuple

from catalog.display import Text
from catalog.units import Real
from workbench.model.design import Address


class Cause(NamedTuple):
    """What to select in order to mend a problem: an entry, a control, a catalog category or a figure."""

    kind: Literal["entry", "face", "option", "ruling", "category", "stat", "frame"]
    key: str = ""
    address: Address = ()


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


class Problem(NamedTuple):
    severity: Severity
    code: str
    message: Text
    cause: Cause | None = None
    excess: Real | None = None  # by how much a limit is passed, so that less can be told from more
