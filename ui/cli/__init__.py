"""The `fathom` command. Only the window and `sheet` load Qt."""

import gc
import sys


def main() -> None:
    try:
        from ui.cli.app import run  # here, so that Ctrl+C is quiet while the libraries load

        gc.freeze()  # the libraries live until the end, so no collection need search them
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
