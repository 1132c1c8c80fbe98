"""The library saves designs and scenarios with their revisions, and loads them again."""

import time
import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import bindparam
from sqlmodel import Session, col, delete, func, or_, select, update

from catalog.catalog import Catalog
from catalog.packs import games
from catalog.parts import Origin
from workbench.model.design import Design
from workbench.model.edits import replaced
from workbench.model.evaluate import evaluate
from workbench.model.report import Report
from workbench.scenarios.edits import with_designs, with_keys
from workbench.scenarios.report import AnyReport, Content, ScenarioReport, content_of, evaluate_any, evaluate_scenario
from workbench.storage.fingerprint import fingerprint
from workbench.storage.library.database import Database
from workbench.storage.library.documents import (
    LATEST,
    DamagedDesign,
    DesignRef,
    LoadedDesign,
    describe,
    document_of,
    json_object,
    latest_designs,
    read_revision,
)
from workbench.storage.library.listing import SCENARIO, DesignSummary, read_listing, read_tags, search_words
from workbench.storage.library.tables import StoredDesign, StoredRevision

PAUSE_S = 120  # an edit that comes after so long a rest begins a new revision


class Revision(NamedTuple):
    number: int
    saved_at: float
    snapshot: dict[str, Any]


class SaveConflict(Exception):
    """Another running copy has saved the design since this one last did."""


def new_ref() -> DesignRef:
    return DesignRef(uuid.uuid4().hex)


def as_copy(content: Content) -> Content:
    return replaced(content, name=f"{content.title} (copy)")


