"""This package is the `fathom` command. Only the window and `sheet` load Qt."""

import sys

from ui.tuning import FOR_A_COMMAND, collect_every, freeze_before_exit, gc_frozen, import_pint_without_numpy


def main() -> None:
    collect_every(FOR_A_COMMAND)
    try:
        with gc_frozen():
            import_pint_without_numpy()
            from ui.cli.app import run  # here, so that Ctrl+C is quiet while the libraries load
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        freeze_before_exit()
