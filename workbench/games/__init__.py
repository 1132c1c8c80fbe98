"""One package of rules for each pack in `catalog/packs`, found by the game's id."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module

from workbench.rules import Rules


@cache
def rules_of(game: str) -> Mapping[str, Rules]:
    rules: Mapping[str, Rules] = import_module(f"{__name__}.{game.replace('-', '_')}").RULES
    return rules
