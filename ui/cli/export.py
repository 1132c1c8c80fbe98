"""`fathom export`: a design in another form."""

from pathlib import Path
from typing import Annotated

import typer

from catalog.display import Display, Units
from ui.cli.outcome import UnitsOption, fail
from workbench.formats.files import EXPORTS, FileError, export_design, open_design
from workbench.home import users_catalog

_ENDINGS = ", ".join(f"{ending} ({export.label.lower()})" for ending, export in EXPORTS.items())


def export(
    file: Annotated[Path, typer.Argument(help="A design file.")],
    out: Annotated[Path, typer.Option("--out", "-o", help=f"Its ending picks the form: {_ENDINGS}.")],
    units: UnitsOption = Units.NATIVE,
) -> None:
    """Write a design as JSON with its figures, a stat block, Markdown or a bill."""
    try:
        export_design(open_design(file, users_catalog()), out, Display(units))
    except FileError as error:
        fail(error)
