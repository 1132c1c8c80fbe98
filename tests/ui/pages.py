"""Reading pages back: their words, where their ink is, and their pixels."""

from pypdf import PdfReader
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from ui.paper.boxes import BoxRow
from ui.paper.items import ItemGroup, TextLine


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def inked(mark, x=0, y=0, box=None):
    """Every line of words or of boxes, with the rectangle that it fills. Each must lie within its piece."""
    if isinstance(mark, ItemGroup):
        own = QRectF(x, y, mark.width, mark.height)
        for across, down, inner in mark.items:
            yield from inked(inner, x + across, y + down, own if box is None else own & box)
    elif isinstance(mark, TextLine | BoxRow) and mark.width:
        place = QRectF(x, y, mark.width, mark.height).adjusted(0.5, 1.5, -0.5, -1.5)
        assert box is None or box.contains(place), mark
        yield mark, place


def assert_tidy(pages):
    """Nothing leaves its box or the page, or meets anything else."""
    for page in pages:
        cards = [card for *_, mark in page.content.items[0][2].items for card in getattr(mark, "faces", {}).values()]
        for piece in (page.content, *cards):
            marks = sorted(inked(piece), key=lambda found: found[1].top())
            for number, (mark, place) in enumerate(marks):
                for other, beside in marks[number + 1 : number + 20]:
                    assert not place.intersects(beside), (mark, other)


def picture(page):
    image = QImage(*page.paper.points, QImage.Format.Format_RGB32)
    image.fill(QColor("white"))
    with QPainter(image) as painter:
        page.paint(painter, QRectF(image.rect()))
    return image
