"""The SQLite file: its transactions, its version, and what can be done when it fails."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, QueuePool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, SQLModel, create_engine

from workbench.formats.files import system_cause
from workbench.library.tables import StoredDesign, StoredRevision

# The first step's SQL takes a library from version 1 to 2, the second from 2 to 3, and so on.
MIGRATIONS: list[Sequence[str]] = []

_PATIENCE_S = 3
_FORGIVING = methodcaller("decode", "utf-8", "replace")  # or one bad byte would fail a whole query
_DAMAGED = "the file is damaged"
_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_READONLY": "the file or its folder is read-only",
    "SQLITE_CANTOPEN": "it cannot be opened; its folder may be read-only",
    "SQLITE_IOERR": "the disk failed, or is full",
    "SQLITE_BUSY": "another program is holding it",
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_NOTADB": _DAMAGED,
}


def schema_version() -> int:
    return 1 + len(MIGRATIONS)


class LibraryError(Exception):
    """Names the library's file or one of its designs, and why it cannot be used."""


class DamagedLibrary(LibraryError):
    """`Database.recover` may help."""


def _connect(path: Path) -> sqlite3.Connection:
    # Left to itself, Python's driver begins no transaction for a read or for a change of schema.
    connection = sqlite3.connect(path, timeout=_PATIENCE_S, isolation_level=None)
    connection.text_factory = _FORGIVING
    return connection


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.engine = create_engine("sqlite://", creator=partial(_connect, path), poolclass=QueuePool)

    @property
    def exists(self) -> bool:
        with self._named_errors():
            return self.path.exists()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def session(self, *, write: bool = False) -> Iterator[Session]:
        """One transaction. A writer holds the file from its start, so what it reads stays true."""
        with self._named_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with Session(self.engine, expire_on_commit=False) as session:
                connection = session.connection()
                connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                # Checked every time: a later program may have upgraded the file since the last.
                if self._version(connection) < schema_version():
                    self._upgrade(connection)
                yield session
                session.commit()

    def plain_rows(self, query: str) -> list[Any]:
        """Tuples, for a long list: objects take many times as long to make."""
        with self.session() as session:
            connection = session.connection().connection.driver_connection
            assert isinstance(connection, sqlite3.Connection)
            connection.text_factory = str  # twice as quick, while all the text is sound
            try:
                with suppress(sqlite3.OperationalError):
                    return connection.execute(query).fetchall()
            finally:
                connection.text_factory = _FORGIVING
            return connection.execute(query).fetchall()

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise LibraryError(f"{self.path}: {system_cause(error)}") from None
        except (DBAPIError, sqlite3.Error) as error:
            original = getattr(error, "orig", error)
            code = "_".join(getattr(original, "sqlite_errorname", "").split("_")[:2])
            cause = _CAUSES.get(code, str(original))
            self.close()  # so that the next try meets the file that is there by then
            raise (DamagedLibrary if cause == _DAMAGED else LibraryError)(f"{self.path}: {cause}") from None

    def _version(self, connection: Connection) -> int:
        version: int = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        if version > schema_version():
            raise LibraryError(f"{self.path}: it is from a later Fathom Workbench, and is left as it is")
        return version

    def _upgrade(self, connection: Connection) -> None:
        connection.exec_driver_sql("ROLLBACK")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        version = self._version(connection)  # another copy may have got there first
        if version < 1:
            if connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar_one():
                raise DamagedLibrary(f"{self.path}: it is not a library of designs")
            SQLModel.metadata.create_all(connection)
        elif version < schema_version():
            with closing(_connect(self.path)) as reader:
                reader.execute("VACUUM INTO ?", [str(self._beside(f"version-{version}"))])
            for step in MIGRATIONS[version - 1 :]:
                for statement in step:
                    connection.exec_driver_sql(statement)
        connection.exec_driver_sql(f"PRAGMA user_version = {schema_version()}")
        connection.exec_driver_sql("COMMIT")
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def _beside(self, word: str) -> Path:
        """A name that no file has yet."""
        stem = f"{self.path.stem}-{word}-{time.strftime('%Y-%m-%d')}"
        path, number = self.path.with_stem(stem), 1
        while path.exists():
            number += 1
            path = self.path.with_stem(f"{stem}-{number}")
        return path

    def recover(self) -> Path:
        """Set a damaged file aside, and begin anew with all that can be read of it. Returns where it went."""
        self.close()
        with self._named_errors():
            aside = self.path.rename(self._beside("damaged"))
        with self.session(write=True) as session, closing(_connect(aside)) as old:
            old.row_factory = sqlite3.Row
            designs = {row["key"]: StoredDesign(**row) for row in _readable(old, "design")}
            revisions = [StoredRevision(**row) for row in _readable(old, "revision")]
            for revision in revisions:
                designs.setdefault(revision.key, StoredDesign(key=revision.key, saved_at=revision.saved_at))
            for design in designs.values():
                design.fingerprint = ""
            session.add_all([*designs.values(), *revisions])
        return aside


def _readable(connection: sqlite3.Connection, table: str) -> Iterator[sqlite3.Row]:
    """Row by row, since a scan stops at the first damaged page."""
    last = 0
    for order in ("DESC LIMIT 1", "ASC"):
        with suppress(sqlite3.DatabaseError):
            for (rowid,) in connection.execute(f"SELECT rowid FROM {table} ORDER BY rowid {order}"):
                last = max(last, rowid)
    for rowid in range(1, min(last, 10**6) + 2):
        with suppress(sqlite3.DatabaseError):
            yield from connection.execute(f"SELECT * FROM {table} WHERE rowid = ?", [rowid]).fetchall()
