"""The what-if for each part of the catalog is worked out while the window is idle."""

from collections.abc import Callable, Iterable, Iterator
from time import perf_counter

from PySide6.QtCore import QObject, Signal

from catalog.parts import Part
from ui.window.state.idle_timer import IdleTimer
from ui.window.state.workspace import Workspace
from workbench.analysis.what_if import WhatIf, what_if_fitted

_SLICE = 0.0005  # seconds; a key or a click waits no longer than this and one part's what-if
_BETWEEN_EDITS_MS = 20
_ROWS_AT_ONCE = 4  # A repaint of one row takes nearly as long as a what-if.


class WhatIfCache(QObject):
    """This cache keeps each what-if from before an edit until the new one is ready, so that nothing flickers."""

    updated = Signal(list)  # the ids of the parts whose rows now read differently
    finished = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.wanted: Callable[[], Iterable[Part]] = tuple  # the most urgent first
        self.known: dict[str, WhatIf] = {}
        self._fresh: set[str] = set()
        self._altered: list[str] = []
        self._queue: Iterator[Part] | None = None
        self._report: object = None
        self._beside: object = None
        self._game = ""
        self._timer = IdleTimer(self, self.work)
        workspace.changed.connect(self._expire)
        workspace.selection_changed.connect(self._expire)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def may_fit(self, part: Part) -> bool:
        return part.id not in self.known or self.known[part.id].fits

    def now(self, part: Part) -> WhatIf:
        """Return a part's what-if for the design as it stands, without waiting for its turn."""
        if part.id not in self._fresh:
            workspace = self._workspace
            what_if = what_if_fitted(workspace.report, part, workspace.current.selection, workspace.catalog)
            self._fresh.add(part.id)
            old, self.known[part.id] = self.known.get(part.id), what_if
            if not old or (old.changes, old.verdict) != (what_if.changes, what_if.verdict):
                self._altered.append(part.id)
        return self.known[part.id]

    def restart(self) -> None:
        """Start the work again, with a fresh list of parts from `wanted`."""
        self._queue = None
        self._timer.start_after_repaint()

    def _expire(self) -> None:
        report, beside = self._workspace.report, self._workspace.current.selection[:1]
        if report is self._report and beside == self._beside:
            return
        if report.design.game != self._game:
            self.known.clear()
        self._report, self._beside, self._game = report, beside, report.design.game
        self._fresh.clear()
        was_busy = self.busy
        self.restart()
        if was_busy:  # Edits are coming faster than their what-ifs, as in a drag.
            self._timer.start_after_repaint(_BETWEEN_EDITS_MS)

    def work(self, seconds: float = _SLICE) -> None:
        end = perf_counter() + seconds
        self._queue = self._queue or iter(self.wanted())
        for part in self._queue:
            self.now(part)
            if perf_counter() > end:
                self._announce(_ROWS_AT_ONCE)
                self._timer.start_after_repaint()
                return
        self._announce(1)
        self.finished.emit()

    def _announce(self, least: int) -> None:
        if len(self._altered) >= least:
            altered, self._altered = self._altered, []
            self.updated.emit(altered)
