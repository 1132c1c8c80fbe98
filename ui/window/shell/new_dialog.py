"""The New dialog starts a sub, a sled or a suit, in any game that has one."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QGridLayout, QToolButton, QWidget

from ui.drawing.canvas import Canvas
from ui.drawing.drawings import build_scene
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import label, without_mnemonic
from ui.window.state.workspace import Workspace
from workbench.model.report import Report
from workbench.storage.stock import kind_row, starters

_KINDS = ("sub", "sled", "suit")
_PICTURE = QSize(190, 96)
_STEPS = {Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0), Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1)}


def _picture(report: Report, ratio: float) -> QIcon:
    picture = QPixmap(_PICTURE * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(colours().ink.ground)
    with QPainter(picture) as painter:
        area = QRectF(8, 6, _PICTURE.width() - 16, _PICTURE.height() - 12)
        build_scene(Canvas(area, colours().ink, thumbnail=True), report).paint(painter)
    return QIcon(picture)


class _Tile(QToolButton):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        # A button treats the arrow keys as Tab, so they are left to the dialog, which knows the grid.
        if event.key() in _STEPS:
            event.ignore()
        else:
            super().keyPressEvent(event)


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
        self._places: dict[QWidget, tuple[int, int]] = {}
        by_place = {(kind_row(report).text("kind"), report.design.game): report for report in reports}
        # Each game gets a column, whichever design is open. The fullest comes first, so that the gaps lie together.
        games = [game for game, _ in Counter(game for _, game in by_place).most_common()]
        for row, kind in enumerate(_KINDS):
            heading = label(kind.capitalize())
            heading.setFont(scaled_font(1.35, bold=True))
            grid.addWidget(heading, row, 0)
            for place, game in enumerate(games, 1):
                if report := by_place.get((kind, game)):
                    tile = self.tiles[kind, game] = self._tile(report)
                    self._places[tile] = (row, place)
                    grid.addWidget(tile, row, place)
        next(tile for (_, game), tile in self.tiles.items() if game == workspace.design.game).setFocus()

    def _tile(self, report: Report) -> QToolButton:
        game, row = report.craft.pack.name, kind_row(report)
        tile = _Tile()
        tile.setObjectName("tile")
        tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tile.setIconSize(_PICTURE)
        tile.setText(without_mnemonic(f"{game}\n{row.label}"))
        tile.setAccessibleName(f"{game} {row.text('kind')}")
        tile.setIcon(_picture(report, self.devicePixelRatioF()))
        tile.clicked.connect(partial(self._start, report))
        return tile

    def _start(self, report: Report) -> None:
        self.accept()
        self._workspace.open_as_new(report)

    def _step(self, down: int, across: int) -> None:
        """Focus the nearest tile in a direction: along the row, or in the same column if that has one."""
        row, place = self._places[self.focusWidget()]
        ahead = {
            tile: (abs(its_place - place), abs(its_row - row))
            for tile, (its_row, its_place) in self._places.items()
            if (its_row - row) * down > 0 or (its_row == row and (its_place - place) * across > 0)
        }
        if ahead:
            min(ahead, key=ahead.__getitem__).setFocus(Qt.FocusReason.TabFocusReason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QToolButton):
            focused.click()
        elif event.key() in _STEPS and focused in self._places:
            self._step(*_STEPS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)
