"""A design is written here as a stat block, as Markdown, or as a bill in CSV."""

import csv
import io
import re
from functools import partial

from catalog.display import Display
from catalog.units import Measure
from workbench.model.bill import BillLine
from workbench.model.plugins import rules_for
from workbench.model.problems import Verdict
from workbench.model.report import Report
from workbench.model.stats_json import json_number
from workbench.printing.sheet import changed_rulings, small_print


def stat_block(report: Report, display: Display) -> str:
    if report.withheld:
        return report.withheld
    block = display(rules_for(report.craft).stat_block(report))
    doubts = [f"({report.verdict.label} design.)"] if report.verdict in (Verdict.ILLEGAL, Verdict.UNPROVEN) else []
    return " ".join([block, *doubts, *map(display, changed_rulings(report))])


def escape_markdown(text: str) -> str:
    """Escape a user's text, so that Markdown does not read it as markup."""
    text = re.sub(r"([\\`*_\[\]<>|#~&])", r"\\\1", text.strip())
    return re.sub(r"^(\d*)([-+=]|(?<=\d)[.)](?=\s))", r"\1\\\2", text)


def markdown_table(headings: list[str], rows: list[list[str]]) -> str:
    cells = [[escape_markdown(" ".join(cell.split())) for cell in row] for row in [headings, *rows]]
    cells.insert(1, ["---"] * len(headings))
    return "\n".join(f"| {' | '.join(row)} |" for row in cells)


def _described(line: BillLine) -> list[str]:
    fitted = line.fitted
    if not fitted:
        return [line.name, "", "", ""]
    where = f"{fitted.where} {fitted.holder.label}".strip() if fitted.holder else fitted.where
    return [line.name, str(fitted.count), where, ", ".join(mod.label for mod in fitted.mods)]


def markdown(report: Report, display: Display) -> str:
    craft, pack = report.craft, report.craft.pack
    bill = [[*_described(line), *(display(report.cell(line, key)) for key in pack.bill)] for line in report.bill]
    armour = [[str(points) for points in craft.armour.values()]]
    problems = [f"- {p.severity.capitalize()}: {escape_markdown(display(p.message))}" for p in report.problems]
    sections = {
        "Figures": markdown_table(["Figure", "Value"], [[s.label, display(s.text)] for s in report.stats.values()]),
        "Problems": "\n".join(problems),
        "Armour": markdown_table([face.capitalize() for face in craft.armour], armour) if craft.armour else "",
        "Bill": markdown_table(
            ["Item", "Count", "Where", "Mods", *(pack.columns[key].label for key in pack.bill)], bill
        ),
        "Notes": "  \n".join(map(escape_markdown, craft.design.notes.strip().splitlines())),
    }
    blocks = [
        f"# {escape_markdown(craft.design.title)}",
        escape_markdown(f"{pack.name}, {craft.frame.label}: {report.verdict}."),
        *(f"## {title}\n\n{body}" for title, body in sections.items() if body),
        "---",
        escape_markdown(" ".join(map(display, small_print(report)))),
    ]
    return "\n\n".join(blocks) + "\n"


def escape_csv_formula(text: str) -> str:
    """Escape text that a spreadsheet would take for a formula."""
    is_live = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_live else text


def csv_number(display: Display, cell: Measure | str) -> int | float | str:
    return cell if isinstance(cell, str) else round(json_number(display.convert(cell).value), 6)


def bill_csv(report: Report, display: Display) -> str:
    pack = report.craft.pack

    number = partial(csv_number, display)
    totals = [report.stats.get(key) for key in pack.bill]
    headings = [f"{key} ({display.unit(pack.unit(key))})" for key in pack.bill]
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(["item", "count", "where", "mods", *headings, "origin", "detail"])
    for line in report.bill:
        amounts = [number(report.cell(line, key)) for key in pack.bill]
        origins = ", ".join(dict.fromkeys(source.origin for source in line.sources))
        writer.writerow(
            [*map(escape_csv_formula, _described(line)), *amounts, origins, escape_csv_formula(display(line.detail))]
        )
    sums = [number(stat.measure or display(stat.text)) if stat else "" for stat in totals]
    bounds = "; ".join(f"{stat.key} is {display(stat.text)}" for stat in totals if stat and stat.bound)
    writer.writerow(["Total", "", "", "", *sums, "", bounds])
    return output.getvalue()
