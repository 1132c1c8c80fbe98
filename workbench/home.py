"""The user's own folder: the library, custom parts and settings."""

import os
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_data_path

from catalog.packs import Catalog


def home() -> Path:
    chosen = os.environ.get("FATHOM_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("fathom-workbench", appauthor=False)


def library_file() -> Path:
    return home() / "library.db"


def users_catalog(warn: Callable[[str], object] | None = None) -> Catalog:
    """`warn` hears of a damaged file of own parts."""
    return Catalog(home() / "parts", warn)
