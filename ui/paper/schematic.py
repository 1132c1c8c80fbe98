"""A sheet shows the craft's drawing, with a card of tick boxes for the armour of each face."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from catalog.display import Display
from ui.drawing.canvas import PAPER_COLOURS, Canvas
from ui.drawing.drawings import views_of
from ui.drawing.scene import SchematicScene
from ui.drawing.view import View
from ui.paper.boxes import CLOSE_SIDE, SIDE, BoxRow, box_lines
from ui.paper.items import BLACK, TINT, WHITE, ItemGroup, PageItem, Placed, Rectangle, TextLine, height_of, stacked
from ui.paper.text import TextStyle
from workbench.model.blocks import Boxes
from workbench.model.report import Report
from workbench.printing.sheet import Sheet

_PADDING = 4
_MOST_ON_A_FACE = 1000  # More boxes than this would be too small to tick.
_LEAST_CRAFT, _LEAST_CRAFT_ALONE = 60, 80  # These are heights, between rows of cards and with no cards.
_LEAST_LABELLED = 150  # Any lower, the labels on a drawing could not be read.
_BLANK_ROWS, _BLANK_ABREAST = 3, 15
_MOST_IN_THREE_FIVES = 90  # On a crowded sheet, a face with more boxes than this gets a wider, lower card.


class SchematicItem(NamedTuple):
    report: Report
    faces: dict[str, ItemGroup]
    width: float
    height: float
    views: Sequence[View] = ()  # These are drawn once the layout is settled.

    def with_views(self) -> "SchematicItem":
        return self._replace(views=list(views_of(self.report)))

    def useful_height(self) -> float:
        """Return the height at which the views, one above another, would fill the width between the cards."""
        bounds = [view.bounds for view in self.views]
        width = self.width - 2 * max((card.width for card in self.faces.values()), default=0)
        return width * sum(each.height() for each in bounds) / max(each.width() for each in bounds)

    def paint(self, painter: QPainter, x: float, y: float) -> None:
        heights = {face: card.height for face, card in self.faces.items()}
        widest = max((card.width for card in self.faces.values()), default=0)
        slot_size = QSizeF(widest, max(heights.values())) if heights else None
        canvas = Canvas(QRectF(x, y, self.width, self.height), PAPER_COLOURS, slot_size, slot_heights=heights)
        scene = SchematicScene(canvas, self.report, list(self.views), None)
        scene.paint(painter)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for face, slot in scene.slots.items():
            # A drawing shrinks the slots that it has no room for.
            zoom = slot.height() / self.faces[face].height
            painter.save()
            painter.translate(slot.topLeft())
            painter.scale(zoom, zoom)
            Rectangle(slot.width() / zoom, slot.height() / zoom, TINT, radius=3).paint(painter, 0, 0)
            self.faces[face].paint(painter, 0, 0)
            painter.restore()


def schematic(sheet: Sheet, width: float, display: Display, close: bool = False) -> SchematicItem:
    """The item has the least height that leaves its cards their full size. The layout may give it more."""
    assert sheet.report
    armour = sheet.report.craft.armour
    most = max((points for points in armour.values() if points <= _MOST_ON_A_FACE), default=0)
    fives = min(6, max(3 + (most > _MOST_IN_THREE_FIVES) if close else 2, ceil(sqrt(most / 15))))
    run = BoxRow(_BLANK_ABREAST if sheet.blank else 5 * fives, CLOSE_SIDE if close or sheet.blank else SIDE)
    # Three cards must fit abreast.
    run = run._replace(side=run.side * min(1, (width / 3 - 4 * _PADDING) / run.width))
    faces = {face: _card(sheet, face, run, display) for face in armour}
    two_tallest = sorted(card.height for card in faces.values())[-2:]
    alone = _LEAST_LABELLED if sheet.report.drawing_hints.callouts else _LEAST_CRAFT_ALONE
    return SchematicItem(sheet.report, faces, width, _LEAST_CRAFT + sum(two_tallest) if faces else alone)


def _card(sheet: Sheet, face: str, longest: BoxRow, display: Display) -> ItemGroup:
    assert sheet.report
    points = _BLANK_ROWS * longest.boxes if sheet.blank else sheet.report.craft.armour[face]
    name = TextLine(
        f"{face.replace('_', ' ').upper()}  {'____' if sheet.blank else display(points)}", TextStyle.HEADING
    )
    width, tags = longest.width, []
    if face in sheet.report.limiting_faces and not sheet.blank:
        words = TextLine("sets depth", TextStyle.FINE, WHITE)
        ground = Rectangle(words.width + 6, 11, BLACK, radius=2)
        tags.append(ItemGroup(ground.width, 13, [(0, 2, ground), (3, 1.8, words)]))

    def lines(boxes: Boxes) -> list[PageItem]:
        return box_lines(boxes, longest.width + 0.01, display, longest.side, _MOST_ON_A_FACE)

    rows = lines(Boxes(points))
    if not points and sheet.tracks and face not in sheet.tracks:  # The game has nothing to track there.
        name = TextLine(f"{face.replace('_', ' ').upper()}  UNUSED", TextStyle.HEADING)
    for label, boxes in sheet.tracks.get(face, ()):
        if boxes is None:
            tags.append(_lone(display(label), longest))
        else:
            count = "____" if sheet.blank else display(boxes.each)
            rows.append(TextLine(f"{display(label)}  {count}", TextStyle.LABEL))
            rows += lines(Boxes(longest.boxes) if sheet.blank else boxes)
    right = width = max(width, name.width + sum(tag.width + 4 for tag in tags))
    placed: list[Placed] = [(0, 0, name), (0, name.height, stacked(rows))]
    for tag in tags:
        placed.append((right - tag.width, 0, tag))
        right -= tag.width + 4
    inner = ItemGroup(width, name.height + height_of(rows), placed)
    return ItemGroup(width + 2 * _PADDING, inner.height + 2 * _PADDING - 3, [(_PADDING, _PADDING - 2, inner)])


def _lone(label: str, longest: BoxRow) -> ItemGroup:
    words, box = TextLine(label, TextStyle.LABEL), BoxRow(1, max(longest.side, CLOSE_SIDE))
    return ItemGroup(words.width + 3 + box.width, box.height, [(0, 1.5, words), (words.width + 3, 0, box)])
