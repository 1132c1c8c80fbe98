"""Noticing that an update, or a change to a part, has altered a design's figures."""

import hashlib
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from catalog.display import Display, Text, joined, say
from catalog.packs import Pack
from workbench.formats.figures import changed_figures, stats_json
from workbench.report import Report


@cache
def _program() -> bytes:
    """A clone's rules can change while its version number stands still."""
    rules = sorted(Path(__file__).with_name("games").rglob("*.py"))
    content = b"".join([version("fathom-workbench").encode(), *map(Path.read_bytes, rules)])
    return hashlib.sha256(content).digest()


@lru_cache(maxsize=16)
def fingerprint(pack: Pack) -> str:
    """Differs whenever a design of this game might come out differently."""
    figures = [part.row() for part in pack.parts.values()], [each.measure for each in pack.constants.values()]
    return hashlib.sha256(_program() + repr(figures).encode()).hexdigest()[:16]


def figures_of(report: Report) -> dict[str, Any]:
    return {"legal": report.legal, "stats": stats_json(report, Display())}


def changes_since(figures: Any, report: Report) -> list[Text]:
    """How a design differs from what `figures_of` once gave."""
    if not isinstance(figures, dict):
        return []
    changes = changed_figures(figures.get("stats"), report)
    if figures.get("legal") is (not report.legal):
        errors = [problem.message for problem in report.errors]
        verdict = say("It was legal, and is now illegal ({})", joined(errors[:2], "; "))
        changes.insert(0, verdict if errors else "It was illegal, and is now legal")
    return changes
