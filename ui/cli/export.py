"""`fathom export`: a design in another form."""

from pathlib import Path
from typing import Annotated

import typer

from catalog.display import Display, Units
from ui.cli.outcome import UnitsOption, complain, fail
from workbench.evaluate import evaluate
from workbench.formats.files import EXPORTS, FileError, export_design, open_design
from workbench.home import users_catalog

_ENDINGS = ", ".join(f"{ending} ({export.label.lower()})" for ending, export in EXPORTS.items())


def export(
    file: Annotated[Path, typer.Argument(help="A design file.")],
    out: Annotated[Path, typer.Option("--out", "-o", help=f"Its ending picks the form: {_ENDINGS}.")],
    units: UnitsOption = Units.NATIVE,
) -> None:
    """Write a design as JSON with its figures, a stat block, Markdown or a bill."""
    catalog, display = users_catalog(), Display(units)
    try:
        opened = open_design(file, catalog)
        for problem in opened.problems:
            if problem.code == "figures_changed":
                complain(f"{file}: {display(problem.message)}")
        # That note is about the old file, so the new one is written without it.
        export_design(evaluate(opened.design, catalog), out, display)
    except FileError as error:
        fail(error)
