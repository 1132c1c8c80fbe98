"""A game describes its sheets as these blocks, and `ui.paper` decides how they look."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from catalog.display import Text, join_text, phrase
from workbench.model.fitted import Fitted
from workbench.model.stats import Stat


class Boxes(NamedTuple):
    """Tick boxes. With `sets`, that many separate runs of them: one for each of several like items."""

    each: int
    sets: int = 1


class Titled(NamedTuple):
    """A name with small print beneath it."""

    name: Text
    detail: Text


Cell: TypeAlias = Text | Boxes | Titled


@dataclass(frozen=True)
class Table:
    """`headings` may be empty. A `wide` block spans the page; the others flow in columns."""

    title: str
    headings: Sequence[Text]
    rows: Sequence[Sequence[Cell]]
    caption: Text = ""
    wide: bool = False
    write_in: bool = False  # its rows are tall enough for a pencil
    # Each row names a face, and its boxes go on that face's armour card, under their columns' headings.
    # An empty cell is a single box to tick.
    on_faces: bool = False


@dataclass(frozen=True)
class Notes:
    title: str
    paragraphs: Sequence[Text]
    wide: bool = False


Block: TypeAlias = Table | Notes


def has_content(block: Block) -> bool:
    return bool(block.rows if isinstance(block, Table) else block.paragraphs)


def counted(fitted: Fitted) -> Text:
    return phrase("{} ×{}", fitted.label, fitted.count) if fitted.count > 1 else fitted.label


def named(fitted: Fitted, *details: Text) -> Titled:
    """A part and its count, over its mods, the details and its effects."""
    mods = dict.fromkeys(fitted.mods)
    listed = f"{', '.join(mod.label for mod in mods)}." if mods else ""
    effects = (row.effect for row in (fitted.part, *mods))
    return Titled(counted(fitted), join_text([listed, *details, *effects], " "))


def stat_rows(stats: Iterable[Stat]) -> list[list[Cell]]:
    return [[stat.label, phrase("{} ({})", stat.text, stat.aside) if stat.aside else stat.text] for stat in stats]
