"""Noticing that an update, or a change to a part, has altered a design's figures."""

import hashlib
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from catalog.display import Display, Text, join_text, phrase
from catalog.packs import PACKS, Pack
from workbench.model.report import Report
from workbench.model.stats_json import changed_stats, stats_json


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


def stats_snapshot(report: Report) -> dict[str, Any]:
    if report.withheld:
        return {}
    return {"legal": report.legal, "stats": stats_json(report, Display())}


def changes_since(snapshot: Any, report: Report) -> list[Text]:
    """How a design differs from what `stats_snapshot` once gave."""
    if not isinstance(snapshot, dict) or report.withheld:
        return []
    changes = changed_stats(snapshot.get("stats"), report)
    if snapshot.get("legal") is (not report.legal):
        errors = [problem.message for problem in report.errors]
        verdict = phrase("It was legal, and is now illegal ({})", join_text(errors[:2], "; "))
        changes.insert(0, verdict if errors else "It was illegal, and is now legal")
    return changes
