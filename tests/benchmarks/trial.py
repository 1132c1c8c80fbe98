"""One game at one size of design, with a folder of its own to run the program in."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from tests.benchmarks.fleet import USUAL, write_fleet, write_library

_ROOT = Path(__file__).parents[2]
_FATHOM = Path(sys.executable).with_name("fathom")
# A child's peak memory starts from its parent's, so a small process stands in between.
_STOPWATCH = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL)
print(status, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""


class Run(NamedTuple):
    seconds: float
    mib: float


@dataclass
class Trial:
    game: str
    parts: int
    seed: int
    folder: Path

    @property
    def usual(self):
        return self.parts == USUAL

    def files(self, count):
        return write_fleet(self.folder, self.game, self.seed, self.parts, count)

    def new_home(self, *, full=False):
        """With an empty library, or with the large one that all trials share."""
        home, library = self.folder / "home", self.folder.with_name("library.db")
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        if full:
            if not library.exists():
                write_library(library, self.seed)
            shutil.copy(library, home)

    def fathom(self, *arguments, statuses=(0,)):
        return self.timed(_FATHOM, *arguments, statuses=statuses)

    def timed(self, *command, statuses=(0,)):
        done = self._python("-c", _STOPWATCH, *command)
        status, *figures = done.stdout.split()
        if int(status) not in statuses:
            sys.exit(f"{command[:4]} ended with status {status}:\n{done.stderr}")
        return Run(*map(float, figures))

    def in_window(self, script, files, size="1366x768"):
        """The figures from one of the scripts in `window.py`."""
        done = self._python("-m", "tests.benchmarks.window", script, size, self.seed, *files)
        return json.loads(done.stdout)

    def _python(self, *arguments):
        settings = {"FATHOM_HOME": str(self.folder / "home"), "PYTHONPATH": str(_ROOT)}
        environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, **settings}
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder, env=environment, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        return done
