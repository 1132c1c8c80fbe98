"""The user's own folder holds the library, custom parts and settings."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import gettempdir
from zlib import crc32

from platformdirs import user_data_path

from catalog.catalog import Catalog


def home() -> Path:
    chosen = os.environ.get("FATHOM_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("fathom-workbench", appauthor=False)


def library_file() -> Path:
    return home() / "library.db"


def users_catalog(warn: Callable[[str], object] | None = None) -> Catalog:
    """Return the catalog with the user's own parts. It calls `warn` if a file of own parts is damaged."""
    return Catalog(home() / "parts", warn)


def rescue_folders() -> list[Path]:
    """Return the folders for unsaved designs at a forced stop. The first that can be written is used."""
    name = f"fathom-rescued-{crc32(os.fsencode(home().absolute())):08x}"
    return [home() / "rescued", Path.home() / name, Path(gettempdir(), name)]


def rescued_files() -> list[Path]:
    found: list[Path] = []
    for folder in rescue_folders():
        with suppress(OSError):
            found += sorted(folder.glob("*.json"))
    return found
