"""The rows of the table. Each function measures one trial, and yields a Measurement for each of its lines."""

import random
import sys
from operator import itemgetter
from statistics import median
from time import perf_counter
from typing import NamedTuple

from catalog.packs import DESIGNS, stock_files
from tests.benchmarks.fleet import CATALOG, MANY
from tests.benchmarks.trial import Run
from workbench.analysis.optimiser import Goal, unavailable_reason
from workbench.analysis.search_space import Criterion
from workbench.analysis.trade_offs import trade_offs
from workbench.formats.files import open_design

_BARE_WINDOW = """
import pint, sqlmodel
from PySide6.QtWidgets import QApplication, QMainWindow
app, window = QApplication([]), QMainWindow()
window.resize(1366, 768)
window.show()
app.processEvents()
assert window.grab().save("bare.png")
"""
_PYFA = Run(seconds=2.4, mib=260)  # its start, on a machine like ours
_STARTS, _EDIT_RUNS = 9, 3
_GRAIN = 1  # MiB: a process takes memory from the system in pieces of up to this size
_LEGAL_OR_NOT = (0, 1)
_OUT_OF_REACH = {
    Criterion.SPEED: "--min-speed=110",
    Criterion.DEPTH: "--min-depth=40000",
    Criterion.ARMOUR: "--min-armour=60",
    Criterion.COST: "--max-cost=20000",
}


class Measurement(NamedTuple):
    what: str
    value: float
    unit: str
    goal: float | None = None  # the most allowed, for a usual design


def start(trial):
    [file] = trial.files(1)

    def started(*, full):
        trial.new_home(full=full)
        return trial.fathom(file, "--screenshot", "window.png")

    libraries = {"": False, ", 10,000 in the library": True} if trial.usual else {"": False}
    rounds = [
        [trial.timed(sys.executable, "-c", _BARE_WINDOW), *(started(full=full) for full in libraries.values())]
        for _ in range(_STARTS if trial.usual else 3)
    ]
    bare, *ours = [[median(figures) for figures in zip(*runs, strict=True)] for runs in zip(*rounds, strict=True)]
    yield Measurement("Start of a bare window", bare[0], "s")
    yield Measurement("Start", ours[0][0], "s", _PYFA.seconds / 2)
    yield Measurement("Peak memory of the start", ours[0][1], "MiB", _PYFA.mib / 2)
    for note, (seconds, mib) in zip(libraries, ours, strict=True):
        yield Measurement(f"Start ÷ a bare window's{note}", seconds / bare[0], "×", 1.5)
        yield Measurement(f"Peak memory ÷ a bare window's{note}", mib / bare[1], "×", 1.3)


def memory(trial):
    if trial.usual:
        grown = trial.in_window("growth", trial.files(200))
        yield Measurement("Designs kept for undo by 1,000 edits", grown["history"], "MiB")
        yield Measurement("Other growth over 1,000 edits", grown["edits"], "MiB", _GRAIN)
        yield Measurement("Growth over opening and closing 100 designs", grown["designs"], "MiB", _GRAIN)


def edit(trial):
    def timed(what, script, size):
        """A busy host only ever slows a run, so the goal is held against the quickest. The slowest is shown too."""
        runs = []
        for _ in range(_EDIT_RUNS if trial.usual else 1):
            trial.new_home()
            if not (run := trial.in_window(script, trial.files(1), size)):
                return
            runs.append(run)
        usual, slow = min(runs, key=itemgetter(1))
        yield Measurement(f"{what}, median", usual, "ms", 16)
        yield Measurement(f"{what}, 95th percentile", slow, "ms", 16)
        if trial.usual:
            yield Measurement(f"{what}, 95th percentile of the slowest run", max(each for _, each in runs), "ms")

    for size in ("1366x768", "1920x1080") if trial.usual else ("1366x768",):
        yield from timed(f"Edit to repaint at {size.replace('x', ' × ')}", "editing", size)
    yield from timed("A slider's move to repaint", "dragging", "1366x768")


