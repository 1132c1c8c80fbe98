"""The one function that holds the rules. Everything else reads its Report."""

from catalog.packs import Catalog
from workbench.budget import check_budget
from workbench.design import Design
from workbench.lookup import look_up
from workbench.report import Report, Severity

_GRAVEST_FIRST = {severity: rank for rank, severity in enumerate(Severity)}


def evaluate(design: Design, catalog: Catalog) -> Report:
    """Raises DesignError only if the game, the frame or a custom part cannot be understood."""
    report = look_up(design, catalog)
    report.craft.rules.evaluate(report.craft, report)
    check_budget(report)
    report.bill.sort(key=lambda line: line.address)
    report.problems.sort(key=lambda problem: _GRAVEST_FIRST[problem.severity])
    return report
