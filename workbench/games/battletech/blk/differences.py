"""An export says how MegaMek would judge the design differently."""

from catalog.display import Text, join_words
from catalog.parts import Origin
from workbench.games.battletech import weapons
from workbench.games.battletech.blk.writer import CANON_TAGS, is_changed
from workbench.games.battletech.options import SubmarineRulings
from workbench.games.battletech.places import TURRET, location
from workbench.games.battletech.preserved import preserved_by
from workbench.model.craft import Craft
from workbench.model.report import Report

_MOST_NAMED = 8
_NUMBERED = ("engine", "armour", "suit-armour", "suit-class")


def _named(labels: list[str]) -> str:
    names = [label[:60] for label in dict.fromkeys(labels)]
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    return join_words([*names[:_MOST_NAMED], *more], "and")


def differences(report: Report) -> list[Text]:
    """Return each way in which MegaMek will not see what the window shows."""
    craft = report.craft
    found: list[Text] = []
    if isinstance(craft.rulings, SubmarineRulings) and craft.rulings.accounting == "fractional":
        found.append(
            "MegaMek has no fractional accounting. It rounds weights up to the half ton, so it may find this "
            "design heavier, dearer or illegal."
        )
    found += _custom_rows(craft)
    if unknown := [fitted.label for fitted in craft.entries.values() if not fitted.counted]:
        found.append(f"Written by name, and not counted here, though MegaMek may count them: {_named(unknown)}.")
    arms = (fitted.part for fitted in craft.of("weapon"))
    if changed := [part.label for part in arms if weapons.ranges(craft, part) != weapons.todays_ranges(part)]:
        found.append(f"MegaMek uses today's underwater ranges, not the article's, for {_named(changed)}.")
    if craft.armour.get(TURRET) == 0 and all(location(craft, each) != TURRET for each in craft.entries.values()):
        found.append("MegaMek counts the structure of the empty turret, so its Battle Value is higher.")
    if dropped := [face for face, points in craft.design.armour.items() if points and face not in craft.armour]:
        found.append(f"The file has no armour on faces that the hull lacks: {_named(dropped)}.")
    kept = preserved_by(craft.design)
    if is_changed(craft, kept) and any(kept.first(key) not in ("", "-1") for key in CANON_TAGS):
        found.append("This may no longer be the published unit, so the file has no mul id and no source.")
    others = [key for key in craft.design.model_extra or {} if key not in craft.rules.extra_keys]
    if left_out := [*(["budget"] if craft.design.budget is not None else []), *others]:
        found.append(f"A MegaMek file has no place for {_named(left_out)}; a JSON export keeps everything.")
    return [*found, *(problem.message for problem in report.problems if problem.code == "uncounted_tag")]


def _custom_rows(craft: Craft) -> list[Text]:
    found: list[Text] = []
    if custom := [row for row in craft.used_rows() if row.origin is Origin.CUSTOM]:
        found.append(
            f"MegaMek does not have your custom figures for {_named([row.label for row in custom])}. It uses "
            "its own for a part that it knows, and cannot load one that it does not."
        )
    if standing_in := [row.label for row in custom if not row.text("megamek") and row.category in _NUMBERED]:
        found.append(f"MegaMek has no number for {_named(standing_in)}, so the file has the standard kind.")
    return found
