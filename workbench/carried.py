"""The user's own rows that a design carries with it, so that it outlives them or can travel."""

from collections.abc import Iterable, Mapping
from typing import Any

from catalog.packs import Catalog, games, shipped_pack
from catalog.parts import Origin, Part, to_id
from workbench.changes import figures_of
from workbench.design import Design
from workbench.edits import changed
from workbench.evaluate import evaluate
from workbench.report import Report

Row = dict[str, Any]


def rows_used(report: Report) -> list[Part]:
    """Those that the design names, and those that its rules took from a table for the bill."""
    billed = (source for line in report.bill for source in line.sources if isinstance(source, Part))
    return list(dict.fromkeys([*report.craft.used_rows(), *billed]))


def own_rows(report: Report) -> dict[str, Row]:
    return {part.id: part.row() for part in rows_used(report) if part.origin is Origin.CUSTOM}


def named_ids(design: Design) -> set[str]:
    """Every id that the design may be naming, whether or not the catalog has it."""
    entries = [entry for _, entry in design.entries()]
    settings = [*design.options.values(), *(value for entry in entries for value in entry.options.values())]
    names = {design.frame, *(name for entry in entries for name in (entry.part, *entry.mods))}
    return set(map(to_id, names | {value for value in settings if isinstance(value, str)}))


def ids_used(report: Report) -> set[str]:
    return named_ids(report.design) | {part.id for part in rows_used(report)}


def carried_parts(design: Design) -> dict[str, Part]:
    pack = shipped_pack(design.game)
    return {part.id: part for part in map(pack.read_custom, design.custom_parts)}


def _carrying(design: Design, rows: Mapping[str, Row]) -> Design:
    if not rows:
        return design
    carried = carried_parts(design)
    added = [row for key, row in rows.items() if key not in carried]
    return changed(design, custom_parts=(*design.custom_parts, *added)) if added else design


def without(design: Design, ids: Iterable[str]) -> Design:
    """The design, following the catalog for these rows."""
    pack, dropped = shipped_pack(design.game), set(ids)
    if not dropped:
        return design
    kept = tuple(row for row in design.custom_parts if pack.read_custom(row).id not in dropped)
    return changed(design, custom_parts=kept) if kept != design.custom_parts else design


def with_custom_parts(report: Report) -> Design:
    """The design carrying every custom part that it uses, so that it gives the same figures anywhere."""
    design = _carrying(report.design, own_rows(report))
    parts = report.craft.pack.parts.values()
    if all_own := {part.id: part.row() for part in parts if part.origin is Origin.CUSTOM}:
        # A rule may read a table's row that neither the design nor its bill names.
        complete = figures_of(evaluate(design, Catalog())) == figures_of(report)
        return design if complete else _carrying(design, all_own)
    return design


def without_local_parts(design: Design, catalog: Catalog) -> Design:
    """Rows that match the user's own need not be carried, and would not follow a change to them."""
    local = catalog.pack(design.game).parts
    same = (
        key for key, part in carried_parts(design).items() if key in local and local[key].row() == part.row()
    )
    return without(design, same)


def with_lost_parts(design: Design, once_used: Mapping[str, Row], catalog: Catalog) -> Design:
    """The design carrying those of its rows that were deleted, or are in a file that cannot be read."""
    if not once_used or design.game not in games():
        return design
    local, named = catalog.pack(design.game).parts, named_ids(design)
    unread = design.game in catalog.faults

    def is_lost(key: str) -> bool:
        if key not in local or local[key].category != once_used[key]["category"]:
            return key in named and key not in shipped_pack(design.game).parts
        return unread and local[key].origin is not Origin.CUSTOM

    return _carrying(design, {key: row for key, row in once_used.items() if is_lost(key)})
