"""A design keeps the rest of the MegaMek file that it came from under a key of its own, to write it back."""

from collections import Counter
from hashlib import sha256
from typing import NamedTuple

from workbench.games.battletech.options import SupportOptions, TechOptions
from workbench.model.craft import Craft
from workbench.model.design import Design
from workbench.model.problems import Cause
from workbench.model.report import Report

KEY = "megamek"
ARMOUR_TECH_TAGS = ("armor_tech", "armor_tech_level")
_CLAN_TECH_LEVELS = ("2", "6", "8", "10")
# These tags change MegaMek's figures and not ours, unless they hold one of these values.
_UNCOUNTED = {
    "omni": ("0", "false"),
    "trailer": ("0", "false"),
    "hasnocontrolsystems": ("0", "false"),
    "internal_type": ("0", "-1"),
    "clan_exo_without_harjel": ("0", "false"),
}
# A design is still the published unit whatever these options are.
_OF_PLAY = ("gunnery", "driving", "depth_limit", "turret")


class Tag(NamedTuple):
    name: str
    lines: list[str]

    @property
    def key(self) -> str:
        return self.name.lower()


class Preserved(NamedTuple):
    comments: list[str]
    tags: list[Tag]  # They are in the file's order, and lack the lines that the design itself holds.
    fingerprint: str = ""  # This is the design's as it was imported. Version 0.1.0 kept none.

    def as_json(self) -> dict[str, object]:
        tags = [[tag.name, *tag.lines] for tag in self.tags]
        return {"comments": self.comments, "tags": tags, "fingerprint": self.fingerprint}

    def lines(self, key: str) -> list[str]:
        return next((tag.lines for tag in self.tags if tag.key == key), [])

    def first(self, key: str) -> str:
        return next(iter(self.lines(key)), "")

    @property
    def is_from_version_1(self) -> bool:
        return bool(self.tags) and not self.fingerprint


def fingerprint_of(design: Design) -> str:
    """Sum up how a design is built, so that a change to it can be told, whatever the order of its parts."""
    parts: Counter[str] = Counter()
    for _, entry in design.entries():
        parts[repr((entry.part, entry.at, sorted(item for item in entry.options.items() if item[1])))] += entry.count
    chosen = sorted(item for item in design.options.items() if item[1] and item[0] not in _OF_PLAY)
    armour = sorted(item for item in design.armour.items() if item[1])
    return sha256(ascii((design.title, design.frame, chosen, armour, sorted(parts.items()))).encode()).hexdigest()[:16]


def is_clan_type(level: str) -> bool:
    """Read the `type` tag, which is like "Clan Level 2" or "Mixed (Clan Chassis)"."""
    return "clan" in level.lower()


def is_clan_level(number: str) -> bool | None:
    """Read an armour's tech level, which is a number. One that is blank or negative says nothing."""
    return number in _CLAN_TECH_LEVELS if number.isdecimal() else None


def _texts(value: object) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def preserved_by(design: Design) -> Preserved:
    """A design file can be edited by hand, so nothing about its shape is taken on trust."""
    kept = (design.model_extra or {}).get(KEY)
    if not isinstance(kept, dict):
        return Preserved([], [])
    rows = map(_texts, kept["tags"]) if isinstance(kept.get("tags"), list) else ()
    tags = [Tag(row[0], row[1:]) for row in rows if row]
    return Preserved(_texts(kept.get("comments")), tags, str(kept.get("fingerprint") or ""))


def _uncounted(craft: Craft) -> list[str]:
    """Return the kept tags that MegaMek would count, and these rules do not."""
    kept = preserved_by(craft.design)
    values = {tag.key: tag.lines[0].lower() for tag in reversed(kept.tags) if tag.lines}
    found = [key for key, plain in _UNCOUNTED.items() if values.get(key, "") not in ("", *plain)]
    clan, is_mixed = TechOptions.of(craft).tech_base == "clan", values.get("type", "").startswith("mixed")
    if is_mixed and values.get("clan_engine") == ("false" if clan else "true"):
        found.append("clan_engine")
    burns_other = values.get("fueltype", "petrochemicals") != "petrochemicals"
    if burns_other and isinstance(craft.options, SupportOptions) and craft.rows["engine"].has("combustion"):
        found.append("fuelType")
    if kept.is_from_version_1:
        if is_mixed and "clan_points_a_ton" in craft.rows["armour_type"].figures:
            found += [key for key in ARMOUR_TECH_TAGS if is_clan_level(values.get(key, "")) is (not clan)]
        bays = (fitted for fitted in craft.having("bay") if "doors" not in fitted.entry.options)
        if any(bays) and any(line.split(":")[2:3] not in ([], ["0"]) for line in kept.lines("transporters")):
            found.append("the doors in transporters")
    return found


def warn_of_tags(report: Report) -> None:
    if KEY in (report.design.model_extra or ()) and (tags := _uncounted(report.craft)):
        message = f"Kept from the MegaMek file but not counted, so its figures may differ: {', '.join(tags)}."
        report.warn("uncounted_tag", message, Cause("frame"))
