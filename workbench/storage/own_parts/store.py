"""Changes to a user's file of parts are saved here."""

from collections.abc import Mapping
from typing import Any

import tomli_w

from catalog.catalog import Catalog
from catalog.overrides import row_to_store
from catalog.own_file import OWN_PARTS_VERSION, read_own_parts
from catalog.parts import Part
from workbench.formats.files import FileError, atomic_write, os_error_text
from workbench.model.design import MOST_CUSTOM_PARTS

Changes = Mapping[str, Part | None]  # by id. None deletes an own part, or resets a corrected one

_PATIENCE_S = 3


class PackError(ValueError):
    """A file of parts cannot be changed. The message names the file and the cause."""


def _row(part: Part | None) -> dict[str, Any] | None:
    return part.row() if part else None


def save_parts(catalog: Catalog, game: str, changes: Changes, seen: Mapping[str, Part]) -> None:
    """Save all these changes or none, and touch no other row. `seen` holds the own parts that they were made from.

    The catalog stays as it was until it is reloaded.
    """
    from filelock import FileLock, Timeout  # here, to keep it out of the start

    path = catalog.own_file(game)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), timeout=_PATIENCE_S):
            own = read_own_parts(path, game)
            parts = own.parts
            if own.fault:
                raise PackError(f"{own.fault}. That file is left as it is: mend it, or move it away")
            for key, part in changes.items():
                if _row(parts.get(key)) not in (_row(seen.get(key)), _row(part)):
                    name = (parts.get(key) or seen[key]).label
                    raise PackError(f"“{name}” has been changed elsewhere since you began")
            rows = [row_to_store(game, part) for part in {**parts, **changes}.values() if part]
            if len(rows) > max(MOST_CUSTOM_PARTS, len(parts)):
                raise PackError(f"A game can have at most {MOST_CUSTOM_PARTS:,} rows of your own")
            tables = "".join(f"\n[[part]]\n{tomli_w.dumps(row)}" for row in rows)
            with atomic_write(path) as draft:
                draft.write_text(f"version = {OWN_PARTS_VERSION}\n{tables}", "utf-8")
    except Timeout:
        raise PackError(f"{path}: another program is holding it") from None
    except OSError as error:
        raise PackError(f"{path}: cannot be written: {os_error_text(error)}") from None
    except FileError as error:
        raise PackError(str(error)) from None
