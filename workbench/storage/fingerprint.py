"""A fingerprint shows when an update, or a change to a part, may have altered a design's stats."""

import hashlib
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path

from catalog.packs import PACKS, Pack, shipped_pack


def _hash_files(paths: list[Path]) -> bytes:
    digest = hashlib.blake2b()
    for path in paths:
        digest.update(path.read_bytes())
    return digest.digest()


@cache
def _program() -> bytes:
    """Hash the code and the units that stats depend on. A clone can change while its version number does not."""
    code = [path for package in (PACKS.parent, Path(__file__).parents[1]) for path in package.rglob("*.py")]
    files = sorted([*code, PACKS.with_name("units.txt")])
    return version("fathom-workbench").encode() + _hash_files(files)


@lru_cache(maxsize=16)
def fingerprint(pack: Pack) -> str:
    """Return a hash that changes whenever a design of this game might get different stats."""
    # The shipped rows are hashed as their files, which is far quicker than writing each out.
    shipped, files = shipped_pack(pack.game).parts, sorted((PACKS / pack.game).glob("*.toml"))
    rows = [key if part is shipped.get(key) else part.row() for key, part in pack.parts.items()]
    snapshot = rows, pack.constants, pack.columns, pack.bill, pack.fault
    return hashlib.blake2b(_program() + _hash_files(files) + repr(snapshot).encode()).hexdigest()[:16]
