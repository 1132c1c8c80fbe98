"""Run the bundle in dist/ through the main job, away from the checkout.

Given the path of an installed `fathom`, run that one instead.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from contents import COMMAND, DIST, FOLDER, ROOT, our_modules
from pypdf import PdfReader

from catalog.catalog import Catalog
from catalog.packs import DESIGNS, games, stock_files
from workbench.formats.scenario_file import export_scenario_json
from workbench.storage.stock import stock_scenario

LICENCES = ("PySide6_Essentials/LGPL-3.0.txt", "Qt-third-party.txt", "Python.txt", "RapidFuzz/LICENSE", "tomli/LICENSE")


def self_test(program: Path, folder: Path) -> None:
    # With no DISPLAY, Linux has only Qt's offscreen platform.
    no_screen = sys.platform == "linux" and not os.environ.get("DISPLAY")
    environment = os.environ | {"FATHOM_HOME": str(folder / "home"), "PYTHONPATH": ""}
    environment |= {"QT_QPA_PLATFORM": "offscreen"} if no_screen else {}

    def run(step: str, *arguments: str, allowed: tuple[int, ...] = (0,), by: Path = program) -> list[str]:
        print(step, flush=True)
        done = subprocess.run([by, *arguments], cwd=folder, env=environment, stdout=subprocess.PIPE, timeout=300)
        expect(done.returncode in allowed, f"exit status {done.returncode}")
        return done.stdout.decode(errors="replace").splitlines()

    stock = [Path(shutil.copy(path, folder)).name for game in games() for path in stock_files(game)]
    names = [json.loads((folder / file).read_bytes())["name"] for file in stock]
    shutil.copy(DESIGNS / "battletech" / "wolf-eel.json", folder / "sub.json")

    run("--screenshot", "--screenshot", "window.png")
    expect((folder / "window.png").stat().st_size > 30_000, "the picture is all but blank")
    checked = run("check", "check", *stock, "--json", allowed=(0, 1))
    expect([json.loads(line)["name"] for line in checked] == names, "a design is missing")
    run("export a .blk", "export", "sub.json", "-o", "sub.blk")
    run("check a .blk", "check", "sub.blk")
    run("sheet", "sheet", *stock, "-o", "sheets.pdf")
    printed = text_of(folder / "sheets.pdf")
    expect(all(name in printed for name in names), "a sheet lacks its design's name")
    run("optimise", "optimise", "harbour-patrol.json", "--goal", "cheapest", "-o", "best.json")
    run("library add", "library", "add", "best.json")
    expect(len(run("library list", "library", "list", "--json")) == 1, "the design was not kept")
    shutil.copy(DESIGNS / "open-water" / "moray.json", folder / "Écume.json")
    expect("(Écume.json): Open Water" in run("check an Open Water sub", "check", "Écume.json")[0], "letters are lost")
    run("optimise an Open Water sub", "optimise", "Écume.json", "--goal", "cheapest", "-o", "cheaper.json")

    scenario = stock_scenario("open-water", Catalog())
    (folder / "scenario.json").write_text(export_scenario_json(scenario), encoding="utf-8")
    run("check a scenario", "check", "scenario.json")
    run("print a scenario", "sheet", "scenario.json", "-o", "scenario.pdf")
    expect(all(side.title in text_of(folder / "scenario.pdf") for side in scenario.sides), "a side is not printed")

    inside = "every module, every page, every stock scenario and a second process"
    if program == COMMAND:
        run(inside, "--self-test", *our_modules())
        for licence in LICENCES:
            expect((DIST / FOLDER / "licences" / licence).is_file(), f"the licences lack {licence}")
    else:
        python = program.resolve().with_stem("python")
        run(inside, str(ROOT / "packaging" / "entry.py"), "--self-test", *our_modules(), by=python)
    expect(not (folder / "home" / "errors.log").exists(), "an error was logged")


def text_of(pdf: Path) -> str:
    return "".join(page.extract_text() for page in PdfReader(pdf).pages)


def expect(holds: bool, otherwise: str) -> None:
    if not holds:
        sys.exit(f"The self-test failed: {otherwise}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        self_test(Path(sys.argv[1]).absolute() if sys.argv[1:] else COMMAND, Path(scratch))
    print("The self-test passed.")
