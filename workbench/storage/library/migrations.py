"""Migrations bring a library from an earlier version up to date."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection

from catalog.catalog import Catalog
from catalog.overrides import read_row, row_to_embed
from catalog.parts import OWN
from workbench.formats.design_file import design_json, parse_as_written
from workbench.formats.spelling import normalise_design


def with_own_ids(revision: dict[str, Any]) -> dict[str, Any]:
    """Give `own:` ids to a revision's own rows, which had plain ids in version 1. Its `own_parts` lists them."""
    with suppress(AttributeError, KeyError, TypeError, ValueError):  # a damaged design stays as it is
        rows = json.loads(revision["own_parts"])
        if not rows or any(key.startswith(OWN) for key in rows):
            return revision
        design, _ = parse_as_written(revision["document"])
        parts = {part.id: part for part in (read_row(design.game, row) for row in rows.values())}
        design = normalise_design(design, Catalog().with_overrides(design.game, parts))
        uses = (OWN + key if OWN + key in parts else key for key in revision["uses"].split())
        return revision | {
            "document": json.dumps(design_json(design), ensure_ascii=False),
            "own_parts": json.dumps({key: row_to_embed(design.game, part) for key, part in parts.items()}),
            "uses": f" {' '.join(uses)} ",
        }
    return revision


def _upgrade_to_version_2(connection: Connection) -> None:
    connection.exec_driver_sql("ALTER TABLE revision RENAME COLUMN figures TO snapshot")
    connection.exec_driver_sql("ALTER TABLE design ADD COLUMN verdict VARCHAR NOT NULL DEFAULT ''")
    for row in connection.exec_driver_sql("SELECT * FROM revision WHERE own_parts != '{}'").mappings().all():
        connection.exec_driver_sql(
            "UPDATE revision SET document = :document, own_parts = :own_parts, uses = :uses"
            " WHERE key = :key AND number = :number",
            with_own_ids(dict(row)),
        )


# The first step takes a library from version 1 to 2, the second from 2 to 3, and so on.
MIGRATIONS: list[Callable[[Connection], object]] = [_upgrade_to_version_2]
