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
def gc_paused() -> Iterator[None]:
    """Collect no garbage in a block that makes many lasting objects, which would be searched again and again."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def gc_frozen() -> Iterator[None]:
    """Keep the objects made in this block out of every garbage collection, including those as Python exits."""
    with gc_paused():
        try:
            yield
        finally:
            gc.freeze()


def freeze_before_exit() -> None:
    """Freeze every object, since Python would otherwise search them all several times as it exits."""
    gc.freeze()


def import_pint_without_numpy() -> None:
    """Import pint with numpy hidden. Only the charts need numpy, and it is the slowest part of pint's import."""
    if "numpy" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]
        try:
            import pint  # noqa: F401
        finally:
            del sys.modules["numpy"]
