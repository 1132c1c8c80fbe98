"""After an update or a change of parts, the library's stats are worked out again, a few designs at a time."""

from PySide6.QtCore import QObject, QTimer, Signal

from ui.window.state.autosaver import Autosaver
from workbench.scenarios.report import content_of
from workbench.storage.library.database import LibraryError

_AFTER_START_MS = 1000
_AFTER_USE_MS = 500
_REST_MS = 15
_SLICE = 4  # designs: about a frame's time
_MOST_NAMED = 3


class StatsRefresher(QObject):
    finished = Signal()
    show_requested = Signal()  # the user asks to see the altered designs

    def __init__(self, autosaver: Autosaver) -> None:
        super().__init__(autosaver)
        self._autosaver = autosaver
        self._waiting: list[str] | None = None
        self._altered: dict[str, str] = {}  # names, by key
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)
        self._timer.start(_AFTER_START_MS)
        autosaver.workspace.catalog_changed.connect(self.begin)
        autosaver.recovered.connect(self.begin)
        for busy in (autosaver.workspace.edited, autosaver.workspace.preview_changed):
            busy.connect(self._postpone)

    def begin(self) -> None:
        self._waiting = None
        self._timer.start(0)

    def stop(self) -> None:
        self._timer.stop()

    def _postpone(self) -> None:
        if self._timer.isActive():
            self._timer.start(_AFTER_USE_MS)

    def _step(self) -> None:
        library = self._autosaver.library
        try:
            if self._waiting is None:
                self._waiting = library.stale()
            if not self._waiting:
                self._finish()
                return
            for opened in library.review(self._waiting[-_SLICE:]):
                self._altered[opened.ref.key] = content_of(opened.report).title[:60]
            del self._waiting[-_SLICE:]
        except LibraryError:
            # Saving or browsing names the fault, and opening a design still tells of its changes.
            self._waiting = []
        if not self._waiting:
            self._autosaver.saved.emit()
        self._timer.start(_REST_MS)

    def _finish(self) -> None:
        names, self._altered = list(self._altered.values()), {}
        if names:
            more = f" and {len(names) - _MOST_NAMED:,} more" * (len(names) > _MOST_NAMED)
            listed = ", ".join(f"“{name}”" for name in names[:_MOST_NAMED])
            message = f"An update or a change of parts has altered the figures of {listed}{more}."
            self._autosaver.workspace.action_offered.emit(message, "Show h&ow", self.show_requested.emit)
        self.finished.emit()
