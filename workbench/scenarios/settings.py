"""A scenario's options and rulings, and a unit's skills, lie over those of a design without changing it."""

from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache, lru_cache
from typing import Any, Literal

from pydantic import create_model
from pydantic.fields import FieldInfo

from workbench.model.craft import BuildRules
from workbench.model.design import Design
from workbench.model.edits import replaced
from workbench.model.options import Group, Option, Options, options_of
from workbench.model.plugins import rules_of
from workbench.scenarios.scenario import Scenario, Unit

SettingGroup = Literal["options", "rulings"]


@cache
def _fields(game: str, group: SettingGroup) -> dict[str, FieldInfo]:
    models = [getattr(rules, group) for rules in rules_of(game).values()]
    return {key: field for model in reversed(models) for key, field in model.model_fields.items()}


@lru_cache(maxsize=64)
def _blank_model(game: str, group: SettingGroup, keys: tuple[str, ...]) -> type[Options]:
    fields: dict[str, Any] = {}
    for key in keys:
        field = copy(_fields(game, group)[key])
        field.default, field.metadata = None, [each for each in field.metadata if not isinstance(each, Group)]
        fields[key] = (Any, field)
    return create_model("Settings", __base__=Options, **fields)


def known_settings(game: str, group: SettingGroup) -> Mapping[str, Option]:
    """Return the options, or the rulings, that any of a game's frames has."""
    return options_of(_blank_model(game, group, tuple(_fields(game, group))))


def known_skills(game: str) -> set[str]:
    return {key for rules in rules_of(game).values() for key in rules.skills}


def _values(game: str, group: SettingGroup, keys: Iterable[str], given: Mapping[str, Any]) -> Options:
    model = _blank_model(game, group, tuple(key for key in dict.fromkeys(keys) if key in _fields(game, group)))
    values: dict[str, Any] = {key: _read(option, given.get(key)) for key, option in options_of(model).items()}
    return model.model_construct(**values)


def _read(option: Option, value: Any) -> Any:
    try:
        return None if value is None else option.kind.read(value)
    except ValueError:  # the unit's own problems name the fault
        return None


def shared_settings(scenario: Scenario, group: SettingGroup) -> Options:
    """Return what a form offers: every ruling, or the options that describe the scene. One that is unset is None."""
    game, given = scenario.game, getattr(scenario, group)
    scene = (key for rules in rules_of(game).values() for key in rules.conditions)
    return _values(game, group, _fields(game, group) if group == "rulings" else (*scene, *given), given)


def skills_of(unit: Unit, rules: BuildRules) -> Options:
    return _values(unit.design.game, "options", rules.skills, unit.skills)


def overlaid(scenario: Scenario, unit: Unit, rules: BuildRules) -> Design:
    """Return a unit's design as it is played."""
    design = unit.design
    options = {key: value for key, value in scenario.options.items() if key in options_of(rules.options)}
    options |= {key: value for key, value in unit.skills.items() if key in rules.skills}
    rulings = {key: value for key, value in scenario.rulings.items() if key in options_of(rules.rulings)}
    if not (options or rulings or design.budget is not None):
        return design
    # The side's budget takes the place of the design's own.
    return replaced(design, options=design.options | options, rulings=design.rulings | rulings, budget=None)
