"""What fitting a part would do, found by fitting it to a copy of the design."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from catalog.catalog import Catalog
from catalog.display import Display, Phrase, Text
from catalog.parts import Part
from catalog.units import Exact, Measure
from workbench.model.design import Address
from workbench.model.edits import EditError
from workbench.model.evaluate import evaluate
from workbench.model.fitting import fit_beside
from workbench.model.report import Problem, Report, Severity

_FIRST_COLUMNS = ("cost", "top_speed", "depth_limit")
_BARRED = "no"
_WORDS = {
    "overweight": "heavy",
    "over_spaces": "full",
    "over_slots": "full",
    "mount_overfull": "full",
    "side_limit": "crowded",
    "mount_too_large": "large",
    "underpowered": "weak",
    "missing_part": "needs",
    "tech_level": "tech",
}


class StatChange(NamedTuple):
    by: Measure
    unsure: bool  # it rests on a figure that is not printed

    def text(self, display: Display) -> str:
        number = "+" * (self.by.value > 0) + display.bare(self.by) if self.by.value else ""
        return number + "?" * self.unsure


class WhatIf(NamedTuple):
    changes: dict[str, StatChange]
    verdict: str  # whether it fits, or why not, in a word
    reasons: tuple[Text, ...] = ()

    @property
    def fits(self) -> bool:
        return not self.reasons


def columns(report: Report) -> tuple[str, ...]:
    """Cost, speed and depth. Totals of the bill take the place of any that the frame has no figure for."""
    stats = (report.stats.get(key) for key in dict.fromkeys((*_FIRST_COLUMNS, *report.craft.pack.bill)))
    keys = [s.key for s in stats if s and s.value is not None]
    return tuple(keys[: len(_FIRST_COLUMNS)])


def what_if_fitted(before: Report, part: Part, selected: Address, catalog: Catalog) -> WhatIf:
    try:
        design, address = fit_beside(before.craft, part, selected, catalog)
    except EditError as error:
        return WhatIf({}, "full", (str(error),))
    after = evaluate(design, catalog)
    changes = {key: _change(before, after, key, address) for key in columns(before)}
    faults = _faults(before, after, address)
    if not faults:
        gauges = [key for key, stat in before.stats.items() if stat.limit is not None and key != "cost"]
        unsure = any(_change(before, after, key, address).unsure for key in gauges)
        return WhatIf(changes, "maybe" if unsure else "yes")
    # A broken rule comes first, since making room would not mend it.
    words = [_word_for(fault) for fault in faults]
    return WhatIf(changes, _BARRED if _BARRED in words else words[0], tuple(f.message for f in faults))


def new_warnings(before: Report, after: Report) -> list[Text]:
    known = {problem.code for problem in before.problems}
    return [p.message for p in after.problems if p.severity is Severity.WARNING and p.code not in known]


def _word_for(fault: Problem) -> str:
    overfills_a_gauge = fault.cause and fault.cause.kind == "stat"
    return _WORDS.get(fault.code, "full" if overfills_a_gauge else _BARRED)


def _change(before: Report, after: Report, key: str, address: Address) -> StatChange:
    old, new = before.stats[key], after.stats.get(key)
    if not new or new.value is None or old.value is None:
        return StatChange(Measure(0, old.unit), unsure=True)
    unsure = new.bound is not None and (
        old.bound is None
        or any(line.amounts.get(key, 0) is None for line in after.bill if line.address == address)
    )
    return StatChange(Measure(new.value - old.value, new.unit), unsure)


def _faults(before: Report, after: Report, address: Address) -> list[Problem]:
    """The errors that are new or worse. One that blames the part itself is excused only by shrinking."""
    old = Counter((problem.code, problem.message) for problem in before.errors)
    faults, altered = [], []
    for problem in after.errors:
        if old[problem.code, problem.message]:
            old[problem.code, problem.message] -= 1
            if problem.cause and problem.cause.address == address:
                faults.append(problem)
        else:
            altered.append(problem)
    for problem in altered:
        kind, size = _template(problem.message), _size(problem.message)
        for code, message in +old:
            if code == problem.code and _template(message) == kind and size <= _size(message):
                old[code, message] -= 1
                break
        else:
            faults.append(problem)
    return faults


def _template(message: Text) -> Text:
    return message.template if isinstance(message, Phrase) else message


def _size(message: Text) -> Exact:
    """A message's first number says by how much the rule is broken."""
    return next(_numbers(message), 0)


def _numbers(text: Text) -> Iterator[Exact]:
    if isinstance(text, Phrase):
        for value in text.values:
            yield from _numbers(value)
    elif not isinstance(text, str):
        yield text.value if isinstance(text, Measure) else text
