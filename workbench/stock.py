"""The designs that ship with the program."""

from catalog.packs import DESIGNS, Catalog, games, starter_files, stock_files
from catalog.parts import Part
from workbench.formats.files import open_design
from workbench.report import Report

# What the first start shows: armed and turreted, so that every headline figure has something to say.
FIRST_DESIGN = DESIGNS / "car-wars" / "harbour-patrol.json"


def stock_designs(catalog: Catalog) -> list[Report]:
    return [open_design(path, catalog) for game in games() for path in stock_files(game)]


def filed_as(report: Report) -> Part:
    """The row whose `kind` says what a design is: its frame, unless it rides a part that has a kind."""
    ridden = (fitted.part for fitted in report.craft.parts if fitted.part.text("kind"))
    return next(ridden, report.craft.frame)


def starters(catalog: Catalog) -> list[Report]:
    return [open_design(path, catalog) for game in games() for path in starter_files(game)]