class Library:
    def __init__(self, path: Path, catalog: Catalog) -> None:
        self.database, self.catalog = Database(path), catalog

    def close(self) -> None:
        self.database.close()

    def save(self, ref: DesignRef, report: AnyReport, *, new_revision: bool = False) -> DesignRef:
        with self.database.session(write=True) as session:
            row = session.get(StoredDesign, ref.key) or StoredDesign(key=ref.key, saves=ref.saves)
            latest = _revision(session, row.key)
            document = document_of(self.catalog, report)
            unchanged = latest is not None and latest.document == document
            if row.saves != ref.saves and not unchanged:
                raise SaveConflict
            row.trashed = False
            if not unchanged:
                rested = not isinstance(row.saved_at, float) or time.time() - row.saved_at > PAUSE_S
                self._write(session, row, report, latest, new_revision=new_revision or rested, document=document)
                _mark_scenarios_stale(session, row)
            return DesignRef(row.key, row.saves)

    def add(self, reports: Iterable[AnyReport]) -> list[DesignRef]:
        """Add the designs in one transaction, so that either all of them are added or none is."""
        with self.database.session(write=True) as session:
            return [self._write(session, StoredDesign(key=new_ref().key), report) for report in reports]

    def find(self, report: AnyReport) -> DesignRef | None:
        """Return the ref of an identical design in the library, or None if there is none."""
        if not self.database.exists:
            return None
        document = document_of(self.catalog, report)
        query = select(StoredDesign, StoredRevision).where(
            StoredDesign.name == content_of(report).title, StoredRevision.document == document, *LATEST
        )
        with self.database.session() as session:
            rows = [row for row, _ in session.exec(query) if not row.trashed]
            return DesignRef(rows[0].key, rows[0].saves) if rows else None

    def load(self, key: str, number: int | None = None) -> LoadedDesign:
        """Load a design's latest revision, or the one with this `number`."""
        with self.database.session() as session:
            return read_revision(self.catalog, session, self._row(session, key), _revision(session, key, number))

    def load_design(self, key: str) -> Report:
        if isinstance(report := self.load(key).report, ScenarioReport):
            raise DamagedDesign(f"“{report.scenario.title}” is a scenario, and not a design")
        return report

    def designs(self, keys: Iterable[str]) -> dict[str, Design]:
        """Return those of these designs that are in the library and can be read, by key."""
        if not self.database.exists:
            return {}
        with self.database.session() as session:
            return latest_designs(self.catalog, session, keys)

    def linked(self, report: ScenarioReport) -> ScenarioReport:
        """Point each unit of a scenario at an identical design in the library, which is added if it is missing."""

        def key_of(design: Design) -> str:
            played = evaluate(design, self.catalog)
            return (self.find(played) or self.add([played])[0]).key

        scenario = with_keys(report.scenario, key_of)
        scenario = with_designs(scenario, self.designs(unit.key for _, unit in scenario.units()))
        return evaluate_scenario(scenario, self.catalog, report)

    def scenarios_using(self, keys: Iterable[str]) -> list[DesignSummary]:
        if not self.database.exists:
            return []
        wanted = set(keys)
        with self.database.session() as session:
            found = session.exec(select(StoredDesign, StoredRevision.uses).where(_IS_SCENARIO, *LATEST))
            rows = [row for row, uses in found if wanted.intersection(str(uses).split())]
            return [DesignSummary(row.key, trashed=row.trashed, name=row.name) for row in rows]

    def newer(self, ref: DesignRef) -> LoadedDesign | None:
        """Load the design if another running copy has saved it since `ref` was given out, or else return None."""
        if not self.database.exists:
            return None
        with self.database.session() as session:
            row = session.get(StoredDesign, ref.key)
            return (
                read_revision(self.catalog, session, row, _revision(session, row.key))
                if row and row.saves != ref.saves
                else None
            )

    def listing(self) -> list[DesignSummary]:
        """Return a summary of every design, the trash included, the most recently saved first."""
        if not self.database.exists:
            return []
        return read_listing(self.database.plain_rows(f"SELECT {', '.join(DesignSummary._fields)} FROM design"))

    def names(self, beginning: str) -> set[str]:
        if not self.database.exists:
            return set()
        with self.database.session() as session:
            name = col(StoredDesign.name)
            return set(session.exec(select(name).where(name >= beginning, name < f"{beginning}\U0010ffff")))

    def revisions(self, key: str) -> list[Revision]:
        """Return a design's revisions, the latest first."""
        query = select(StoredRevision).where(StoredRevision.key == key).order_by(_NEWEST_FIRST)
        with self.database.session() as session:
            return [
                Revision(row.number, row.saved_at if isinstance(row.saved_at, float) else 0, json_object(row.snapshot))
                for row in session.exec(query)
            ]

    def go_back(self, key: str, number: int) -> None:
        """Save an earlier revision as the latest, under the present name. The revisions in between stay."""
        with self.database.session(write=True) as session:
            row = self._row(session, key)
            content = content_of(read_revision(self.catalog, session, row, _revision(session, key, number)).report)
            name = content.name if content.title == row.name else str(row.name)
            self._write(session, row, evaluate_any(replaced(content, name=name), self.catalog), _revision(session, key))
            _mark_scenarios_stale(session, row)

    def rename(self, key: str, name: str) -> None:
        with self.database.session(write=True) as session:
            row, latest = self._row(session, key), _revision(session, key)
            content = replaced(content_of(read_revision(self.catalog, session, row, latest).report), name=name)
            self._write(session, row, evaluate_any(content, self.catalog), latest)

    def retag(self, keys: Iterable[str], add: Sequence[str], remove: Sequence[str] = ()) -> None:
        with self._changing(keys) as rows:
            for row in rows:
                kept = [tag for tag in str(row.tags).splitlines() if tag not in remove]
                row.tags = "\n".join(read_tags([*add, *kept]))
                row.words = search_words(str(row.name), row.frame, row.game, row.tags)

    def set_trashed(self, keys: Iterable[str], trashed: bool) -> None:
        with self._changing(keys) as rows:
            for row in rows:
                row.trashed = trashed

    def erase(self, keys: Iterable[str]) -> None:
        """Delete these designs permanently. Any that is not in the trash is left alone."""
        # A scenario that uses one goes on with the design as it last was.
        keys = list(keys)
        self.review(each.key for each in self.scenarios_using(keys))
        with self.database.session(write=True) as session:
            for key in keys:
                if (row := session.get(StoredDesign, key)) and row.trashed:
                    session.exec(delete(StoredRevision).where(col(StoredRevision.key) == key))
                    session.delete(row)

    def stale(self, kind: str = "") -> list[str]:
        """Return the keys of the designs whose stats were worked out with another catalog or program."""
        if not self.database.exists:
            return []
        with self.database.session() as session:
            of_kind = [StoredDesign.kind == kind] if kind else []
            stored = session.exec(select(StoredDesign.game).where(*of_kind).distinct())
            played = [game for game in stored if game in games()]
            todays = [fingerprint(self.catalog.pack(game)) for game in played]
            query = select(StoredDesign.key).where(col(StoredDesign.fingerprint).not_in(todays))
            return list(session.exec(query.where(*of_kind)))

    def review(self, keys: Iterable[str], *, seen: bool = False) -> list[LoadedDesign]:
        """Evaluate these designs again, and return those whose stats differ. They stay `altered` until `seen`."""
        altered = []
        with self.database.session(write=True) as session:
            for key in keys:
                row, latest = session.get(StoredDesign, key), _revision(session, key)
                if not row:
                    continue
                try:
                    opened = read_revision(self.catalog, session, row, latest)
                except DamagedDesign as error:
                    row.fault = str(error)
                    continue
                assert latest
                report = opened.report
                if not isinstance(report, Report) or any(part.origin is Origin.CUSTOM for part in report.rows_used()):
                    # A deleted part stays embedded in the design from now on, whatever takes its name later.
                    latest.document = document_of(self.catalog, report)
                describe(self.catalog, row, latest, opened.report, seen=seen)
                row.altered = bool(opened.changes) and not seen
                if opened.changes and not row.trashed:
                    altered.append(opened)
        return altered

    def using(self, game: str, ids: Iterable[str]) -> list[str]:
        """Return the keys of the designs that use any of these catalog rows, the most recently saved first."""
        uses = [func.instr(StoredRevision.uses, f" {each} ") > 0 for each in ids]
        if not uses or not self.database.exists:
            return []
        query = select(StoredDesign.key).where(StoredDesign.game == game, ~col(StoredDesign.trashed), *LATEST)
        with self.database.session() as session:
            return list(session.exec(query.where(or_(*uses)).order_by(col(StoredDesign.saved_at).desc())))

    @contextmanager
    def _changing(self, keys: Iterable[str]) -> Iterator[list[StoredDesign]]:
        with self.database.session(write=True) as session:
            yield [row for key in keys if (row := session.get(StoredDesign, key))]

    def _row(self, session: Session, key: str) -> StoredDesign:
        if row := session.get(StoredDesign, key):
            return row
        raise DamagedDesign("That design is no longer in the library")

    def _write(
        self,
        session: Session,
        row: StoredDesign,
        report: AnyReport,
        latest: StoredRevision | None = None,
        *,
        new_revision: bool = True,
        document: str = "",
    ) -> DesignRef:
        if new_revision or not latest:
            latest = StoredRevision(key=row.key, number=latest.number + 1 if latest else 1)
        row.saves = row.saves + 1 if isinstance(row.saves, int) else 1
        row.altered = False
        row.saved_at = latest.saved_at = time.time()
        latest.document = document or document_of(self.catalog, report)
        describe(self.catalog, row, latest, report, seen=True)
        session.add_all([row, latest])
        return DesignRef(row.key, row.saves)


_NEWEST_FIRST = col(StoredRevision.number).desc()
_IS_SCENARIO = col(StoredDesign.kind) == SCENARIO
_USES_IT = select(StoredRevision.key).where(
    StoredRevision.key == StoredDesign.key, func.instr(StoredRevision.uses, bindparam("its_key")) > 0
)
_MARK_STALE = (
    update(StoredDesign)
    .where(col(StoredDesign.game) == bindparam("its_game"), _IS_SCENARIO, _USES_IT.exists())
    .values(fingerprint="")
)


def _revision(session: Session, key: str, number: int | None = None) -> StoredRevision | None:
    if number is not None:
        return session.get(StoredRevision, (key, number))
    return session.exec(
        select(StoredRevision).where(StoredRevision.key == key).order_by(_NEWEST_FIRST).limit(1)
    ).first()


def _mark_scenarios_stale(session: Session, design: StoredDesign) -> None:
    """The totals that are listed for a scenario must be worked out again when one of its designs changes."""
    if design.kind != SCENARIO:
        session.connection().execute(_MARK_STALE, {"its_game": design.game, "its_key": design.key})
