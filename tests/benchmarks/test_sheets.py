"""Record sheets: a long job from the command line, and one refresh of the preview."""

import os
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path

import catalog as catalog_package
from catalog.display import Display
from ui.paper.page import Paper
from ui.paper.preview import SheetPreview
from workbench.formats.files import open_design

FATHOM = [sys.executable, "-c", "from ui.cli import main; main()"]
STOCK = sorted(Path(catalog_package.__file__).with_name("designs").glob("*/*.json"))


def test_100_sheets_with_start_up(benchmark, tmp_path):
    command = [*FATHOM, "sheet", *islice(cycle(STOCK), 100), "-o", tmp_path / "out.pdf"]
    benchmark.pedantic(subprocess.run, [command], {"check": True}, rounds=3)


def test_the_memory_of_1000_sheets_against_100(benchmark, tmp_path):
    def peak(count):
        files = islice(cycle(STOCK), count)
        process = subprocess.Popen([*FATHOM, "sheet", *files, "-o", tmp_path / "out.pdf", "--roster"])
        _, status, usage = os.wait4(process.pid, 0)
        assert status == 0
        return usage.ru_maxrss

    few, many = peak(100), benchmark.pedantic(peak, [1000])
    benchmark.extra_info.update(peak_of_100=few, peak_of_1000=many)
    assert many <= 1.5 * few


def test_laying_out_and_painting_the_preview(benchmark, qtbot, catalog):
    preview = SheetPreview()
    qtbot.addWidget(preview)
    preview.resize(700, 600)
    reports = cycle([open_design(path, catalog) for path in STOCK])

    def refresh():
        preview.hide()
        preview.show_report(next(reports), Display(), Paper.A4)
        preview.show()
        preview.grab()

    benchmark(refresh)
