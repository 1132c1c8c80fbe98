"""Sheets can be saved as a PNG or an SVG, for a virtual tabletop. Several pages stand one beneath another."""

from collections import deque
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSize
from PySide6.QtGui import QFontMetricsF, QImage, QImageWriter, QPainter, QPainterPath
from PySide6.QtSvg import QSvgGenerator

from catalog.display import Display
from ui.about import NAME
from ui.paper.items import WHITE
from ui.paper.layout import Page
from ui.paper.missing_glyphs import MissingGlyphs
from ui.paper.page import Paper
from ui.paper.printing import NOTHING_TO_PRINT, pages_of, pdf_steps
from workbench.formats.files import FileError, atomic_write
from workbench.printing.job import Printable

PICTURES = {".png": "PNG picture", ".svg": "SVG drawing"}
MOST_PAGES = 6
_DOTS_AN_INCH = 200


class _OutliningPainter(QPainter):
    """This draws letters as shapes, since whatever shows an SVG will not have our typeface."""

    def drawText(self, place: Any, *rest: Any) -> None:  # type: ignore[override]
        """Draw at a point on the baseline, or centred in a rectangle."""
        text, path = rest[-1], QPainterPath()
        if isinstance(place, QRectF):
            metrics = QFontMetricsF(self.font())
            shift = QPointF(-metrics.horizontalAdvance(text), metrics.ascent() - metrics.descent())
            place = place.center() + shift / 2
        path.addText(place, self.font(), text)
        self.fillPath(path, self.pen().color())


def write_file(contents: Iterable[Printable | None], path: Path, display: Display, paper: Paper) -> str:
    """Write a PDF or a picture, as the name ends. Return a warning if some text prints as boxes."""
    missing = MissingGlyphs()
    if path.suffix.lower() == ".pdf":
        deque(pdf_steps(contents, path, display, paper, missing), maxlen=0)
    else:
        write_picture(contents, path, display, paper, missing)
    return missing.message


def write_picture(
    contents: Iterable[Printable | None], path: Path, display: Display, paper: Paper, missing: MissingGlyphs
) -> None:
    """This may raise FileError, and then any file at `path` stays as it was."""
    ending = path.suffix.lower()
    if ending not in PICTURES:
        raise FileError(path, f"the name should end in {' or '.join(PICTURES)}")
    every = (page for item in contents if item for page in pages_of(item, display, paper))
    pages = list(islice(every, MOST_PAGES + 1))
    if not 0 < len(pages) <= MOST_PAGES:
        too_many = f"a picture holds at most {MOST_PAGES} pages, so save these as a PDF"
        raise FileError(path, f"was not written: {too_many if pages else NOTHING_TO_PRINT}")
    buffer = QBuffer()
    draw = _png if ending == ".png" else _svg
    draw(pages, buffer)
    with atomic_write(path) as draft:
        draft.write_bytes(buffer.data().data())
    missing.check(pages)


def _size(pages: Sequence[Page], zoom: float = 1) -> QSize:
    width, height = pages[0].paper.points
    return QSize(round(width * zoom), round(height * zoom) * len(pages))


def _paint(pages: Sequence[Page], painter: QPainter, size: QSize) -> None:
    height = size.height() / len(pages)
    with painter:
        painter.fillRect(0, 0, size.width(), size.height(), WHITE)
        for number, page in enumerate(pages):
            page.paint(painter, QRectF(0, number * height, size.width(), height))


def _png(pages: Sequence[Page], buffer: QBuffer) -> None:
    image = QImage(_size(pages, _DOTS_AN_INCH / 72), QImage.Format.Format_RGB32)
    _paint(pages, QPainter(image), image.size())
    image.setDotsPerMeterX(round(_DOTS_AN_INCH / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    QImageWriter(buffer, b"png").write(image.convertToFormat(QImage.Format.Format_Grayscale8))


def _svg(pages: Sequence[Page], buffer: QBuffer) -> None:
    drawing, size = QSvgGenerator(), _size(pages)
    drawing.setOutputDevice(buffer)
    drawing.setTitle("Record sheet")
    drawing.setDescription(f"Made with {NAME}")
    drawing.setResolution(72)
    drawing.setSize(size)
    drawing.setViewBox(QRectF(0, 0, size.width(), size.height()))
    _paint(pages, _OutliningPainter(drawing), size)
