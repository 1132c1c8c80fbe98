"""A design or a scenario is turned here into what the library stores of it, and back."""

import json
import time
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from sqlmodel import Session, col, select, text

from catalog.catalog import Catalog
from catalog.display import Display, Text
from workbench.formats.design_file import design_json, parse_as_written
from workbench.formats.scenario_file import is_scenario, read_scenario, scenario_json
from workbench.model import embedded_parts
from workbench.model.design import Design
from workbench.model.evaluate import evaluate
from workbench.model.lookup import bare_craft
from workbench.model.stats_json import changes_since, stats_json, stats_snapshot
from workbench.scenarios.report import AnyReport, ScenarioReport, evaluate_scenario
from workbench.scenarios.scenario import MOST_UNITS
from workbench.storage.fingerprint import fingerprint
from workbench.storage.library.database import LibraryError
from workbench.storage.library.listing import summary
from workbench.storage.library.tables import StoredDesign, StoredRevision

_DAMAGE = (AttributeError, KeyError, TypeError, ValueError)
LATEST = (
    StoredRevision.key == StoredDesign.key,
    text("revision.number = (SELECT max(number) FROM revision AS other WHERE other.key = design.key)"),
)


class DesignRef(NamedTuple):
    """A ref holds a design's key in the library, and its count of saves when the ref's holder last looked."""

    key: str
    saves: int = 0


class LoadedDesign(NamedTuple):
    report: AnyReport
    ref: DesignRef
    changes: list[Text]  # since its owner last saw its stats


class DamagedDesign(LibraryError):
    """One design cannot be read, though the rest of the library can."""


@lru_cache(maxsize=MOST_UNITS)
def _parsed_design(document: str) -> Design:
    """The same text gives the same object, by which a scenario knows that a unit is unchanged."""
    return parse_as_written(document)[0]


def json_object(text: str) -> dict[str, Any]:
    try:
        return dict(json.loads(text))
    except (TypeError, ValueError):
        return {}


def document_of(catalog: Catalog, report: AnyReport) -> str:
    if isinstance(report, ScenarioReport):
        return json.dumps(scenario_json(report, with_keys=True), ensure_ascii=False)
    design = embedded_parts.without_local_parts(embedded_parts.with_own_ids(report), catalog)
    return json.dumps(design_json(design), ensure_ascii=False)


def read_revision(
    catalog: Catalog, session: Session, row: StoredDesign, revision: StoredRevision | None
) -> LoadedDesign:
    ref = DesignRef(row.key, row.saves)
    try:
        if not revision:
            raise ValueError("its text is missing")
        if is_scenario(raw := json.loads(revision.document)):
            units = [unit for side in raw["sides"] for unit in side["units"]]
            designs = latest_designs(catalog, session, (unit["key"] for unit in units))
            for unit in units:
                unit["design"] = designs.get(unit["key"], unit["design"])
            return LoadedDesign(evaluate_scenario(read_scenario(raw, None), catalog), ref, [])
        design = _with_lost_parts(catalog, _parsed_design(revision.document), revision.uses, revision.own_parts)
        report = evaluate(design, catalog)
    except _DAMAGE as error:
        raise DamagedDesign(f"“{row.name or row.key}” is damaged: {error}") from None
    return LoadedDesign(report, ref, changes_since(json_object(revision.snapshot), report))


def _with_lost_parts(catalog: Catalog, design: Design, uses: str, own_parts: str) -> Design:
    used = dict.fromkeys(str(uses).split()) | json_object(own_parts)
    return embedded_parts.with_lost_parts(design, used, catalog)


def latest_designs(catalog: Catalog, session: Session, keys: Iterable[str]) -> dict[str, Design]:
    columns = StoredRevision.key, StoredRevision.document, StoredRevision.uses, StoredRevision.own_parts
    designs = {}
    query = select(*columns).where(col(StoredDesign.key).in_(set(keys)), *LATEST)
    for key, document, uses, own_parts in session.exec(query):
        with suppress(*_DAMAGE):  # the unit keeps the design that it holds
            design = _with_lost_parts(catalog, _parsed_design(document), uses, own_parts)
            bare_craft(design, catalog)
            designs[key] = design
    return designs


def describe(catalog: Catalog, row: StoredDesign, latest: StoredRevision, report: AnyReport, *, seen: bool) -> None:
    row.tags = str(row.tags)
    row.saved_at = row.saved_at if isinstance(row.saved_at, float) else time.time()
    row.sqlmodel_update(summary(report, row.tags))
    row.fingerprint, row.fault = fingerprint(catalog.pack(row.game)), ""
    if isinstance(report, ScenarioReport):
        latest.uses = f" {' '.join(sorted({each.unit.key for each in report.units()}))} "
        latest.snapshot = json.dumps({"stats": stats_json(report, Display())}, separators=(",", ":"))
        return
    latest.uses = f" {' '.join(sorted(embedded_parts.ids_used(report)))} "
    latest.own_parts = json.dumps(embedded_parts.own_rows(report))
    if seen and not report.withheld:
        latest.snapshot = json.dumps(stats_snapshot(report), separators=(",", ":"))
