"""A game describes its sheets as these blocks, and `ui.paper` decides how they look."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from fractions import Fraction
from itertools import count
from typing import NamedTuple, TypeAlias

from catalog.display import Text, join_text, phrase
from catalog.units import Measure, Real
from workbench.model.fitted import Fitted
from workbench.model.stats import Stat

MOST_CREW_LINES = 10
_MOST_DEPTH_STEPS = 10


class Boxes(NamedTuple):
    """These are boxes to tick. Several like items have a separate set of boxes each."""

    each: int
    sets: int = 1


class Titled(NamedTuple):
    """This is a name with small print beneath it."""

    name: Text
    detail: Text


@dataclass(frozen=True)
class Blank:
    """This is a field to write in. A record sheet puts one wherever a game says "not printed"."""

    hint: str = ""  # This is small print inside the field.
    long: bool = False  # A long field takes the width that the other columns leave.


Cell: TypeAlias = Text | Boxes | Titled | Blank


class Side(Enum):
    LEFT = 0
    RIGHT = 1


@dataclass(frozen=True)
class _Block:
    """A wide block spans the page. The others keep their `side`, or else fill what is left of both columns."""

    title: str
    wide: bool = field(default=False, kw_only=True)
    side: Side | None = field(default=None, kw_only=True)
    on_blank: bool = field(default=False, kw_only=True)  # It holds for any design, so a blank sheet has it too.


@dataclass(frozen=True)
class Table(_Block):
    """A table need not have headings."""

    headings: Sequence[Text]
    rows: Sequence[Sequence[Cell]]
    caption: Text = ""
    write_in: bool = False  # Every cell is ruled, and tall enough for a pencil.
    # Each row names a face, and its boxes go on that face's armour card, under their columns' headings.
    # An empty cell is a single box to tick.
    on_faces: bool = False
    is_crew: bool = False  # The second column is for people's names.


@dataclass(frozen=True)
class Notes(_Block):
    paragraphs: Sequence[Text]


class TrackRow(NamedTuple):
    """The measures in a row are printed as bare numbers, and their unit follows the label."""

    label: Text
    values: Sequence[Text | Blank]


@dataclass(frozen=True)
class Track(_Block):
    """The first row is a run of numbered boxes to mark. Each further row says what holds at each box."""

    rows: Sequence[TrackRow]
    caption: Text = ""
    shaded: range = range(0)  # The boxes at these positions are dangerous.


Block: TypeAlias = Table | Notes | Track


def has_content(block: Block) -> bool:
    return bool(block.paragraphs if isinstance(block, Notes) else block.rows)


def two_columns(left: Iterable[Block], right: Iterable[Block]) -> list[Block]:
    """Give each block the column that it will have on every sheet."""
    return [
        replace(block, wide=False, side=side)
        for side, blocks in zip(Side, (left, right), strict=True)
        for block in blocks
    ]


class CrewMember(NamedTuple):
    role: Text
    skills: Sequence[Cell] = ()  # Any that are left out get a blank.
    wounds: Cell = ""
    number: int = 1  # This many people have the same role.


def crew_table(
    members: Iterable[CrewMember], skills: Sequence[str] = ("Skills",), wounds: str = "", caption: Text = ""
) -> Table:
    """Give each person a line for a name, each of the skills and, if that column has a heading, wounds.

    People with one role share a line if the table would otherwise have more than `MOST_CREW_LINES`.
    """
    members = [member for member in members if member.number > 0]
    rows: list[list[Cell]] = []
    spare_lines = MOST_CREW_LINES - len(members)
    for role, known, boxes, number in members:
        if number - 1 > max(spare_lines, 0):
            role, lines = phrase("{} ×{}", role, number), 1
            boxes = Boxes(boxes.each, boxes.sets * number) if isinstance(boxes, Boxes) else boxes
        else:
            lines, spare_lines = number, spare_lines - number + 1
        blanks = [Blank(long=len(skills) == 1)] * (len(skills) - len(known))
        rows += [[Titled(role, ""), Blank(long=True), *known, *blanks, *([boxes] if wounds else [])]] * lines
    return Table("Crew", ["", "Name", *skills, *([wounds] if wounds else [])], rows, caption, is_crew=True)


def round_step(span: Real, most_steps: int) -> int:
    """Return the least of 1, 2, 5, 10, 20 and so on that covers the span in so many steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if step * most_steps >= span))


def depth_track(limit: Measure | None, deepest: Measure | None = None, caption: Text = "") -> Track:
    """Make a track in round steps from the surface to the limit, which ends in a field for the exact depth.

    With `deepest`, it goes on to that depth, shaded past the limit. With neither, it is a row of fields.
    """
    ends = [end for end in (limit, deepest) if end and end.value > 0]
    if not ends:
        return Track("Depth", [TrackRow("Depth", [Blank()] * 6)], caption)
    unit = ends[0].unit
    marked = [end.to(unit).value for end in ends]
    step = round_step(max(marked), _MOST_DEPTH_STEPS)
    plain = (depth for depth in range(step, int(max(marked)) + 1, step))
    depths = sorted({0, *marked, *(d for d in plain if all(abs(d - end) > Fraction(step, 4) for end in marked))})
    safe = depths.index(marked[0]) + 1 if ends[0] is limit else len(depths)
    row = TrackRow("Depth", [*(Measure(depth, unit) for depth in depths), Blank("now")])
    return Track("Depth", [row], caption, range(safe, len(depths)))


def counted(fitted: Fitted) -> Text:
    return phrase("{} ×{}", fitted.label, fitted.count) if fitted.count > 1 else fitted.label


def named(fitted: Fitted, *details: Text) -> Titled:
    """Return a part's name and count, over its mods, the details and its effects."""
    mods = dict.fromkeys(fitted.mods)
    listed = f"{', '.join(mod.label for mod in mods)}." if mods else ""
    effects = (row.effect for row in (fitted.part, *mods))
    return Titled(counted(fitted), join_text([listed, *details, *effects], " "))


def stat_rows(stats: Iterable[Stat]) -> list[list[Cell]]:
    return [[stat.label, phrase("{} ({})", stat.text, stat.aside) if stat.aside else stat.text] for stat in stats]
