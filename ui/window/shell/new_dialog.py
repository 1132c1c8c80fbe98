"""The New dialog starts a sub, a sled, a suit or a scenario, in any game that has one."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPainter, QPixmap
from PySide6.QtWidgets import QDialog, QGridLayout, QSizePolicy, QToolButton, QWidget

from catalog.packs import pack_name
from ui.drawing.canvas import Canvas
from ui.drawing.drawings import build_scene
from ui.window.controls.theme import colours
from ui.window.controls.widgets import heading, without_mnemonic
from ui.window.state.workspace import Workspace
from workbench.model.report import Report
from workbench.scenarios.edits import new_scenario
from workbench.scenarios.report import evaluate_scenario
from workbench.storage.library.listing import SCENARIO
from workbench.storage.stock import FIRST_DESIGN, kind_row, starters

_KINDS = ("sub", "sled", "suit", SCENARIO)
_PICTURE = QSize(138, 76)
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
        self.setWindowTitle("New")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.tiles: dict[tuple[str, str], QToolButton] = {}
        grid, reports = QGridLayout(self), starters(workspace.catalog)
        grid.setContentsMargins(16, 16, 16, 16)
        grid.setSpacing(8)
        self._places: dict[QWidget, tuple[int, int]] = {}
        by_place = {(kind_row(report).text("kind"), report.design.game): report for report in reports}
        # Each game gets a column, whichever design is open. The fullest comes first, so that the gaps lie together.
        fullness = Counter(game for _, game in by_place)
        games = sorted(fullness, key=lambda game: (game != FIRST_DESIGN.parent.name, -fullness[game]))
        for place, game in enumerate(games, 1):
            grid.addWidget(heading(pack_name(game)), 0, place, Qt.AlignmentFlag.AlignCenter)
        for row, kind in enumerate(_KINDS, 1):
            grid.addWidget(heading(kind.capitalize()), row, 0)
            for place, game in enumerate(games, 1):
                if kind == SCENARIO or (kind, game) in by_place:
                    tile = self.tiles[kind, game] = self._tile(game, by_place.get((kind, game)))
                    tile.setAccessibleName(f"{pack_name(game)} {kind}")
                    self._places[tile] = (row, place)
                    grid.addWidget(tile, row, place)
        next(tile for (_, game), tile in self.tiles.items() if game == workspace.front.content.game).setFocus()

    def _tile(self, game: str, starter: Report | None) -> QToolButton:
        """A tile with no starter is for a scenario."""
        tile = _Tile()
        tile.setObjectName("tile")
        tile.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        tile.setText(without_mnemonic(kind_row(starter).label) if starter else "Two sides")
        if starter:
            tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
            tile.setIconSize(_PICTURE)
            tile.setIcon(_picture(starter, self.devicePixelRatioF()))
        tile.clicked.connect(partial(self._start, game, starter))
        return tile

    def _start(self, game: str, starter: Report | None) -> None:
        self.accept()
        self._workspace.open_as_new(starter or evaluate_scenario(new_scenario(game), self._workspace.catalog))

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
