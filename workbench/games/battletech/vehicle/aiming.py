"""Artemis, a targeting computer and fire control each improve some of a submarine's weapons."""

from collections import Counter

from catalog.parts import Part
from workbench.games.battletech.ammunition import Magazine
from workbench.games.battletech.attacks import Attack
from workbench.games.battletech.places import location
from workbench.games.battletech.vehicle.build import Build
from workbench.games.battletech.weapons import is_direct_fire
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted


def first_having(craft: Craft, trait: str) -> Part | None:
    return next((fitted.part for fitted in craft.having(trait)), None)


def count_by_place(craft: Craft, trait: str) -> Counter[str]:
    found: Counter[str] = Counter()
    for fitted in craft.having(trait):
        found[location(craft, fitted)] += fitted.count
    return found


def guided_launchers(build: Build) -> dict[Fitted, int]:
    """Return how many copies of each launcher have an Artemis on their face."""
    if not build.craft.having("artemis"):
        return {}
    spare, guided = count_by_place(build.craft, "artemis"), {}
    for launcher in build.craft.having("takes-artemis"):
        guided[launcher] = min(launcher.count, spare[build.where[launcher]])
        spare[build.where[launcher]] -= guided[launcher]
    return guided


def attacks_of(build: Build, stores: list[Magazine]) -> list[Attack]:
    """Artemis adds to the cluster roll only if the launcher has rounds for it."""
    computer, artemis = first_having(build.craft, "targeting-computer"), first_having(build.craft, "artemis")
    bonuses = {}
    if artemis:
        stocked = (store for store in stores if any(load.part.has("for-artemis") for load in store.loads))
        loaded = {launcher for store in stocked for launcher in store.launchers}
        guided = (launcher for launcher, number in guided_launchers(build).items() if number == launcher.count)
        bonuses = {launcher: int(artemis.amount("cluster_bonus")) for launcher in guided if launcher in loaded}
    aimed = int(computer.amount("to_hit")) if computer else 0
    return [
        Attack(weapon, build.to_hit + (aimed if aimed and is_direct_fire(weapon.part) else 0), bonuses.get(weapon, 0))
        for weapon in build.weapons
    ]
