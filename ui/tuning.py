"""These tricks with the garbage collector and with imports make the start and each edit quicker."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# These are the numbers of new objects between collections. At Python's own 700, a command spends a tenth of
# its time collecting. In the window, each collection must be over in about a millisecond.
FOR_A_COMMAND, FOR_THE_WINDOW = 20_000, 2_000


def collect_every(objects: int) -> None:
    gc.set_threshold(objects)


@contextmanager
def gc_frozen() -> Iterator[None]:
    """No collection searches the objects that are made inside, then or later, or as Python exits."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def freeze_before_exit() -> None:
    """Python would otherwise search every object several times as it exits."""
    gc.freeze()


def import_pint_without_numpy() -> None:
    """pint loads numpy if it can. Only the charts need that, and it is the slowest part of pint's import."""
    if "numpy" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]
        try:
            import pint  # noqa: F401
        finally:
            del sys.modules["numpy"]
