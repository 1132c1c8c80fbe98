"""Ammunition is matched to its launchers by kind. Inner Sphere and Clan rounds of one size are one kind."""

from functools import lru_cache, partial
from typing import NamedTuple

from catalog.overrides import find_typed
from catalog.packs import Pack
from catalog.parts import Part, to_id
from workbench.games.battletech import remedies
from workbench.games.battletech.options import TechOptions
from workbench.games.battletech.technology import is_clan, is_foreign
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Remedy
from workbench.model.report import Report

AMMUNITION_CATEGORIES = ("ammunition", "suit-ammunition")


class Magazine(NamedTuple):
    """A magazine is all the ammunition of one kind, with the launchers that fire it."""

    loads: list[Fitted]
    launchers: list[Fitted]


@lru_cache(maxsize=1024)
def kind_of(pack: Pack, part: Part) -> Part:
    """Return the launcher that stands for all those that fire the same rounds as this launcher or ammunition."""

    def find(name: str, named_by: Part) -> Part | None:
        return find_typed(pack, name) if named_by.is_own else pack.find(name)

    launcher = part
    if part.category in AMMUNITION_CATEGORIES:
        name = part.text("feeds") or to_id(part.name if part.is_own else part.id).removesuffix("-ammo")
        launcher = find(name, part) or part
    shared = launcher.text("fires")
    return (find(shared, launcher) if shared else None) or launcher


def magazines(craft: Craft) -> list[Magazine]:
    found: dict[Part, Magazine] = {}
    for fitted in craft.parts:
        if fitted.part.category in AMMUNITION_CATEGORIES:
            found.setdefault(kind_of(craft.pack, fitted.part), Magazine([], [])).loads.append(fitted)
    for fitted in craft.parts if found else ():
        if fitted.part.category not in AMMUNITION_CATEGORIES and (kind := kind_of(craft.pack, fitted.part)) in found:
            found[kind].launchers.append(fitted)
    return list(found.values())


def _suits_launcher(craft: Craft, rounds: Part, launcher: Part) -> bool:
    """The rounds are of the launcher's tech base, or of the craft's if both tech bases have the launcher."""
    clan = launcher.has("clan")
    if not clan and not launcher.has("inner-sphere-only") and isinstance(craft.options, TechOptions):
        clan = is_clan(craft)
    return kind_of(craft.pack, rounds) is kind_of(craft.pack, launcher) and not is_foreign(rounds, clan)


def is_fired(craft: Craft, rounds: Part) -> bool:
    """Say whether a fitted launcher fires these rounds."""
    kind = kind_of(craft.pack, rounds)
    launchers = (fitted.part for fitted in craft.parts if fitted.part.category not in AMMUNITION_CATEGORIES)
    return any(kind_of(craft.pack, part) is kind and _suits_launcher(craft, rounds, part) for part in launchers)


def _fit_rounds(craft: Craft, launcher: Fitted) -> Remedy | None:
    """Choose rounds that work under water, and Artemis rounds only where they would be guided."""
    guided = bool(craft.having("artemis"))
    rows = (row for category in AMMUNITION_CATEGORIES for row in craft.pack.rows(category))
    suited = [row for row in rows if _suits_launcher(craft, row, launcher.part)]
    best = min(suited, key=lambda row: (row.has("surface-only"), row.has("for-artemis") != guided), default=None)
    return remedies.fit(craft, best)


def check_ammunition(report: Report, stores: list[Magazine]) -> None:
    craft = report.craft
    loaded = {launcher.part: store for store in stores for launcher in store.launchers}
    for launcher in {fitted.part: fitted for fitted in reversed(craft.having("launcher"))}.values():
        if not (store := loaded.get(launcher.part)):
            report.warn("no_ammunition", f"{launcher.label} has no ammunition", launcher.cause)
        elif not launcher.part.has("surface-only") and not has_torpedoes(store):
            report.warn("no_ammunition", f"{launcher.label} has no rounds that work under water", launcher.cause)
        else:
            continue
        report.offer(partial(_fit_rounds, craft, launcher))
    for loads, launchers in stores:
        if not launchers:
            report.warn("no_launcher", f"No launcher fires the {loads[0].label}", loads[0].cause)
            report.offer(partial(remedies.remove, craft, *loads))


def has_torpedoes(store: Magazine) -> bool:
    return any(not load.part.has("surface-only") for load in store.loads)
