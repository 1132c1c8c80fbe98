"""Noticing that an update, or a change to a part, has altered a design's figures."""

import hashlib
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path

from catalog.packs import PACKS, Pack


@cache
def _program() -> bytes:
    """All that a figure can rest on, since a clone can change while its version number stands still."""
    code = [path for package in (PACKS.parent, Path(__file__).parents[1]) for path in package.rglob("*.py")]
    files = sorted([*code, PACKS.with_name("units.txt")])
    content = b"".join([version("fathom-workbench").encode(), *map(Path.read_bytes, files)])
    return hashlib.sha256(content).digest()


@lru_cache(maxsize=16)
def fingerprint(pack: Pack) -> str:
    """Differs whenever a design of this game might come out differently."""
    rows = [part.row() for part in pack.parts.values()]
    snapshot = rows, pack.constants, pack.columns, pack.bill, pack.fault
    return hashlib.sha256(_program() + repr(snapshot).encode()).hexdigest()[:16]
