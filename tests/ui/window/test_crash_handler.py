"""Each test runs the program in a process of its own: pytest-qt would catch the errors first."""

import json
import signal
import subprocess
import sys
from textwrap import dedent

import pytest

from ui.cli.app import run

# Renames the open design and runs `then`. Each dialog is printed and dismissed.
PROGRAM = """
import os, signal, sys
import workbench.storage.library.store
from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget
from ui.cli import main
from ui.window.state.autosaver import Autosaver
from ui.window.main_window import MainWindow
from ui.window.controls.widgets import ask
from workbench.model.edits import replaced

def fail(*_):
    raise ValueError("a leak")

def rename(window, name):
    window.workspace.edit("name", replaced(window.workspace.design, name=name))

def begin():
    [window] = [each for each in app.topLevelWidgets() if isinstance(each, MainWindow)]
    rename(window, "Unsinkable")
    then(window)

def dismiss():
    if isinstance(box := app.activeModalWidget(), QMessageBox):
        print(repr(box.text()), flush=True)
        window = box.parent()
        box.accept()
        QTimer.singleShot(0, lambda: afterwards(window))

def afterwards(window):
    os._exit(0)  # like a kill, so only what is saved by now is kept

Autosaver._save_soon = lambda _: None
app = QApplication([])
watch = QTimer(interval=5, timeout=dismiss)
watch.start()
QTimer.singleShot(0, lambda: begin())
"""


def play(script):
    program = f"{PROGRAM}\n{dedent(script)}\nmain()"
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=60)


def library(capsys):
    run(["library", "list", "--json"])
    return [json.loads(line)["name"] for line in capsys.readouterr().out.splitlines()]


def test_an_error_in_a_slot_is_told_and_logged_and_the_edit_that_met_it_is_saved(home, capsys):
    done = play("""
        def then(window):
            window.workspace.changed.connect(fail)
            rename(window, "Holed")
    """)
    [dialog] = done.stdout.splitlines()
    assert "Your open designs are saved" in dialog
    assert "errors.log" in dialog
    assert "Traceback" not in dialog + done.stderr
    log = (home / "errors.log").read_text()
    assert "in fail\n" in log and log.endswith("ValueError: a leak\n")
    assert library(capsys) == ["Holed"]


def test_a_storm_of_errors_in_painting_and_timers_is_one_dialog_and_work_goes_on(home, capsys):
    done = play("""
        class Broken(QWidget):
            paints = 0
            def paintEvent(self, event):
                Broken.paints += 1
                painter = QPainter(self)
                painter.drawLine(0, 0, 9, 9)
                raise KeyError("paint")

        def then(window):
            window.broken = Broken(window)
            window.broken.show()
            for slot in (fail, window.broken.update):
                QTimer(window, interval=1, timeout=slot).start()

        def afterwards(window):
            rename(window, "Afloat")
            enough = Broken.paints + 20
            QTimer(window, interval=1, timeout=lambda: Broken.paints > enough and window.close()).start()

        watch.timeout.disconnect()
        watch.timeout.connect(lambda: Broken.paints > 3 and dismiss())
    """)
    assert done.returncode == 0, done.stderr
    assert len(done.stdout.splitlines()) == 1
    log = (home / "errors.log").read_text()
    assert (log.count("ValueError: a leak"), log.count("\nKeyError")) == (1, 1)
    assert library(capsys) == ["Afloat"]


def test_if_saving_is_what_fails_the_design_is_written_as_a_file(home):
    done = play("""
        def then(window):
            window.autosaver.library.save = fail
            window.autosaver.save()
    """)
    assert "rescued" in done.stdout
    [file] = (home / "rescued").iterdir()
    assert json.loads(file.read_bytes())["name"] == "Unsinkable"


def test_rescued_work_goes_elsewhere_if_need_be_and_is_offered_at_the_next_start(home, tmp_path, monkeypatch, start):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    home.touch()
    play("def then(window): fail()")
    [file] = tmp_path.glob("fathom-rescued-*/*.json")
    home.unlink()
    player = start()
    player.take_offer("Open them")
    assert [each.name for each in player.window.autosaver.library.listing()] == ["Unsinkable"]
    assert not file.exists()


def test_an_error_that_stops_the_window_opening_is_told_too(home):
    done = play("""
        MainWindow.setCentralWidget = fail
        begin = afterwards = lambda *_: None
    """)
    assert done.returncode == 2
    assert "from starting" in done.stdout
    assert "a leak" in (home / "errors.log").read_text()


@pytest.mark.skipif(sys.platform == "win32", reason="these signals cannot be sent there")
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_saves_first_even_with_a_question_open(number, capsys):
    done = play(f"""
        signal.signal(signal.SIGINT, signal.default_int_handler)
        watch.stop()
        def then(window):
            os.kill(os.getpid(), {number:d})
            ask(window, "Well?", "Yes")
    """)
    assert done.returncode == 128 + number
    assert "Traceback" not in done.stderr
    assert library(capsys) == ["Unsinkable"]
