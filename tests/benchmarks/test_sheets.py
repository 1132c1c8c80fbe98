"""Record sheets: a long job from the command line, and one refresh of the preview."""

import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path

import catalog as catalog_package
from catalog.display import Display
from ui.paper.page import Paper
from ui.paper.preview import SheetPreview
from workbench.formats.files import open_design

STOCK = sorted(Path(catalog_package.__file__).with_name("designs").glob("*/*.json"))


def test_100_sheets_with_start_up(benchmark, tmp_path):
    fathom = [sys.executable, "-c", "from ui.cli import main; main()"]
    command = [*fathom, "sheet", *islice(cycle(STOCK), 100), "-o", tmp_path / "out.pdf"]
    benchmark.pedantic(subprocess.run, [command], {"check": True}, rounds=3)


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
