"""`fathom parts` lists, imports and exports a game's catalog, with the user's own rows."""

import json
from pathlib import Path
from typing import Annotated

import typer

from catalog.display import Display, Units
from catalog.overrides import id_to_type
from catalog.packs import games
from catalog.parts import to_id
from ui.cli.common import UNUSABLE, UnitsOption, fail, print_error, print_table, printable
from workbench.formats.files import FileError
from workbench.storage.home import users_catalog
from workbench.storage.own_parts.store import PackError

app = typer.Typer(help="List, import and export a game's parts.", rich_markup_mode=None)


def _game(name: str) -> str:
    if to_id(name) not in games():
        raise typer.BadParameter(f"it should be one of {', '.join(games())}")
    return to_id(name)


GameOption = Annotated[str, typer.Option("--game", help=f"One of {', '.join(games())}.", callback=_game)]


@app.command("list")
def list_parts(
    game: GameOption,
    text: Annotated[str, typer.Option("--search", help="List only what matches, the best first.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object a row.")] = False,
    units: UnitsOption = Units.NATIVE,
) -> None:
    """List every row, with its id and where its figures came from. JSON is always in the game's own units."""
    from catalog.search import search_parts

    pack, display = users_catalog(print_error).pack(game), Display(units)
    rows = [["Name", "Id", "Category", *(pack.columns[key].label for key in pack.bill), "Origin"]]
    for _, part in search_parts(pack, pack.all_rows(), text):
        known = part.id not in pack.unreadable
        origin, key = part.origin if known else "unreadable", id_to_type(pack, part)
        if as_json:
            about = {"id": key, "name": part.label, "category": part.category, "origin": origin}
            print(json.dumps(about | {key: value for key, value in part.row().items() if known and key not in about}))
        figures = [display(pack.measure(part, key)) if known and key in part.figures else "" for key in pack.bill]
        rows.append([part.label, key, part.category, *figures, origin])
    if not as_json:
        print_table(rows)
    raise typer.Exit(UNUSABLE if pack.fault else 0)


@app.command("import")
def import_parts(file: Annotated[Path, typer.Argument(help="A CSV file.")], game: GameOption) -> None:
    """Add and correct parts from a spreadsheet. If any row is bad, each is named and nothing changes."""
    from workbench.storage.own_parts.importing import read_parts
    from workbench.storage.own_parts.spreadsheet import CsvError
    from workbench.storage.own_parts.store import save_parts

    catalog = users_catalog()
    try:
        changes, summary = read_parts(file, catalog.pack(game))
        if changes or catalog.pack(game).fault:
            save_parts(catalog, game, changes, catalog.own_parts(game))
    except CsvError as error:
        for fault in error.faults:
            print_error(f"{file}: {fault}")
        print_error("nothing was imported")
        raise typer.Exit(UNUSABLE) from None
    except (FileError, PackError) as error:
        fail(error)
    print(printable("\n".join(summary)))
    if changes:
        _tell_of_changes()


def _tell_of_changes() -> None:
    from ui.cli.library import opened_library, report_changes

    with opened_library(daily_backup=True) as library:
        report_changes(library)


@app.command("export")
def export_table(
    game: GameOption, out: Annotated[Path, typer.Option("--out", "-o", help="The CSV file to write.")]
) -> None:
    """Write every row, shipped and your own, in the game's own units."""
    from workbench.storage.own_parts.exporting import export_parts

    try:
        export_parts(users_catalog(print_error).pack(game), out)
    except FileError as error:
        fail(error)
