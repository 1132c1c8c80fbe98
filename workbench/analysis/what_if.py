"""A what-if shows what fitting a part would do, by fitting it to a copy of the design."""

from collections import Counter
from typing import NamedTuple

from catalog.catalog import Catalog
from catalog.display import Display, Text
from catalog.parts import Part
from catalog.units import Measure
from workbench.model.design import Address
from workbench.model.edits import EditError
from workbench.model.evaluate import evaluate
from workbench.model.fitting import fit_beside
from workbench.model.problems import Problem, Severity
from workbench.model.report import Report

_MILLION = 10**6
_NEGLIGIBLE = 0.002  # of a stat that is not exact
_BARRED = "no"


class StatChange(NamedTuple):
    by: Measure
    unsure: bool  # it rests on a figure that is not printed

    def text(self, display: Display) -> str:
        value = display.convert(self.by).value
        number = (
            display.bare(self.by) if abs(float(value)) < _MILLION else f"{display.number(float(value) / _MILLION)}M"
        )
        return ("+" * (value > 0) + number if value else "") + "?" * self.unsure


class WhatIf(NamedTuple):
    changes: dict[str, StatChange]
    verdict: str  # whether it fits, or why not, in a word
    reasons: tuple[Text, ...] = ()

    @property
    def fits(self) -> bool:
        return not self.reasons


def columns(report: Report) -> tuple[str, ...]:
    """Return the keys of the bill's columns, and of the headline stats that have a value."""
    stats = (key for key in report.craft.rules.headline if report.value(key) is not None)
    return tuple(dict.fromkeys((*report.craft.pack.bill, *stats)))


def what_if_fitted(before: Report, part: Part, selected: Address, catalog: Catalog) -> WhatIf:
    try:
        design, address = fit_beside(before.craft, part, selected, catalog)
    except EditError as error:
        return WhatIf({}, "full", (str(error),))
    after = evaluate(design, catalog, check_units=False)
    changes = {key: _change(before, after, key, address) for key in columns(before)}
    faults = _faults(before, after, address)
    if not faults:
        gauges = [key for key, stat in before.stats.items() if stat.limit is not None and key != "cost"]
        unsure = any(_change(before, after, key, address).unsure for key in gauges)
        return WhatIf(changes, "maybe" if unsure else "yes")
    # A broken rule comes first, since making room would not mend it.
    words = [_word_for(after, fault) for fault in faults]
    return WhatIf(changes, _BARRED if _BARRED in words else words[0], tuple(f.message for f in faults))


def new_warnings(before: Report, after: Report) -> list[Text]:
    known = {problem.code for problem in before.problems}
    return [p.message for p in after.problems if p.severity is Severity.WARNING and p.code not in known]


def _word_for(report: Report, fault: Problem) -> str:
    gauge = fault.cause.key if fault.cause and fault.cause.kind == "stat" else ""
    return report.craft.rules.short_reasons.get(
        fault.code, "heavy" if gauge == "weight" else "full" if gauge else _BARRED
    )


def _change(before: Report, after: Report, key: str, address: Address) -> StatChange:
    old, new = before.stats.get(key), after.stats.get(key)
    is_blank = any(line.amounts.get(key, 0) is None for line in after.bill if line.address == address)
    if not old or (key != "cost" and key in before.craft.pack.bill and old.limit is None):
        # With no limit to meet, what matters is the part's own size, and not any trim that comes with it.
        was, now = (sum(line.amounts.get(key) or 0 for line in each.bill if line.fitted) for each in (before, after))
        return StatChange(Measure(now - was, before.craft.pack.unit(key)), is_blank)
    if not new or new.value is None or old.value is None:
        return StatChange(Measure(0, old.unit), unsure=True)
    by = new.value - old.value
    if isinstance(by, float) and key != "cost" and abs(by) < _NEGLIGIBLE * abs(float(old.value)):
        by = 0
    return StatChange(Measure(by, new.unit), new.bound is not None and (old.bound is None or is_blank))


def _faults(before: Report, after: Report, address: Address) -> list[Problem]:
    """Return the errors that are new or worse. One that blames the part is excused only by shrinking."""
    old = Counter(problem._replace(cause=None, remedy=None) for problem in before.errors)
    faults = []
    for problem in after.errors:
        if old[same := problem._replace(cause=None, remedy=None)]:
            old[same] -= 1
            if problem.cause and problem.cause.address == address:
                faults.append(problem)
        elif earlier := next((each for each in +old if _is_no_worse(problem, each)), None):
            old[earlier] -= 1
        else:
            faults.append(problem)
    return faults


def _is_no_worse(new: Problem, old: Problem) -> bool:
    return new.code == old.code and new.excess is not None and new.excess <= (old.excess or 0)
