"""MegaMek's many spellings of an item, and the names under which unknown things are kept."""

import re
from functools import lru_cache

from catalog.packs import Pack
from catalog.parts import Origin, Part

# Where an unknown kind of bay is `at`, so that it goes back among the transporters.
TRANSPORTERS = "transporters"
# After a name that means something else in our catalog, such as "Cargo" or "Sword".
FOREIGN = " (MegaMek)"
# Before the number of an engine or an armour that the catalog lacks.
CODE = "MegaMek code "

_SAME = {
    "clan": ["cl"],
    "is": [],
    "med": ["medium"],
    "srtorpedo": ["srt"],
    "lrtorpedo": ["lrt"],
    "particlecannon": ["ppc"],
    "lppc": ["light", "ppc"],
    "hppc": ["heavy", "ppc"],
}
_WORD = re.compile(
    "|".join(["medium", *_SAME, r"cl|srt|lrt|ppc|ammo|case|er|os|pulse|laser|small|large|light|heavy|\d+"])
)


def _words(name: str) -> tuple[str, ...]:
    """Alike for "IS Pulse Med Laser" and "ISMediumPulseLaser". Other names are one word."""
    letters = re.sub(r"[\W_]", "", name.lower())
    words = _WORD.findall(letters)
    if "".join(words) != letters:
        return (letters.removeprefix("is"),)
    return tuple(sorted(same for word in words for same in _SAME.get(word, [word])))


@lru_cache(maxsize=8)
def _by_words(pack: Pack) -> dict[tuple[str, ...], Part]:
    parts = [
        part
        for category in ("weapon", "ammunition", "equipment")
        for part in pack.rows(category)
        if not part.has("sized")
    ]
    own = {_words(part.name): part for part in parts if part.origin is Origin.CUSTOM}
    return own | {_words(part.text("megamek")): part for part in parts if part.text("megamek")}


def find_item(pack: Pack, name: str) -> Part | None:
    own = pack.find_own(name)
    if own and own.name == name and not own.text("megamek") and own in _by_words(pack).values():
        return own  # a user's "Medium Laser ER" is not our ER Medium Laser
    return _by_words(pack).get(_words(name))


def by_code(pack: Pack, category: str, code: str) -> Part | None:
    return next((row for row in pack.rows(category) if row.text("megamek") == code), None)


def unknown_name(pack: Pack, name: str) -> str:
    return name + FOREIGN if pack.find(name) else name
