"""`fathom sheet`: record sheets as a PDF."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from catalog.display import Display, Units
from ui.cli.outcome import UNUSABLE, UnitsOption, complain, fail
from ui.paper.page import Paper
from workbench.formats.files import FileError, open_design
from workbench.home import users_catalog
from workbench.report import Report


def sheet(
    files: Annotated[list[Path], typer.Argument(help="Design files.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="The PDF to write.")],
    paper: Annotated[
        Paper | None, typer.Option(help="By default, your region's usual paper.", case_sensitive=False)
    ] = None,
    units: UnitsOption = Units.NATIVE,
) -> None:
    """Print record sheets to a PDF, one page a design. Exit status: 2 if a file is unreadable."""
    # `-o *.json` would otherwise write over a design.
    if out.suffix.lower() != ".pdf":
        fail(f"{out}: the name should end in .pdf")

    from PySide6.QtGui import QGuiApplication

    from ui.paper.printing import local_paper, write_pdf

    if not QGuiApplication.instance():
        QGuiApplication(["fathom", "-platform", "offscreen"])
    catalog, status = users_catalog(complain), 0

    def reports() -> Iterator[Report]:
        nonlocal status
        for file in files:
            try:
                yield open_design(file, catalog)
            except FileError as error:
                complain(error)
                status = UNUSABLE

    try:
        write_pdf(reports(), out, Display(units), paper or local_paper())
    except FileError as error:
        fail(error)
    raise typer.Exit(status)
