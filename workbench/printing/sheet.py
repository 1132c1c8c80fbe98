"""What a record sheet says, as a few kinds of block. `ui.paper` decides how they look."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from catalog.display import Text, join_text, phrase
from catalog.parts import Origin
from workbench.model.craft import Fitted
from workbench.model.options import CatalogRow, Number, OneOf, Option, options_of
from workbench.model.report import Report, Stat

_SHORT_NOTES = 4  # paragraphs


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


Tracks: TypeAlias = Sequence[tuple[Text, Boxes | None]]  # None is one box to tick, beside the face's name


@dataclass(frozen=True)
class Sheet:
    """A record sheet, or any other page of blocks. One with a `report` has its schematic and armour."""

    title: str
    subtitle: str
    blocks: Sequence[Block]
    footer: Sequence[Text]
    kind: str = "Record sheet"
    report: Report | None = None
    stats: Sequence[Stat] = ()
    tracks: Mapping[str, Tracks] = field(default_factory=dict)  # what each face has besides armour
    illegal: bool = False
    number: int = 0  # of the copy, if there are several
    blank: bool = False  # the name, figures and armour are left to be written in
    native: bool = False  # in the game's own units, whatever the reader's
    one_page: bool = False  # worth smaller type than usual to keep it so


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
    return [
        [stat.label, phrase("{} ({})", stat.text, stat.aside) if stat.aside else stat.text] for stat in stats
    ]


def record_sheet(report: Report) -> Sheet:
    craft = report.craft
    if report.withheld:
        return Sheet(craft.design.title, subtitle_of(report), [Notes("No figures", [report.withheld])], [])
    blocks: list[Block] = []
    tracks: dict[str, Tracks] = {}
    for block in craft.rules.sheet(report):
        if isinstance(block, Table) and block.on_faces:
            tracks |= _tracks(block)
            blocks.append(Notes(block.title, [block.caption]))
        else:
            blocks.append(block)
    errors = [problem.message for problem in report.errors]
    if errors:
        blocks.insert(0, Notes("Why this design is illegal", errors, wide=True))
    # A budget is for building, and is of no use in play.
    warnings = [p.message for p in report.problems if p.severity == "warning" and p.code != "over_budget"]
    notes = craft.design.notes.strip().splitlines()
    # Short notes share the last columns, and so need no strip of their own beneath a wide table.
    narrow = [n + 1 for n, block in enumerate(blocks) if not block.wide and has_content(block)]
    end = narrow[-1] if narrow and len(notes) <= _SHORT_NOTES else len(blocks)
    blocks[end:end] = [Notes("Take care", warnings), Notes("Notes", notes)]
    chosen = [report.stats[key] for key in craft.rules.sheet_stats if key in report.stats]
    return Sheet(
        craft.design.title,
        subtitle_of(report),
        list(filter(has_content, blocks)),
        small_print(report),
        report=report,
        stats=chosen or [stat for stat in report.stats.values() if not stat.has_no_rule][:8],
        tracks=tracks,
        illegal=not report.legal,
    )


def _tracks(table: Table) -> dict[str, Tracks]:
    return {
        str(row[0]): [
            (name, cell if isinstance(cell, Boxes) else None)
            for name, cell in zip(table.headings[1:], row[1:], strict=True)
        ]
        for row in table.rows
    }


def subtitle_of(report: Report) -> str:
    return f"{report.craft.pack.name} · {report.craft.frame.label}"


def small_print(report: Report) -> list[Text]:
    return [*changed_rulings(report), *origin_notes(report), report.craft.pack.trademark]


def changed_rulings(report: Report) -> list[Text]:
    rulings = report.craft.rulings
    changed: list[Text] = [
        phrase("{}: {}", option.label, setting(option, getattr(rulings, key)))
        for key, option in options_of(report.craft.rules.rulings).items()
        if getattr(rulings, key) != option.default
    ]
    return [phrase("Changed rulings. {}.", join_text(changed, "; "))] if changed else []


def setting(option: Option, value: object) -> Text:
    if isinstance(option.kind, OneOf):
        return option.kind.labels[str(value)]
    if isinstance(option.kind, CatalogRow):
        return str(value)
    if isinstance(option.kind, Number):
        return option.kind.measure(option.kind.read(value))
    return "yes" if value else "no"


def origin_notes(report: Report) -> list[Text]:
    """A sentence for each origin that may not match the rulebook, naming what rests on it."""
    sources = [
        *report.craft.used_rows(),
        *(source for stat in report.stats.values() for source in stat.explain().sources),
    ]
    sentences: list[Text] = []
    for origin in Origin:
        labels = dict.fromkeys(source.label for source in sources if source.origin is origin)
        if origin.needs_mark and labels:
            sentences.append(f"{origin.capitalize()} figures: {', '.join(labels)}.")
    return sentences
