"""A blank record sheet for a frame is filled in by hand. Nothing on it depends on a design's choices."""

from dataclasses import replace

from catalog.catalog import Catalog
from workbench.model.blocks import Block, Boxes, Cell, CrewMember, Table, crew_table, depth_track
from workbench.model.design import Design
from workbench.model.evaluate import evaluate
from workbench.model.options import options_of
from workbench.model.plugins import rules_for
from workbench.model.report import Report
from workbench.printing.sheet import Sheet, record_sheet

_WEAPON_LINES, _PART_LINES, _CREW_LINES, _TRACKS, _BOXES_A_TRACK = 3, 5, 3, 3, 15


def blank_sheet(game: str, frame: str, catalog: Catalog) -> Sheet:
    design = Design(game=game, frame=frame)
    rules = evaluate(design, catalog).craft.rules
    # With a point on every face, one that is optional, such as a turret, has its card.
    report = evaluate(design.model_copy(update={"armour": dict.fromkeys(rules.faces, 1)}), catalog)
    craft, bare = report.craft, record_sheet(report)
    # The game's own tables that fitted parts would fill lend their headings.
    empty = [b for b in rules_for(craft).sheet(report) if isinstance(b, Table) and b.headings and not b.rows]
    general = [replace(block, side=None) for block in bare.blocks if block.on_blank]
    columns = [craft.pack.columns[key].label for key in craft.pack.bill]
    choices = [[option.label, ""] for option in options_of(rules.options).values()]
    parts = Table("Parts", ["Item", "Number", *columns], [], wide=True)
    blocks: list[Block] = [
        *(block for block in general if block.wide),
        *(_lines(table, _WEAPON_LINES) for table in empty if table.wide),
        _lines(parts, _PART_LINES if rules.categories else 0),
        crew_table([CrewMember("", number=1 if craft.frame.text("kind") == "suit" else _CREW_LINES)]),
        depth_track(None),
        *(block for block in general if not block.wide),
        Table("Choices", [], choices, write_in=True),
        *(_lines(table, _WEAPON_LINES) for table in empty if not table.wide),
        Table("Damage and supplies", [], [["", Boxes(_BOXES_A_TRACK)]] * _TRACKS, write_in=True),
        Table("Frame", [], _frame_figures(report), craft.frame.effect),
    ]
    mark = f"{craft.frame.origin.capitalize()} figures: {craft.frame.label}."
    return Sheet(
        "",
        bare.subtitle,
        blocks,
        [mark if craft.frame.origin.needs_mark else "", craft.pack.trademark],
        report=report,
        stats=[stat for stat in bare.stats if not stat.has_no_rule],
        tracks=bare.tracks,
        blank=True,
    )


def _lines(table: Table, count: int) -> Table:
    return replace(table, rows=[[""] * len(table.headings)] * count, caption="", write_in=True, side=None)


def _frame_figures(report: Report) -> list[list[Cell]]:
    pack, frame = report.craft.pack, report.craft.frame
    return [
        [column.label, pack.measure(frame, key)]
        for key, column in pack.columns.items()
        if key in frame.figures and not column.hidden
    ]
