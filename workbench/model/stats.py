"""A stat is a number that the rules work out, with its explanation."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from catalog.display import Text, phrase
from catalog.parts import Constant, Part
from catalog.units import Measure, Real

COMMON_STATS = {"cost": "Cost", "top_speed": "Top speed", "depth_limit": "Depth limit", "drag": "Drag"}


class Step(NamedTuple):
    label: Text
    value: Text
    detail: Text = ""


def step_of(constant: Constant) -> Step:
    return Step(constant.label, constant.measure)


class Explanation(NamedTuple):
    """An explanation shows how a stat was worked out."""

    formula: Text
    steps: Sequence[Step] = ()
    rounding: Text = ""
    sources: Sequence[Part | Constant] = ()


class Missing(StrEnum):
    NO_RULE = "no_rule"
    NOT_PRINTED = "not_printed"


class Bound(StrEnum):
    AT_LEAST = "at_least"
    AT_MOST = "at_most"


@dataclass(slots=True)
class Stat:
    """A stat holds its value in the game's native unit. Its explanation is built only when someone asks."""

    key: str
    label: str
    value: Real | None
    unit: str
    explain: Callable[[], Explanation]
    missing: Missing = Missing.NO_RULE  # why there is no value
    instead: str = ""  # better words than "no rule", where there are some
    bound: Bound | None = None
    limit: Real | None = None  # makes it a gauge
    aside: Text = ""
    is_price: bool = False  # a side pays this for the craft, so a roster adds it up
    group: str = ""  # the heading that it sits under, if it is not a headline: "Dive plan"

    @property
    def measure(self) -> Measure | None:
        return None if self.value is None else Measure(self.value, self.unit)

    @property
    def has_no_rule(self) -> bool:
        return self.value is None and self.missing is Missing.NO_RULE and not self.instead

    @property
    def text(self) -> Text:
        if self.value is None:
            return self.instead or self.missing.replace("_", " ")
        measure = Measure(self.value, self.unit)
        return phrase("{} {}", self.bound.replace("_", " "), measure) if self.bound else measure

    @property
    def room(self) -> Text:
        """Say how far the stat is under or over its limit, or return "" if it has no limit or no value."""
        if self.value is None or self.limit is None:
            return ""
        left = self.limit - self.value
        at_least = self.bound is Bound.AT_LEAST
        if left >= 0:
            return phrase("at most {} left" if at_least else "{} left", Measure(left, self.unit))
        return phrase("at least {} over" if at_least else "{} over", Measure(-left, self.unit))

    @property
    def excess(self) -> Measure | None:
        """Return how far the stat is over its limit, or None if it is not."""
        if self.value is None or self.limit is None or self.value <= self.limit:
            return None
        return Measure(self.value - self.limit, self.unit)

    def amend(self, change: Callable[[Explanation], Explanation]) -> None:
        """Apply `change` to the explanation when that is built, without building it now."""
        plain = self.explain
        self.explain = lambda: change(plain())


def times(figure: Real | None, count: Real | None) -> Real | None:
    """Multiply a figure by a count. If either is not printed, return None."""
    if figure is None or count is None:
        return None
    return figure if count == 1 else figure * count


def measure_or_blank(value: Real | None, unit: str = "") -> Measure | str:
    return "not printed" if value is None else Measure(value, unit)
