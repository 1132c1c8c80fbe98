"""These checks hold a submarine or a suit to its gauges, and to the number of each part that it may have."""

from collections.abc import Iterable
from functools import partial

from catalog.display import Text, phrase
from catalog.parts import Part
from workbench.games.battletech import remedies
from workbench.games.battletech.places import location
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.report import Report
from workbench.model.stats import measure_or_blank


def check_gauge(report: Report, key: str, code: str, template: str, *more: Text) -> bool:
    """Report a gauge that is over its limit, and say whether it is. The template takes the excess and the limit."""
    stat = report.stats[key]
    if over := stat.excess:
        message = phrase(template, over, measure_or_blank(stat.limit, stat.unit), *more)
        report.error(code, message, Cause("stat", key), over.value)
    return bool(over)


def check_number(report: Report, fitted: list[Fitted], most: int, what: str, where: str = "") -> None:
    """Report that there are too many of some parts, and offer to take the last ones off."""
    if (excess := sum(each.count for each in fitted) - most) > 0:
        room = f"The {where} has" if where else "There is"
        message = phrase("{} room for {} of {}, not {}", room, most or "none", what, most + excess)
        report.error("too_many", message, fitted[-1].cause, excess)
        if fitted[-1].count >= excess:
            report.offer(partial(remedies.remove_some, report.craft, fitted[-1], excess))


def check_row_limits(report: Report, parts: Iterable[Fitted]) -> None:
    """A row may say how many of it a craft can have, in all or in one place."""
    groups: dict[tuple[Part, str], list[Fitted]] = {}
    for fitted in parts:
        if "most" in fitted.part.figures:
            groups.setdefault((fitted.part, ""), []).append(fitted)
        if "most_a_place" in fitted.part.figures:
            groups.setdefault((fitted.part, location(report.craft, fitted)), []).append(fitted)
    for (part, place), alike in groups.items():
        check_number(report, alike, int(part.figures["most_a_place" if place else "most"]), part.label, place)
