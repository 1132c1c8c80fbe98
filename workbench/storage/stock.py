"""The designs that ship with the program."""

from pathlib import Path

from catalog.catalog import Catalog
from catalog.packs import DESIGNS, games, starter_files, stock_files
from catalog.parts import Part
from workbench.formats.design_file import parse_design
from workbench.model.evaluate import evaluate
from workbench.model.report import Report

# What the first start shows: armed and turreted, so that every headline figure has something to say.
FIRST_DESIGN = DESIGNS / "car-wars" / "harbour-patrol.json"
_SHIPPED = Catalog()


def open_shipped(path: Path, catalog: Catalog) -> Report:
    """A shipped design names only shipped rows, whatever the user has called theirs."""
    return evaluate(parse_design(path.read_bytes(), _SHIPPED)[0], catalog)


def stock_designs(catalog: Catalog) -> list[Report]:
    return [open_shipped(path, catalog) for game in games() for path in stock_files(game)]


def kind_row(report: Report) -> Part:
    """The row whose `kind` says what a design is: its frame, unless it rides a part that has a kind."""
    ridden = (fitted.part for fitted in report.craft.parts if fitted.part.text("kind"))
    return next(ridden, report.craft.frame)


def starters(catalog: Catalog) -> list[Report]:
    return [open_shipped(path, catalog) for game in games() for path in starter_files(game)]
