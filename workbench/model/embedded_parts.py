"""A design embeds the user's rows in `custom_parts`, so that it survives their deletion and can be shared."""

from collections.abc import Iterable, Mapping

from catalog.catalog import Catalog
from catalog.overrides import CORRECTS, RowData, read_row, row_to_embed
from catalog.packs import Pack, games
from catalog.parts import OWN, Origin, Part, to_id
from workbench.model.design import Design
from workbench.model.edits import rename_rows, replaced, row_names
from workbench.model.evaluate import evaluate
from workbench.model.lookup import LAST_READ
from workbench.model.report import Report
from workbench.model.stats_json import stats_snapshot

# This maps the id of each row that a design used to its data, or to None for an uncorrected shipped row.
UsedRows = Mapping[str, RowData | None]


def _named_ids(design: Design, pack: Pack) -> set[str]:
    """Return every id that the design may be naming. A name that no shipped row has may be an own row's."""
    entries = [entry for _, entry in design.entries()]
    settings = [*design.options.values(), *(value for entry in entries for value in entry.options.values())]
    names = {design.frame, *(name for entry in entries for name in (entry.part, *entry.mods))}
    names |= {value for value in settings if isinstance(value, str)}
    plain = {to_id(name) for name in names if not name.startswith(OWN)}
    return plain | {OWN + key for key in plain - pack.parts.keys()} | {name for name in names if name.startswith(OWN)}


def ids_used(report: Report) -> set[str]:
    pack = report.craft.pack
    return (_named_ids(report.design, pack) | {part.id for part in report.rows_used()}) - pack.unreadable


def own_rows(report: Report) -> dict[str, RowData]:
    """Return the user's rows that the design uses, and their rows in the game's tables, which it may use."""
    pack = report.craft.pack
    return _rows(report, [*report.rows_used(), *(row for table in pack.tables for row in pack.rows(table))])


def used_rows(report: Report) -> dict[str, RowData | None]:
    return dict.fromkeys(ids_used(report)) | own_rows(report)


def _rows(report: Report, parts: Iterable[Part]) -> dict[str, RowData]:
    return {part.id: row_to_embed(report.design.game, part) for part in parts if part.origin is Origin.CUSTOM}


def embedded_parts(design: Design) -> dict[str, Part]:
    return {part.id: part for part in (read_row(design.game, row) for row in design.custom_parts)}


def _embed(design: Design, rows: Mapping[str, RowData]) -> Design:
    if not rows:
        return design
    embedded = embedded_parts(design)
    added = [row for key, row in rows.items() if key not in embedded]
    return replaced(design, custom_parts=(*design.custom_parts, *added)) if added else design


def _keeping(design: Design, rows: Iterable[RowData]) -> Design:
    kept = tuple(rows)
    return design if kept == design.custom_parts else replaced(design, custom_parts=kept)


def without(design: Design, ids: Iterable[str]) -> Design:
    """Return the design without these embedded rows, so that it follows the catalog for them."""
    if not (dropped := set(ids)):
        return design
    return _keeping(design, (row for row in design.custom_parts if read_row(design.game, row).id not in dropped))


def _without_last_read(design: Design) -> Design:
    return _keeping(design, (row for row in design.custom_parts if LAST_READ not in row))


def with_custom_parts(report: Report) -> Design:
    """Return the design with every custom part that it uses embedded, so that it gives the same stats anywhere."""
    used, with_tables = _rows(report, report.rows_used()), own_rows(report)
    design = _embed(_without_last_read(with_own_ids(report)), used)
    if with_tables != used and stats_snapshot(evaluate(design, Catalog())) != stats_snapshot(report):
        return _embed(design, with_tables)
    return design


def without_local_parts(design: Design, catalog: Catalog) -> Design:
    """Drop the embedded rows that match the user's own. They are not needed, and would not follow later changes."""
    design, pack = _without_last_read(design), catalog.pack(design.game)
    same = (
        key for key, part in embedded_parts(design).items() if key in pack.parts and pack.parts[key].row() == part.row()
    )
    return without(design, same)


def with_lost_parts(design: Design, once_used: UsedRows, catalog: Catalog) -> Design:
    """Return the design with those of its rows embedded that were deleted, or whose file cannot be read now."""
    if design.game not in games():
        return design
    design, pack = _without_last_read(design), catalog.pack(design.game)
    lost = {
        key: row
        for key, row in once_used.items()
        if row and key.startswith(OWN) and (key not in pack.parts or pack.parts[key].category != row["category"])
    }
    if pack.fault:
        hidden = (key for key in once_used if key in pack.unreadable and key in pack.parts)
        lost |= {key: once_used[key] or {CORRECTS: key} for key in hidden}
        return _embed(design, {key: row | {LAST_READ: True} for key, row in lost.items()})
    named = _named_ids(design, pack) if lost else ()
    return _embed(design, {key: row for key, row in lost.items() if key in named})


def with_own_ids(report: Report) -> Design:
    """Return the design with each own row named by its id, which no later shipped row can take."""
    design, craft = report.design, report.craft
    if not any(row.is_own for row in craft.used_rows()):
        return design
    found = {name: craft.pack.find(name) for name in row_names(design, craft.rules)}
    return rename_rows(design, craft.rules, {name: row.id for name, row in found.items() if row and row.is_own})
