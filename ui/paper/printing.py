"""Record sheets on a printer or in a PDF. Each is drawn and let go before the next is laid out."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from catalog.display import Display
from ui.about import NAME
from ui.paper.layout import lay_out
from ui.paper.page import MARGIN, Paper
from workbench.formats.files import FileError, replacing
from workbench.report import Report
from workbench.sheet import record_sheet

# The territories whose usual paper is Letter, after the Unicode CLDR.
_LETTER_TERRITORIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def local_paper() -> Paper:
    return Paper.LETTER if QLocale.territoryToCode(QLocale().territory()) in _LETTER_TERRITORIES else Paper.A4


def page_size(paper: Paper) -> QPageSize:
    return QPageSize(QPageSize.PageSizeId.A4 if paper is Paper.A4 else QPageSize.PageSizeId.Letter)


def write_pdf(reports: Iterable[Report], path: Path, display: Display, paper: Paper) -> None:
    """Raises FileError, and leaves any file at `path` as it was."""
    with replacing(path) as draft:
        remaining = iter(reports)
        first = next(remaining, None)
        if first is None:
            raise FileError(path, "was not written: there is no design to print")
        writer = QPdfWriter(str(draft))
        writer.setCreator(NAME)
        writer.setPageSize(page_size(paper))
        writer.setPageMargins(QMarginsF())
        print_sheets(chain([first], remaining), writer, display)
        if not _is_whole(draft):
            raise FileError(path, "could not be written to its end: the disk may be full")


def _is_whole(pdf: Path) -> bool:
    """Qt says nothing of a write that fails. It only stops short of the mark that ends a PDF."""
    with pdf.open("rb") as file:
        file.seek(max(0, pdf.stat().st_size - 16))
        return b"%%EOF" in file.read()


def print_sheets(reports: Iterable[Report], device: QPagedPaintDevice, display: Display) -> None:
    """Raises OSError if the device will not take the job."""
    paper, area = _fit(device.pageLayout(), device.logicalDpiX())
    pages = (page for report in reports for page in lay_out(record_sheet(report), display, paper))
    painter = QPainter()
    if not painter.begin(device):
        raise OSError("the printer did not accept the job")
    try:
        for number, page in enumerate(pages):
            if number and not device.newPage():
                raise OSError("the printer stopped taking pages")
            page.paint(painter, area)
    finally:
        painter.end()


def _fit(layout: QPageLayout, dpi: int) -> tuple[Paper, QRectF]:
    """The paper nearest in shape to the device's, and where to draw it so that all the ink is printable."""
    full = layout.fullRect(QPageLayout.Unit.Point)
    shape = full.height() / full.width()
    paper = min(Paper, key=lambda paper: abs(paper.points[1] / paper.points[0] - shape))
    origin = layout.paintRect(QPageLayout.Unit.Point).topLeft()
    margins = QMarginsF(MARGIN, MARGIN, MARGIN, MARGIN)
    layout.setMode(QPageLayout.Mode.StandardMode)
    printable = layout.paintRect(QPageLayout.Unit.Point) & (full - margins)
    inked = QSizeF(*paper.points).shrunkBy(margins)
    zoom = inked.scaled(printable.size(), Qt.AspectRatioMode.KeepAspectRatio).width() / inked.width()
    area = QRectF(origin, QSizeF(*paper.points) * (zoom * dpi / 72))
    area.moveCenter((printable.center() - origin) * (dpi / 72))
    return paper, area
