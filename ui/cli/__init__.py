"""The `fathom` command. Only the window and `sheet` load Qt."""

import gc
import sys

from ui.gc_tuning import gc_frozen

_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # at Python's own 700, a command spends a tenth of its time on them


def _import_pint_alone() -> None:
    """pint loads numpy if it can. Only the charts need that, and it is the slowest part of pint's import."""
    if "numpy" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]
        try:
            import pint  # noqa: F401
        finally:
            del sys.modules["numpy"]


def main() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        with gc_frozen():
            _import_pint_alone()
            from ui.cli.app import run  # here, so that Ctrl+C is quiet while the libraries load
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # or Python would search all the rest several times as it exits
