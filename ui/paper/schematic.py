"""The craft's picture, with tick boxes for the armour of each face."""

from math import ceil, sqrt
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from catalog.display import Display
from ui.drawing import draw
from ui.drawing.canvas import PAPER_INK, Canvas
from ui.paper.boxes import MOST_BOXES, SIDE, Run, box_lines
from ui.paper.lettering import Style
from ui.paper.marks import BLACK, TINT, WHITE, Panel, Piece, Placed, Words, stacked
from workbench.report import Report
from workbench.sheet import Boxes

_PADDING = 4


class Schematic(NamedTuple):
    report: Report
    faces: dict[str, Piece]
    card: Panel  # what each face is drawn on
    width: float
    height: float

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        slot_size = QSizeF(self.card.width, self.card.height) if self.faces else None
        canvas = Canvas(painter, QRectF(x, y, self.width, self.height), PAPER_INK, slot_size)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        draw(canvas, self.report)
        for face, slot in canvas.slots.items():
            # A drawing shrinks the slots that it has no room for.
            zoom = slot.width() / self.card.width
            painter.save()
            painter.translate(slot.topLeft())
            painter.scale(zoom, zoom)
            self.card.paint(painter, 0, 0)
            self.faces[face].paint(painter, _PADDING, _PADDING - 2)
            painter.restore()


def schematic(report: Report, width: float, display: Display) -> Schematic:
    """At a modest height, which the layout may change."""
    armour = report.craft.armour
    most = max((points for points in armour.values() if points <= MOST_BOXES), default=0)
    fives = min(4, max(2, ceil(sqrt(most / 15))))
    side = SIDE if fives < 4 else SIDE * 0.75
    faces = {face: _face(report, face, Run(5 * fives, side), display) for face in armour}
    tallest = max((piece.height for piece in faces.values()), default=0)
    widest = max((piece.width for piece in faces.values()), default=0)
    card = Panel(widest + 2 * _PADDING, tallest + 2 * _PADDING - 3, TINT, radius=3)
    return Schematic(report, faces, card, width, 110 + (2 * card.height if faces else 50))


def _face(report: Report, face: str, longest: Run, display: Display) -> Piece:
    points = report.craft.armour[face]
    name = Words(f"{face.replace('_', ' ').upper()}  {display(points)}", Style.HEADING)
    placed: list[Placed] = [(0, 0, name)]
    width = longest.width
    if face in report.limiting_faces:
        tag = Words("sets depth", Style.FINE, WHITE)
        width = max(width, name.width + tag.width + 10)
        left = width - tag.width - 6
        placed += [(left, 2, Panel(tag.width + 6, 11, BLACK, radius=2)), (left + 3, 2.3, tag)]
    boxes = stacked(box_lines(Boxes(points), longest.width + 0.01, display, longest.side))
    return Piece(max(width, name.width), name.height + boxes.height, [*placed, (0, name.height, boxes)])
