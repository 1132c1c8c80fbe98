"""The designs that ship with the program."""

from catalog.packs import DESIGNS, Catalog, games, starter_files, stock_files
from workbench.formats.files import open_design
from workbench.report import Report

# What the first start shows: armed and turreted, so that every headline figure has something to say.
FIRST_DESIGN = DESIGNS / "car-wars" / "harbour-patrol.json"


def stock_designs(catalog: Catalog) -> list[Report]:
    return [open_design(path, catalog) for game in games() for path in stock_files(game)]


def starters(catalog: Catalog) -> list[Report]:
    return [open_design(path, catalog) for game in games() for path in starter_files(game)]
