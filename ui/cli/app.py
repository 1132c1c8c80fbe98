"""This module registers the commands, and chooses between them and the window."""

import errno
import os
import sys
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import typer

from ui.cli import backup, check, export, library, optimise, parts, sheet
from ui.cli.common import UNUSABLE, fail, print_error, signal_exit_status
from ui.qt_libraries import FOR_A_WINDOW, importing_qt
from ui.tuning import gc_frozen, import_asyncio_without_ssl

_SIGPIPE = 13

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(check.check)
app.command()(export.export)
app.command()(sheet.sheet)
app.command()(optimise.optimise)
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(library.app, name="library")
app.add_typer(parts.app, name="parts")


def _show_version(wanted: bool) -> None:
    if wanted:
        from ui.about import version

        print(f"Fathom Workbench {version()}")
        raise typer.Exit


@app.callback()
def fathom(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Design subs, sleds and diving suits for tabletop games.

    With no command, `fathom [FILE...] [--screenshot OUT.png]` opens the window.
    """


@app.command()
def window(
    files: Annotated[list[Path] | None, typer.Argument(help="Designs to import and open.")] = None,
    screenshot: Annotated[Path | None, typer.Option(help="Save a picture of the window, and exit.")] = None,
) -> None:
    """Open the window. The word "window" may be left out."""
    if screenshot and screenshot.suffix.lower() != ".png":
        fail(f"{screenshot}: the picture's name should end in .png")
    with importing_qt(FOR_A_WINDOW), gc_frozen():
        import_asyncio_without_ssl()
        from ui.window.start import run_window

    raise typer.Exit(run_window(files or [], screenshot))


def _refusal(word: str, commands: list[str]) -> str:
    """Say why a first word that is no command cannot be a file to open either, or return "" if it can."""
    if word.startswith("-") or os.path.lexists(word):
        return ""
    hint = "".join(f" Did you mean “{near}”?" for near in get_close_matches(word[:60], commands, 1))
    return f"“{word}” is neither a command nor a file.{hint} `fathom --help` lists the commands."


def _is_closed_pipe(error: Exception) -> bool:
    """Windows reports a closed pipe as an invalid argument, with no file's name."""
    return isinstance(error, OSError) and error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename


def run(arguments: list[str]) -> int:
    """Run a command, and return its exit status. No traceback reaches the user."""
    command = typer.main.get_command(app)
    if not arguments or arguments[0] not in (*getattr(command, "commands", ()), "--help", "--version"):
        if arguments and (refusal := _refusal(arguments[0], list(getattr(command, "commands", ())))):
            print_error(refusal)
            return UNUSABLE
        arguments = ["window", *arguments]
    try:
        try:
            command.main(arguments, prog_name="fathom")
        finally:
            print(end="", flush=True)  # so that a closed pipe is met here, and not as Python exits
    except SystemExit as done:
        # typer answers a closed pipe with 1, which here would mean an illegal design.
        return signal_exit_status(_SIGPIPE) if isinstance(done.__context__, BrokenPipeError) else int(done.code or 0)
    except Exception as error:
        if _is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return signal_exit_status(_SIGPIPE)
        from ui.error_log import log_error

        print_error(f"an unexpected error stopped the command: {error!r:.200}. {log_error(error)}")
    return UNUSABLE
