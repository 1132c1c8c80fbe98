"""Stats and problems are written here as JSON, for other programs."""

import math
from fractions import Fraction
from typing import Any, Protocol

from catalog.display import Display, Text, join_text, phrase
from catalog.measures import LARGEST
from catalog.units import Measure, Real
from workbench.model.problems import Problem
from workbench.model.report import Report
from workbench.model.stats import Stat


class HasStats(Protocol):
    """A design, a scenario and each of its sides have stats."""

    @property
    def stats(self) -> dict[str, Stat]: ...


class HasProblems(Protocol):
    problems: list[Problem]


def json_number(value: Real) -> int | float:
    return float(value) if isinstance(value, float) or value.denominator > 1 else int(value)


def _stat_json(stat: Stat, display: Display) -> dict[str, Any]:
    if stat.value is None:
        return {"value": None, "why": stat.missing.value}
    value, unit = display.convert(Measure(stat.value, stat.unit))
    return {"value": json_number(value), "unit": unit} | ({stat.bound.value: True} if stat.bound else {})


def stats_json(report: HasStats, display: Display) -> dict[str, Any]:
    return {key: _stat_json(stat, display) for key, stat in report.stats.items()}


def problems_json(report: HasProblems, display: Display) -> list[dict[str, str]]:
    return [
        {"severity": problem.severity.value, "code": problem.code, "message": display(problem.message)}
        for problem in report.problems
    ]


def changed_stats(saved: Any, report: Report) -> list[Text]:
    """List how the report's stats differ from those that `stats_json` gave earlier."""
    if not isinstance(saved, dict):
        return []
    changes: list[Text] = []
    for key, stat in report.stats.items():
        old = saved.get(key)
        if not isinstance(old, dict) or old.get("unit", stat.unit) != stat.unit or "value" not in old:
            continue
        value = old["value"]
        if value is None and stat.value is not None:
            changes.append(phrase("{} was blank, and is now {}", stat.label, stat.text))
        elif (
            isinstance(value, int | float)
            and abs(value) < LARGEST**2
            and (stat.value is None or not math.isclose(value, stat.value, rel_tol=1e-9))
        ):
            changes.append(
                phrase("{} was {}, and is now {}", stat.label, Measure(Fraction(value), stat.unit), stat.text)
            )
    return changes


def stats_snapshot(report: Report) -> dict[str, Any]:
    if report.withheld:
        return {}
    return {"legal": report.legal, "stats": stats_json(report, Display())}


def changes_since(snapshot: Any, report: Report) -> list[Text]:
    """List how a design's stats and legality differ from an earlier `stats_snapshot`."""
    if not isinstance(snapshot, dict) or report.withheld:
        return []
    changes = changed_stats(snapshot.get("stats"), report)
    if snapshot.get("legal") is (not report.legal):
        errors = [problem.message for problem in report.errors]
        verdict = phrase("It was legal, and is now illegal ({})", join_text(errors[:2], "; "))
        changes.insert(0, verdict if errors else "It was illegal, and is now legal")
    return changes
