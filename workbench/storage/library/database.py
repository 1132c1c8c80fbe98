"""This module manages the library's SQLite file: its transactions, its version and its failures."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from operator import methodcaller
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, QueuePool
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from workbench.formats.files import os_error_text
from workbench.storage.library import tables
from workbench.storage.library.migrations import MIGRATIONS

BACKUPS = "backups"  # the folder of daily backups, beside the library
_SMALLEST_PAGE = 512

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
    """The library's file, or one of its designs, cannot be used. The message says which, and why."""


class DamagedLibrary(LibraryError):
    """The library's file is damaged. `recovery.recover` may help."""


def _connect(path: Path) -> sqlite3.Connection:
    # Left to itself, Python's driver begins no transaction for a read or for a change of schema.
    connection = sqlite3.connect(path, timeout=_PATIENCE_S, isolation_level=None)
    connection.text_factory = _FORGIVING
    connection.execute("PRAGMA secure_delete = ON")  # or recovery would bring erased designs back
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
        """Yield a session for one transaction. A writer locks the file at once, so what it reads stays true."""
        with self._named_errors():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite would take an emptied file for a new library.
            if self.path.exists() and self.path.stat().st_size < _SMALLEST_PAGE and self.backups():
                raise DamagedLibrary(f"{self.path}: {_DAMAGED}; it is empty, though there is a backup of it")
            with Session(self.engine, expire_on_commit=False) as session:
                connection = session.connection()
                connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
                # The version is checked every time, since a later program may have upgraded the file meanwhile.
                if self._version(connection) < schema_version():
                    self._upgrade(connection)
                yield session
                session.commit()

    def plain_rows(self, query: str) -> list[Any]:
        """Run a query and return plain tuples. For a long list, objects take many times as long to make."""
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
            raise LibraryError(f"{self.path}: {os_error_text(error)}") from None
        except (DBAPIError, sqlite3.Error) as error:
            original = getattr(error, "orig", error)
            code = "_".join(getattr(original, "sqlite_errorname", "").split("_")[:2])
            cause = _CAUSES.get(code, str(original))
            cause = _DAMAGED if "no such table" in cause or "no such column" in cause else cause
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
            tables.StoredDesign.metadata.create_all(connection)
        elif version < schema_version():
            self.copy_to(self.unused_name(f"version-{version}"))
            for upgrade in MIGRATIONS[version - 1 :]:
                upgrade(connection)
        connection.exec_driver_sql(f"PRAGMA user_version = {schema_version()}")
        connection.exec_driver_sql("COMMIT")
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def unused_name(self, word: str) -> Path:
        """Return an unused path beside the library, with `word` and today's date in its name."""
        stem = f"{self.path.stem}-{word}-{time.strftime('%Y-%m-%d')}"
        path, number = self.path.with_stem(stem), 1
        while path.exists():
            number += 1
            path = self.path.with_stem(f"{stem}-{number}")
        return path

    def backups(self) -> list[Path]:
        """Return the files near the library that may hold a copy of it, the newest first."""
        patterns = (f"{BACKUPS}/*.zip", "*.zip", f"{self.path.stem}-version-*.db")
        found = (path for pattern in patterns for path in self.path.parent.glob(pattern) if path.is_file())
        return sorted(found, key=lambda path: path.stat().st_mtime, reverse=True)

    def check(self) -> None:
        """Raise DamagedLibrary if any page of the file is damaged."""
        if self.plain_rows("PRAGMA integrity_check(1)") != [("ok",)]:
            raise DamagedLibrary(f"{self.path}: {_DAMAGED}")

    def copy_to(self, path: Path) -> None:
        """Copy one consistent state, even while another program saves. `path` must be empty or absent."""
        with self._named_errors(), closing(_connect(self.path)) as reader:
            reader.execute("VACUUM INTO ?", [str(path)])
