"""A report holds a design's bill, its stats with their explanations, and its problems."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from catalog.display import Text, phrase
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.model.bill import BillLine, add_up
from workbench.model.craft import Craft
from workbench.model.design import Design
from workbench.model.problems import Cause, Problem, Remedy, Severity, Verdict
from workbench.model.scale_model import ScaleModel
from workbench.model.stats import COMMON_STATS, Bound, Explanation, Missing, Stat, Step, measure_or_blank


class Callout(NamedTuple):
    """A callout is a label on the drawing, which points to the spot that has this look."""

    look: str
    name: str
    badge: str


@dataclass(frozen=True)
class DrawingHints:
    """Drawing hints hold what a drawing needs to know beyond the parts."""

    size: float = 0.5  # from 0 for the smallest frame of its kind to 1 for the largest
    built_in: tuple[str, ...] = ()  # looks that come with the frame, one for each: "propeller", "person"
    variant: str = ""  # a word that the drawing knows, such as a diver's race
    stowed: bool = False  # the parts are cargo, whatever they look like
    callouts: tuple[Callout, ...] = ()
    model: ScaleModel | None = None  # for a drawing that is to scale


@dataclass(eq=False)
class Report:
    """A game's rules fill in the report during `evaluate`. After that it is only read."""

    craft: Craft
    bill: list[BillLine] = field(default_factory=list)
    stats: dict[str, Stat] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    limiting_faces: tuple[str, ...] = ()  # those whose armour sets the depth limit
    drawing_hints: DrawingHints = DrawingHints()
    withheld: str = ""  # why it gives no stats, if it gives none
    check_units: bool = True  # Where speed matters this is off, and rules may work on plain numbers.

    @property
    def design(self) -> Design:
        return self.craft.design

    @property
    def legal(self) -> bool:
        return not any(problem.severity is Severity.ERROR for problem in self.problems)

    @property
    def verdict(self) -> Verdict:
        verdict = Verdict.of(self.problems)
        return Verdict.NOT_CHECKED if verdict is Verdict.LEGAL and not self.craft.rules.checks_legality else verdict

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity is Severity.ERROR]

    @property
    def headline(self) -> list[Stat]:
        """Return the stats to lead with. One that has no value gives way, as long as any other has one."""
        stats = [self.stats[key] for key in self.craft.rules.headline if key in self.stats]
        return [stat for stat in stats if stat.value is not None or stat.instead] or stats

    def price(self, key: str) -> Stat | None:
        """Return what a side pays in one kind of price, which for a hired craft is its hire."""
        instead = self.stats.get(self.craft.rules.paid_as.get(key, ""))
        return instead if instead and instead.value else self.stats.get(key)

    def rows_used(self) -> list[Part]:
        """Return the rows that the design names, and those that its rules took from a table for the bill."""
        billed = (source for line in self.bill for source in line.sources if isinstance(source, Part))
        return list(dict.fromkeys([*self.craft.used_rows(), *billed]))

    def withhold(self, reason: str) -> None:
        """Blank every stat and bill amount, and replace the problems with one error that gives the reason."""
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

    def value(self, key: str) -> Real | None:
        stat = self.stats.get(key)
        return stat.value if stat else None

    def add(self, stat: Stat) -> Stat:
        stat.is_price |= stat.key == "cost"
        self.stats[stat.key] = stat
        return stat

    def error(self, code: str, message: Text, cause: Cause | None = None, excess: Real | None = None) -> None:
        self.problems.append(Problem(Severity.ERROR, code, message, cause, excess))

    def forbid(self, message: Text, cause: Cause | None = None) -> None:
        """Add a `not_allowed` error, which serves for any rule that has no code of its own."""
        self.error("not_allowed", message, cause)

    def warn(self, code: str, message: Text, cause: Cause | None = None) -> None:
        self.problems.append(Problem(Severity.WARNING, code, message, cause))

    def note(self, code: str, message: Text, cause: Cause | None = None) -> None:
        self.problems.append(Problem(Severity.NOTE, code, message, cause))

    def offer(self, remedy: Callable[[], Remedy | None]) -> None:
        """Give the latest problem a remedy, which is worked out only when someone asks."""
        self.problems[-1] = self.problems[-1]._replace(remedy=remedy)

    def add_no_rule(self, *keys: str) -> None:
        """Add blank stats for these keys of `COMMON_STATS`, for which the frame has no rule."""
        reason = phrase("{} has no rule for this.", self.craft.pack.name)
        for key in keys:
            self.add(Stat(key, COMMON_STATS[key], None, "", lambda: Explanation(reason)))

    def add_row_figure(self, key: str, label: str, row: Part, column: str) -> Stat:
        """Add a stat that is one of a catalog row's figures, unchanged."""
        pack = self.craft.pack

        def explain() -> Explanation:
            return Explanation("Read from the catalog.", [Step(row.label, pack.measure(row, column))], "", [row])

        value, unit = row.figure(column), pack.unit(column)
        return self.add(Stat(key, label, value, unit, explain, Missing.NOT_PRINTED))

    def add_total(self, column: str, label: str, *, limit: Real | None = None) -> Stat:
        """Add the stat that sums a column of the bill. A figure that is not printed makes the sum "at least"."""
        unit, bill = self.craft.pack.unit(column), self.bill
        amounts = [line.amounts.get(column, 0) for line in bill]
        known = [(amount, 1) for amount in amounts if amount is not None]
        total = add_up(known)
        bound = Bound.AT_LEAST if len(known) < len(amounts) else None

        def explain() -> Explanation:
            lines = [line for line in bill if line.amounts.get(column, 0) != 0]
            return Explanation(
                "The sum of these lines of the bill.",
                [Step(line.counted_name, measure_or_blank(line.amounts[column], unit), line.detail) for line in lines],
                sources=[source for line in lines for source in line.sources],
            )

        return self.add(Stat(column, label, total, unit, explain, bound=bound, limit=limit))

    def cell(self, line: BillLine, column: str) -> Measure | str:
        if column not in line.amounts:
            return ""
        return measure_or_blank(line.amounts[column], self.craft.pack.unit(column))
