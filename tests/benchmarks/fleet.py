"""Seeded designs like a player's, as files and as a large library."""

import json
import random
from contextlib import closing
from functools import cache
from itertools import cycle, islice

from catalog.catalog import Catalog
from catalog.packs import games, stock_files
from workbench.formats.design_file import design_json
from workbench.formats.files import open_design
from workbench.model.edits import replaced
from workbench.model.evaluate import evaluate
from workbench.storage.library.store import Library

USUAL, LARGE = 25, 250  # parts
MANY = 10_000  # designs
CATALOG = Catalog()
_NAMES = ("Écume", "Narwhal", "Sø Orm", "Barracuda", "Kraken", "Möwe", "Pike")


@cache
def stock(game):
    """The stock crafts that carry parts: the subs, in a game that has any."""
    crafts = [craft for path in stock_files(game) if (craft := open_design(path, CATALOG).craft).parts]
    return [craft for craft in crafts if craft.frame.text("kind") == "sub"] or crafts


@cache
def _spares(game, rules):
    """What the stock designs fit, with its mods and contents, less what a craft has only one of."""
    fitted = (each for craft in stock(game) if craft.rules is rules for each in craft.parts)
    return [each.entry for each in fitted if not each.holder and not rules.replaces(each.part, each.part)]


def players_design(game, seed, parts):
    """A stock design with other armour, filled up with parts from its sisters. It is often overloaded."""
    dice = random.Random(f"{game} {seed}")
    craft = dice.choice(stock(game))
    entries, count = list(craft.design.parts), len(craft.entries)
    while count < parts:
        entries.append(dice.choice(_spares(game, craft.rules)))
        count += 1 + len(entries[-1].holds)
    return replaced(
        craft.design,
        name=f"{dice.choice(_NAMES)} {dice.randrange(MANY)}",
        armour={face: dice.randint(1, 2 * points + 1) for face, points in craft.design.armour.items()},
        parts=tuple(entries),
    )


def write_fleet(folder, game, seed, parts, count):
    """Returns the files' names, which are short so that one command line holds them all."""
    names = [f"{number}.json" for number in range(count)]
    for name in names:
        design = players_design(game, f"{seed} {name}", parts)
        (folder / name).write_text(json.dumps(design_json(design), indent=2))
    return names


def write_library(path, seed):
    """Of every game."""
    numbered = enumerate(islice(cycle(games()), MANY))
    designs = (players_design(game, f"{seed} {number}", USUAL) for number, game in numbered)
    with closing(Library(path, CATALOG)) as library:
        library.add(evaluate(design, CATALOG) for design in designs)
