"""This browser shows a page of the manual. Qt reads the Markdown, and the rest of the styling is done here."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from ui.manual import anchor
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import debounce_timer

_Resource = QTextDocument.ResourceType
_MARGIN, _TEXT_SCALE, _CODE_SCALE = 22, 1.1, 0.85


class ManualView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Page of the manual")
        self.setFont(scaled_font(_TEXT_SCALE))
        self.setOpenLinks(False)
        self._fitting = debounce_timer(self, 50, self._restyle)
        self.anchorClicked.connect(self._follow)
        # This comes after Qt has read a page, and before it scrolls to a heading or to where the reader was.
        self.textChanged.connect(self._restyle)

    def _follow(self, link: QUrl) -> None:
        self.setSource(self.source().resolved(link))

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        if kind == _Resource.HtmlResource:  # Qt takes any other file, such as a schema or a licence, for HTML.
            text = Path(QUrl(name).toLocalFile()).read_text("utf-8")
            return f"<pre style='white-space: pre-wrap'>{escape(text)}</pre>"
        return super().loadResource(kind, name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fitting.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.PaletteChange and self.isVisible():
            self._fitting.start()

    def _restyle(self) -> None:
        """Style the page for the present theme and width."""
        document = self.document()
        self.blockSignals(True)
        editing = QTextCursor(document)
        editing.beginEditBlock()
        document.setDocumentMargin(_MARGIN)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _style_table(frame)
        block = document.begin()
        while block.isValid():
            _style_block(block)
            for run in list(_runs(block)):
                self._style_run(run, block)
            block = block.next()
        editing.endEditBlock()
        self.blockSignals(False)

    def _style_run(self, run: QTextCursor, block: QTextBlock) -> None:
        old, new = run.charFormat(), QTextCharFormat()
        if old.isImageFormat():
            self._fit_picture(old.toImageFormat().name())
        elif block.blockFormat().headingLevel():
            new.setAnchor(True)
            new.setAnchorNames([anchor(block.text())])
        elif old.anchorHref():
            new.setForeground(QColor(colours().accent))
        if old.fontFixedPitch() or block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeFence):
            new.setFontPointSize(self.font().pointSizeF() * _CODE_SCALE)
        run.mergeCharFormat(new)

    def _fit_picture(self, name: str) -> None:
        """Shrink a picture to the page's width. Qt would do so without smoothing, and blur its words."""
        address = self.document().baseUrl().resolved(QUrl(name))
        picture = QImage(address.toLocalFile())
        ratio, width = self.devicePixelRatioF(), min(picture.width(), self.viewport().width() - 2 * _MARGIN - 4)
        fitted = picture.scaledToWidth(round(width * ratio), Qt.TransformationMode.SmoothTransformation)
        fitted.setDevicePixelRatio(ratio)
        self.document().addResource(_Resource.ImageResource, address, fitted)


def _runs(block: QTextBlock) -> Iterator[QTextCursor]:
    """Select each stretch of a paragraph that has one format."""
    for stretch in block.textFormats():
        run = QTextCursor(block)
        run.setPosition(block.position() + stretch.start)
        run.setPosition(block.position() + stretch.start + stretch.length, QTextCursor.MoveMode.KeepAnchor)
        yield run


def _style_block(block: QTextBlock) -> None:
    cursor, style = QTextCursor(block), block.blockFormat()
    if style.hasProperty(QTextFormat.Property.BlockCodeFence):
        style.setBackground(QColor(colours().tile))
        style.setNonBreakableLines(False)
        above = below = 0
    elif cursor.currentTable():
        above = below = 0
    else:
        above, below = (20, 4) if style.headingLevel() else (3, 3) if block.textList() else (9, 9)
    style.setTopMargin(above)
    style.setBottomMargin(below)
    cursor.setBlockFormat(style)


def _style_table(table: QTextTable) -> None:
    style = table.format()
    style.setBorderCollapse(True)
    style.setBorder(1)
    style.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    style.setBorderBrush(QColor(colours().rule))
    style.setCellPadding(5)
    style.setTopMargin(6)
    style.setBottomMargin(6)
    table.setFormat(style)
    for cell in (table.cellAt(0, column) for column in range(table.columns())):
        heading = cell.format()
        heading.setBackground(QColor(colours().tile))
        cell.setFormat(heading)
