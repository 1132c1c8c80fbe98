import json
import os
import subprocess
import sys

import pytest

from catalog.packs import stock_files
from tests.designs import write_design
from tests.ui.pages import texts
from ui.cli import expand_wildcards
from ui.cli.app import run
from workbench.formats.design_file import LARGEST_FILE

LEGAL = str(stock_files("car-wars")[0])
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="about Windows' shells and fonts")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hulk = {"name": "Hulk\x1b[2J", "game": "car-wars", "frame": "mini-sub", "parts": [{"part": "torpedo"}]}
    (tmp_path / "hulk.json").write_text(json.dumps(hulk))
    (tmp_path / "empty.json").touch()


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["check", LEGAL], 0),
        (["check", "hulk.json", LEGAL], 1),
        (["check", "empty.json", "hulk.json"], 2),
        (["check", "."], 2),
        (["check"], 2),
        (["check", LEGAL, "--units", "cubits"], 2),
        (["export", "hulk.json", "-o", "out.md"], 0),
        (["export", "empty.json", "-o", "out.md"], 2),
        (["export", LEGAL, "-o", "gone/out.md"], 2),
        (["export", LEGAL], 2),
    ],
)
def test_exit_status(arguments, status, capsys):
    assert run(arguments) == status
    errors = capsys.readouterr().err
    assert bool(errors) == (status == 2 or arguments[:2] == ["export", "hulk.json"])
    assert "unexpected" not in errors


def test_json_is_one_line_a_file_and_a_bad_file_stops_nothing(capsys):
    run(["check", "empty.json", "./hulk.json", "gone.json", LEGAL, "--json"])
    empty, hulk, gone, legal = map(json.loads, capsys.readouterr().out.splitlines())
    assert empty == {"file": "empty.json", "error": "the file is empty"}
    assert "cannot be read" in gone["error"]
    assert (hulk["file"], hulk["game"], hulk["legal"], legal["legal"]) == ("./hulk.json", "car-wars", False, True)
    assert hulk["problems"][0] == {"severity": "error", "code": "no_pilot", "message": "There is no pilot"}
    assert hulk["stats"]["cost"] == {"value": 4000, "unit": "$", "at_least": True}
    assert hulk["stats"]["air"] == {"value": None, "why": "no_rule"}


def test_units(capsys):
    run(["check", "hulk.json", "--json", "--units", "metric"])
    assert json.loads(capsys.readouterr().out)["stats"]["max_load"] == {"value": 1723.651006, "unit": "kg"}


def test_text_shows_figures_and_problems_and_does_not_steer_the_terminal(capsys):
    run(["check", "hulk.json"])
    out = capsys.readouterr().out
    assert all(text in out for text in ("ILLEGAL", "at least $4,000", "There is no pilot [no_pilot]"))
    assert "\x1b" not in out


def test_old_figures_are_mentioned_and_not_passed_on(tmp_path, capsys):
    (tmp_path / "old.json").write_text('{"game": "car-wars", "frame": "mini-sub", "stats": {"cost": {"value": 1}}}')
    assert run(["export", "old.json", "-o", "old.json"]) == 0
    assert "Cost was $1, and is now $4,000" in capsys.readouterr().err
    assert "figures_changed" not in (tmp_path / "old.json").read_text("utf-8")


def test_own_parts_come_from_fathom_home(home, capsys):
    (home / "parts").mkdir(parents=True)
    (home / "parts" / "car-wars.toml").write_text('[[part]]\nname = "Torpedo"\ncost = 900')
    run(["check", "hulk.json", "--json"])
    assert json.loads(capsys.readouterr().out)["stats"]["cost"] == {"value": 4900, "unit": "$"}


@pytest.mark.parametrize("command", [[], ["check"], ["export"], ["sheet"], ["window"]])
def test_help(command, capsys):
    assert run([*command, "--help"]) == 0
    assert "Usage: fathom" in capsys.readouterr().out


def test_version(capsys):
    assert run(["--version"]) == 0
    assert capsys.readouterr().out.startswith("Fathom Workbench ")


