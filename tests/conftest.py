import os
import sqlite3
from contextlib import suppress

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
if "WINDIR" in os.environ:  # The offscreen platform does not know where Windows keeps its fonts.
    os.environ.setdefault("QT_QPA_FONTDIR", os.environ["WINDIR"] + "/Fonts")

import shutil

import pytest
from hypothesis import settings

from catalog import packs
from catalog.catalog import Catalog
from ui.cli.app import run

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real library."""
    monkeypatch.setenv("FATHOM_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def catalog():
    return Catalog()


@pytest.fixture
def disk(monkeypatch):
    """Makes the disk "full", "read-only" or sound, by SQLite limits: permissions never stop root."""
    connect, opened = sqlite3.connect, []
    limits = {
        "full": "PRAGMA max_page_count = 1",
        "read-only": "PRAGMA query_only = 1",
        None: "PRAGMA query_only = 0; PRAGMA max_page_count = 1000000",
    }
    state = None

    def limited(*arguments, **options):
        opened.append(connect(*arguments, **options))
        opened[-1].executescript(limits[state])
        return opened[-1]

    def become(new_state):
        nonlocal state
        state = new_state
        for connection in opened:
            with suppress(sqlite3.ProgrammingError):  # closed
                connection.executescript(limits[state])

    monkeypatch.setattr(sqlite3, "connect", limited)
    return become


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Changes the text of a shipped file of Car Wars' rows, as an update would."""
    shipped = tmp_path / "packs"
    shutil.copytree(packs.PACKS, shipped)
    monkeypatch.setattr(packs, "PACKS", shipped)

    def update(category, old, new):
        path = shipped / "car-wars" / f"{category}.toml"
        text = path.read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new, 1), "utf-8")
        packs.shipped_pack.cache_clear()

    yield update
    packs.shipped_pack.cache_clear()


@pytest.fixture
def fathom(capsys, qapp):
    """Runs a command. Returns its exit status, its output and its errors."""

    def call(*arguments):
        capsys.readouterr()
        return run(list(map(str, arguments))), *capsys.readouterr()

    return call
