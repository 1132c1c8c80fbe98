"""Bringing a design to one spelling: "Two Man Sub" to `two-man-sub`, and `Armor` to `armour`."""

from collections.abc import Container, Mapping
from typing import Any

from catalog.packs import Catalog, Pack, games
from catalog.parts import plain_word, to_id
from workbench.design import Design, Entry
from workbench.edits import changed
from workbench.lookup import DesignError, bare_craft, game_faces
from workbench.options import options_of
from workbench.rules import Rules

# The games name some faces differently, and players of one carry its words to another.
_OTHER_WORD = {"rear": "back", "back": "rear", "bottom": "under", "underbody": "under"}


def known_spelling(word: str, known: Container[str]) -> str:
    if word in known:
        return word
    plain = plain_word(word).replace("-", "_")
    return next((option for option in (plain, _OTHER_WORD.get(plain, "")) if option in known), word)


def respell_keys(given: Mapping[str, Any], known: Container[str]) -> dict[str, Any]:
    respelt: dict[str, Any] = {}
    for key, value in given.items():
        spelling = known_spelling(key, known)
        if spelling in respelt:
            raise DesignError(f"“{spelling}” is given twice, once as “{key}”; keep one")
        respelt[spelling] = value
    return respelt


def respell(design: Design, catalog: Catalog) -> Design:
    """Names that are not known stay exactly as they were written."""
    if design.game not in games() and to_id(design.game) in games():
        design = changed(design, game=to_id(design.game))
    craft = bare_craft(design, catalog)
    faces = game_faces(design.game)
    return changed(
        design,
        frame=craft.frame.id,
        options=respell_keys(design.options, options_of(craft.rules.options)),
        rulings=respell_keys(design.rulings, options_of(craft.rules.rulings)),
        armour=respell_keys(design.armour, faces),
        parts=tuple(_respell_entry(entry, craft.pack, craft.rules, faces) for entry in design.parts),
    )


def _respell_entry(entry: Entry, pack: Pack, rules: Rules, faces: list[str]) -> Entry:
    is_plain = not (entry.mods or entry.options or entry.holds) and (not entry.at or entry.at in faces)
    if (is_plain and entry.part in pack.parts) or not (part := pack.find(entry.part)):
        return entry
    fields = {
        "part": part.id,
        "at": entry.at and known_spelling(entry.at, [*faces, *rules.places(part)]),
        "mods": tuple(mod.id if (mod := pack.find(name)) else name for name in entry.mods),
        "options": entry.options and respell_keys(entry.options, options_of(rules.part_options(part))),
        "holds": tuple(_respell_entry(held, pack, rules, faces) for held in entry.holds),
    }
    return entry if fields.items() <= vars(entry).items() else changed(entry, **fields)
