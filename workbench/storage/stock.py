"""The stock designs and the starters ship with the program."""

import json
import tomllib
from pathlib import Path

from catalog.catalog import Catalog
from catalog.packs import DESIGNS, SCENARIOS, games, starter_files, stock_files
from catalog.parts import Part
from workbench.formats.design_file import parse_design
from workbench.formats.scenario_file import read_scenario
from workbench.model.evaluate import evaluate
from workbench.model.report import Report
from workbench.scenarios.edits import with_keys
from workbench.scenarios.report import ScenarioReport, evaluate_scenario

# The first start shows this design. It is armed, and none of its figures rests on a stand-in.
FIRST_DESIGN = DESIGNS / "open-water" / "moray.json"
_SHIPPED = Catalog()


def open_shipped(path: Path, catalog: Catalog) -> Report:
    """Open a shipped design. Its names always mean shipped rows, whatever the user has called theirs."""
    return evaluate(parse_design(path.read_bytes(), _SHIPPED)[0], catalog)


def stock_designs(catalog: Catalog) -> list[Report]:
    return [open_shipped(path, catalog) for game in games() for path in stock_files(game)]


def kind_row(report: Report) -> Part:
    """Return the row whose `kind` says what a design is: a ridden part that has a kind, or else the frame."""
    ridden = (fitted.part for fitted in report.craft.parts if fitted.part.text("kind"))
    return next(ridden, report.craft.frame)


def starters(catalog: Catalog) -> list[Report]:
    return [open_shipped(path, catalog) for game in games() for path in starter_files(game)]


def stock_scenario(game: str, catalog: Catalog) -> ScenarioReport:
    """A stock scenario's file names each unit's stock design, and does not repeat it."""
    raw = tomllib.loads((SCENARIOS / f"{game}.toml").read_text(encoding="utf-8"))
    for unit in (unit for side in raw["sides"] for unit in side["units"]):
        unit["design"] = json.loads((DESIGNS / game / f"{unit['design']}.json").read_bytes())
    return evaluate_scenario(with_keys(read_scenario(raw | {"game": game}, _SHIPPED)), catalog)
