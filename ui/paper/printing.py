"""Jobs are printed on a printer or in a PDF. Each sheet is drawn and let go before the next is laid out.

A job is a generator that pauses after every sheet, so that a window can show progress between them, and
cancel by closing it. It yields how many designs are done.
"""

import mmap
import re
from collections.abc import Generator, Iterable
from contextlib import closing
from pathlib import Path
from typing import TypeAlias

from PySide6.QtCore import QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPagedPaintDevice, QPageLayout, QPageSize, QPainter, QPdfWriter

from catalog.display import Display
from ui.about import NAME
from ui.paper.counters import counter_pages
from ui.paper.layout import Page, lay_out
from ui.paper.missing_glyphs import MissingGlyphs
from ui.paper.page import MARGIN, Paper
from workbench.formats.files import FileError, atomic_write
from workbench.printing.counters import Counters
from workbench.printing.job import Printable

Steps: TypeAlias = Generator[int, None, None]

NOTHING_TO_PRINT = "there is nothing to print"
_TAB_AMONG_LETTERS = re.compile(rb"beginbfrange\n[^\[]{0,40}\[[<>0-9A-F ]*?<(0009)>")

# Letter is the usual paper in these territories, according to the Unicode CLDR.
_LETTER_TERRITORIES = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


class EmptyJobError(OSError):
    pass


def local_paper() -> Paper:
    return Paper.LETTER if QLocale.territoryToCode(QLocale().territory()) in _LETTER_TERRITORIES else Paper.A4


def page_size(paper: Paper) -> QPageSize:
    return QPageSize(QPageSize.PageSizeId.A4 if paper is Paper.A4 else QPageSize.PageSizeId.Letter)


def pages_of(item: Printable, display: Display, paper: Paper) -> list[Page]:
    if isinstance(item, Counters):
        return counter_pages(item, display, paper)
    return lay_out(item, display, paper)


def pdf_steps(
    contents: Iterable[Printable | None],
    path: Path,
    display: Display,
    paper: Paper,
    missing: MissingGlyphs | None = None,
) -> Steps:
    """This may raise FileError. Then, or if it is closed early, any file at `path` stays as it was."""
    with atomic_write(path) as draft:
        writer = QPdfWriter(str(draft))
        writer.setCreator(NAME)
        writer.setPageSize(page_size(paper))
        writer.setPageMargins(QMarginsF())
        pages_end = 0
        try:
            with closing(print_steps(contents, writer, display, missing)) as steps:
                for done in steps:
                    pages_end = draft.stat().st_size
                    yield done
        except EmptyJobError:
            raise FileError(path, f"was not written: {NOTHING_TO_PRINT}") from None
        if not _is_whole(draft):
            raise FileError(path, "could not be written to its end: the disk may be full")
        _mend_spaces(draft, pages_end)


def _mend_spaces(pdf: Path, pages_end: int) -> None:
    """This works around a fault in Qt 6's QFontSubset, which stops some readers from finding a phrase.

    For the PDF's ToUnicode table, Qt takes the lowest character that maps to each glyph. Our font gives the
    tab and the space one glyph, so every space would be read as a tab.
    """
    with pdf.open("rb+") as file, mmap.mmap(file.fileno(), 0) as data:
        # The fonts follow the pages, which a search would bring into memory.
        for start, end in [found.span(1) for found in _TAB_AMONG_LETTERS.finditer(data, pages_end)]:
            data[start:end] = b"0020"


def _is_whole(pdf: Path) -> bool:
    """Qt says nothing of a write that fails. It only stops short of the mark that ends a PDF."""
    with pdf.open("rb") as file:
        file.seek(max(0, pdf.stat().st_size - 16))
        return b"%%EOF" in file.read()


def print_steps(
    contents: Iterable[Printable | None],
    device: QPagedPaintDevice,
    display: Display,
    missing: MissingGlyphs | None = None,
) -> Steps:
    """This raises OSError if the device will not take the job."""
    paper, area = _fit(device.pageLayout(), device.logicalDpiX())
    painter, done = QPainter(), 0
    try:
        for item in contents:
            done += item is None
            for page in pages_of(item, display, paper) if item else ():
                if painter.isActive() and not device.newPage():
                    raise OSError("the printer stopped taking pages")
                if not painter.isActive() and not painter.begin(device):
                    raise OSError("the printer did not accept the job")
                page.paint(painter, area)
                if missing:
                    missing.check([page])
                yield done
            yield done
        if not painter.isActive():
            raise EmptyJobError(NOTHING_TO_PRINT)
    finally:
        if painter.isActive():
            painter.end()


def _fit(layout: QPageLayout, dpi: int) -> tuple[Paper, QRectF]:
    """Return the paper nearest in shape to the device's, and where to draw it so that all the ink is printable."""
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
