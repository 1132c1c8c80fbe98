"""A game's code is a package of `workbench.games`, found by the game's id and loaded on first use.

This is the only place where a module is imported by its name, so that shared code need know no game.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from workbench.model.craft import Craft
from workbench.model.rules import Rules


def _package(game: str) -> str:
    return f"workbench.games.{game.replace('-', '_')}"


@cache
def rules_of(game: str) -> Mapping[str, Rules]:
    rules: Mapping[str, Rules] = import_module(_package(game)).RULES
    return rules


def rules_for(craft: Craft) -> Rules:
    return rules_of(craft.design.game)[craft.frame.text("rules")]


@cache
def load_game_hook(game: str, module: str, name: str) -> Any:
    """Return the attribute `name` of one of a game's modules, or None if the game has no such module."""
    path = f"{_package(game)}.{module}"
    return getattr(import_module(path), name) if find_spec(path) else None
