"""A revision is described by how it differs from the one before."""

from collections import Counter
from collections.abc import Callable

from catalog.display import Text
from workbench.analysis.comparison import what_changes
from workbench.model.report import Report
from workbench.scenarios.report import AnyReport, ScenarioReport, content_of
from workbench.scenarios.scenario import Scenario


def changes_between(before: AnyReport, after: AnyReport) -> list[Text]:
    old, new = content_of(before), content_of(after)
    changes: list[Text] = [f"Renamed from “{old.title[:60]}”"] * (old.title != new.title)
    if isinstance(before, Report) and isinstance(after, Report):
        changes += what_changes(before, after) + ["Budget"] * (before.design.budget != after.design.budget)
    elif isinstance(before, ScenarioReport) and isinstance(after, ScenarioReport):
        changes += _scenario_changes(before, after)
    return changes + ["Notes"] * (old.notes != new.notes) or ["Small changes" if old != new else "No change"]


def _counts(report: ScenarioReport) -> Counter[tuple[int, str]]:
    counts = Counter[tuple[int, str]]()
    for (side, _), unit in report.scenario.units():
        counts[side, unit.design.title] += unit.count
    return counts


def _scenario_changes(before: ScenarioReport, after: ScenarioReport) -> list[str]:
    was, now, old, new = _counts(before), _counts(after), before.scenario, after.scenario
    changes = [f"In: {number} × {title}" for (_, title), number in (now - was).items()]
    changes += [f"Out: {number} × {title}" for (_, title), number in (was - now).items()]
    others: dict[str, Callable[[Scenario], object]] = {
        "Sides": lambda each: [side.name for side in each.sides],
        "Budgets": lambda each: [(side.budget, side.budget_in) for side in each.sides if side.budget],
        "Crews": lambda each: [(unit.crew, unit.skills) for _, unit in each.units() if unit.crew or unit.skills],
        "Shared settings": lambda each: (each.options, each.rulings),
    }
    return changes + [name for name, read in others.items() if read(old) != read(new)]
