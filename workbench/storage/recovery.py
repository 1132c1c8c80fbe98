"""Recovery makes a sound library from a damaged one and its newest backup."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlmodel import select

from workbench.formats.files import FileError, os_error_text
from workbench.storage.backup import opened_backup
from workbench.storage.library.database import DamagedLibrary, Database, LibraryError
from workbench.storage.library.migrations import with_own_ids
from workbench.storage.library.store import Library
from workbench.storage.library.tables import StoredDesign, StoredRevision, copy_row
from workbench.storage.salvage import Record, Salvage, design_in, salvage

_MOST_NAMED = 10


@dataclass
class Recovery:
    """A recovery lists each design's name under what became of it. A lost design's name may be blank."""

    whole: list[str] = field(default_factory=list)
    from_backup: list[str] = field(default_factory=list)
    earlier: list[str] = field(default_factory=list)  # only an earlier revision survives
    lost: list[str] = field(default_factory=list)
    backup: Path | None = None
    damaged_file: Path | None = None

    @property
    def losses(self) -> list[str]:
        """Return a sentence for each group of designs that may not be as they were last saved."""
        backup = self.backup.name if self.backup else ""
        kinds = {
            f"Taken from {backup}, without any later change": self.from_backup,
            "Gone back to an earlier revision": self.earlier,
            "Lost": self.lost,
        }
        return [f"{kind}: {_counted(names)}." for kind, names in kinds.items() if names]

    @property
    def summary(self) -> str:
        saved = len(self.whole) + len(self.from_backup) + len(self.earlier)
        kept = f"The damaged file is now {self.damaged_file}."
        return " ".join([f"Designs recovered: {saved:,}.", *self.losses, kept])


def _counted(names: list[str]) -> str:
    known = [f"“{name[:60]}”" for name in names if name][:_MOST_NAMED]
    more = ", and others" if len(known) < len(names) else ""
    return f"{len(names):,}" + (f" ({', '.join(known)}{more})" if known else "")


def is_damaged(library: Library) -> bool:
    """Return whether the library's file, or the text of any design in it, is damaged."""
    try:
        if library.database.exists:
            library.database.check()
            return bool(library.database.plain_rows(_TEXTLESS))
    except DamagedLibrary:
        return True
    return False


_TEXTLESS = """SELECT key FROM design WHERE NOT coalesce(
    (SELECT json_valid(CAST(document AS TEXT)) FROM revision WHERE key = design.key ORDER BY number DESC), 0
)"""


def recover(library: Library) -> Recovery:
    """Set the damaged file aside, and put in its place all that can be saved. A failure changes nothing."""
    path = library.database.path
    try:
        with TemporaryDirectory(dir=path.parent) as folder:
            recovery = _rebuild(library, Path(folder, path.name))
            library.close()
            recovery.damaged_file = path.rename(library.database.unused_name("damaged"))
            # SQLite would play the old file's journal back into the new one.
            with suppress(FileNotFoundError):
                Path(f"{path}-journal").rename(f"{recovery.damaged_file}-journal")
            Path(folder, path.name).rename(path)
    except OSError as error:
        raise LibraryError(f"{path}: {os_error_text(error)}") from None
    return recovery


@contextmanager
def recovered_copy(library: Library) -> Iterator[tuple[Library, Recovery]]:
    """Yield a temporary copy of what `recover` would make, and leave the damaged file as it is."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "library.db")
        recovery = _rebuild(library, path)
        with closing(Library(path, library.catalog)) as copy:
            yield copy, recovery


def _rebuild(library: Library, path: Path) -> Recovery:
    try:
        found = salvage(library.database.path.read_bytes())
    except OSError as error:
        raise LibraryError(f"{library.database.path}: {os_error_text(error)}") from None
    backup, kept = _newest_backup(library.database)
    revisions = kept.revisions | {place: with_own_ids(row) for place, row in found.revisions.items()}
    latest = {key: (key, number) for key, number in sorted(revisions)}
    recovery, designs = Recovery(backup=backup), []
    for key in sorted(found.keys | kept.keys):
        listed = found.designs.get(key) or kept.designs.get(key, {})
        if key not in latest:
            recovery.lost.append(str(listed.get("name") or ""))
            continue
        newest = revisions[latest[key]]
        name, saved_at = str((design_in(newest["document"]) or {}).get("name")), _time(newest)
        if latest[key] not in found.revisions:
            recovery.from_backup.append(name)
        else:
            (recovery.earlier if 0 < saved_at < _time(listed) else recovery.whole).append(name)
        trashed, tags = listed.get("trashed") == 1, listed.get("tags", "")
        designs.append(StoredDesign(key=key, name=name, saved_at=saved_at, trashed=trashed, tags=tags))
    with closing(Library(path, library.catalog)) as new:
        with new.database.session(write=True) as session:
            session.add_all(
                [*designs, *(copy_row(StoredRevision, row | {"saved_at": _time(row)}) for row in revisions.values())]
            )
        new.review(latest)
    return recovery


def _time(row: Record) -> float:
    saved_at: Any = row.get("saved_at")
    return float(saved_at) if isinstance(saved_at, int | float) and 0 < saved_at < 2**33 else 0.0


def _newest_backup(database: Database) -> tuple[Path | None, Salvage]:
    for path in database.backups():
        with suppress(FileError, LibraryError), opened_backup(path) as backup, backup.database.session() as session:
            designs = {row.key: row.model_dump() for row in session.exec(select(StoredDesign))}
            revisions = {
                (row.key, row.number): row.model_dump()
                for row in session.exec(select(StoredRevision))
                if design_in(row.document)
            }
            return path, Salvage(set(designs), designs, revisions)
    return None, Salvage()
