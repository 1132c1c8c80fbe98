"""The worker runs the optimiser in a process of its own. A thread would starve the window of the interpreter."""

import os
import signal
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing import get_context, parent_process
from threading import Thread
from time import monotonic
from typing import Any, NamedTuple, TypeAlias

from catalog.catalog import Catalog
from catalog.display import Text
from catalog.overrides import read_row
from workbench.analysis.optimiser import Goal, Infeasible, optimise
from workbench.analysis.search_space import AnalysisError, Candidate, Limits
from workbench.analysis.trade_offs import Coordinates, Progress, trade_offs
from workbench.model.design import Design

_SECONDS_A_BATCH = 0.25


class SearchRequest(NamedTuple):
    design: Design
    own_rows: list[dict[str, Any]]  # as the asker has them, whatever their file now says
    goal: Goal
    limits: Limits


class SearchFailed(NamedTuple):
    reason: Text


# The goal's answer comes first. The last message is Infeasible, SearchFailed, or a Progress whose `done` is 1.
WorkerMessage: TypeAlias = Candidate | Infeasible | Progress | SearchFailed


def run_search(request: SearchRequest) -> Iterator[WorkerMessage]:
    design, rows, goal, limits = request
    parts = (read_row(design.game, row) for row in rows)
    catalog = Catalog().with_overrides(design.game, {part.id: part for part in parts})
    yield (best := optimise(design, catalog, goal, limits))
    if isinstance(best, Infeasible):
        return
    found: dict[Coordinates, Candidate] = {}
    beaten: list[Coordinates] = []
    due = monotonic() + _SECONDS_A_BATCH
    for progress in trade_offs(design, catalog, limits):
        beaten += [spot for spot in progress.beaten if not found.pop(spot, None)]
        found |= progress.found
        if progress.done == 1 or monotonic() > due:
            yield Progress(progress.done, found, beaten)
            found, beaten, due = {}, [], monotonic() + _SECONDS_A_BATCH


class SearchWorker:
    """A worker starts its process at once, so as to be ready, and then answers one request after another."""

    def __init__(self) -> None:
        context = get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self.process.start()
        far_end.close()

    def ask(self, request: SearchRequest) -> None:
        with suppress(OSError):  # `receive` tells of a process that has gone
            self._pipe.send(request)

    def receive(self) -> WorkerMessage | None:
        """Return the next message, or None if none has come yet."""
        try:
            message: WorkerMessage | None = self._pipe.recv() if self._pipe.poll() else None
        except (EOFError, OSError):
            return SearchFailed("its process was ended")
        return message

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the window
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while request := pipe.recv():
            try:
                for message in run_search(request):
                    pipe.send(message)
            except AnalysisError as error:
                pipe.send(SearchFailed(error.reason))
            except Exception as error:  # the window tells of it, in place of a traceback
                pipe.send(SearchFailed(repr(error)))


def _die_with_parent() -> None:
    """Exit when the parent process ends, even if it was killed and had no chance to stop this one."""
    if parent := parent_process():
        parent.join()
        os._exit(0)
