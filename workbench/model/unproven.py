"""A design cannot be known to be legal while a figure that counts against one of its limits is missing."""

from catalog.display import join_words
from catalog.parts import Part
from workbench.model.problems import Cause
from workbench.model.report import Report

_MOST_NAMED = 4


def check_proven(report: Report) -> None:
    """Warn of the lines of the bill that are blank in a column which has a limit, such as weight or size."""
    pack, stats = report.craft.pack, report.stats
    totals = (stats[key] for key in pack.bill if key in stats)
    limited = [total.key for total in totals if total.bound and total.limit is not None and not total.is_price]
    if not limited:
        return
    lines = [line for line in report.bill if any(line.amounts.get(key, 0) is None for key in limited)]
    lines = [line for line in lines if not line.fitted or line.fitted.counted]
    if not lines:
        return
    names = list(dict.fromkeys(line.name for line in lines))
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1:,} more"]
    blank = [key for key in limited if any(line.amounts.get(key, 0) is None for line in lines)]
    lacking = join_words(pack.columns[key].label.lower() for key in blank)
    message = f"Nothing gives the {lacking} of {join_words(names, 'and')}. Enter the figures to prove the design legal"
    # A line that a rule adds rests on several rows, so there is no one row to open for it.
    line = lines[0]
    row = line.fitted.part if line.fitted else line.sources[0] if len(line.sources) == 1 else None
    report.warn("unproven", message, Cause("figures", row.id, line.address) if isinstance(row, Part) else line.cause)
