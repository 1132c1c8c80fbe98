"""An outline, with a slot for each face."""

from PySide6.QtCore import QPointF, QRectF

from ui.drawing.canvas import Canvas
from workbench.report import Report


def draw(canvas: Canvas, report: Report) -> None:
    canvas.painter.drawEllipse(canvas.area)
    if size := canvas.slot_size:
        for number, face in enumerate(report.craft.armour):
            canvas.slots[face] = QRectF(canvas.area.topLeft() + QPointF(number * size.width(), 0), size)
