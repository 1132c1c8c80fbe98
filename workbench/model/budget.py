"""A design's budget sets a limit on its cost, which is then shown as a gauge."""

from catalog.display import phrase
from catalog.measures import MeasureError, read_measure
from catalog.packs import Pack
from catalog.units import Measure
from workbench.model.problems import Cause
from workbench.model.report import Report


def money_of(pack: Pack) -> str:
    """Return the unit of a game's money, or "" if it has none."""
    return pack.unit("cost") if "cost" in pack.columns else ""


def check_budget(report: Report) -> None:
    craft, given = report.craft, report.design.budget
    if given is None:
        return
    if not (money := money_of(craft.pack)):
        report.warn("no_money", f"{craft.pack.name} has no money. The budget is kept, and changes nothing.")
        return
    cost, cause = report.price("cost") or report.stats["cost"], Cause("stat", "cost")
    try:
        cost.limit = read_measure(given, money)
    except MeasureError as error:
        craft.unreadable.append(f"budget: {error}")
        report.warn("bad_budget", f"Budget: {error}", cause)
        return
    if cost.excess:
        message = phrase("The cost is {} the budget of {}", cost.room, Measure(cost.limit, money))
        report.warn("over_budget", message, cause)
