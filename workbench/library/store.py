"""Saving designs to the library, and getting them back."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session, SQLModel, col, create_engine, select

from catalog.packs import Catalog
from workbench.design import Design
from workbench.formats.design_file import design_json, parse_design
from workbench.library.tables import SCHEMA_VERSION, StoredDesign
from workbench.report import Report


class LibraryError(Exception):
    """Names the library's file, and why it cannot be used."""


class Listed(NamedTuple):
    key: str
    name: str
    game: str
    frame: str


class Library:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._engine = create_engine(URL.create("sqlite", database=str(path)))
        self._prepared = False

    def close(self) -> None:
        self._engine.dispose()

    def save(self, key: str, report: Report) -> None:
        design = report.design
        row = StoredDesign(
            key=key,
            name=design.title,
            game=report.craft.pack.name,
            frame=report.craft.frame.label,
            document=json.dumps(design_json(design), ensure_ascii=False),
            changed_at=time.time(),
        )
        with self._session() as session:
            session.merge(row)
            session.commit()

    def load(self, key: str, catalog: Catalog) -> Design:
        with self._session() as session:
            row = session.get(StoredDesign, key)
        if not row:
            raise LibraryError(f"{self.path}: that design is no longer there")
        return parse_design(row.document, catalog)[0]

    def listing(self) -> list[Listed]:
        """The most recently changed first."""
        query = select(StoredDesign.key, StoredDesign.name, StoredDesign.game, StoredDesign.frame)
        with self._session() as session:
            return [Listed(*row) for row in session.exec(query.order_by(col(StoredDesign.changed_at).desc()))]

    @contextmanager
    def _session(self) -> Iterator[Session]:
        try:
            if not self._prepared:
                self._prepare()
            with Session(self._engine) as session:
                yield session
        except (OSError, SQLAlchemyError) as error:
            raise LibraryError(f"{self.path}: {getattr(error, 'orig', error)}") from None

    def _prepare(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self._engine.begin() as connection:
            version = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
            if version > SCHEMA_VERSION:
                raise LibraryError(f"{self.path}: it was made by a later Fathom Workbench")
            if not version:
                SQLModel.metadata.create_all(connection)
                connection.exec_driver_sql(f"PRAGMA user_version = {SCHEMA_VERSION}")
        self._prepared = True
