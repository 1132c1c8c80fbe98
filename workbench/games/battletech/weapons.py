"""Weapons and their ammunition under water, for submarines and BattleMechs."""

from typing import NamedTuple

from catalog.overrides import find_typed
from catalog.parts import Part, to_id
from catalog.units import Real
from workbench.games.battletech.options import RangeRulings
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.report import Report

_BANDS = ("short", "medium", "long")


class Magazine(NamedTuple):
    """All the ammunition of one kind, and the launchers that fire it."""

    first: Fitted
    tons: int
    launchers: list[Fitted]


def magazines(craft: Craft) -> list[Magazine]:
    kinds: dict[Part, list[Fitted]] = {}
    for fitted in craft.of("ammunition"):
        kinds.setdefault(fitted.part, []).append(fitted)
    found = []
    for kind, loads in kinds.items():
        name = kind.text("feeds") or to_id(kind.name if kind.is_own else kind.id).removesuffix("-ammo")
        fed = find_typed(craft.pack, name) if kind.is_own else craft.pack.find(name)
        launchers = [fitted for fitted in craft.parts if fitted.part is fed]
        found.append(Magazine(loads[0], sum(load.count for load in loads), launchers))
    return found


def check_ammunition(report: Report, stores: list[Magazine]) -> None:
    fed = {launcher.part for store in stores for launcher in store.launchers}
    for launcher in report.craft.having("launcher"):
        if launcher.part not in fed:
            fed.add(launcher.part)
            report.warn("no_ammunition", f"{launcher.label} has no ammunition", launcher.cause)
    for store in stores:
        if not store.launchers:
            report.warn("no_launcher", f"No launcher fires the {store.first.label}", store.first.cause)


def ranges(craft: Craft, weapon: Part) -> list[Real | None]:
    """The last hex of short, medium and long range, by the design's ruling."""
    if RangeRulings.on(craft).ranges == "article" and "article_short" in weapon.figures:
        return [weapon.figure(f"article_{band}") for band in _BANDS]
    return todays_ranges(weapon)


def todays_ranges(weapon: Part) -> list[Real | None]:
    return [weapon.figure(band) for band in _BANDS]
