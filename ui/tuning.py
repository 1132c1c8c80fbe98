"""These tricks with the garbage collector and with imports make the start and each edit quicker."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec

# These are the numbers of new objects between collections. At Python's own 700, a command spends a tenth of
# its time collecting. In the window, each collection must be over in about a millisecond.
FOR_A_COMMAND, FOR_THE_WINDOW = 20_000, 2_000
# A large scenario has so many objects. As they aged, three collections would each stop the window for 0.1 s.
_TOO_MANY_TO_SEARCH = 50_000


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
        if gc.get_count()[0] > _TOO_MANY_TO_SEARCH:
            gc.freeze()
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


@contextmanager
def _module_hidden(module: str) -> Iterator[None]:
    """Hide a module from the libraries that are imported in this block, which then do without it."""
    is_absent = module not in sys.modules
    if is_absent:
        sys.modules[module] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        if is_absent:
            del sys.modules[module]


def import_hashes_without_openssl() -> None:
    """Hashes only name things here, and Python's own serve for that. OpenSSL would take 3.5 MiB."""
    if find_spec("_md5"):  # Some Linux distributions leave Python's own out.
        with _module_hidden("_hashlib"):
            import hashlib  # noqa: F401
            import hmac  # noqa: F401


def import_pint_without_numpy() -> None:
    """Only the charts need numpy, and it is the slowest part of pint's import."""
    with _module_hidden("numpy"):
        import pint  # noqa: F401


def import_asyncio_without_ssl() -> None:
    """SQLAlchemy imports asyncio, but nothing here uses a network. This saves more than 1 MiB."""
    with _module_hidden("ssl"):
        import asyncio  # noqa: F401
