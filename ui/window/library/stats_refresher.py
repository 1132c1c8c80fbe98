"""Working the library's figures out afresh after an update or a change of parts, a few designs at a time."""

from PySide6.QtCore import QObject, QTimer, Signal

from ui.window.state.autosaver import Keeper
from workbench.storage.library.database import LibraryError

_AFTER_START_MS = 1000
_AFTER_USE_MS = 500
_REST_MS = 15
_SLICE = 4  # designs: about a frame's time
_MOST_NAMED = 3


class Reviewer(QObject):
    finished = Signal()
    wanted = Signal()  # the user asks to see the altered designs

    def __init__(self, keeper: Keeper) -> None:
        super().__init__(keeper)
        self._keeper = keeper
        self._waiting: list[str] | None = None
        self._altered: dict[str, str] = {}  # names, by key
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        self._timer.start(_AFTER_START_MS)
        keeper.workspace.recatalogued.connect(self.begin)
        keeper.recovered.connect(self.begin)
        for busy in (keeper.workspace.edited, keeper.workspace.previewed):
            busy.connect(self._give_way)

    def begin(self) -> None:
        self._waiting = None
        self._timer.start(0)

    def stop(self) -> None:
        self._timer.stop()

    def _give_way(self) -> None:
        if self._timer.isActive():
            self._timer.start(_AFTER_USE_MS)

    def _step(self) -> None:
        library = self._keeper.library
        try:
            if self._waiting is None:
                self._waiting = library.stale()
            if not self._waiting:
                self._finish()
                return
            for opened in library.review(self._waiting[-_SLICE:]):
                self._altered[opened.ticket.key] = opened.report.design.title[:60]
            del self._waiting[-_SLICE:]
        except LibraryError:
            # Saving or browsing names the fault, and opening a design still tells of its changes.
            self._waiting = []
        if not self._waiting:
            self._keeper.saved.emit()
        self._timer.start(_REST_MS)

    def _finish(self) -> None:
        names, self._altered = list(self._altered.values()), {}
        if names:
            more = f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
            listed = ", ".join(f"“{name}”" for name in names[:_MOST_NAMED])
            message = f"An update or a change of parts has altered the figures of {listed}{more}."
            self._keeper.workspace.offered.emit(message, "Show h&ow", self.wanted.emit)
        self.finished.emit()
