"""Restoring merges a backup into a library. Nothing in the library is lost, and nothing is doubled."""

import json
import uuid
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from sqlmodel import Session, col, select

from catalog.catalog import Catalog
from catalog.overrides import read_edited_row, row_to_embed
from catalog.packs import games
from catalog.parts import Part
from workbench.formats.files import FileError, atomic_write, os_error_text
from workbench.storage.backup import opened_backup
from workbench.storage.library.database import LibraryError
from workbench.storage.library.listing import read_tags
from workbench.storage.library.store import Library
from workbench.storage.library.tables import StoredDesign, StoredRevision, copy_row
from workbench.storage.own_parts.drafts import copy_of
from workbench.storage.own_parts.store import PackError, save_parts

_REMARK = "from backup"

History = list[StoredRevision]  # the oldest first


def restore(library: Library, path: Path) -> list[str]:
    """Merge a backup into the library, and return sentences that say what was done."""
    with opened_backup(path) as backup:
        try:
            backup.database.check()
        except LibraryError as error:
            raise FileError(path, str(error).replace(str(backup.database.path), "its library")) from None
        if library.database.exists:
            library.database.check()
        parts, remarks, differing = Counter[str](), [], {}
        for game in games():
            if backup.catalog.own_file(game).exists():
                remarks += _restore_parts(library.catalog, backup.catalog, game, parts)
                local = Catalog(library.catalog.custom_folder).own_parts(game)
                theirs = backup.catalog.own_parts(game).values()
                differing[game] = [each for each in theirs if each.id in local and local[each.id].row() != each.row()]
        designs = _restore_designs(library, backup, differing)
    return [_summary("Designs", designs), _summary("Own parts", parts), *remarks]


def _summary(what: str, counts: Counter[str]) -> str:
    return f"{what}: {', '.join(f'{number:,} {outcome}' for outcome, number in counts.items()) or 'none'}."


def _restore_parts(catalog: Catalog, backup: Catalog, game: str, counts: Counter[str]) -> list[str]:
    catalog = Catalog(catalog.custom_folder)
    pack, local, content = catalog.pack(game), catalog.own_parts(game), backup.own_file(game).read_bytes()
    path = catalog.own_file(game)
    if not path.exists() or path.read_bytes() == content:
        counts["already there" if path.exists() else "added"] += len(backup.own_parts(game))
        _write_once(path, content)
        return []
    changes: dict[str, Part] = {}
    for part in backup.own_parts(game).values():
        wanted = part
        for number in count(1):
            if wanted.id not in local or local[wanted.id].row() == wanted.row():
                break
            wanted = read_edited_row(game, copy_of(part, pack, _REMARK + f" {number}" * (number > 1)))
        if wanted.id in local:
            counts["already there"] += 1
        elif not pack.fault:
            changes[wanted.id] = wanted
            counts["added" if wanted is part else f"added as “… ({_REMARK})”, since yours differ"] += 1
    try:
        if changes:
            save_parts(catalog, game, changes, local)
    except PackError as error:
        raise LibraryError(str(error)) from None
    if not (pack.fault or backup.pack(game).fault):
        return []
    aside = path.with_stem(f"{game}-from-backup-{uuid.uuid5(uuid.NAMESPACE_OID, content.hex()).hex[:6]}")
    _write_once(aside, content)
    return [f"{path.name} cannot all be read, here or in the backup, so the backup's is kept as {aside}."]


def _write_once(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(path, f"cannot be written: {os_error_text(error)}") from None
    if not path.exists():
        with atomic_write(path) as draft:
            draft.write_bytes(content)


def _histories(session: Session) -> dict[str, History]:
    histories: dict[str, History] = defaultdict(list)
    for revision in session.exec(select(StoredRevision).order_by(col(StoredRevision.number))):
        histories[revision.key].append(revision)
    return histories


def _restore_designs(library: Library, backup: Library, differing: dict[str, list[Part]]) -> Counter[str]:
    with backup.database.session() as session:
        incoming, histories = session.exec(select(StoredDesign)).all(), _histories(session)
    counts = Counter[str]()
    with library.database.session(write=True) as session:
        rows, local = {row.key: row for row in session.exec(select(StoredDesign))}, _histories(session)
        # The same file, added on two computers, has two keys.
        twins = {each[-1].document: key for key, each in local.items() if key in rows and key not in histories}
        for theirs in incoming:
            if not (history := histories[theirs.key]):
                continue
            forms = {history[-1].document, _with_rows(history[-1], differing.get(theirs.game, ()))}
            copy_key = uuid.uuid5(uuid.NAMESPACE_OID, theirs.key + str(history[-1].document)).hex
            candidates = (theirs.key, *(twins.get(form, "") for form in forms))
            same = (key for key in candidates if key in rows and forms & {each.document for each in local[key]})
            if (key := next(same, "")) or copy_key in rows:
                row = rows[key or copy_key]
                counts["already there, in your trash" if row.trashed and not theirs.trashed else "already there"] += 1
                if key:
                    _merge(session, row, local[key], theirs, history, forms)
                continue
            is_copy = theirs.key in rows
            key = copy_key if is_copy else theirs.key
            history[-1].document = _with_rows(history[-1], differing.get(theirs.game, ()), is_copy)
            session.add(copy_row(StoredDesign, theirs.model_dump() | {"key": key, "fingerprint": ""}))
            session.add_all(copy_row(StoredRevision, each.model_dump() | {"key": key}) for each in history)
            counts[f"added as “… ({_REMARK})”, since yours differ" if is_copy else "added"] += 1
    return counts


def _with_rows(revision: StoredRevision, differing: Sequence[Part], renamed: bool = False) -> str:
    """Return a revision's text, with the backup's version embedded of each used row that the user has changed."""
    used = [part for part in differing if f" {part.id} " in str(revision.uses)]
    with suppress(AttributeError, KeyError, TypeError, ValueError):  # a damaged design stays as it is
        if used or renamed:
            design = json.loads(revision.document)
            design["name"] += f" ({_REMARK})" * renamed
            # Of two rows with one id the later wins, so any that the design holds already go last.
            if rows := [*(row_to_embed(design["game"], part) for part in used), *design.get("custom_parts", ())]:
                design["custom_parts"] = rows
            return json.dumps(design, ensure_ascii=False)
    return revision.document


def _merge(
    session: Session, row: StoredDesign, ours: History, theirs: StoredDesign, history: History, forms: set[str]
) -> None:
    """Add the backup's tags and earlier revisions. The latest revision stays the latest."""
    tags = "\n".join(read_tags([*str(theirs.tags).splitlines(), *str(row.tags).splitlines()]))
    if tags != row.tags:
        row.tags, row.fingerprint = tags, ""
    known = forms | {each.document for each in ours}
    missing = [each for each in history if each.document not in known]
    if missing:
        merged = [
            each.model_dump() for each in (*sorted([*ours[:-1], *missing], key=lambda each: each.saved_at), ours[-1])
        ]
        for each in ours:
            session.delete(each)
        session.flush()
        ours[:] = [
            copy_row(StoredRevision, each | {"key": row.key, "number": number}) for number, each in enumerate(merged, 1)
        ]
        session.add_all(ours)
