"""These are the library's tables. A change to them needs a step in `migrations.MIGRATIONS`."""

from collections.abc import Mapping
from typing import Any, TypeVar

from sqlmodel import Field, SQLModel

TableModel = TypeVar("TableModel", bound=SQLModel)


class StoredDesign(SQLModel, table=True):
    """This table holds what a list needs of each design. The design itself is in its latest revision."""

    __tablename__ = "design"

    key: str = Field(primary_key=True)
    saves: int = 0  # counts up, so that a running copy can tell that another has saved since it last did
    saved_at: float = 0
    trashed: bool = False
    tags: str = ""  # one a line

    # The rest is worked out from the design, with the catalog whose fingerprint this is.
    fingerprint: str = Field(default="", index=True)
    altered: bool = False  # its stats are no longer those that its owner last saw
    fault: str = ""  # why it cannot be opened
    name: str = Field(default="", index=True)
    game: str = Field(default="", index=True)
    frame: str = ""
    kind: str = ""
    legal: bool = False
    words: str = ""  # for searching, and for sorting by name
    cost: float | None = None  # these four are for sorting, in the units of `listing.SORT_UNITS`
    top_speed: float | None = None
    depth_limit: float | None = None
    drag: float | None = None
    shown: str = "{}"  # the same four and the game's headline stats, as JSON in the game's own units
    verdict: str = ""  # a `problems.Verdict`


class StoredRevision(SQLModel, table=True):
    """A revision holds one state of a design. Edits overwrite the latest, until a pause or a closing starts another."""

    __tablename__ = "revision"

    key: str = Field(primary_key=True, foreign_key="design.key")
    number: int = Field(primary_key=True)
    saved_at: float = 0
    document: str = ""  # the design file's text
    own_parts: str = "{}"  # the user's rows that it used, in case they go from the catalog
    snapshot: str = "{}"  # its stats, as its owner last saw them
    uses: str = ""  # the ids of its rows, or the keys of a scenario's designs, each with a space on either side


def copy_row(table: type[TableModel], values: Mapping[str, Any]) -> TableModel:
    """Make a table's row without validating the values, so that a damaged row is kept as it is."""
    return table(**values)
