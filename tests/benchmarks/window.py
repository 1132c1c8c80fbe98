"""Scripts that work the real window, started as `fathom` starts it: window.py SCRIPT SIZE SEED FILE...

A script is a generator. It yields a pause in milliseconds, during which the program's own event loop runs.
"""

import gc
import json
import os
import random
import resource
import sys
import traceback
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QCheckBox, QComboBox, QLineEdit, QMainWindow

from ui.cli import main
from workbench.analysis.breakdown import breakdown
from workbench.analysis.sweeps import sweeps_of
from workbench.formats.files import open_design
from workbench.scenarios.report import evaluate_scenario
from workbench.scenarios.scenario import Scenario, Side, Unit
from workbench.storage.stock import stock_scenario


def _painted(step, *arguments):
    """Milliseconds from a step to the end of its repaint."""
    begun = perf_counter()
    step(*arguments)
    QApplication.processEvents()
    return (perf_counter() - begun) * 1000


def _p95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def _is_usual(window):
    """A large design gets fewer rounds, and only the measurements that have a goal."""
    return len(window.workspace.craft.entries) < 100


def _nudge(control):
    if isinstance(control, QComboBox):
        control.setCurrentIndex((control.currentIndex() + 1) % control.count())
        control.activated.emit(control.currentIndex())
    elif isinstance(control, QCheckBox):
        control.click()
    elif isinstance(control, QLineEdit):
        control.textEdited.emit(f"{control.text()}x")
    else:
        control.stepUp()


def _edits(window, dice):
    """An endless mix that keeps the design's size. Each is a function that makes one edit."""
    workspace, spins = window.workspace, window.panels.design_page.schematic.spins
    while True:
        craft, before = workspace.craft, workspace.design
        part = dice.choice([part for _, parts in window.panels.catalog.model.groups for part in parts])
        yield lambda part=part: workspace.fit(part)
        if workspace.design != before:
            added = len(workspace.craft.entries) > len(craft.entries)
            yield window.menus.actions[dice.choice(["undo", "remove"]) if added else "undo"].trigger
        fitted = dice.choice(workspace.craft.parts)
        count = fitted.entry.count + (1 if fitted.entry.count == 1 else -1)
        yield lambda fitted=fitted, count=count: workspace.set_count(fitted, count)
        if spins:
            spin = dice.choice(list(spins.values()))
            yield spin.stepDown if spin.value() % 2 else spin.stepUp
        before, options = workspace.design, list(window.panels.design_page.options.controls.values())
        yield partial(_nudge, dice.choice(options))
        if workspace.design != before:
            yield window.menus.actions["undo"].trigger


def editing(window, dice, _files):
    """Timed from when an edit was due, so that waiting for an autosave or for what-if counts."""
    times, saves = [], []
    window.autosaver.saved.connect(lambda: saves.append(1))
    for edit in islice(_edits(window, dice), 200 if _is_usual(window) else 40):
        pause = dice.randint(5, 150)
        due = perf_counter() + pause / 1000
        yield pause
        times.append(max(perf_counter() - due, 0) * 1000 + _painted(edit))
    assert saves and window.panels.catalog.model.what_ifs.known
    return median(times), _p95(times)


def dragging(window, dice, _files):
    """Each slider is dragged to and fro, at a mouse's 60 moves a second."""
    times = []
    for slider in window.panels.design_page.options.sliders.values():
        slider.setSliderDown(True)
        for step in [3] * 20 + [-3] * 20 if slider.isEnabled() else ():
            due = perf_counter() + 0.005
            yield 5
            times.append(max(perf_counter() - due, 0) * 1000 + _painted(slider.setValue, slider.value() + step))
        slider.setSliderDown(False)
    return times and (median(times), _p95(times))


def _finished(work, step, *arguments):
    """The same, for a step that leaves `work` to be done in idle moments."""

    def finish():
        step(*arguments)
        while work.busy:
            QApplication.processEvents()

    return _painted(finish)


def _each(measure, steps):
    times = []
    for step in steps:
        yield 10
        times.append(measure(*step))
    return times


def _chart_count(document):
    """Return how many curve charts a design has, and whether its bill has a chart."""
    return len(sweeps_of(document.report)), bool(breakdown(document.report).columns)


