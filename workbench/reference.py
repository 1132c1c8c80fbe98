"""A game's rules of play on one page, for the referee."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module

from catalog.display import Text
from catalog.packs import Catalog
from workbench.sheet import Block


@dataclass(frozen=True)
class Reference:
    title: str
    subtitle: str
    blocks: Sequence[Block]
    footer: Sequence[Text]


def reference(game: str, catalog: Catalog) -> Reference:
    """Each game's package has a `reference` module, whose `reference_blocks` is given the game's pack."""
    pack = catalog.pack(game)
    module = import_module(f"workbench.games.{game.replace('-', '_')}.reference")
    return Reference(pack.name, "Referee's reference", module.reference_blocks(pack), [pack.trademark])
