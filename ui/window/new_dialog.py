"""New: a sub, a sled or a suit, in any game that has one."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QGridLayout, QToolButton, QWidget

from ui.drawing import draw
from ui.drawing.canvas import Canvas
from ui.window.theme import colours, scaled_font
from ui.window.widgets import label, without_mnemonic
from ui.window.workspace import Workspace
from workbench.report import Report
from workbench.stock import filed_as, starters

_KINDS = ("sub", "sled", "suit")
_PICTURE = QSize(190, 96)


def _picture(report: Report, ratio: float) -> QIcon:
    picture = QPixmap(_PICTURE * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(colours().ink.ground)
    with QPainter(picture) as painter:
        area = QRectF(8, 6, _PICTURE.width() - 16, _PICTURE.height() - 12)
        draw(Canvas(painter, area, colours().ink, thumbnail=True), report)
    return QIcon(picture)


class NewDialog(QDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.setWindowTitle("New design")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.tiles: dict[tuple[str, str], QToolButton] = {}
        grid, reports = QGridLayout(self), starters(workspace.catalog)
        grid.setContentsMargins(16, 16, 16, 16)
        grid.setSpacing(8)
        # The game in hand comes first, so that Enter starts another of its craft.
        reports.sort(key=lambda report: report.design.game != workspace.design.game)
        for row, kind in enumerate(_KINDS):
            of_kind = [report for report in reports if filed_as(report).text("kind") == kind]
            if of_kind:
                heading = label(kind.capitalize())
                heading.setFont(scaled_font(1.35, bold=True))
                grid.addWidget(heading, row, 0)
            for place, report in enumerate(of_kind, 1):
                self.tiles[kind, report.design.game] = self._tile(report)
                grid.addWidget(self.tiles[kind, report.design.game], row, place)

    def _tile(self, report: Report) -> QToolButton:
        game, row = report.craft.pack.name, filed_as(report)
        tile = QToolButton()
        tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tile.setIconSize(_PICTURE)
        tile.setText(without_mnemonic(f"{game}\n{row.label}"))
        tile.setAccessibleName(f"{game} {row.text('kind')}")
        tile.setIcon(_picture(report, self.devicePixelRatioF()))
        tile.clicked.connect(partial(self._start, report))
        return tile

    def _start(self, report: Report) -> None:
        self.accept()
        self._workspace.open(report)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QToolButton):
            focused.click()
        else:
            super().keyPressEvent(event)