def browsing(window, dice, files):
    catalog, switch = window.panels.catalog, (window.panels.tabs.step, 1)
    times, edits = {}, ((catalog.model.what_ifs, edit) for edit in _edits(window, dice))
    for name, only_fits in (("what_if", True), ("on_show", False)):
        _finished(catalog.model.what_ifs, catalog.only_fits.setChecked, only_fits)
        times[name] = median((yield from _each(_finished, islice(edits, 10 if _is_usual(window) else 4))))
    sought = dice.choices([part.label for _, parts in catalog.model.groups for part in parts], k=8)
    keys = [(catalog.search.setText, name[:length]) for name in sought for length in (1, 2, 3, 4, 3, 2, 1, 0)]
    times["search"] = _p95((yield from _each(_painted, keys)))
    frames = [(_nudge, window.panels.design_page.frame), (window.menus.actions["undo"].trigger,)]
    times["frame"] = median((yield from _each(_painted, frames * 8)))
    window.file_actions.open_files(files)
    times["switch"] = _p95((yield from _each(_painted, [switch] * 30)))
    if not _is_usual(window):
        return times

    turn = window.panels.pages.setCurrentWidget
    visit = [(turn, window.panels.design_page), switch, (turn, window.panels.sheet_page)]
    times["sheet"] = median((yield from _each(_painted, visit * 5))[2::3])
    # A design whose figures are not printed has nothing to chart, and would pass in no time.
    workspace = window.workspace
    workspace.switch_to(max([workspace.current, *workspace.documents], key=_chart_count))
    turn(window.panels.charts_page)
    charts = window.panels.charts_page.page
    while not charts.kinds.count():
        yield 10
    times["chart"] = 0
    for kind in range(charts.kinds.count()):
        _finished(charts, charts.kinds.setCurrentIndex, kind)
        redraws = [(charts, charts.kinds.currentChanged.emit, kind)] * 7
        times["chart"] = max(times["chart"], median((yield from _each(_finished, redraws))))
    turn(window.panels.compare_page)
    clicks = [(window.panels.compare_page.page.only_differences.click,)] * 7
    return times | {"compare": median((yield from _each(_painted, clicks)))}


def listing(window, _dice, _files):
    first, panel = _painted(window.panels.show_library), window.panels.show_library()
    assert len(panel.model.designs) >= 10_000
    while not panel.design_index.stock:
        yield 10
    orders = cycle(Qt.SortOrder)
    steps = {
        "List": [(panel.refresh,)] * 10,
        "Search": [(panel.search.setText, text) for text in ("e", "ECUME", "", "orm 7", "s", "sub", "")],
        "Sort": [(panel.table.sortByColumn, column, next(orders)) for column in range(panel.model.columnCount())],
    }
    slowest = {}
    for name, its_steps in steps.items():
        slowest[name] = max((yield from _each(_painted, its_steps)))
    return first, slowest


def refereeing(window, dice, files):
    """Each file's design is a unit. The scenario is opened from the library, after another has built the page."""
    workspace, library = window.workspace, window.autosaver.library
    reports = [open_design(file, workspace.catalog) for file in files]
    units = [Unit(design=each.design, key=ref.key) for each, ref in zip(reports, library.add(reports), strict=True)]
    sides = Side(units=units[::2]), Side(units=units[1::2])
    [ref] = library.add([evaluate_scenario(Scenario(game=reports[0].design.game, sides=sides), workspace.catalog)])
    _painted(workspace.open_as_new, stock_scenario(reports[0].design.game, workspace.catalog))
    opening, page, times = _painted(window.autosaver.open, ref.key), window.panels.scenario_page.page, []
    for _ in range(100):
        workspace.select_in_scenario((dice.randrange(2), dice.randrange(len(units) // 2)))
        edit = dice.choice([page.unit.count.stepUp, page.sides[0].budget.stepUp, page.unit.duplicate.click])
        pause = dice.randint(5, 150)
        due = perf_counter() + pause / 1000
        yield pause
        times.append(max(perf_counter() - due, 0) * 1000 + _painted(edit))
    return opening, median(times), _p95(times)


def _resident_mib():
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def _held_mib(values):
    sizes = {}
    while values:
        value = values.pop()
        if id(value) not in sizes and not isinstance(value, type):
            sizes[id(value)] = sys.getsizeof(value)
            values += gc.get_referents(value)
    return sum(sizes.values()) / 2**20


def growth(window, dice, files):
    """Each figure follows a warm-up, which loads the code and the glyphs that the work needs."""
    edits, history = _edits(window, dice), window.workspace.current.history

    def edit(hundreds):
        """Returns what the undo history held. That is emptied as it goes, so any growth is something else."""
        held = 0
        for _ in range(hundreds):
            for step in islice(edits, 100):
                _painted(step)
                yield 0
            commands = map(history.command, range(history.count()))
            held += _held_mib([(command.before, command.after) for command in commands])
            history.clear()
        return held

    def open_and_close(some):
        for file in some:
            _painted(window.file_actions.open_files, [file])
            _painted(window.commands.close_design, window.workspace.current)
            yield 0
        return _resident_mib()

    yield from edit(3)
    before = _resident_mib()
    grown = {"history": (yield from edit(10)), "edits": _resident_mib() - before}
    before = yield from open_and_close(files[:-100])
    return grown | {"designs": (yield from open_and_close(files[-100:])) - before}


def _play(script, size, seed, files):
    [window] = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]
    window.resize(*map(int, size.split("x")))
    yield 200
    print(json.dumps((yield from script(window, random.Random(seed), list(map(Path, files))))))
    QApplication.exit()


def _run(script, size, seed, first, *others):
    app, steps = QApplication([]), _play(globals()[script], size, seed, others)
    timer = QTimer(app, singleShot=True, timerType=Qt.TimerType.PreciseTimer)

    def advance():
        try:
            if (pause := next(steps, None)) is not None:
                timer.start(pause)
        except Exception:  # the window would show it in a dialog, and wait
            traceback.print_exc()
            os._exit(1)

    timer.timeout.connect(advance)
    timer.start(0)
    sys.argv[1:] = [first]
    main()


if __name__ == "__main__":
    _run(*sys.argv[1:])
