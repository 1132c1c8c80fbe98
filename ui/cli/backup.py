"""`fathom backup` saves all the user's work in one file, and `fathom restore` brings it back."""

from pathlib import Path
from typing import Annotated

import typer

from ui.cli.common import printable
from ui.cli.library import opened_library, report_changes


def backup(out: Annotated[Path, typer.Argument(help="The .zip to write.")]) -> None:
    """Save your designs, with their revisions, tags and trash, and your own parts, in one file."""
    from workbench.storage.backup import write_backup

    with opened_library() as library:
        write_backup(library, out)
    print(printable(f"Backed up to {out}"))


def restore(file: Annotated[Path, typer.Argument(help="A backup, or a copy of library.db.")]) -> None:
    """Bring a backup in. Nothing that you have is lost or overwritten, and nothing is doubled."""
    from workbench.storage.restore import restore as restore_backup

    with opened_library(daily_backup=True) as library:
        print(printable("\n".join(restore_backup(library, file))))
        report_changes(library)
