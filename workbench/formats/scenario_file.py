"""A scenario file is JSON that holds its designs whole. It is read as strictly as a design file."""

import json
from typing import Any
from weakref import WeakKeyDictionary

from pydantic import ValidationError

from catalog.catalog import Catalog
from catalog.display import Display
from catalog.packs import games
from catalog.parts import Origin, normalise_key, to_id
from workbench.formats.design_file import LARGEST_FILE, check_version, design_json, first_fault, given_keys, read_design
from workbench.formats.spelling import normalise_design, normalise_keys
from workbench.model.design import Design
from workbench.model.edits import replaced
from workbench.model.embedded_parts import with_custom_parts
from workbench.model.lookup import DesignError, check_game
from workbench.model.report import Report
from workbench.model.stats_json import problems_json, stats_json
from workbench.scenarios.report import ScenarioReport, UnitReport
from workbench.scenarios.scenario import MOST_SIDES, MOST_UNITS, Scenario, Side, Unit
from workbench.scenarios.settings import known_settings, known_skills

FORMAT = "fathom-scenario"
VERSION = 1
MOST_ENTRIES_IN_ALL = 50_000

_written: WeakKeyDictionary[Report, tuple[Design, dict[str, Any]]] = WeakKeyDictionary()
_TOP_KEYS = {"format", "version", "problems", *Scenario.model_fields}
_SIDE_KEYS = {"stats", *Side.model_fields}


def is_scenario(raw: Any) -> bool:
    """A file that leaves out its format is a scenario if it has sides and no frame."""
    keys = {normalise_key(key): value for key, value in raw.items()} if isinstance(raw, dict) else {}
    return keys["format"] == FORMAT if keys.get("format") else "sides" in keys and "frame" not in keys


def read_scenario(raw: dict[str, Any], catalog: Catalog | None) -> Scenario:
    """Read a file's object. Without a catalog it is the library's, whose names and keys are taken as written."""
    raw = given_keys(raw, _TOP_KEYS)
    check_version(raw, FORMAT, VERSION)
    is_export = raw.pop("problems", None) is not None
    game = raw.get("game")
    if isinstance(game, str):
        game = raw["game"] = to_id(game) if to_id(game) in games() else game
        check_game(game)
        if isinstance(raw.get("sides"), list):
            raw["sides"] = _Reader(game, catalog, is_export).sides(raw["sides"])
    try:
        scenario = Scenario.model_validate(raw)
    except ValidationError as invalid:
        raise DesignError(first_fault(invalid)) from None
    if scenario.excess:
        raise DesignError(f"sides: there are more than {scenario.excess}")
    return _with_known_settings(scenario) if catalog else scenario


def _with_known_settings(scenario: Scenario) -> Scenario:
    for group in ("options", "rulings"):
        known = known_settings(scenario.game, group)
        given = normalise_keys(getattr(scenario, group), known)
        scenario = replaced(scenario, **{group: {key: value for key, value in given.items() if value is not None}})
        for key in getattr(scenario, group).keys() & known.keys():
            try:
                known[key].kind.read(given[key])
            except ValueError as error:
                raise DesignError(f"{group}.{key}: {error}") from None
    return scenario


