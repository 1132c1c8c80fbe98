"""A backup is one zip file that holds the library and the user's own parts."""

import json
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from catalog.catalog import Catalog
from catalog.packs import games
from workbench.formats.files import FileError, atomic_write, os_error_text
from workbench.storage.library.database import BACKUPS, Database
from workbench.storage.library.store import Library

DAILY_BACKUPS = 7
LARGEST_UNPACKED = 2 * 10**9

_FORMAT, _VERSION = "fathom-backup", 1
_MANIFEST, _LIBRARY, _PARTS = "backup.json", "library.db", "parts"


def write_backup(library: Library, path: Path) -> None:
    """Write a backup, unless the library is damaged. It is safe on any thread, and while another program saves."""
    if path.suffix.lower() != ".zip":
        raise FileError(path, "the name should end in .zip")
    with (
        atomic_write(path) as draft,
        ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as archive,
        TemporaryDirectory() as folder,
        closing(Database(library.database.path)) as database,
    ):
        archive.writestr(_MANIFEST, json.dumps({"format": _FORMAT, "version": _VERSION}))
        if database.exists:
            database.check()
            database.copy_to(Path(folder, _LIBRARY))
            archive.write(Path(folder, _LIBRARY), _LIBRARY)
        for file in filter(Path.exists, map(library.catalog.own_file, games())):
            archive.write(file, f"{_PARTS}/{file.name}")


def write_daily_backup(library: Library) -> None:
    """Write today's backup if it is missing. Write none if there is nothing to keep, lest it push out a useful one."""
    path = library.database.path.with_name(BACKUPS) / f"daily-{time.strftime('%Y-%m-%d')}.zip"
    try:
        if path.exists():
            return
        with closing(Database(library.database.path)) as database:
            has_designs = database.exists and database.plain_rows("SELECT 1 FROM design LIMIT 1")
        if has_designs or any(library.catalog.own_file(game).exists() for game in games()):
            path.parent.mkdir(exist_ok=True)
            write_backup(library, path)
            for old in sorted(set(path.parent.glob("daily-????-??-??.zip")) - {path})[: 1 - DAILY_BACKUPS]:
                old.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, f"cannot be written: {os_error_text(error)}") from None


@contextmanager
def opened_backup(path: Path) -> Iterator[Library]:
    """Yield a temporary copy of a backup, or of a bare library file, with any own parts that came with it."""
    with TemporaryDirectory() as folder:
        try:
            if path.suffix.lower() == ".db":
                shutil.copyfile(path, Path(folder, _LIBRARY))
            else:
                _unpack(path, folder)
        except OSError as error:
            raise FileError(path, f"cannot be read: {os_error_text(error)}") from None
        except (BadZipFile, EOFError, KeyError, RuntimeError, TypeError, ValueError, zlib.error):
            raise FileError(path, "is not a backup, or is damaged") from None
        with closing(Library(Path(folder, _LIBRARY), Catalog(Path(folder, _PARTS)))) as library:
            yield library


def _unpack(path: Path, folder: str) -> None:
    """Extract only the names that a backup should hold, so that no other name can lead out of the folder."""
    names = {_MANIFEST, _LIBRARY, *(f"{_PARTS}/{game}.toml" for game in games())}
    with ZipFile(path) as archive:
        members = [member for member in archive.infolist() if member.filename in names]
        if sum(member.file_size for member in members) > LARGEST_UNPACKED:
            raise FileError(path, f"holds more than the limit of {LARGEST_UNPACKED // 10**9} GB")
        manifest = json.loads(archive.read(_MANIFEST))
        if manifest["format"] != _FORMAT:
            raise BadZipFile
        if manifest["version"] > _VERSION:
            raise FileError(path, "is from a later Fathom Workbench")
        archive.extractall(folder, members)
