"""Schematics, for both window and paper. A frame's `drawing` column names the module that draws it."""

from PySide6.QtGui import QPainter

from ui.drawing.canvas import Canvas
from workbench.report import Report


def draw(canvas: Canvas, report: Report) -> None:
    # Imported late for a quick start, and by name so that a bundler finds them.
    from ui.drawing import plate, sled, sub

    drawings = {"sub": sub.views, "sled": sled.views}
    frame = report.craft.frame
    views = drawings.get(frame.text("drawing")) or drawings.get(frame.text("kind"), sub.views)
    canvas.painter.save()
    canvas.painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    plate.paint(canvas, report, views(report))
    canvas.painter.restore()