class _Reader:
    """This reads the designs. Whatever else is wrong is left for the model to name."""

    def __init__(self, game: str, catalog: Catalog | None, is_export: bool) -> None:
        self._game, self._catalog, self._is_export = game, catalog, is_export
        self._designs: dict[str, Design] = {}
        self._entries = 0

    def sides(self, raw: list[Any]) -> list[Any]:
        if len(raw) > MOST_SIDES:
            raise DesignError(f"sides: there are more than {MOST_SIDES} sides")
        sides = [given_keys(side, _SIDE_KEYS) if isinstance(side, dict) else side for side in raw]
        filled = {n: side for n, side in enumerate(sides) if isinstance(side, dict)}
        if sum(len(side["units"]) for side in filled.values() if isinstance(side.get("units"), list)) > MOST_UNITS:
            raise DesignError(f"sides: there are more than {MOST_UNITS:,} units")
        for number, side in filled.items():
            side.pop("stats", None)
            if isinstance(units := side.get("units"), list):
                side["units"] = [self._unit(unit, f"sides[{number}].units[{n}]") for n, unit in enumerate(units)]
        return sides

    def _unit(self, raw: Any, place: str) -> Any:
        if not isinstance(raw, dict):
            return raw
        unit = given_keys(raw, Unit.model_fields.keys())
        if self._catalog:
            unit.pop("key", None)  # a file must not point into the reader's library
        if isinstance(unit.get("skills"), dict):
            skills = normalise_keys(unit["skills"], known_skills(self._game))
            unit["skills"] = {key: value for key, value in skills.items() if value is not None}
        if isinstance(unit.get("design"), dict):
            try:
                unit["design"] = self._design(unit["design"])
            except DesignError as error:
                raise DesignError(f"{place}.design: {error}") from None
        return unit

    def _design(self, raw: dict[str, Any]) -> Design:
        text = json.dumps(raw)
        if text not in self._designs:
            names_game = any(normalise_key(key) == "game" for key in raw)
            design, stats = read_design(raw if names_game else raw | {"game": self._game})
            self._entries += len(design.parts)
            if self._entries > MOST_ENTRIES_IN_ALL:
                raise DesignError(f"the designs have more than {MOST_ENTRIES_IN_ALL:,} entries in all")
            if to_id(design.game) != self._game:
                raise DesignError(f"game: should be “{self._game}”, as the scenario's is, not “{design.game[:60]}”")
            if self._catalog:
                design = normalise_design(design, self._catalog, is_export=self._is_export or stats is not None)
            self._designs[text] = design
        return self._designs[text]


def _whole_design(each: UnitReport) -> Design:
    """Return a unit's design with every own part that it uses embedded, and none of the scenario's settings."""
    design = each.unit.design
    if not any(row.origin is Origin.CUSTOM for row in each.report.rows_used()):
        return design
    whole = with_custom_parts(each.report)
    # The design's own choice of a row may be hidden under a shared option, and must stay.
    options = {
        key: whole.options[key] if each.report.design.options[key] is value else value
        for key, value in design.options.items()
    }
    return replaced(whole, options=options, rulings=design.rulings, budget=design.budget)


def _design_json(each: UnitReport) -> dict[str, Any]:
    """An autosave writes every unit, so each design's JSON is kept for as long as its report is."""
    design, written = _written.get(each.report, (None, {}))
    if design is not each.unit.design:
        _, written = _written[each.report] = each.unit.design, design_json(_whole_design(each))
    return written


def scenario_json(report: ScenarioReport, *, with_keys: bool = False) -> dict[str, Any]:
    """Return only what the players chose, as JSON data. The library stores this with the units' keys."""
    scenario = report.scenario

    def unit_json(each: UnitReport) -> dict[str, Any]:
        unit = each.unit
        fields = {"design": _design_json(each), "count": unit.count, "crew": unit.crew}
        key = {"key": unit.key} if with_keys else {}
        return fields | {"skills": dict(sorted(unit.skills.items()))} | key | (unit.model_extra or {})

    sides = [
        {"name": side.name}
        | ({} if side.budget is None else {"budget": side.budget})
        | {"budget_in": side.budget_in, "units": list(map(unit_json, units))}
        | (side.model_extra or {})
        for side, _, units, _ in report.sides
    ]
    document = {
        "format": FORMAT,
        "version": VERSION,
        "name": scenario.name,
        "game": scenario.game,
        "options": dict(sorted(scenario.options.items())),
        "rulings": dict(sorted(scenario.rulings.items())),
        "sides": sides,
        "notes": scenario.notes,
    }
    return document | (scenario.model_extra or {})


def export_scenario_json(report: ScenarioReport) -> str:
    """Return the text of an export. It gives up its indents if that keeps it within a file's limit."""
    document: dict[str, Any] = scenario_json(report) | {"problems": problems_json(report, Display())}
    for written, side in zip(document["sides"], report.sides, strict=True):
        written["stats"] = stats_json(side, Display())
    text = json.dumps(document, indent=2, ensure_ascii=False)
    if len(text.encode()) >= LARGEST_FILE:
        text = json.dumps(document, separators=(",", ":"), ensure_ascii=False)
    return text + "\n"
