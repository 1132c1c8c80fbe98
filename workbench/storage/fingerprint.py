"""A fingerprint shows when an update, or a change to a part, may have altered a design's stats."""

import hashlib
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path

from catalog.packs import PACKS, Pack


@cache
def _program() -> bytes:
    """Hash the code and the units that stats depend on. A clone can change while its version number does not."""
    code = [path for package in (PACKS.parent, Path(__file__).parents[1]) for path in package.rglob("*.py")]
    files = sorted([*code, PACKS.with_name("units.txt")])
    content = b"".join([version("fathom-workbench").encode(), *map(Path.read_bytes, files)])
    return hashlib.sha256(content).digest()


@lru_cache(maxsize=16)
def fingerprint(pack: Pack) -> str:
    """Return a hash that changes whenever a design of this game might get different stats."""
    rows = [part.row() for part in pack.parts.values()]
    snapshot = rows, pack.constants, pack.columns, pack.bill, pack.fault
    return hashlib.sha256(_program() + repr(snapshot).encode()).hexdigest()[:16]
