"""What a design keeps of the MegaMek file that it came from, under a key of its own, to write it back."""

from typing import NamedTuple

from workbench.games.battletech.options import SubmarineOptions
from workbench.model.design import Design
from workbench.model.problems import Cause
from workbench.model.report import Report

KEY = "megamek"

# Tags that change MegaMek's figures and not ours, unless they hold one of these values.
_UNCOUNTED = {
    "omni": ("0", "false"),
    "trailer": ("0", "false"),
    "hasnocontrolsystems": ("0", "false"),
    "internal_type": ("0", "-1"),
}


class Tag(NamedTuple):
    name: str
    lines: list[str]

    @property
    def key(self) -> str:
        return self.name.lower()


class Preserved(NamedTuple):
    comments: list[str]
    tags: list[Tag]  # in the file's order; those that the design itself holds have no lines

    def as_json(self) -> dict[str, object]:
        return {"comments": self.comments, "tags": [[tag.name, *tag.lines] for tag in self.tags]}

    def lines(self, key: str) -> list[str]:
        return next((tag.lines for tag in self.tags if tag.key == key), [])

    def first(self, key: str) -> str:
        return next(iter(self.lines(key)), "")


def is_clan(level: str) -> bool:
    """By the `type` tag: "Clan Level 2", or "Mixed (Clan Chassis)"."""
    return "clan" in level.lower()


def _texts(value: object) -> list[str]:
    return [item for item in value if isinstance(item, str)] if isinstance(value, list) else []


def preserved_by(design: Design) -> Preserved:
    """A design file can be edited by hand, so nothing about its shape is taken on trust."""
    kept = (design.model_extra or {}).get(KEY)
    if not isinstance(kept, dict):
        return Preserved([], [])
    rows = map(_texts, kept["tags"]) if isinstance(kept.get("tags"), list) else ()
    return Preserved(_texts(kept.get("comments")), [Tag(row[0], row[1:]) for row in rows if row])


def uncounted(report: Report) -> list[str]:
    """The kept tags that MegaMek would count, and these rules do not."""
    kept, craft = preserved_by(report.design), report.craft
    found = [key for key, plain in _UNCOUNTED.items() if kept.first(key).lower() not in ("", *plain)]
    if kept.first("type").lower().startswith("mixed"):
        # Such a file may give the engine or the armour the other tech base.
        clan = SubmarineOptions.of(craft).tech_base == "clan"
        if kept.first("clan_engine").lower() == ("false" if clan else "true"):
            found.append("clan_engine")
        if "clan_points_a_ton" in craft.rows["armour_type"].figures:
            found += [key for key in ("armor_tech", "armor_tech_level") if kept.first(key)]
    return found


def warn_of_uncounted(report: Report) -> None:
    if KEY in (report.design.model_extra or ()) and (tags := uncounted(report)):
        message = f"Kept from the MegaMek file but not counted, so its figures may differ: {', '.join(tags)}."
        report.warn("uncounted_tag", message, Cause("frame"))