def test_no_traceback_reaches_a_user(monkeypatch, capsys):
    monkeypatch.setattr("ui.cli.check.open_file", lambda *_: 1 / 0)
    assert run(["check", LEGAL]) == 2
    assert capsys.readouterr().err.startswith("fathom: an unexpected error")


def test_check_and_export_load_no_qt_and_no_database(home):
    script = f"""
import sys
from ui.cli.app import run
assert run(["check", {LEGAL!r}]) == run(["export", {LEGAL!r}, "-o", "out.md"]) == 0
assert not {{"PySide6", "sqlmodel"}} & sys.modules.keys()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=False)
    assert done.returncode == 0, done.stderr
    assert not home.exists()


def test_a_screenshot_never_takes_a_designs_place(tmp_path, capsys):
    (tmp_path / "sub.json").write_text("{}")
    assert run(["--screenshot", str(tmp_path / "sub.json")]) == 2
    assert "should end in .png" in capsys.readouterr().err
    assert (tmp_path / "sub.json").read_text() == "{}"


@pytest.mark.parametrize(
    "command",
    [
        ["export", "-o", "a.txt"],
        ["library", "add"],
        ["sheet", "-o", "a.pdf"],
        ["optimise", "--goal", "fastest", "-o", "b.json"],
    ],
)
def test_every_command_reports_a_designs_warnings(fathom, command):
    assert "warning: “qty” in parts[0]" in fathom(*command, write_design("Eel", {"part": "pilot", "qty": 3}))[2]


def test_no_command_replaces_its_input_or_a_write_protected_file(fathom):
    eel, locked = write_design("Eel", "pilot", "propeller"), write_design("Locked")
    before = eel.read_text(), locked.read_text()
    locked.chmod(0o444)
    assert "is being read" in fathom("optimise", eel, "--goal", "fastest", "-o", eel.absolute())[2]
    assert "write-protected" in fathom("export", eel, "-o", locked)[2]
    assert (eel.read_text(), locked.read_text()) == before


def test_a_first_word_that_is_neither_a_command_nor_a_file_is_refused(fathom):
    status, _, errors = fathom("bakup", "x")
    assert (status, "Did you mean “backup”?" in errors) == (2, True)


def test_an_export_at_the_limits_opens_again_or_is_not_written(fathom):
    room = LARGEST_FILE - write_design("Full", *["pilot"] * 2000, notes="").stat().st_size
    full = write_design("Full", *["pilot"] * 2000, notes="x" * room)
    assert fathom("export", full, "-o", "again.json")[0] == 0
    assert fathom("check", "again.json")[0] == 1
    room = LARGEST_FILE - write_design("Over", notes="").stat().st_size
    assert "could not be opened again" in fathom("export", write_design("Over", notes="x" * room), "-o", "no.json")[2]


def in_own_process(*arguments, **variables):
    command = [sys.executable, "-c", "from ui.cli import main; main()", *arguments]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, encoding="utf-8", timeout=60)


def test_redirected_output_keeps_its_letters():
    done = in_own_process("check", write_design("Щука"), "Кит.json", PYTHONIOENCODING="cp1252")
    assert done.stdout.startswith("Щука (Щука.json)")
    assert "Кит.json: cannot be read" in done.stderr


def test_a_wildcard_is_expanded_and_a_bracket_is_not():
    for name in ("Eel 2", "Eel [2]"):
        write_design(name)
    words = ["check", "Eel [2].json", "E?l*.json", "*.blk"]
    assert expand_wildcards(words) == ["check", "Eel [2].json", "Eel 2.json", "Eel [2].json", "*.blk"]


@on_windows
def test_windows_expands_wildcards():
    lines = in_own_process("check", "*.json", "--json").stdout.splitlines()
    assert [json.loads(line)["file"] for line in lines] == ["empty.json", "hulk.json"]


@on_windows
def test_a_sheet_on_windows_takes_the_letters_that_our_font_lacks_from_the_system():
    done = in_own_process("sheet", write_design("Eel \N{HEBREW LETTER ALEF}"), "-o", "eel.pdf", QT_QPA_FONTDIR="")
    assert "boxes" not in done.stderr
    assert "\N{HEBREW LETTER ALEF}" in texts("eel.pdf")[0]
