"""The program's name and version."""

from importlib import metadata

NAME = "Fathom Workbench"


def version() -> str:
    return metadata.version("fathom-workbench")
