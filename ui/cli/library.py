"""`fathom library` manages the user's designs. The database is imported late, so that `check` starts sooner."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from catalog.display import Display, Units, join_text
from ui.cli.common import UNUSABLE, UnitsOption, fail, open_and_warn, print_error, print_table, printable
from workbench.formats.files import FileError
from workbench.formats.folder import FolderExporter
from workbench.scenarios.report import ScenarioReport, content_of
from workbench.storage.home import library_file, users_catalog

if TYPE_CHECKING:
    from workbench.storage.library.store import Library

app = typer.Typer(help="Add, list, export and recover your own designs.", rich_markup_mode=None)

_BATCH = 200  # designs in one transaction, so that a running window never waits long to save


@contextmanager
def opened_library(*, daily_backup: bool = False) -> Iterator[Library]:
    """Yield the library. A command that changes the user's work sets `daily_backup`, to have one made afterwards."""
    from workbench.storage.backup import write_daily_backup
    from workbench.storage.library.database import DamagedLibrary, LibraryError
    from workbench.storage.library.store import Library

    with closing(Library(library_file(), users_catalog(print_error))) as library:
        try:
            yield library
        except DamagedLibrary as error:
            fail(f"{error}. `fathom library recover` saves what it can, and keeps that file.")
        except (FileError, LibraryError) as error:
            fail(error)
        try:
            if daily_backup:
                write_daily_backup(library)
        except (FileError, LibraryError) as error:
            print_error(f"today's backup was not made. {error}")


def report_changes(library: Library) -> None:
    """Bring the stored stats up to date, and name each design whose stats have changed."""
    from workbench.storage.library.database import LibraryError

    try:
        stale = library.stale()
        for start in range(0, len(stale), _BATCH):
            for report, _, changes in library.review(stale[start : start + _BATCH]):
                print_error(f"“{content_of(report).title}” has changed: {Display()(join_text(changes, '; '))}")
    except LibraryError as error:
        print_error(f"the library's figures may be out of date. {error}")


@app.command()
def add(
    files: Annotated[list[Path], typer.Argument(help="Design or scenario files.")],
    tags: Annotated[list[str] | None, typer.Option("--tag", help="A tag for them. May be repeated.")] = None,
) -> None:
    """Add designs and scenarios, unless they are there already. Exit status: 2 if a file is unreadable."""
    status = 0
    with opened_library(daily_backup=True) as library:
        for file in files:
            try:
                report = open_and_warn(file, library.catalog, Display())
            except FileError as error:
                print_error(error)
                status = UNUSABLE
                continue
            if isinstance(report, ScenarioReport):
                report = library.linked(report)
            known = library.find(report)
            ref = known or library.add([report])[0]
            if tags:
                library.retag([ref.key], tags)
            print(printable(f"{'Already there' if known else 'Added'}: {content_of(report).title}"))
    raise typer.Exit(status)


@app.command("list")
def list_designs(
    text: Annotated[str, typer.Option("--search", help="Words in the name, frame, game or tags.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a design.")] = False,
    units: UnitsOption = Units.NATIVE,
) -> None:
    """List your designs by name, without the trash. JSON is always in each game's own units."""
    from workbench.storage.library.listing import SORT_UNITS, ordered, search, stored_stat

    with opened_library() as library:
        report_changes(library)
        designs = ordered(search((each for each in library.listing() if not each.trashed), text), "name")
    display = Display(units)
    rows = [["Name", "Game", "Frame", *(key.replace("_", " ").capitalize() for key in SORT_UNITS), "Legal", "Tags"]]
    for each in designs:
        tags, stats = each.tags.splitlines(), {key: _unlabelled(stat) for key, stat in each.stats.items()}
        if each.fault:
            print_error(each.fault)
        if as_json:
            about = {"name": each.name, "game": each.game, "frame": each.frame, "legal": bool(each.legal)}
            state = {"error": each.fault} if each.fault else {"stats": stats, "changed": bool(each.altered)}
            print(json.dumps(about | {"tags": tags} | state))
        else:
            stat_cells = [display(stored_stat(stats, key)) for key in SORT_UNITS]
            verdict = "damaged" if each.fault else each.known_verdict.answer
            rows.append([each.name, each.game_name, each.frame, *stat_cells, verdict, ", ".join(tags)])
    if as_json:
        return
    if designs:
        print_table(rows)
    else:
        print("No designs.")


def _unlabelled(stat: Any) -> Any:
    return {key: value for key, value in stat.items() if key != "label"} if isinstance(stat, dict) else stat


@app.command()
def export(folder: Annotated[Path, typer.Argument(help="It is made if need be.")]) -> None:
    """Write each design, but not the trash, as a JSON file. Exit status: 2 if one is damaged."""
    from workbench.storage.recovery import is_damaged, recovered_copy

    with opened_library() as library:
        if not is_damaged(library):
            raise typer.Exit(_export(library, folder))
        with recovered_copy(library) as (copy, recovery):
            damage = f"{library.database.path} is damaged, and `fathom library recover` mends it."
            print_error(" ".join([damage, *recovery.losses]))
            _export(copy, folder)
    raise typer.Exit(UNUSABLE)


def _export(library: Library, folder: Path) -> int:
    from workbench.storage.library.documents import DamagedDesign

    status, written, out = 0, 0, FolderExporter(folder)
    report_changes(library)
    for listed in reversed(library.listing()):
        try:
            if not listed.trashed:
                out.write(library.load(listed.key).report)
                written += 1
        except DamagedDesign as error:
            print_error(error)
            status = UNUSABLE
    for path in out.numbered:
        print(printable(f"Numbered, since its name was taken: {path.name}"))
    print(printable(f"Designs written to {folder}: {written:,}"))
    return status


@app.command("recover")
def recover_library() -> None:
    """Save what can be saved from a damaged library, and from its newest backup. The damaged file is kept."""
    from workbench.storage.recovery import is_damaged, recover

    with opened_library() as library:
        print(printable(recover(library).summary if is_damaged(library) else "The library is not damaged."))
