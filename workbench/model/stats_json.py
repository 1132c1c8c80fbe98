"""Stats and problems as JSON, for other programs."""

import math
from fractions import Fraction
from typing import Any

from catalog.display import Display, Text, phrase
from catalog.measures import LARGEST
from catalog.units import Exact, Measure
from workbench.model.report import Report, Stat


def json_number(value: Exact) -> int | float:
    return value.numerator if value.denominator == 1 else float(value)


def _stat_json(stat: Stat, display: Display) -> dict[str, Any]:
    if stat.value is None:
        return {"value": None, "why": stat.missing.value}
    value, unit = display.convert(Measure(stat.value, stat.unit))
    return {"value": json_number(value), "unit": unit} | ({stat.bound.value: True} if stat.bound else {})


def stats_json(report: Report, display: Display) -> dict[str, Any]:
    return {key: _stat_json(stat, display) for key, stat in report.stats.items()}


def problems_json(report: Report, display: Display) -> list[dict[str, str]]:
    return [
        {"severity": problem.severity.value, "code": problem.code, "message": display(problem.message)}
        for problem in report.problems
    ]


def changed_stats(saved: Any, report: Report) -> list[Text]:
    """How today's figures differ from those that `stats_json` once gave."""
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
