"""`fathom sheet` prints record sheets, and whatever else a game night needs, as one PDF or picture."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from catalog.catalog import Catalog
from catalog.display import Display, Units, join_words
from catalog.overrides import find_typed
from catalog.packs import games
from catalog.parts import to_id
from ui.cli.common import UNUSABLE, UnitsOption, fail, open_and_warn, print_error
from ui.paper.page import MOST_COPIES, Paper
from ui.qt_libraries import TO_DRAW, importing_qt, start_qt
from workbench.formats.files import FileError, open_file
from workbench.scenarios.report import AnyReport, ScenarioReport, content_of
from workbench.storage.home import users_catalog

_ENDINGS = (".pdf", ".png", ".svg")
_USED, _ALL = "used", "all"
# On Windows the offscreen platform cannot see the system's fonts, which have the letters that ours lacks.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def sheet(
    out: Annotated[Path, typer.Option("--out", "-o", help="The .pdf, .png or .svg to write.")],
    files: Annotated[list[Path] | None, typer.Argument(help="Design or scenario files.")] = None,
    paper: Annotated[
        Paper | None, typer.Option(help="By default, your region's usual paper.", case_sensitive=False)
    ] = None,
    units: UnitsOption = Units.NATIVE,
    sheets: Annotated[bool, typer.Option(help="A record sheet for each design.")] = True,
    copies: Annotated[int, typer.Option(min=1, max=MOST_COPIES, help="Numbered copies of each sheet and counter.")] = 1,
    worksheet: Annotated[bool, typer.Option("--worksheet", help="Add each design's bill and working.")] = False,
    roster: Annotated[bool, typer.Option("--roster", help="Add a roster, with each game's totals.")] = False,
    counters: Annotated[bool, typer.Option("--counters", help="Add true-size counters.")] = False,
    side: Annotated[str | None, typer.Option(metavar="NAME", help="Print only this side of a scenario.")] = None,
    blank: Annotated[
        list[str] | None, typer.Option(metavar="[GAME/]FRAME", help="Add a blank sheet for a frame. May be repeated.")
    ] = None,
    reference: Annotated[
        list[str] | None,
        typer.Option(
            metavar="GAME",
            help=f"Add the referee's reference for a game, for those '{_USED}' by the files, or for "
            f"'{_ALL}'. May be repeated.",
        ),
    ] = None,
) -> None:
    """Print record sheets, one page a design. Exit status: 2 if a file is unreadable."""
    # `-o *.json` would otherwise write over a design.
    if out.suffix.lower() not in _ENDINGS:
        fail(f"{out}: the name should end in {join_words(_ENDINGS)}")
    if not (files or blank or reference):
        fail("give a design file, --blank FRAME or --reference GAME")

    with importing_qt(TO_DRAW):
        from PySide6.QtGui import QGuiApplication

    from ui.paper.pictures import write_file
    from ui.paper.printing import local_paper
    from workbench.printing.counters import has_counters
    from workbench.printing.job import PrintJob

    catalog, status, any_counters = users_catalog(print_error), 0, False
    named = [to_id(name) for name in reference or ()]
    job = PrintJob(
        catalog,
        sheets=sheets,
        copies=copies,
        worksheets=worksheet,
        roster=roster,
        counters=counters,
        blanks=tuple(_frame(name, catalog) for name in blank or ()),
        references=tuple(game for name in named if name != _USED for game in _games(name)),
        references_used=_USED in named,
        side=None if side is None else _side(side, files or [], catalog),
    )
    for game in job.references:
        if fault := catalog.pack(game).fault:
            fail(fault)
    if not QGuiApplication.instance():
        start_qt(lambda: QGuiApplication(["fathom", "-platform", _PLATFORM]), TO_DRAW)

    def reports() -> Iterator[AnyReport]:
        nonlocal status, any_counters
        for file in files or ():
            try:
                report = open_and_warn(file, catalog, Display(units))
            except FileError as error:
                print_error(error)
                status = UNUSABLE
            else:
                any_counters |= has_counters(catalog.pack(content_of(report).game))
                yield report

    try:
        warning = write_file(job.contents(reports()), out, Display(units), paper or local_paper())
    except FileError as error:
        fail(error)
    if warning:
        print_error(f"warning: {warning}")
    if counters and not any_counters:
        print_error("no counters were printed: none of the designs is for a game that has them")
    raise typer.Exit(status)


def _side(name: str, files: list[Path], catalog: Catalog) -> int:
    try:
        report = open_file(files[0], catalog) if len(files) == 1 else None
    except FileError as error:
        fail(error)
    if not isinstance(report, ScenarioReport):
        fail("--side needs one scenario file")
    titles = [side.title for side in report.sides]
    found = [number for number, title in enumerate(titles) if title.casefold() == name.strip().casefold()]
    if len(found) != 1:
        fail(f"{'several sides are' if found else 'no side is'} called “{name}”: the sides are {', '.join(titles)}")
    return found[0]


def _games(name: str) -> tuple[str, ...]:
    if name != _ALL and name not in games():
        fail(f"there is no game “{name}”: the games are {join_words(games(), 'and')}")
    return games() if name == _ALL else (name,)


def _frame(name: str, catalog: Catalog) -> tuple[str, str]:
    game, _, frame = name.rpartition("/")
    packs = [catalog.pack(each) for each in _games(to_id(game) or _ALL)]
    every = [(pack, row) for pack in packs for row in pack.rows("frame")]
    found = [(pack, row) for pack, row in every if row is find_typed(pack, frame)]
    if len(found) != 1:
        listed = ", ".join(f"{pack.game}/{row.id}" for pack, row in found or every)
        fail(f"{'several games have a' if found else 'there is no'} frame “{name}”: choose from {listed}")
    if fault := found[0][0].fault:
        fail(fault)
    return found[0][0].game, found[0][1].id
