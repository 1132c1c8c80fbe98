"""A design's budget sets a limit on its cost, which is then shown as a gauge."""

from catalog.display import phrase
from catalog.measures import MeasureError, read_measure
from catalog.packs import Pack
from catalog.units import Measure
from workbench.model.problems import Cause
from workbench.model.report import Report
from workbench.model.stats import Stat


def money_of(pack: Pack) -> str:
    """Return the unit of a game's money, or "" if it has none."""
    return pack.unit("cost") if "cost" in pack.columns else ""


def budgeted_stat(report: Report) -> Stat:
    """Return the stat that counts against a budget, which for a hired craft is its hire."""
    return report.price("cost") or report.stats["cost"]


def check_budget(report: Report) -> None:
    craft, given = report.craft, report.design.budget
    if given is None:
        return
    if not (money := money_of(craft.pack)):
        report.warn("no_money", f"{craft.pack.name} has no money. The budget is kept, and changes nothing.")
        return
    cost = budgeted_stat(report)
    cause = Cause("stat", cost.key)
    try:
        cost.limit = read_measure(given, money)
    except MeasureError as error:
        craft.unreadable.append(f"budget: {error}")
        report.warn("bad_budget", f"Budget: {error}", cause)
        return
    if cost.excess:
        message = phrase("The {} is {} the budget of {}", cost.label.lower(), cost.room, Measure(cost.limit, money))
        report.warn("over_budget", message, cause)
