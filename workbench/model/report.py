"""A Report: a design's bill, its stats with their working, and its problems."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from typing import TYPE_CHECKING, Literal, NamedTuple

from catalog.display import Text, phrase
from catalog.parts import Constant, Part
from catalog.units import Exact, Measure
from workbench.model.design import Address, Design

if TYPE_CHECKING:
    from workbench.model.craft import Craft, Fitted


COMMON_STATS = {"cost": "Cost", "top_speed": "Top speed", "depth_limit": "Depth limit", "drag": "Drag"}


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


class Step(NamedTuple):
    label: Text
    value: Text
    detail: Text = ""


def step_of(constant: Constant) -> Step:
    return Step(constant.label, constant.measure)


class Explanation(NamedTuple):
    """How a figure was reached."""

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
    """One figure, in the game's native unit. Its working is built only when someone asks."""

    key: str
    label: str
    value: Exact | None
    unit: str
    explain: Callable[[], Explanation]
    missing: Missing = Missing.NO_RULE  # why there is no value
    instead: str = ""  # better words than "no rule", where there are some
    bound: Bound | None = None
    limit: Exact | None = None  # makes it a gauge
    aside: Text = ""
    headline: bool = False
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
        """What a gauge has left, or is over by."""
        if self.value is None or self.limit is None:
            return ""
        left = self.limit - self.value
        at_least = self.bound is Bound.AT_LEAST
        if left >= 0:
            return phrase("at most {} left" if at_least else "{} left", Measure(left, self.unit))
        return phrase("at least {} over" if at_least else "{} over", Measure(-left, self.unit))

    @property
    def excess(self) -> Measure | None:
        """What a gauge is over by, if it is."""
        if self.value is None or self.limit is None or self.value <= self.limit:
            return None
        return Measure(self.value - self.limit, self.unit)

    def amend(self, change: Callable[[Explanation], Explanation]) -> None:
        """Alter the working, still without building it."""
        plain = self.explain
        self.explain = lambda: change(plain())


@dataclass(slots=True)
class BillLine:
    """A line of the bill. `amounts` are totals by column: None is not printed, and absent does not apply."""

    name: str
    amounts: dict[str, Exact | None]
    sources: Sequence[Part | Constant] = ()
    detail: Text = ""
    cause: Cause | None = None
    fitted: Fitted | None = None  # set on an entry's own line; one that a rule adds for it has only `cause`

    @property
    def address(self) -> Address:
        return self.cause.address if self.cause else ()

    @property
    def depth(self) -> int:
        """How far the line is indented: under its mount, or under the entry that it was added for."""
        return max(len(self.address) - bool(self.fitted), 0)

    @property
    def counted_name(self) -> str:
        count = self.fitted.entry.count if self.fitted else 1
        return f"{self.name} ×{count}" if count > 1 else self.name

    @property
    def marks(self) -> list[str]:
        """The origins that a player should be told of."""
        return sorted({source.origin for source in self.sources if source.origin.needs_mark})


@dataclass(frozen=True)
class DrawingHints:
    """What a drawing needs to know that is not among the parts."""

    size: float = 0.5  # from 0 for the smallest frame of its kind to 1 for the largest
    built_in: tuple[str, ...] = ()  # looks that come with the frame, one for each: "propeller", "person"
    variant: str = ""  # a word that the drawing knows, such as a diver's race
    stowed: bool = False  # the parts are cargo, whatever they look like


