"""`fathom check` shows a design's stats and problems."""

import json
from pathlib import Path
from typing import Annotated

import typer

from catalog.display import Display, Units, join_text, phrase
from ui.cli.common import ILLEGAL, UNUSABLE, UnitsOption, print_error, printable
from workbench.formats.files import FileError, open_design
from workbench.model.report import Report
from workbench.model.stats_json import problems_json, stats_json
from workbench.storage.home import users_catalog


def check(
    files: Annotated[list[str], typer.Argument(help="Design files, or files of other programs.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a file.")] = False,
    units: UnitsOption = Units.NATIVE,
) -> None:
    """Show each design's figures and problems. Exit status: 1 if one is illegal, 2 if one is unreadable."""
    catalog, display, status = users_catalog(print_error), Display(units), 0
    for file in files:
        try:
            report = open_design(Path(file), catalog)
        except FileError as error:
            status = UNUSABLE
            if as_json:
                print(json.dumps({"file": file, "error": error.cause}))
            else:
                print_error(error)
            continue
        status = max(status, 0 if report.legal else ILLEGAL)
        print(_as_json(file, report, display) if as_json else as_text(file, report, display))
    raise typer.Exit(status)


def _as_json(file: str, report: Report, display: Display) -> str:
    head = {"file": file, "name": report.design.name, "game": report.design.game, "legal": report.legal}
    return json.dumps(head | {"problems": problems_json(report, display), "stats": stats_json(report, display)})


def as_text(file: str, report: Report, display: Display) -> str:
    craft, width = report.craft, max(len(stat.label) for stat in report.stats.values())
    verdict = report.verdict if report.legal else "ILLEGAL"
    lines = [f"{craft.design.title} ({file}): {craft.pack.name}, {craft.frame.label}, {verdict}"]
    for stat in report.stats.values():
        remark = join_text([stat.room, stat.aside])
        text = phrase("{} ({})", stat.text, remark) if remark.values else stat.text
        lines.append(f"  {stat.label:<{width}}  {display(text)}")
    lines += [f"  {problem.severity}: {display(problem.message)} [{problem.code}]" for problem in report.problems]
    return printable("\n".join(lines) + "\n")
