"""Schematics, for both window and paper. A frame's `drawing` column names the module that draws it."""

from importlib import import_module

from PySide6.QtGui import QPainter

from ui.drawing.canvas import Canvas
from workbench.report import Report


def draw(canvas: Canvas, report: Report) -> None:
    canvas.painter.save()
    canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    import_module(f"{__name__}.{report.craft.frame.text('drawing')}").draw(canvas, report)
    canvas.painter.restore()