def browse(trial):
    times = trial.in_window("browsing", trial.files(5))
    yield Measurement("What-if for the parts on show", times["on_show"], "ms", 50)
    yield Measurement("What-if for the whole catalog", times["what_if"], "ms", 100)
    yield Measurement("Catalog search keystroke, 95th percentile", times["search"], "ms", 16)
    yield Measurement("Switching design, 95th percentile", times["switch"], "ms", 50)
    if trial.usual:
        yield Measurement("A change of frame", times["frame"], "ms")
        yield Measurement("Turning to the Sheet page", times["sheet"], "ms")
        yield Measurement("Redrawing the slowest chart", times["chart"], "ms", 30)
        yield Measurement("Redrawing a comparison of five designs", times["compare"], "ms")


def check(trial):
    files = trial.files(MANY if trial.usual else 101)

    def seconds(count, rounds):
        command = ("check", "--json", *files[:count])
        return min(trial.fathom(*command, statuses=_LEGAL_OR_NOT).seconds for _ in range(rounds))

    one, some = seconds(1, 3), min(1000, len(files))
    yield Measurement("`check`, one design", one, "s")
    yield Measurement("`check`, each further design", (seconds(some, 2) - one) / (some - 1) * 1000, "ms", 1)
    if trial.usual:
        yield Measurement("`check`, each of 10,000", (seconds(MANY, 1) - one) / (MANY - 1) * 1000, "ms", 1)


def library(trial):
    if trial.usual:
        trial.new_home(full=True)
        first, steps = trial.in_window("listing", trial.files(1))
        for step, slowest in steps.items():
            yield Measurement(f"{step} 10,000 designs, slowest", slowest, "ms", 100)
        yield Measurement("The library's first opening, with 10,000 designs", first, "ms")


def scenario(trial):
    if trial.usual:
        trial.new_home()
        opening, usual, slow = trial.in_window("refereeing", trial.files(201))
        yield Measurement("Opening a scenario of 200 different designs", opening, "ms", 300)
        yield Measurement("An edit to it, median", usual, "ms", 16)
        yield Measurement("An edit to it, 95th percentile", slow, "ms", 16)


def optimiser(trial):
    """Around the seeded payload, and around two that are sure to fit: a stock design's and the starter's."""

    def with_choices(paths):
        return [path for path in paths if not unavailable_reason(open_design(path, CATALOG), Criterion.COST)]

    payloads = with_choices(trial.folder / name for name in trial.files(20))[:1]
    if not payloads:
        return
    if trial.usual:
        stock = random.Random(trial.seed).choice(with_choices(stock_files(trial.game)))
        payloads += [stock, DESIGNS / trial.game / "new" / "sub.json"]
    runs = []
    for path in payloads:
        report = open_design(path, CATALOG)
        asked = [
            [f"--goal={goal}", "--min-speed=20"] for goal in Goal if not unavailable_reason(report, goal.criterion)
        ]
        asked.append(
            ["--goal=toughest", *(flag for key, flag in _OUT_OF_REACH.items() if not unavailable_reason(report, key))]
        )
        runs += [trial.fathom("optimise", path, *each, "-o", "best.json", statuses=_LEGAL_OR_NOT) for each in asked]
    yield Measurement("`optimise`, slowest, with start", max(run.seconds for run in runs), "s", 2)
    if trial.usual:
        begun = perf_counter()
        list(trade_offs(report.design, CATALOG, {}))
        yield Measurement("The whole plot of trade-offs", perf_counter() - begun, "s")


def sheets(trial):
    files = trial.files(100)
    runs = [trial.fathom("sheet", *files, "-o", "sheets.pdf") for _ in range(3 if trial.usual else 1)]
    yield Measurement("100 sheets, with start", median(run.seconds for run in runs), "s", 3)


def print_queue(trial):
    if trial.usual:
        files = trial.files(1000)
        few, many = (trial.fathom("sheet", *some, "--roster", "-o", "sheets.pdf") for some in (files[:100], files))
        yield Measurement("Peak memory of 1,000 sheets ÷ that of 100", many.mib / few.mib, "×", 1.5)


ROWS = {row.__name__: row for row in (start, memory, edit, browse, check, library, scenario, optimiser, sheets)}
ON_REQUEST = {"print-queue": print_queue}  # it takes as long as several of the others together
