"""What a record sheet says, as a few kinds of block. `ui.paper` decides how they look."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from catalog.display import Text, joined, say
from catalog.parts import Origin
from catalog.units import Measure
from workbench.craft import Fitted
from workbench.options import Number, OneOf, Option, options_of
from workbench.report import Report, Stat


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


@dataclass(frozen=True)
class Notes:
    title: str
    paragraphs: Sequence[Text]
    wide: bool = False


Block: TypeAlias = Table | Notes


@dataclass(frozen=True)
class Sheet:
    """The schematic, with boxes for each face's armour, is drawn from `report`."""

    report: Report
    title: str
    subtitle: str
    figures: Sequence[Stat]
    blocks: Sequence[Block]
    footer: Sequence[Text]


def named(fitted: Fitted, *details: Text) -> Titled:
    """A part and its count, over its mods, the details and its effects."""
    mods = dict.fromkeys(fitted.mods)
    listed = f"{', '.join(mod.label for mod in mods)}." if mods else ""
    name = say("{} ×{}", fitted.label, fitted.count) if fitted.count > 1 else fitted.label
    return Titled(name, joined([listed, *details, *(row.effect for row in (fitted.part, *mods))], " "))


def stat_rows(stats: Iterable[Stat]) -> list[list[Cell]]:
    return [
        [stat.label, say("{} ({})", stat.text, stat.aside) if stat.aside else stat.text] for stat in stats
    ]


def record_sheet(report: Report) -> Sheet:
    craft = report.craft
    blocks = list(craft.rules.sheet(report))
    errors = [problem.message for problem in report.problems if problem.severity == "error"]
    if errors:
        blocks.insert(0, Notes("Why this design is illegal", errors, wide=True))
    warnings = [problem.message for problem in report.problems if problem.severity == "warning"]
    blocks += [Notes("Take care", warnings), Notes("Notes", craft.design.notes.strip().splitlines())]
    return Sheet(
        report,
        craft.design.title,
        f"{craft.pack.name} · {craft.frame.label}",
        [report.stats[key] for key in craft.rules.sheet_figures if key in report.stats]
        or [stat for stat in report.stats.values() if not stat.has_no_rule][:8],
        [block for block in blocks if (block.rows if isinstance(block, Table) else block.paragraphs)],
        [*changed_rulings(report), *doubtful_figures(report), craft.pack.trademark],
    )


def changed_rulings(report: Report) -> list[Text]:
    rulings = report.craft.rulings
    changed: list[Text] = [
        say("{}: {}", option.label, _setting(option, getattr(rulings, key)))
        for key, option in options_of(report.craft.rules.rulings).items()
        if getattr(rulings, key) != option.default
    ]
    return [say("Changed rulings. {}.", joined(changed, "; "))] if changed else []


def _setting(option: Option, value: object) -> Text:
    if isinstance(option.kind, OneOf):
        return option.kind.labels[str(value)]
    if isinstance(option.kind, Number):
        return Measure(option.kind.read(value), option.kind.unit)
    return "yes" if value else "no"


def doubtful_figures(report: Report) -> list[Text]:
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
