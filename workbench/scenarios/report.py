"""A scenario's report holds each unit's report, each side's totals, and the problems."""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from catalog.catalog import Catalog
from catalog.display import Text, phrase
from catalog.measures import MeasureError, read_measure
from catalog.packs import Pack
from catalog.units import Measure
from workbench.model.craft import BuildRules
from workbench.model.design import Address, Design
from workbench.model.evaluate import evaluate
from workbench.model.lookup import bare_craft
from workbench.model.problems import Cause, Problem, Severity, Verdict
from workbench.model.report import Report
from workbench.model.stats import Stat
from workbench.scenarios.scenario import Scenario, Side, Unit
from workbench.scenarios.settings import known_settings, known_skills, overlaid
from workbench.scenarios.totals import PRICES, Member, Reading, price_units, readings_of, totals

_MOST_UNKNOWN_KEYS = 20


class UnitReport(NamedTuple):
    unit: Unit
    report: Report  # of the design as it is played
    member: Member

    @property
    def readings(self) -> dict[str, Reading]:
        return self.member.readings


class SideReport(NamedTuple):
    side: Side
    title: str
    units: list[UnitReport]
    stats: dict[str, Stat]

    @property
    def budgeted(self) -> Stat:
        return self.stats.get(self.side.budget_in) or self.stats["cost"]


@dataclass(eq=False)
class ScenarioReport:
    scenario: Scenario
    pack: Pack
    sides: list[SideReport] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)  # why a file with this in it is refused

    def units(self) -> Iterator[UnitReport]:
        return (unit for side in self.sides for unit in side.units)

    @cached_property
    def stats(self) -> dict[str, Stat]:
        """Return the totals of every side together."""
        return totals(self.pack, [unit.member for unit in self.units()])

    @property
    def withheld(self) -> str:
        return next((unit.report.withheld for unit in self.units() if unit.report.withheld), "")

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity is Severity.ERROR]

    @property
    def legal(self) -> bool:
        return not self.errors

    @property
    def verdict(self) -> Verdict:
        return Verdict.of(self.problems)

    def warn(self, code: str, message: Text, address: Address = ()) -> None:
        self.problems.append(Problem(Severity.WARNING, code, message, Cause("entry", address=address)))


AnyReport: TypeAlias = Report | ScenarioReport
Content: TypeAlias = Design | Scenario


def content_of(report: AnyReport) -> Content:
    return report.design if isinstance(report, Report) else report.scenario


def evaluate_any(content: Content, catalog: Catalog, *, check_units: bool = True) -> AnyReport:
    if isinstance(content, Design):
        return evaluate(content, catalog, check_units=check_units)
    return evaluate_scenario(content, catalog)


def evaluate_scenario(scenario: Scenario, catalog: Catalog, before: ScenarioReport | None = None) -> ScenarioReport:
    """A unit that is played just as it was `before` is not evaluated again. Raise DesignError as `evaluate` does."""
    result = ScenarioReport(scenario, catalog.pack(scenario.game))
    known = {id(each.unit.design): [each] for each in before.units()} if before else {}
    kept = {id(each.unit): each for each in before.units()} if before and _same_settings(scenario, before) else {}

    def work_out(unit: Unit) -> UnitReport:
        alike = known.setdefault(id(unit.design), [])
        rules: BuildRules = (alike[0].report.craft if alike else bare_craft(unit.design, catalog)).rules
        design = overlaid(scenario, unit, rules)
        if same := next((each for each in alike if each.report.design == design), None):
            return UnitReport(unit, same.report, same.member._replace(number=unit.count))
        report = evaluate(design, catalog, check_units=False)
        alike.append(UnitReport(unit, report, Member(design.title, unit.count, readings_of(report))))
        return alike[-1]

    for number, side in enumerate(scenario.sides):
        units = [kept.get(id(unit)) or work_out(unit) for unit in side.units]
        stats = totals(result.pack, [unit.member for unit in units])
        result.sides.append(SideReport(side, scenario.side_title(number), units, stats))
        _check_units(result, number)
        _check_budget(result, number)
    _check_keys(result)
    result.problems.sort(key=lambda problem: problem.severity is not Severity.ERROR)
    return result


def _same_settings(scenario: Scenario, before: ScenarioReport) -> bool:
    return (scenario.options, scenario.rulings) == (before.scenario.options, before.scenario.rulings)


def _check_units(result: ScenarioReport, number: int) -> None:
    side = result.sides[number]
    for index, (_, report, member) in enumerate(side.units):
        for cause in report.craft.unreadable:
            result.unreadable.append(f"sides[{number}].units[{index}]: {cause}")
        grave = (each for each in report.problems if each.severity is Severity.ERROR or each.code == "unproven")
        if problem := next(grave, None):
            message = phrase("{}, of {}: {}", member.name, side.title, problem.message)
            code = "illegal_unit" if problem.severity is Severity.ERROR else problem.code
            result.problems.append(Problem(problem.severity, code, message, Cause("entry", address=(number, index))))


def _check_budget(result: ScenarioReport, number: int) -> None:
    side, title, _, stats = result.sides[number]
    if side.budget is None:
        return
    if side.budget_in not in price_units(result.pack):
        what = "money" if side.budget_in == "cost" else PRICES[side.budget_in]
        result.warn("no_money", f"{result.pack.name} has no {what}. The budget of {title} changes nothing.", (number,))
        return
    price = stats[side.budget_in]
    try:
        price.limit = read_measure(side.budget, price.unit)
    except MeasureError as error:
        result.unreadable.append(f"sides[{number}].budget: {error}")
        return
    if price.excess:
        message = phrase("{}: {} the budget of {}", title, price.room, Measure(price.limit, price.unit))
        result.warn("over_budget", message, (number,))


def _check_keys(result: ScenarioReport) -> None:
    scenario, unknown = result.scenario, list[str]()

    def check(given: Mapping[str, object] | None, known: Container[str], place: str) -> None:
        unknown.extend(f"“{key[:60]}”{place}" for key in given or () if key not in known)

    check(scenario.model_extra, (), "")
    check(scenario.options, known_settings(scenario.game, "options") if scenario.options else (), " in options")
    check(scenario.rulings, known_settings(scenario.game, "rulings") if scenario.rulings else (), " in rulings")
    skills = known_skills(scenario.game)
    for number, side in enumerate(scenario.sides):
        check(side.model_extra, (), f" in sides[{number}]")
        for index, unit in enumerate(side.units):
            if unit.skills or unit.model_extra:
                check(unit.model_extra, (), f" in sides[{number}].units[{index}]")
                check(unit.skills, skills, f" in sides[{number}].units[{index}].skills")
    for key in unknown[:_MOST_UNKNOWN_KEYS]:
        result.warn("unknown_key", f"{key} is not known. It is kept, and changes nothing.")
