"""The user's own folder: the library, custom parts and settings."""

import os
from pathlib import Path

from platformdirs import user_data_path

from catalog.packs import Catalog


def home() -> Path:
    chosen = os.environ.get("FATHOM_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("fathom-workbench", appauthor=False)


def users_catalog() -> Catalog:
    return Catalog(home() / "parts")
