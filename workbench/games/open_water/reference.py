"""The referee's page says how to use an Open Water craft in any game."""

from catalog.units import Measure
from workbench.games.open_water.options import SCALES
from workbench.model.blocks import Block, Cell, Notes, Table
from workbench.printing.reference import ReferenceContext


def reference_blocks(game: ReferenceContext) -> list[Block]:
    pack = game.pack
    play = [
        "Open Water gives a craft's real speed, depth and endurance. Your own game supplies the dice: its skill "
        "rolls, its damage and its wounds.",
        "Choose a speed, and read how long the air and the energy last from the sheet. Half speed takes about an "
        "eighth of the drives' power, so a craft that runs flat out soon stops.",
        "Down to its depth limit, nothing fails. Past it, whatever sets the limit may fail first. At crush depth "
        "the cabin collapses.",
        game.quote(
            "A diver breathes {} at the surface, and as much again for each {} down. Muscle lasts {}.",
            "breathing_rate",
            "one_atmosphere",
            "muscle_hours",
        ),
        "No damage figure is converted. Write your game's own beside each weapon.",
    ]

    def rows(category: str, *columns: str) -> list[list[Cell]]:
        return [
            [row.label, *(pack.measure(row, key) if key in row.figures else "–" for key in columns)]
            for row in pack.rows(category)
            if any(key in row.figures for key in columns)
        ]

    scales: list[list[Cell]] = [[name, size, Measure(turn, "s")] for name, (size, turn) in SCALES.items()]
    return [
        Notes("At the table", play, wide=True),
        Table("Weapons", ["Weapon", "Range", "Explosive"], rows("weapon", "range", "charge")),
        Table("Sensors and lights", ["Part", "Range", "Works down to"], rows("sensor", "range", "rated_depth")),
        Table("Breathing sets", ["Set", "Works down to", "Gas"], rows("air", "rated_depth", "gas")),
        Table("Scales", ["Scale", "A hex", "A turn"], scales),
    ]
