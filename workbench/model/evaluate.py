"""`evaluate` is the one function that applies the rules. Everything else reads its Report."""

from catalog.catalog import Catalog
from workbench.model.budget import check_budget
from workbench.model.design import Design
from workbench.model.lookup import look_up
from workbench.model.plugins import rules_for
from workbench.model.problems import Severity
from workbench.model.report import Report
from workbench.model.unproven import check_proven

_GRAVEST_FIRST = {severity: rank for rank, severity in enumerate(Severity)}


def evaluate(design: Design, catalog: Catalog, *, check_units: bool = True) -> Report:
    """Return a design's report. Raise DesignError only if the game, the frame or a custom part is not understood."""
    report = look_up(design, catalog)
    report.check_units = check_units
    rules_for(report.craft).evaluate(report.craft, report)
    report.bill.sort(key=lambda line: line.address)
    check_proven(report)
    check_budget(report)
    report.problems.sort(key=lambda problem: _GRAVEST_FIRST[problem.severity])
    if report.craft.pack.fault and _rests_on_unreadable_rows(report):
        report.withhold(f"No figures can be given until this is mended. {report.craft.pack.fault}")
    return report


def _rests_on_unreadable_rows(report: Report) -> bool:
    """Return whether the design may use a row that could not be read. Any unknown name may belong to such a row."""
    pack = report.craft.pack
    unknown = any(problem.code == "unknown_part" for problem in report.problems)
    return unknown or any(row.id in pack.unreadable for row in report.rows_used())
