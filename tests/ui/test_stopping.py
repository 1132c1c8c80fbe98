"""How a command ends when it cannot finish."""

import errno
import os
import subprocess
import sys
from unittest.mock import Mock

import pytest

from catalog.packs import stock_files
from ui.cli.app import run

DESIGN = str(stock_files("car-wars")[0])
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's libraries and screens")
WITHOUT = """
import ui.qt_libraries
ui.qt_libraries._loads = lambda library: library not in {}
"""


def fathom(*arguments, first="", stdout=None, **variables):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM", "PYTHONUNBUFFERED")
    environment = {name: value for name, value in os.environ.items() if name not in unset} | variables
    command = [sys.executable, "-c", f"{first}\nfrom ui.cli import main\nmain()", *arguments]
    done = subprocess.run(command, env=environment, stdout=stdout, stderr=subprocess.PIPE, encoding="utf-8", timeout=60)
    return done.returncode, done.stderr


def test_an_unexpected_error_names_its_log(monkeypatch, capsys, home):
    monkeypatch.setattr("ui.cli.check.open_file", lambda *_, **__: 1 / 0)
    assert run(["check", DESIGN]) == 2
    assert str(home / "errors.log") in capsys.readouterr().err
    assert "1 / 0" in (home / "errors.log").read_text()


def test_a_long_error_is_whole_only_in_the_log(monkeypatch, capsys, home):
    monkeypatch.setattr("ui.cli.check.open_file", lambda *_, **__: {}["deep " * 1000])
    run(["check", DESIGN])
    assert capsys.readouterr().err.count("deep") < 50
    assert "deep " * 1000 in (home / "errors.log").read_text()


def test_a_log_that_cannot_be_written_is_not_promised(monkeypatch, capsys, home):
    (home / "errors.log").mkdir(parents=True)
    monkeypatch.setattr("ui.cli.check.open_file", lambda *_, **__: 1 / 0)
    assert run(["check", DESIGN]) == 2
    assert "could not be written" in capsys.readouterr().err


@pytest.mark.parametrize("designs", [1, 40])
def test_a_closed_pipe_is_quiet(designs):
    reader, writer = os.pipe()
    os.close(reader)
    assert fathom("check", *[DESIGN] * designs, stdout=writer) == (141, "")
    os.close(writer)


def test_an_invalid_argument_for_a_file_is_not_taken_for_a_closed_pipe(monkeypatch, capsys):
    monkeypatch.setattr("ui.cli.check.open_file", Mock(side_effect=OSError(errno.EINVAL, "Invalid argument", "a?")))
    assert run(["check", DESIGN]) == 2
    assert "unexpected error" in capsys.readouterr().err


def test_ctrl_c_is_quiet_while_the_libraries_load():
    interrupt = """
import sys
class Interrupter:
    def find_spec(self, name, *_):
        if name == "pint":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Interrupter())
"""
    assert fathom("check", DESIGN, first=interrupt) == (130, "")


@on_linux
@pytest.mark.parametrize(("command", "packages"), [("sheet", "libegl1"), ("window", "libegl1 libxcb-icccm4")])
def test_a_failed_import_of_qt_names_the_packages_that_the_command_lacks(command, packages, tmp_path):
    lacking = WITHOUT.format(["libEGL.so.1", "libxcb-icccm.so.4"])
    lacking += "import sys; sys.modules['PySide6.QtGui'] = None"
    options = ["-o", str(tmp_path / "out.pdf")] if command == "sheet" else []
    status, said = fathom(command, DESIGN, *options, first=lacking)
    assert status == 2
    assert said.endswith(f"sudo apt install {packages}\n")


@on_linux
def test_where_qt_would_abort_the_screen_and_the_packages_are_named():
    status, said = fathom(first=WITHOUT.format(["libxcb-icccm.so.4"]), QT_QPA_PLATFORM="xcb")
    assert status == 2
    assert "sudo apt install libxcb-icccm4\n" in said
    assert "There is no screen" in said
