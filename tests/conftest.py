import os
import sqlite3
from contextlib import suppress

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from hypothesis import settings

from catalog.packs import Catalog

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real library."""
    monkeypatch.setenv("FATHOM_HOME", str(tmp_path / "home"))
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
