"""From a MegaMek file to a design."""

import re
from collections import Counter
from fractions import Fraction
from typing import Any

from catalog.catalog import Catalog
from catalog.measures import LARGEST, MeasureError, read_measure, write_measure
from catalog.packs import Pack
from workbench.games.battletech.blk import items, preserved, tags
from workbench.games.battletech.blk.preserved import Preserved, Tag
from workbench.model.design import LARGEST_COUNT, Design, Entry
from workbench.model.lookup import DesignError

GAME = "battletech"
_ONLY = "Only combat submarines can be opened (UnitType Tank, with motion_type Submarine)"
_UNIT_TYPES = {
    "supporttank": "a support vehicle, which is built by other rules",
    "largesupporttank": "a large support vehicle, which is built by other rules",
    "infantry": "an infantry unit",
    "battlearmor": "a battle armour unit",
}
# The design holds these too, but not how they were split or spelt.
_REMEMBERED = ("name", "model", "type", "transporters")


class _File:
    def __init__(self, blocks: list[tags.Block]) -> None:
        self.blocks: dict[str, tags.Block] = {}
        for block in blocks:
            first = self.blocks.setdefault(block.tag.key, block)
            if tags.is_own(block.tag.key) and first.tag.lines != block.tag.lines:
                raise DesignError(
                    f"line {block.line}: <{block.tag.name[:40]}> differs from line {first.line}'s; keep one"
                )

    def fault(self, key: str, cause: str) -> DesignError:
        block = self.blocks[key]
        return DesignError(f"line {block.line}, <{block.tag.name[:40]}>: {cause}")

    def values(self, key: str) -> list[str]:
        return [line for line in self.blocks[key].tag.lines if line] if key in self.blocks else []

    def value(self, name: str, default: str | None = None) -> str:
        values = self.values(key := name.lower())
        if len(values) > 1:
            raise self.fault(key, f"should hold one value, not {len(values)}")
        if not values and default is None:
            raise self.fault(key, "is empty") if key in self.blocks else DesignError(f"<{name}> is missing")
        return values[0] if values else default or ""

    def number(self, key: str, text: str, unit: str = "") -> Fraction:
        try:
            # MegaMek writes no thousands mark, so a comma may as well be a decimal one.
            if "," in text:
                raise MeasureError(f"“{text[:40]}” could mean two things; write it with no comma")
            return read_measure(text, unit)
        except MeasureError as error:
            raise self.fault(key, str(error)) from None

    def whole(self, key: str, text: str, most: int = LARGEST, unit: str = "") -> int:
        number = self.number(key, text, unit)
        if number.denominator != 1 or number > most:
            limit = f" up to {most:,}" if number > most else ""
            raise self.fault(key, f"should be a whole number{limit}, not “{text}”")
        return int(number)


def read(data: bytes, catalog: Catalog) -> Design:
    comments, blocks = tags.parse(data)
    file, pack = _File(blocks), catalog.pack(GAME)
    _check_kind(file)
    armour = _armour(file)
    settings: dict[str, dict[str, Any]] = {"options": _options(file, pack), "rulings": {}}
    for key, (group, option) in tags.SETTINGS.items():
        if value := file.value(key, ""):
            settings[group][option] = write_measure(file.number(key, value, "m")) if group == "options" else value
    if "turret" in armour:
        settings["options"]["turret"] = True
    remembered = [
        Tag(tag.name, []) if tags.is_own(tag.key) and tag.key not in _REMEMBERED else tag for tag, _ in blocks
    ]
    design = Design.model_validate({
        "name": " ".join([*file.values("name"), *file.values("model")]),
        "game": GAME,
        "frame": "submarine",
        "armour": {face: points for face, points in armour.items() if points},
        "parts": [*_equipment(file, pack), *_transporters(file, pack), *_seats(file, pack)],
        "notes": "\n".join(file.blocks["notes"].tag.lines) if "notes" in file.blocks else "",
        **settings,
        preserved.KEY: Preserved(comments, remembered).as_json(),
    })  # fmt: skip
    if design.excess:
        raise DesignError(f"there are more than {design.excess}")
    return design


