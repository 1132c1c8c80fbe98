"""Schematics, for both window and paper.

A frame's `drawing` column names a module of this package that has `views(report)`.
"""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from ui.drawing.canvas import Canvas
from ui.drawing.scene import SchematicScene
from ui.drawing.stable_bounds import keep_bounds
from ui.drawing.view import View
from workbench.model.report import Report

_USUAL_DRAWING = {"sled": "sled", "suit": "diver"}


@cache
def _views_of(name: str) -> Callable[[Report], Iterable[View]] | None:
    known = any(module.name == name for module in iter_modules(__path__))
    return getattr(import_module(f"{__name__}.{name}"), "views", None) if known else None


def build_scene(canvas: Canvas, report: Report, before: SchematicScene | None = None) -> SchematicScene:
    """Given the plate from `before` an edit, the craft keeps its place and size as far as it can."""
    frame = report.craft.frame
    views_of = _views_of(frame.text("drawing")) or _views_of(_USUAL_DRAWING.get(frame.text("kind"), "sub"))
    assert views_of
    if canvas.overhead:
        views = list(views_of(report))[-1:]
    elif canvas.thumbnail:
        views = [next(iter(views_of(report)))]
    else:
        views = list(views_of(report))
    if before:
        keep_bounds(views, report, before)
    return SchematicScene(canvas, report, views, before)
