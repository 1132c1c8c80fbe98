"""One package of rules for each pack in `catalog/packs`, found by the game's id."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from workbench.model.rules import Rules


def _package(game: str) -> str:
    return f"{__name__}.{game.replace('-', '_')}"


def module_of(game: str, name: str) -> ModuleType:
    return import_module(f"{_package(game)}.{name}")


@cache
def rules_of(game: str) -> Mapping[str, Rules]:
    rules: Mapping[str, Rules] = import_module(_package(game)).RULES
    return rules


@cache
def load_game_hook(game: str, module: str, table: str) -> Mapping[str, Any]:
    """A table, by the name of a frame's rules, from a module that a game need not have."""
    return getattr(module_of(game, module), table) if find_spec(f"{_package(game)}.{module}") else {}