def _check_kind(file: _File) -> None:
    unit = file.value("UnitType")
    if unit.lower() != "tank":
        raise DesignError(
            f"this is {_UNIT_TYPES.get(unit.lower(), 'another kind of unit')} (UnitType {unit[:40]}). {_ONLY}"
        )
    motion = file.value("motion_type")
    if motion.lower() != "submarine":
        raise DesignError(f"this is a combat vehicle whose motion_type is {motion[:40]}. {_ONLY}")


def _armour(file: _File) -> dict[str, int]:
    if "armor" not in file.blocks:
        raise DesignError("<armor> is missing")
    values = file.values("armor")
    if len(values) not in (4, 5):
        two = "; a second turret cannot be built here" if len(values) == 6 else ""
        raise file.fault(
            "armor", f"should hold front, right, left, rear and perhaps turret, not {len(values)} values{two}"
        )
    return {
        face: file.whole("armor", text, LARGEST_COUNT) for face, text in zip(tags.ARMOUR_ORDER, values, strict=False)
    }


def _options(file: _File, pack: Pack) -> dict[str, Any]:
    level = file.value("type", "IS")
    if not level.lower().startswith(("is", "clan", "mixed")):
        raise file.fault("type", f"should begin with IS, Clan or Mixed, not “{level[:40]}”")
    options: dict[str, Any] = {
        "tonnage": file.whole("tonnage", file.value("tonnage"), unit="t"),
        "cruise": file.whole("cruisemp", file.value("cruiseMP")),
        "tech_base": "clan" if preserved.is_clan(level) else "inner-sphere",
    }
    for option, key, category in (("engine", "engine_type", "engine"), ("armour_type", "armor_type", "armour")):
        text = file.value(key, "0")
        code = text if re.fullmatch(r"-\d{1,9}", text) else str(file.whole(key, text))
        row = items.by_code(pack, category, code)
        options[option] = row.id if row else items.CODE + code
    return options


def _equipment(file: _File, pack: Pack) -> list[Entry]:
    keys = [key for key in file.blocks if key.endswith(tags.EQUIPMENT)]
    if sum(len(file.values(key)) for key in (*keys, items.TRANSPORTERS)) > tags.MOST_ITEMS:
        raise DesignError(f"there are more than {tags.MOST_ITEMS:,} items")
    found: Counter[tuple[str, str | None]] = Counter()
    for key in keys:
        place = key.removesuffix(tags.EQUIPMENT)
        for name, count in Counter(file.values(key)).items():
            part = items.find_item(pack, name)
            in_body = place == "body" and not (part and part.category == "weapon")
            found[part.id if part else items.unknown_name(pack, name), None if in_body else place] += count
    return [Entry(part=part, at=at, count=count) for (part, at), count in found.items()]


def _transporters(file: _File, pack: Pack) -> list[Entry]:
    entries = []
    for line, count in Counter(file.values(items.TRANSPORTERS)).items():
        kind, tons, *_ = (*map(str.strip, line.split(":")), "")
        part = items.by_code(pack, "equipment", kind.lower())
        if part and part.has("sized"):
            weight = write_measure(file.number(items.TRANSPORTERS, tons, "t"))
            entries.append(Entry(part=part.id, count=count, options={"weight": weight}))
        else:
            entries.append(Entry(part=items.unknown_name(pack, line), count=count, at=items.TRANSPORTERS))
    return entries


def _seats(file: _File, pack: Pack) -> list[Entry]:
    count = file.whole("extra_seats", file.value("extra_seats", "0"), LARGEST_COUNT)
    seat = items.by_code(pack, "equipment", "extra_seats")
    return [Entry(part=seat.id, count=count)] if seat and count else []
