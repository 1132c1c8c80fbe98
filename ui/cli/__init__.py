"""The `fathom` command. Only the window and `sheet` load Qt."""

import gc
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # Python's own 700 spends a tenth of the start on finding nothing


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
        _import_pint_alone()
        from ui.cli.app import run  # here, so that Ctrl+C is quiet while the libraries load

        gc.freeze()  # the libraries live until the end, so no collection need search them
        sys.exit(run(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
    finally:
        gc.freeze()  # or Python would search all the rest several times as it exits
