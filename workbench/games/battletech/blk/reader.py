"""This turns a MegaMek file into a design."""

from typing import Any

from catalog.catalog import Catalog
from catalog.measures import write_measure
from catalog.packs import Pack
from catalog.parts import Part
from workbench.games.battletech import preserved
from workbench.games.battletech.blk import items, submarines, suits, tags
from workbench.games.battletech.blk.unit_file import UnitFile
from workbench.games.battletech.preserved import Preserved, Tag
from workbench.model.design import Design
from workbench.model.edits import replaced
from workbench.model.lookup import DesignError
from workbench.model.options import FreeText, options_of
from workbench.model.plugins import rules_of

GAME = "battletech"
_ONLY = "Only submarines, and battle armour with an underwater drive, can be opened"
# Each type of unit has its frame, what it is called, and the motion_type that it must have.
_UNIT_TYPES = {
    "tank": ("submarine", "a combat vehicle", "submarine"),
    "supporttank": ("support-submarine", "a support vehicle", "submarine"),
    "largesupporttank": ("support-submarine", "a large support vehicle", "submarine"),
    "battlearmor": ("battle-armour", "battle armour", "umu"),
}
_LONGEST_MODEL = FreeText().longest


def read(data: bytes, catalog: Catalog) -> Design:
    return read_with(data, catalog.pack(GAME))


def read_with(data: bytes, pack: Pack) -> Design:
    comments, blocks = tags.parse(data)
    file = UnitFile(blocks)
    frame = _frame(file)
    if sum(len(file.values(key)) for key in file.blocks if _lists_parts(key)) > tags.MOST_ITEMS:
        raise DesignError(f"there are more than {tags.MOST_ITEMS:,} items")
    rules, is_suit = rules_of(GAME)[frame], frame == "battle-armour"
    armour = {} if is_suit else submarines.read_armour(file, file.value("UnitType").lower() == "largesupporttank")
    options = suits.read_options(file, pack) if is_suit else submarines.read_options(file, pack, frame != "submarine")
    armour_row = pack.parts.get(options["armour_type"])
    options |= _tech_options(file, armour_row) | ({"turret": True} if "turret" in armour else {})
    settings: dict[str, dict[str, Any]] = {"options": options, "rulings": {}}
    for key, (group, option) in tags.SETTINGS.items():
        if key in file.blocks and (value := file.value(key, "")) and option in options_of(getattr(rules, group)):
            settings[group][option] = write_measure(file.number(key, value)) if group == "options" else value
    read_parts = suits.read_parts if is_suit else submarines.read_parts
    design = Design.model_validate({
        "name": " ".join([*file.values("name"), *file.values("model")]),
        "game": GAME,
        "frame": frame,
        "armour": {face: points for face, points in armour.items() if points},
        "parts": read_parts(file, pack, rules, armour_row, options["tech_base"] == "clan"),
        "notes": "\n".join(file.blocks["notes"].tag.lines) if "notes" in file.blocks else "",
        **settings,
    })  # fmt: skip
    if design.excess:
        raise DesignError(f"there are more than {design.excess}")
    kept = Preserved(comments, [_remembered(tag, armour_row) for tag, _ in blocks], preserved.fingerprint_of(design))
    return replaced(design, **{preserved.KEY: kept.as_json()})


def _lists_parts(key: str) -> bool:
    return key.endswith(tags.EQUIPMENT) or key == items.TRANSPORTERS


def _remembered(tag: Tag, armour: Part | None) -> Tag:
    """The design holds its notes and its items, so only the lines that are not parts need be kept of those."""
    if (key := tag.key).endswith(tags.EQUIPMENT):
        return Tag(
            tag.name, [line for line in tag.lines if items.is_attack_line(line) or items.is_armour_line(armour, line)]
        )
    return Tag(tag.name, []) if key == "notes" else tag


def _frame(file: UnitFile) -> str:
    unit = file.value("UnitType")
    if unit.lower() not in _UNIT_TYPES:
        kind = "an infantry unit" if unit.lower() == "infantry" else "another kind of unit"
        raise DesignError(f"this is {kind} (UnitType {unit[:40]}). {_ONLY}")
    frame, kind, wanted = _UNIT_TYPES[unit.lower()]
    if (motion := file.value("motion_type")).lower() != wanted:
        raise DesignError(f"this is {kind} whose motion_type is {motion[:40]}. {_ONLY}")
    if frame == "battle-armour" and (chassis := file.value("chassis", "biped")).lower() != "biped":
        raise DesignError(f"this is battle armour whose chassis is {chassis[:40]}. Only a biped can be opened")
    return frame


def _tech_options(file: UnitFile, armour: Part | None) -> dict[str, Any]:
    level = file.value("type", "IS")
    if not level.lower().startswith(("is", "clan", "mixed")):
        raise file.fault("type", f"should begin with IS, Clan or Mixed, not “{level[:40]}”")
    clan = preserved.is_clan_type(level)
    options: dict[str, Any] = {"tech_base": "clan" if clan else "inner-sphere"}
    armour_level = file.value("armor_tech_level", "") or file.value("armor_tech", "")
    if armour and _differs_by_tech_base(armour) and preserved.is_clan_level(armour_level) is (not clan):
        options["mixed_armour"] = True
    if file.value("year", ""):
        options["year"] = file.whole_value("year")
    if 0 < len(model := " ".join(file.values("model"))) <= _LONGEST_MODEL:
        options["model"] = model
    return options


def _differs_by_tech_base(armour: Part) -> bool:
    is_one_sided = armour.has("clan") or armour.has("inner-sphere-only")
    return is_one_sided or any(column.startswith("clan_") and column != "clan_year" for column in armour.figures)
