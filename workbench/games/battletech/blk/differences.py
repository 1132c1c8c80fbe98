"""How MegaMek would judge an exported submarine differently."""

from catalog.display import Text, join_words
from catalog.parts import Origin
from workbench.games.battletech import weapons
from workbench.games.battletech.build import TURRET, Build
from workbench.games.battletech.options import SubmarineRulings
from workbench.model.report import Report

_MOST_NAMED = 8


def _named(labels: list[str]) -> str:
    names = [label[:60] for label in dict.fromkeys(labels)]
    more = [f"{len(names) - _MOST_NAMED:,} more"] if len(names) > _MOST_NAMED else []
    return join_words([*names[:_MOST_NAMED], *more], "and")


def differences(report: Report) -> list[Text]:
    """Each way in which MegaMek will not see what the window shows."""
    craft = report.craft
    found: list[Text] = []
    if SubmarineRulings.on(craft).accounting == "fractional":
        found.append(
            "MegaMek has no fractional accounting. It rounds weights up to the half ton, so it may find this "
            "design heavier, dearer or illegal."
        )
    custom = [row for row in craft.used_rows() if row.origin is Origin.CUSTOM]
    standing_in = [row for row in custom if not row.text("megamek") and row.category in ("engine", "armour")]
    if custom:
        found.append(
            f"MegaMek does not have your custom figures for {_named([row.label for row in custom])}. It uses "
            "its own for a part that it knows, and cannot load one that it does not."
        )
    if standing_in:
        names = _named([row.label for row in standing_in])
        found.append(f"MegaMek has no number for {names}, so the file has the standard kind.")
    if unknown := [fitted.label for fitted in craft.entries.values() if not fitted.counted]:
        found.append(f"Written by name, and not counted here, though MegaMek may count them: {_named(unknown)}.")
    arms = (fitted.part for fitted in craft.of("weapon"))
    if changed := [part.label for part in arms if weapons.ranges(craft, part) != weapons.todays_ranges(part)]:
        found.append(f"MegaMek uses today's underwater ranges, not the article's, for {_named(changed)}.")
    if TURRET in craft.armour and not Build(craft).has_turret:
        found.append("MegaMek counts the structure of the empty turret, so its Battle Value is higher.")
    others = [key for key in craft.design.model_extra or {} if key not in craft.rules.extra_keys]
    if left_out := [*(["budget"] if craft.design.budget is not None else []), *others]:
        found.append(f"A MegaMek file has no place for {_named(left_out)}; a JSON export keeps everything.")
    return [*found, *(problem.message for problem in report.problems if problem.code == "uncounted_tag")]
