"""Car Wars players swap designs as one paragraph."""

from collections import Counter

from catalog.display import Text, join_text, phrase
from catalog.units import Measure
from workbench.games.car_wars.options import CraftOptions, PartOptions, chosen_sizes
from workbench.model.fitted import Fitted
from workbench.model.report import Report

_FACE_ORDER = ("front", "right", "left", "back", "top", "under")


def _described(fitted: Fitted) -> Text:
    extras: list[Text] = [
        f"{count} × {label.lower()}" if count > 1 else label.lower()
        for label, count in Counter(mod.label for mod in fitted.mods).items()
    ]
    extras += chosen_sizes(fitted)
    if fitted.counted and (armour := PartOptions.of(fitted).armour):
        extras.append(phrase("{} of armour", Measure(armour, "points")))
    return join_text(
        [
            f"{fitted.entry.count} ×" if fitted.entry.count > 1 else "",
            fitted.label,
            phrase("({})", join_text(extras)) if extras else "",
            fitted.at or "",
            phrase("holding {}", join_text(map(_described, fitted.holds), " and ")) if fitted.holds else "",
        ],
        " ",
    )


def _rank(fitted: Fitted) -> int:
    """The order is plant, crew, weapons, and then accessories."""
    category = fitted.part.category
    if category in ("plant", "drive"):
        return 0 if category == "plant" else 1
    return 2 if fitted.part.has("person") else 3 if category in ("weapon", "mount") else 4


def stat_block(report: Report) -> Text:
    craft, stats = report.craft, report.stats
    hull = craft.rows["hull"]
    parts = sorted((fitted for fitted in craft.entries.values() if not fitted.holder), key=_rank)
    built: list[Text] = [
        craft.frame.label,
        "" if hull.has("plain") else f"{hull.label.lower()} hull",
        "heavy chassis" if CraftOptions.of(craft).heavy_chassis else "standard chassis",
        *map(_described, parts),
    ]
    faces = [f"{face[0].upper()}{craft.armour[face]}" for face in _FACE_ORDER if face in craft.armour]
    return phrase(
        "{}: {}. {} armour: {} ({}). Acceleration {}, top speed {}, HC {}, depth {}; {}, {}.",
        craft.design.title,
        join_text(built),
        craft.rows["armour_type"].label,
        ", ".join(faces),
        Measure(sum(craft.armour.values()), "points"),
        stats["acceleration"].text,
        stats["top_speed"].text,
        "not printed" if stats["handling"].value is None else stats["handling"].value,
        *(stats[key].text for key in ("depth_limit", "weight", "cost")),
    )
