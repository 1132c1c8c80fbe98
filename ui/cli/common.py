"""The commands share these exit statuses, error messages and the units option."""

import sys
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from catalog.catalog import Catalog
from catalog.display import Display, Units
from workbench.formats.files import open_file
from workbench.model.problems import Severity
from workbench.scenarios.report import AnyReport

ILLEGAL = 1
UNUSABLE = 2

UnitsOption = Annotated[Units, typer.Option(help="The units that figures are shown in.", case_sensitive=False)]


def signal_exit_status(signal_number: int) -> int:
    """Return the exit status that a shell gives to a program which this signal ended."""
    return 128 + signal_number


def printable(text: str) -> str:
    """Replace unprintable characters with spaces, so that text from a file cannot control the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)


def print_error(message: object) -> None:
    print(printable(f"fathom: {message}"), file=sys.stderr)


def fail(message: object) -> NoReturn:
    print_error(message)
    raise typer.Exit(UNUSABLE)


def print_table(rows: list[list[str]]) -> None:
    widths = [min(max(map(len, column)), 40) for column in zip(*rows, strict=True)]
    for row in rows:
        print(printable("  ".join(map(str.ljust, row, widths)).rstrip()))


def open_and_warn(file: Path, catalog: Catalog, display: Display) -> AnyReport:
    """Open a file and print its problems, for a command whose output does not list them. Raise FileError."""
    report = open_file(file, catalog)
    for problem in report.problems:
        if problem.severity is not Severity.NOTE or problem.code == "figures_changed":
            print_error(f"{file}: {problem.severity}: {display(problem.message)}")
    return report
