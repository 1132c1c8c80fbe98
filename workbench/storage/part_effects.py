"""An effect says what a change to the user's parts would do to one of their designs."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from catalog.catalog import Catalog
from catalog.display import Text
from workbench.model import embedded_parts
from workbench.model.evaluate import evaluate
from workbench.model.report import Report
from workbench.model.stats_json import changes_since, stats_snapshot
from workbench.storage.library.documents import DamagedDesign
from workbench.storage.library.store import Library
from workbench.storage.own_parts.drafts import swapped
from workbench.storage.own_parts.store import Changes

MOST_SHOWN = 25
_SAME = "Its figures stay the same"


class Effect(NamedTuple):
    name: str
    changes: list[Text]


def effects(library: Library, game: str, changes: Changes, unsaved: Iterable[Report]) -> tuple[list[Effect], int]:
    """Return the effects on the first few designs that use these rows, and how many more designs use them."""
    supposed, keys = library.catalog.with_overrides(game, changes), library.using(game, changes)

    def reports() -> Iterator[Report]:
        for report in unsaved:
            if report.design.game == game and not embedded_parts.ids_used(report).isdisjoint(changes):
                yield report
        for key in keys[:MOST_SHOWN]:
            with suppress(DamagedDesign):  # the library's list names it
                yield library.load_design(key)

    shown = [_effect(report, library.catalog, supposed, changes) for report in reports()]
    return shown, len(keys[MOST_SHOWN:])


def _effect(report: Report, catalog: Catalog, supposed: Catalog, changes: Changes) -> Effect:
    design = embedded_parts.without_local_parts(report.design, catalog)
    design = embedded_parts.with_lost_parts(design, embedded_parts.own_rows(report), supposed)
    found = changes_since(stats_snapshot(report), evaluate(design, supposed))
    if kept := [part.label for key, part in embedded_parts.embedded_parts(design).items() if key in changes]:
        found.append(f"It keeps its own copy of {', '.join(kept)}")
    return Effect(design.title, found or [_SAME])


def swap_effect(report: Report, old: str, new: Changes, catalog: Catalog) -> Effect:
    """Return the effect of saving one new row and putting it in place of the row whose id is `old`."""
    [part] = filter(None, new.values())
    after = evaluate(swapped(report.craft, old, part), catalog.with_overrides(report.design.game, new))
    return Effect(report.design.title, changes_since(stats_snapshot(report), after) or [_SAME])
