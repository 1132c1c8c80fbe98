"""The `fathom` command. Only the window and `sheet` load Qt."""

import sys

from ui.cli.app import run


def main() -> None:
    sys.exit(run(sys.argv[1:]))
