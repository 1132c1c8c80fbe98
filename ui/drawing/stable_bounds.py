"""A craft keeps its place across an edit, so that it and its armour boxes do not jump about."""

from collections.abc import Sequence

from ui.drawing.scene import SchematicScene
from ui.drawing.view import View
from workbench.model.report import Report

_OVERHANG = 3  # on the page: less than half of the clearance around a view
_LEAST_FILLED = 0.8  # of the room that is kept; a smaller craft is fitted afresh


def keep_bounds(views: Sequence[View], report: Report, before: SchematicScene) -> None:
    """Give each view the bounds that it had, and more only if it has outgrown them."""
    same_body = (report.craft.frame, report.drawing_hints) == (before.report.craft.frame, before.report.drawing_hints)
    if not same_body or len(views) != len(before.views) or not before.scale:
        return
    reach, kept = _OVERHANG / before.scale, []
    for view, old in zip(views, before.views, strict=True):
        fits = old.bounds.adjusted(-reach, -reach, reach, reach).contains(view.bounds)
        kept.append(old.bounds if fits else old.bounds.united(view.bounds))
    filled = sum(view.bounds.width() * view.bounds.height() for view in views)
    if filled >= _LEAST_FILLED * sum(bounds.width() * bounds.height() for bounds in kept):
        for view, bounds in zip(views, kept, strict=True):
            view.bounds = bounds
