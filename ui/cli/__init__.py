"""The `fathom` command. Only the window and `sheet` load Qt."""

import gc
import sys

from ui.cli.app import run


def main() -> None:
    gc.freeze()  # the libraries live until the end, so no collection need search them
    sys.exit(run(sys.argv[1:]))
