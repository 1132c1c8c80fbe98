"""A record sheet holds the game's blocks, and what every game's sheet says."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from catalog.display import Text, join_text, phrase
from catalog.parts import Origin
from workbench.model.blocks import Block, Boxes, Notes, Table, has_content
from workbench.model.options import CatalogRow, Number, OneOf, Option, options_of
from workbench.model.plugins import rules_for
from workbench.model.report import Report
from workbench.model.stats import Stat
from workbench.printing.write_ins import with_blanks, with_crew_names

_SHORT_NOTES = 4  # This counts paragraphs.


# A track with no boxes is a single box to tick, beside the face's name.
Tracks: TypeAlias = Sequence[tuple[Text, Boxes | None]]


@dataclass(frozen=True)
class Sheet:
    """This is a record sheet, or any other page of blocks. One with a `report` has its drawing and armour."""

    title: str
    subtitle: str
    blocks: Sequence[Block]
    footer: Sequence[Text]
    kind: str = "Record sheet"
    report: Report | None = None
    stats: Sequence[Stat] = ()
    tracks: Mapping[str, Tracks] = field(default_factory=dict)  # This is what each face has besides armour.
    illegal: bool = False
    number: int = 0  # Copies are numbered if there are several.
    blank: bool = False  # The name, the stats and the armour are left to be written in.
    native: bool = False  # It keeps the game's own units and all its digits, whatever the reader's units.
    one_page: bool = False  # It is worth smaller type than usual to keep it on one page.


def record_sheet(report: Report, crew: str = "") -> Sheet:
    """`crew` has names for the crew's lines, in order and with commas between."""
    craft = report.craft
    if report.withheld:
        return Sheet(craft.design.title, subtitle_of(report), [Notes("No figures", [report.withheld])], [])
    blocks: list[Block] = []
    tracks: dict[str, Tracks] = {}
    for block in with_crew_names(list(map(with_blanks, rules_for(craft).sheet(report))), crew):
        if isinstance(block, Table) and block.on_faces:
            tracks |= _tracks(block)
            blocks.append(Notes(block.title, [block.caption] if block.caption else []))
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
    chosen = [report.stats[key] for key in rules_for(craft).sheet_stats if key in report.stats]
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
    """Return a sentence for each origin that may not match the rulebook, naming what rests on it."""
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
