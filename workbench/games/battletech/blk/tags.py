"""A file is made of blocks, each a `<tag>` line, one value a line, and a `</tag>` line. It is not XML."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from workbench.games.battletech.preserved import Tag
from workbench.model.lookup import DesignError

MOST_ITEMS = 10_000
MOST_TAGS = 1_000
MOST_LINES = 100_000
EQUIPMENT = " equipment"
# MegaMek has no tag for these settings, and passes over ours.
SETTINGS = {
    "fathom_accounting": ("rulings", "accounting"),
    "fathom_ranges": ("rulings", "ranges"),
    "fathom_depth_limit": ("options", "depth_limit"),
    "fathom_gunnery": ("options", "gunnery"),
    "fathom_driving": ("options", "driving"),
}
# A design is read from these tags and its equipment's. They are spelt here as in a new file.
OWN_TAGS = (
    *("UnitType", "Name", "Model", "year", "type", "motion_type", "tonnage", "cruiseMP", "engine_type"),
    *("armor_type", "armor", "transporters", "extra_seats", "notes", *SETTINGS),
    *("barrating", "structural_tech_rating", "engine_tech_rating", "armor_tech_rating", "fuel", "fuelType"),
    *("armor_tech", "armor_tech_level", "chassis", "weightclass", "Trooper Count", "jumpingMP"),
)
_OWN_KEYS = frozenset(name.lower() for name in OWN_TAGS)

_TAG = re.compile(r"<(/?)([^<>]+)>")
_HTML = re.compile(r"(?i)</?(a|b|body|br|div|em|h\d|hr|html|i|li|ol|p|span|strong|table|td|th|tr|ul)( .*)?/?>")
_CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f]")
# The format has no escapes, so this invisible character goes before a value that looks like markup.
_GUARD = "\u2060"


class Block(NamedTuple):
    tag: Tag
    line: int  # The block opens on this line.


def is_own(key: str) -> bool:
    return key in _OWN_KEYS or key.endswith(EQUIPMENT)


def parse(data: bytes) -> tuple[list[str], list[Block]]:
    """Return the comments, and the blocks in order."""
    try:
        lines = data.decode(json.detect_encoding(data)).splitlines()
    except UnicodeError:
        raise DesignError("this is not Unicode text; save it as UTF-8") from None
    if len(lines) > MOST_LINES:
        raise DesignError(f"there are more than {MOST_LINES:,} lines")
    comments: list[str] = []
    blocks: list[Block] = []
    inside: Block | None = None
    for number, raw in enumerate(lines, 1):
        line = raw.strip()
        found = _TAG.fullmatch(line) if line[:1] == "<" else None
        closes, name = (found[1], found[2].strip()) if found else ("", "")
        if line.startswith("#"):
            comments.append(line)
        elif inside is None:
            if name and not closes:
                blocks.append(inside := Block(Tag(name, []), number))
            elif line:
                raise DesignError(
                    f"line {number}: “{line[:40]}” is outside any tag; a <tag> line should come before it"
                )
            if len(blocks) > MOST_TAGS:
                raise DesignError(f"there are more than {MOST_TAGS:,} tags")
        elif closes and name.lower() == inside.tag.key:
            while inside.tag.lines and not inside.tag.lines[-1]:
                inside.tag.lines.pop()
            inside = None
        elif name and _ends_early(inside.tag.key, name.lower(), line):
            raise DesignError(
                f"line {inside.line}: <{inside.tag.name[:40]}> is not closed before the {line[:40]} of line {number}"
            )
        elif line or inside.tag.lines:
            inside.tag.lines.append(line.removeprefix(_GUARD))
    if inside:
        raise DesignError(f"line {inside.line}: <{inside.tag.name[:40]}> is never closed; the file may be cut short")
    if not blocks:
        raise DesignError("the file has no tags" if comments else "the file is empty")
    return comments, blocks


def _ends_early(open_key: str, key: str, line: str) -> bool:
    """Lore may hold HTML, and even a tag of its own, but never one that the design is read from."""
    return is_own(key) or key == open_key or (is_own(open_key) and not _HTML.fullmatch(line))


def one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub(" ", text).split())


def tag_name(text: str) -> str:
    return one_line(re.sub(r"[<>]", " ", text)).lstrip("/ ") or "unnamed"


def _lines(texts: Iterable[str]) -> list[str]:
    return [_CONTROLS.sub(" ", line).strip() for text in texts for line in text.splitlines() or [""]]


def write(comments: Iterable[str], tags: list[Tag]) -> str:
    """Nothing in a comment or a value can change the file's structure."""
    names = {tag.key for tag in tags}

    def guarded(line: str) -> str:
        found = _TAG.fullmatch(line)
        key = found[2].strip().lower() if found else ""
        is_markup = found and (key in names or is_own(key) or not _HTML.fullmatch(line))
        return _GUARD + line if is_markup or line.startswith(("#", _GUARD)) else line

    head = [line if line.startswith("#") else f"# {line}".strip() for line in _lines(comments)]
    blocks = [[f"<{tag.name}>", *map(guarded, _lines(tag.lines)), f"</{tag.name}>"] for tag in tags]
    return "\n\n".join("\n".join(lines) for lines in (head, *blocks) if lines) + "\n"
