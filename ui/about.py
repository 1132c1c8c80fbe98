"""The program's name, icon and version are defined here."""

from importlib import metadata
from pathlib import Path

NAME = "Fathom Workbench"
ICON = Path(__file__).with_name("assets") / "fathom-workbench.svg"


def version() -> str:
    return metadata.version("fathom-workbench")
