"""`fathom check` shows a design's stats and problems."""

import json
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Annotated

import typer

from catalog.display import Display, Units, join_text, phrase
from ui.cli.common import ILLEGAL, UNUSABLE, UnitsOption, print_error, printable
from workbench.formats.files import FileError, open_file
from workbench.model.stats import Stat
from workbench.model.stats_json import problems_json, stats_json
from workbench.scenarios.report import AnyReport, ScenarioReport, content_of
from workbench.storage.home import users_catalog


def check(
    files: Annotated[list[str], typer.Argument(help="Design or scenario files, or files of other programs.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a file.")] = False,
    units: UnitsOption = Units.NATIVE,
) -> None:
    """Show each design's figures and problems. Exit status: 1 if one is illegal, 2 if one is unreadable."""
    catalog, display, status = users_catalog(print_error), Display(units), 0
    for file in files:
        try:
            report = open_file(Path(file), catalog, check_units=len(files) == 1)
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


def _as_json(file: str, report: AnyReport, display: Display) -> str:
    content = content_of(report)
    line = {"file": file, "name": content.name, "game": content.game, "legal": report.legal}
    line |= {"problems": problems_json(report, display), "stats": stats_json(report, display)}
    if isinstance(report, ScenarioReport):
        line["sides"] = [{"name": side.title, "stats": stats_json(side, display)} for side in report.sides]
    return json.dumps(line)


def _stat_lines(stats: Collection[Stat], display: Display, indent: str = "  ") -> Iterator[str]:
    width = max(len(stat.label) for stat in stats)
    for stat in stats:
        remark = join_text([stat.room, stat.aside])
        text = phrase("{} ({})", stat.text, remark) if remark.values else stat.text
        yield f"{indent}{stat.label:<{width}}  {display(text)}"


def as_text(file: str, report: AnyReport, display: Display) -> str:
    if isinstance(report, ScenarioReport):
        about, lines = f"{report.pack.name}, scenario", []
        for side in report.sides:
            units = ", ".join(f"{each.unit.count} × {each.report.design.title}" for each in side.units)
            lines += [f"  {side.title}: {units or 'no units'}", *_stat_lines(side.stats.values(), display, "    ")]
    else:
        about = f"{report.craft.pack.name}, {report.craft.frame.label}"
        lines = list(_stat_lines(report.stats.values(), display))
    lines.insert(0, f"{content_of(report).title} ({file}): {about}, {report.verdict if report.legal else 'ILLEGAL'}")
    lines += [f"  {problem.severity}: {display(problem.message)} [{problem.code}]" for problem in report.problems]
    return printable("\n".join(lines) + "\n")
