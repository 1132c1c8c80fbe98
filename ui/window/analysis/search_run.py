"""A search run holds what the optimiser was asked, about which design, and what it has found so far."""

from PySide6.QtCore import QObject, QTimer, Signal

from catalog.overrides import row_to_embed
from ui.window.state.document import Document
from ui.window.state.workspace import Workspace
from workbench.analysis.optimiser import Goal, Infeasible
from workbench.analysis.search_space import Candidate, Limits
from workbench.analysis.trade_offs import Coordinates, Progress
from workbench.analysis.worker import SearchFailed, SearchRequest, SearchWorker
from workbench.model.design import Design
from workbench.model.edits import replaced


def _nameless(design: Design) -> Design:
    return replaced(design, name="", notes="")


class SearchRun(QObject):
    progressed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._worker: SearchWorker | None = None
        self._timer = QTimer(self, interval=40)
        self._timer.timeout.connect(self._listen)
        self._reset(None)
        workspace.catalog_changed.connect(self.forget)
        workspace.documents_changed.connect(self._follow_tabs)

    def _reset(self, document: Document | None) -> None:
        self.document = document
        self.answer: Candidate | Infeasible | SearchFailed | None = None
        self.front: dict[Coordinates, Candidate] = {}
        self.done = 0.0
        # Applying a result to one of these loses nothing that the user made.
        self._replaceable = [_nameless(document.design)] if document else []

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    @property
    def is_current(self) -> bool:
        return self.document is self._workspace.current

    @property
    def may_apply(self) -> bool:
        return self.is_current and _nameless(self._workspace.design) in self._replaceable

    def warm_up(self) -> SearchWorker:
        if self._worker and not self._worker.process.is_alive():
            self.stop()
        self._worker = self._worker or SearchWorker()
        return self._worker

    def start(self, goal: Goal, limits: Limits) -> None:
        if self.running:
            self.stop()
        document = self._workspace.current
        self._reset(document)
        self.goal = goal
        own = self._workspace.catalog.own_parts(document.design.game).values()
        try:
            self.warm_up().ask(
                SearchRequest(document.design, [row_to_embed(document.design.game, part) for part in own], goal, limits)
            )
            self._timer.start()
        except OSError as error:
            self.answer = SearchFailed(f"its process could not start ({error.strerror})")
        self.progressed.emit()

    def stop(self) -> None:
        """End the worker's process, and keep what it has found."""
        self._timer.stop()
        if self._worker:
            self._worker.stop()
        self._worker = None

    def cancel(self) -> None:
        self.stop()
        self.progressed.emit()

    def forget(self) -> None:
        if self.running:
            self.stop()
        self._reset(None)
        self.progressed.emit()

    def _follow_tabs(self) -> None:
        if self.document and self.document not in self._workspace.documents:
            self.forget()

    def design_of(self, candidate: Candidate) -> Design:
        """Return a candidate's design, with the current design's name and notes."""
        present = self._workspace.design
        return replaced(candidate.design, name=present.name, notes=present.notes)

    def apply(self, candidate: Candidate) -> None:
        if self.may_apply:
            self._replaceable.append(_nameless(candidate.design))
            self._workspace.edit("optimise", self.design_of(candidate), select=())
            self._workspace.selection_changed.emit()

    def _listen(self) -> None:
        heard = False
        while self.running and self._worker and (message := self._worker.receive()):
            heard = True
            if isinstance(message, Progress):
                for spot in message.beaten:
                    del self.front[spot]
                self.front |= message.found
                self.done = message.done
            else:
                self.answer = message
            if isinstance(message, SearchFailed):
                self.stop()
            elif isinstance(message, Infeasible) or self.done == 1:
                self._timer.stop()
        if heard:
            self.progressed.emit()
