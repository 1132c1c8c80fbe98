"""The library's tables."""

from sqlmodel import Field, SQLModel

SCHEMA_VERSION = 1


class StoredDesign(SQLModel, table=True):
    """`document` is the design file's text. The other columns repeat what a list needs from it."""

    __tablename__ = "design"

    key: str = Field(primary_key=True)
    name: str
    game: str
    frame: str
    document: str
    changed_at: float = Field(index=True)
