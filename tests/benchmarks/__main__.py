"""Measures every goal for speed and memory, and prints the tables of docs/performance.md. Linux only."""

import argparse
import os
import platform
import sys
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from catalog.packs import games, pack_name
from tests.benchmarks.fleet import LARGE, USUAL
from tests.benchmarks.rows import ON_REQUEST, ROWS
from tests.benchmarks.trial import Trial

_GROWTH = LARGE // USUAL


def _measure(row, game, parts, seed, scratch):
    print(f"{row.__name__}: {game}, {parts} parts", file=sys.stderr)
    with TemporaryDirectory(dir=scratch) as folder:
        return list(row(Trial(game, parts, seed, Path(folder))))


def _print_table(title, lines, chosen):
    """`lines` has a goal's words, and each game's value and limit, for each thing measured."""
    print(f"\n### {title}\n\n| What | Goal | {' | '.join(map(pack_name, chosen))} | Result |")
    print(f"|---|---|{'--:|' * len(chosen)}---|")
    for what, (goal, figures) in lines.items():
        missed = [game for game, figure in figures.items() if figure.goal and figure.value > figure.goal]
        cells = dict.fromkeys(chosen, "no rule")
        for game, figure in figures.items():
            text = f"{figure.value:.{2 if figure.value < 10 else 1}f} {figure.unit}"
            cells[game] = f"**{text}**" if game in missed else text
        result = "**miss**" if missed else "pass" if goal else ""
        print(f"| {what} | {goal} | {' | '.join(cells.values())} | {result} |")


def _machine():
    about = Path("/proc/cpuinfo").read_text().splitlines()
    names = [line.partition(": ")[2] for line in about if line.startswith("model name")]
    return (
        f"{next(iter(names), platform.machine())}, {os.cpu_count()} cores, {platform.system()}, "
        f"Python {platform.python_version()}, PySide6 {version('pyside6-essentials')}, "
        f"Qt platform `{os.environ.get('QT_QPA_PLATFORM', 'offscreen')}`, "
        f"bytecode writing {'off' if sys.dont_write_bytecode else 'on'}"
    )


def main():
    known = ROWS | ON_REQUEST
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--seed", type=int, required=True, help="of the designs and the edits")
    parser.add_argument("--row", action="append", choices=known, help="only this row; may be repeated")
    parser.add_argument("--game", action="append", choices=games(), help="only this game; may be repeated")
    parser.add_argument("--usual", action="store_true", help="leave out the large designs")
    asked = parser.parse_args()
    chosen, usual, large = asked.game or games(), {}, {}
    with TemporaryDirectory() as scratch:
        for name in asked.row or ROWS:
            for game in chosen:
                for figure in _measure(known[name], game, USUAL, asked.seed, scratch):
                    goal = f"{figure.goal:g} {figure.unit}" if figure.goal else ""
                    usual.setdefault(figure.what, (goal, {}))[1][game] = figure
                for figure in [] if asked.usual else _measure(known[name], game, LARGE, asked.seed, scratch):
                    limit = figure.goal and _GROWTH * usual[figure.what][1][game].value
                    goal = f"{_GROWTH} × the usual" if limit else ""
                    large.setdefault(figure.what, (goal, {}))[1][game] = figure._replace(goal=limit)
    print(f"Seed {asked.seed}. {_machine()}.")
    _print_table(f"Usual designs: {USUAL} parts", usual, chosen)
    if large:
        _print_table(f"Large designs: {LARGE} parts", large, chosen)


main()
