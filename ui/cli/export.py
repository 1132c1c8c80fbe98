"""`fathom export` writes a design in another format."""

from pathlib import Path
from typing import Annotated

import typer

from catalog.display import Display, Units
from ui.cli.common import UnitsOption, fail, open_and_warn, print_error
from workbench.formats.files import EXPORTS, FileError, export_file, refuse_own_input
from workbench.scenarios.report import content_of, evaluate_any
from workbench.storage.home import users_catalog

_ENDINGS = ", ".join(f"{ending} ({export.label})" for ending, export in EXPORTS.items())


def export(
    file: Annotated[Path, typer.Argument(help="A design or scenario file, or a file of another program.")],
    out: Annotated[
        Path, typer.Option("--out", "-o", help=f"Its ending picks the form: {_ENDINGS}, or another program's.")
    ],
    units: UnitsOption = Units.NATIVE,
) -> None:
    """Write a design as JSON with its figures, a stat block, Markdown, a bill or another program's file."""
    catalog, display = users_catalog(print_error), Display(units)
    try:
        if out.suffix.lower() != ".json":  # only JSON keeps everything
            refuse_own_input(file, out)
        opened = open_and_warn(file, catalog, display)
        # A note that the stats have changed is about the old file, so the new one is written without it.
        for difference in export_file(evaluate_any(content_of(opened), catalog), out, display):
            print_error(f"{out}: {display(difference)}")
    except FileError as error:
        fail(error)
