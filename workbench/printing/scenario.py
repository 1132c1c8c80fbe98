"""A scenario prints a roster for each side, a named sheet for each copy, and a page for the referee."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from catalog.display import Text, join_text, phrase
from catalog.units import Measure
from workbench.model.blocks import Block, Cell, Notes, Table, Titled, has_content
from workbench.model.options import options_of
from workbench.model.problems import Verdict
from workbench.model.stats import Stat
from workbench.printing.sheet import Sheet, record_sheet, setting
from workbench.scenarios.report import ScenarioReport, SideReport, UnitReport
from workbench.scenarios.settings import shared_settings
from workbench.scenarios.totals import PRICES, Reading, price_units


class NumberedUnit(NamedTuple):
    side: int
    each: UnitReport
    numbers: range  # of its copies; a design that is played only once has the one number 0


def numbered_units(report: ScenarioReport) -> list[NumberedUnit]:
    """Number the copies of each design across all the sides, so that no two counters on the table are alike."""
    played, last = Counter[str](), Counter[str]()
    for each in report.units():
        played[each.report.design.title] += each.unit.count
    units = []
    for number, side in enumerate(report.sides):
        for each in side.units:
            title = each.report.design.title
            first = last[title] + (played[title] > 1)
            last[title] += each.unit.count
            units.append(NumberedUnit(number, each, range(first, first + each.unit.count)))
    return units


def crews_of(crew: str, copies: int) -> list[str]:
    """Semicolons part the crews of the copies. Without any, the names are shared out evenly, in order."""
    if ";" in crew:
        crews = [each.strip() for each in crew.split(";")]
        crews[copies - 1 :] = [", ".join(filter(None, crews[copies - 1 :]))]
    else:
        names = [name.strip() for name in crew.split(",")]
        ends = (
            [ceil(len(names) * copy / copies) for copy in range(copies + 1)]
            if len(names) > copies
            else range(copies + 1)
        )
        crews = [", ".join(names[start:end]) for start, end in pairwise(ends)]
    return crews + [""] * (copies - len(crews))


def unit_sheets(report: ScenarioReport, unit: NumberedUnit) -> Iterator[Sheet]:
    sheets: dict[str, Sheet] = {}
    for number, crew in zip(unit.numbers, crews_of(unit.each.unit.crew, len(unit.numbers)), strict=True):
        sheet = sheets[crew] = sheets.get(crew) or record_sheet(unit.each.report, crew)
        yield replace(sheet, number=number, subtitle=f"{report.sides[unit.side].title} · {sheet.subtitle}")


def skills_text(each: UnitReport) -> Text:
    """Name the skills that the scenario sets for a unit."""
    craft = each.report.craft
    options, given = options_of(craft.rules.options), (key for key in craft.rules.skills if key in each.unit.skills)
    values = {key: value for key in given if (value := getattr(craft.options, key)) is not None}
    return (
        join_text([phrase("{} {}", options[key].label, setting(options[key], value)) for key, value in values.items()])
        if values
        else ""
    )


def settings_text(report: ScenarioReport) -> Text:
    said = [
        phrase("{}: {}", option.label, setting(option, value))
        for values in (shared_settings(report.scenario, "options"), shared_settings(report.scenario, "rulings"))
        for key, option in options_of(type(values)).items()
        if (value := getattr(values, key)) is not None
    ]
    return phrase("For every unit. {}.", join_text(said, "; ")) if said else ""


def reading_text(reading: Reading, copies: int = 1) -> Text:
    if not reading.measure:
        return "–" if reading.is_known else "?"
    measure = Measure(reading.measure.value * copies, reading.measure.unit)
    return measure if reading.is_known else phrase("≥ {}", measure)


def _with_budget(stat: Stat) -> Text:
    return stat.text if stat.limit is None else phrase("{} of {}", stat.text, Measure(stat.limit, stat.unit))


def balance_rows(report: ScenarioReport) -> list[list[Text]]:
    rows = zip(*(side.stats.values() for side in report.sides), strict=True)
    return [[row[0].label, *map(_with_budget, row)] for row in rows if not all(stat.has_no_rule for stat in row)]


def _weapons(each: UnitReport) -> Text:
    counts = Counter[str]()
    for fitted in each.report.craft.of("weapon"):
        counts[fitted.label] += fitted.count
    return ", ".join(name + f" ×{count}" * (count > 1) for name, count in counts.items()) or "–"


def _roster_row(unit: NumberedUnit, columns: list[str]) -> list[Cell]:
    each, numbers = unit.each, unit.numbers
    report, copies = each.report, each.unit.count
    badge = f" #{numbers[0]}" * bool(numbers[0]) + f"–{numbers[-1]}" * (copies > 1)
    doubt = "" if report.verdict is Verdict.LEGAL else report.verdict.label
    detail = join_text([report.craft.frame.label, doubt, each.unit.crew.strip(), skills_text(each)], " · ")
    cells = (reading_text(each.readings[key], copies if key in PRICES else 1) for key in columns)
    return [Titled(report.design.title + badge, detail), copies, _weapons(each), *cells]


def side_roster(report: ScenarioReport, number: int) -> Sheet:
    """A roster tells nothing of the other sides or of the notes, so that it can be handed to a player."""
    side: SideReport = report.sides[number]
    labels = {"top_speed": "Speed", "depth_limit": "Depth limit", "armour": "Armour"}
    labels = {key: label for key, label in labels.items() if not side.stats[key].has_no_rule}
    labels |= {key: PRICES[key] for key in price_units(report.pack)}
    rows = [_roster_row(unit, list(labels)) for unit in numbered_units(report) if unit.side == number]
    budget = side.budgeted
    blocks: list[Block] = [
        Table("Units", ["Unit", "No.", "Weapons", *labels.values()], rows, settings_text(report), wide=True),
        Notes("Budget", [phrase("{}: {}.", _with_budget(budget), budget.room)] if budget.room else [], wide=True),
    ]
    return Sheet(
        side.title,
        f"{report.scenario.title} · {report.pack.name}",
        list(filter(has_content, blocks)),
        [report.pack.trademark],
        kind="Roster",
        stats=[stat for stat in side.stats.values() if stat.value is not None],
        illegal=any(not each.report.legal for each in side.units),
    )


def referees_page(report: ScenarioReport) -> Sheet:
    rows: list[list[Cell]] = [[Titled(label, ""), *cells] for label, *cells in balance_rows(report)]
    blocks: list[Block] = [
        Table("Balance", ["", *(side.title for side in report.sides)], rows, settings_text(report), wide=True),
        Notes("Problems", [problem.message for problem in report.problems], wide=True),
        Notes("Notes", report.scenario.notes.strip().splitlines(), wide=True),
    ]
    content = list(filter(has_content, blocks))
    return Sheet(report.scenario.title, report.pack.name, content, [report.pack.trademark], kind="Referee's page")
