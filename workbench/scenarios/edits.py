"""Each edit returns a new scenario, and leaves the old one as it was."""

import uuid
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from workbench.model.design import Address, Design
from workbench.model.edits import EditError, replaced
from workbench.scenarios.scenario import MOST_OF_A_UNIT, Scenario, Side, Unit


def new_scenario(game: str, designs: Iterable[tuple[str, Design]] = ()) -> Scenario:
    """Start a scenario of two sides. Any designs, each with its key in the library, go on the first."""
    units = tuple(Unit(design=design, key=key) for key, design in designs)
    return _within_limits(with_keys(Scenario(name="New scenario", game=game, sides=(Side(units=units), Side()))))


def _within_limits(scenario: Scenario) -> Scenario:
    if scenario.excess:
        raise EditError(f"A scenario holds no more than {scenario.excess}.")
    return scenario


def map_units(scenario: Scenario, change: Callable[[Unit], Unit]) -> Scenario:
    return replaced(
        scenario, sides=tuple(replaced(side, units=tuple(map(change, side.units))) for side in scenario.sides)
    )


def with_keys(scenario: Scenario, key_of: Callable[[Design], str] = lambda _: uuid.uuid4().hex) -> Scenario:
    """Give a key to each unit that lacks one. Units of one design share a key, and so follow the same edits."""
    keys: dict[str, str] = {}

    def keyed(unit: Unit) -> Unit:
        if unit.key:
            return unit
        text = unit.design.model_dump_json()
        keys[text] = keys.get(text) or key_of(unit.design)
        return replaced(unit, key=keys[text])

    return map_units(scenario, keyed)


def with_designs(scenario: Scenario, designs: Mapping[str, Design]) -> Scenario:
    """Bring each unit up to date with the design that has its key."""
    if all(designs.get(unit.key, unit.design) is unit.design for _, unit in scenario.units()):
        return scenario
    return map_units(scenario, lambda unit: replaced(unit, design=designs[unit.key]) if unit.key in designs else unit)


def add_side(scenario: Scenario) -> Scenario:
    """The new side has the same budget as the last."""
    side = replaced(scenario.sides[-1], name="", units=()) if scenario.sides else Side()
    return _within_limits(replaced(scenario, sides=(*scenario.sides, side)))


def remove_side(scenario: Scenario, number: int) -> Scenario:
    return replaced(scenario, sides=scenario.sides[:number] + scenario.sides[number + 1 :])


def set_side(scenario: Scenario, number: int, **fields: Any) -> Scenario:
    sides = list(scenario.sides)
    sides[number] = replaced(sides[number], **fields)
    return _within_limits(replaced(scenario, sides=tuple(sides)))


def set_unit(scenario: Scenario, address: Address, **fields: Any) -> Scenario:
    units = list(scenario.sides[address[0]].units)
    units[address[1]] = replaced(units[address[1]], **fields)
    return set_side(scenario, address[0], units=tuple(units))


def add_unit(scenario: Scenario, side: int, unit: Unit, *, apart: bool = False) -> tuple[Scenario, Address]:
    """Add a unit to a side. Unless it is to stay `apart`, it joins any that differs only in its count."""
    if not unit.key:
        same = (other.key for _, other in scenario.units() if other.design == unit.design)
        unit = replaced(unit, key=next(same, None) or uuid.uuid4().hex)
    units = scenario.sides[side].units
    for number, other in enumerate(() if apart else units):
        count = other.count + unit.count
        if (other.key, other.crew, other.skills) == (unit.key, unit.crew, unit.skills) and count <= MOST_OF_A_UNIT:
            return set_unit(scenario, (side, number), count=count), (side, number)
    return set_side(scenario, side, units=(*units, unit)), (side, len(units))


def remove_unit(scenario: Scenario, address: Address) -> Scenario:
    side, number = address
    units = scenario.sides[side].units
    return set_side(scenario, side, units=units[:number] + units[number + 1 :])


def move_unit(scenario: Scenario, address: Address, side: int) -> tuple[Scenario, Address]:
    if side == address[0]:
        return scenario, address
    return add_unit(remove_unit(scenario, address), side, scenario.unit(address))