@dataclass
class Report:
    """Filled in by a game's rules during `evaluate`, and only read after that."""

    craft: Craft
    bill: list[BillLine] = field(default_factory=list)
    stats: dict[str, Stat] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    limiting_faces: tuple[str, ...] = ()  # those whose armour sets the depth limit
    drawing_hints: DrawingHints = DrawingHints()
    withheld: str = ""  # why it gives no figures, if it gives none

    @property
    def design(self) -> Design:
        return self.craft.design

    @property
    def legal(self) -> bool:
        return not any(problem.severity is Severity.ERROR for problem in self.problems)

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity is Severity.ERROR]

    def rows_used(self) -> list[Part]:
        """The rows that the design names, and those that its rules took from a table for the bill."""
        billed = (source for line in self.bill for source in line.sources if isinstance(source, Part))
        return list(dict.fromkeys([*self.craft.used_rows(), *billed]))

    def withhold(self, reason: str) -> None:
        """Take back every figure, and every problem that was found from them."""
        self.withheld, self.limiting_faces = reason, ()
        self.problems = [Problem(Severity.ERROR, "unreadable_parts", reason)]
        for key, stat in self.stats.items():
            self.stats[key] = replace(
                stat,
                value=None,
                bound=None,
                limit=None,
                aside="",
                instead="unknown",
                explain=lambda: Explanation(reason),
            )
        for line in self.bill:
            line.amounts, line.detail = dict.fromkeys(line.amounts), ""

    def value(self, key: str) -> Exact | None:
        stat = self.stats.get(key)
        return stat.value if stat else None

    def add(self, stat: Stat) -> Stat:
        self.stats[stat.key] = stat
        return stat

    def error(self, code: str, message: Text, cause: Cause | None = None) -> None:
        self.problems.append(Problem(Severity.ERROR, code, message, cause))

    def forbid(self, message: Text, cause: Cause | None = None) -> None:
        """An error for any rule without a special code."""
        self.error("not_allowed", message, cause)

    def warn(self, code: str, message: Text, cause: Cause | None = None) -> None:
        self.problems.append(Problem(Severity.WARNING, code, message, cause))

    def note(self, code: str, message: Text, cause: Cause | None = None) -> None:
        self.problems.append(Problem(Severity.NOTE, code, message, cause))

    def add_no_rule(self, *keys: str) -> None:
        """For those of the figures `COMMON_STATS` that a frame has no rule for."""
        reason = phrase("{} has no rule for this.", self.craft.pack.name)
        for key in keys:
            self.add(Stat(key, COMMON_STATS[key], None, "", lambda: Explanation(reason)))

    def add_row_figure(self, key: str, label: str, row: Part, column: str, *, headline: bool = False) -> Stat:
        """A stat that is one of a catalog row's figures, unchanged."""
        pack = self.craft.pack

        def explain() -> Explanation:
            return Explanation(
                "Read from the catalog.", [Step(row.label, pack.measure(row, column))], "", [row]
            )

        value, unit = row.figure(column), pack.unit(column)
        return self.add(Stat(key, label, value, unit, explain, Missing.NOT_PRINTED, headline=headline))

    def add_total(
        self, column: str, label: str, *, limit: Exact | None = None, headline: bool = False
    ) -> Stat:
        """The stat that sums a column of the bill. A figure that is not printed makes it "at least"."""
        unit, bill = self.craft.pack.unit(column), self.bill
        amounts = [line.amounts.get(column, 0) for line in bill]
        known = [amount for amount in amounts if amount is not None]
        total, bound = exact_sum(known), Bound.AT_LEAST if len(known) < len(amounts) else None

        def explain() -> Explanation:
            lines = [line for line in bill if line.amounts.get(column, 0) != 0]
            return Explanation(
                "The sum of these lines of the bill.",
                [
                    Step(line.counted_name, measure_or_blank(line.amounts[column], unit), line.detail)
                    for line in lines
                ],
                sources=[source for line in lines for source in line.sources],
            )

        return self.add(
            Stat(column, label, total, unit, explain, bound=bound, limit=limit, headline=headline)
        )

    def cell(self, line: BillLine, column: str) -> Measure | str:
        if column not in line.amounts:
            return ""
        return measure_or_blank(line.amounts[column], self.craft.pack.unit(column))


def exact_sum(values: Iterable[Exact]) -> Fraction:
    """In integers over one denominator, which is many times quicker than adding fractions."""
    top, bottom = 0, 1
    for value in values:
        numerator, denominator = value.as_integer_ratio()
        if bottom % denominator:
            top, bottom = top * denominator, bottom * denominator
        top += numerator * (bottom // denominator)
    return Fraction(top, bottom)


def times(figure: Exact | None, count: Exact | None) -> Exact | None:
    """A figure that is not printed stays so, however many there are."""
    if figure is None or count is None:
        return None
    return figure if count == 1 else figure * count


def measure_or_blank(value: Exact | None, unit: str = "") -> Measure | str:
    return "not printed" if value is None else Measure(value, unit)
