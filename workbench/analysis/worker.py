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
        self._has_started = False
        self._request: SearchRequest | None = None

    def ask(self, request: SearchRequest) -> None:
        self._request = request
        with suppress(EOFError, OSError):  # `receive` tells of a process that has gone
            self._send_once_started()

    def _send_once_started(self) -> None:
        """Hold the request until the process listens. A large one would block for ever if the process never did."""
        self._has_started = self._has_started or (self._pipe.poll() and self._pipe.recv())
        if self._has_started and self._request:
            self._pipe.send(self._request)
            self._request = None

    def receive(self) -> WorkerMessage | None:
        """Return the next message, or None if none has come yet."""
        with suppress(EOFError, OSError):
            self._send_once_started()
            if self._has_started and self._pipe.poll():
                message: WorkerMessage = self._pipe.recv()
                return message
            # On Windows the pipe stays open if the process dies before it has taken its end.
            if self.process.is_alive():
                return None
        return SearchFailed("its process was ended")

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is for the window
    Thread(target=_die_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send(True)  # it has started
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
