"""The manual is the Markdown in the repository's `docs` folder, which the wheel and the bundle carry too."""

import re
from pathlib import Path

_ROOT = Path(__file__).resolve().parents[1]
# Among other programs' packages, the folder needs a name of its own.
_INSTALLED = _ROOT / "fathom-manual"
MANUAL = _INSTALLED if _INSTALLED.is_dir() else _ROOT / "docs"


def contents() -> dict[str, dict[str, Path]]:
    """Return the pages of each part of the manual by their titles, as its first page lists them."""
    parts = {}
    for part in (MANUAL / "README.md").read_text("utf-8").split("\n## ")[1:]:
        links = re.findall(r"\[(.+)\]\((.+)\)", part)
        parts[part.splitlines()[0]] = {title: MANUAL / path for title, path in links}
    return parts


def anchor(heading: str) -> str:
    """Return the name by which a link reaches a heading. It is the name that GitHub gives."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
