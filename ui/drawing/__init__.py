"""Schematics, for both window and paper.

A frame's `drawing` column names a module of this package that has `views(report)`.
"""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from PySide6.QtGui import QPainter

from ui.drawing import plate
from ui.drawing.canvas import Canvas
from ui.drawing.view import View
from workbench.report import Report

_USUAL_DRAWING = {"sled": "sled", "suit": "diver"}


@cache
def _views_of(name: str) -> Callable[[Report], Iterable[View]] | None:
    known = any(module.name == name for module in iter_modules(__path__))
    return getattr(import_module(f"{__name__}.{name}"), "views", None) if known else None


def draw(canvas: Canvas, report: Report) -> None:
    frame = report.craft.frame
    views = _views_of(frame.text("drawing")) or _views_of(_USUAL_DRAWING.get(frame.text("kind"), "sub"))
    assert views
    canvas.painter.save()
    canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    plate.paint(canvas, report, views(report))
    canvas.painter.restore()
