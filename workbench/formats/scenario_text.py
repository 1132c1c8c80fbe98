"""A scenario is written here as plain text, as Markdown, or as a table of its units in CSV."""

import csv
import io

from catalog.display import Display, join_text, phrase
from catalog.units import Measure
from workbench.formats.text import csv_number, escape_csv_formula, escape_markdown, markdown_table, stat_block
from workbench.printing.scenario import balance_rows, settings_text, skills_text
from workbench.scenarios.report import ScenarioReport, SideReport, UnitReport
from workbench.scenarios.totals import price_units


def _heading(report: ScenarioReport, display: Display) -> str:
    return f"{report.pack.name} scenario: {report.verdict}. {display(settings_text(report))}".strip()


def _totals(side: SideReport, display: Display) -> str:
    stats = (stat for stat in side.stats.values() if not stat.has_no_rule)
    return display(join_text((phrase("{} {}", stat.label, stat.text) for stat in stats), "; ")) + "."


def _unit(each: UnitReport, display: Display) -> str:
    crew = display(join_text([each.unit.crew.strip(), skills_text(each)], "; "))
    return f"{each.unit.count} × {stat_block(each.report, display)}" + f" Crew: {crew}." * bool(crew)


def plain_text(report: ScenarioReport, display: Display) -> str:
    blocks = [f"{report.scenario.title}\n{_heading(report, display)}"]
    for side in report.sides:
        blocks += [f"{side.title}: {_totals(side, display)}", *(_unit(each, display) for each in side.units)]
    blocks += [f"{each.severity.capitalize()}: {display(each.message)}" for each in report.problems]
    return "\n\n".join(filter(None, [*blocks, report.scenario.notes.strip()])) + "\n"


def markdown(report: ScenarioReport, display: Display) -> str:
    balance = [list(map(display, row)) for row in balance_rows(report)]
    sections = [
        ("Balance", markdown_table(["Figure", *(side.title for side in report.sides)], balance) if balance else ""),
        ("Problems", "\n".join(f"- {escape_markdown(display(each.message))}" for each in report.problems)),
        *(
            (
                side.title,
                "\n".join(f"- {escape_markdown(' '.join(_unit(each, display).split()))}" for each in side.units),
            )
            for side in report.sides
        ),
        ("Notes", "  \n".join(map(escape_markdown, report.scenario.notes.strip().splitlines()))),
    ]
    blocks = [f"# {escape_markdown(report.scenario.title)}", escape_markdown(_heading(report, display))]
    blocks += [f"## {escape_markdown(title)}\n\n{body}" for title, body in sections if body]
    return "\n\n".join([*blocks, "---", escape_markdown(report.pack.trademark)]) + "\n"


def units_csv(report: ScenarioReport, display: Display) -> str:
    """Each price is for all the copies on its line. The last column names any that is only a lower bound."""
    prices, output = price_units(report.pack), io.StringIO()
    writer = csv.writer(output)
    headings = [f"{key} ({display.unit(unit)})" if unit else key for key, unit in prices.items()]
    writer.writerow(["side", "unit", "frame", "count", "crew", "skills", *headings, "legal", "at least"])
    for side in report.sides:
        for each in side.units:
            unit, played, readings = each.unit, each.report, each.readings
            names = side.title, played.design.title, played.craft.frame.label
            measures = (readings[key].measure for key in prices)
            amounts = (Measure(measure.value * unit.count, measure.unit) if measure else "" for measure in measures)
            writer.writerow([
                *map(escape_csv_formula, names),
                unit.count,
                *map(escape_csv_formula, (unit.crew, display(skills_text(each)))),
                *(csv_number(display, amount) for amount in amounts),
                played.verdict.answer,
                ", ".join(key for key in prices if not readings[key].is_known),
            ])  # fmt: skip
        sums = (csv_number(display, side.stats[key].measure or "") for key in prices)
        bounds = ", ".join(key for key in prices if side.stats[key].bound)
        writer.writerow(
            [escape_csv_formula(side.title), "Total", "", side.stats["units"].value, "", "", *sums, "", bounds]
        )
    return output.getvalue()
