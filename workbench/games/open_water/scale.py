"""A game's scale turns real speeds and distances into its hexes and turns."""

from typing import NamedTuple

from catalog.display import Text, phrase
from catalog.measures import read_measure
from catalog.parts import to_id
from catalog.units import Measure, magnitude
from workbench.games.open_water.options import SCALES, Rulings
from workbench.model.craft import Craft

_BY_ID = {to_id(name): sizes for name, sizes in SCALES.items()}


class Scale(NamedTuple):
    hex: Measure
    turn: Measure

    def hexes(self, distance: Measure) -> float:
        return float(magnitude(distance.quantity / self.hex.quantity, ""))

    def turns(self, time: Measure) -> float:
        return float(magnitude(time.quantity / self.turn.quantity, ""))

    def hexes_a_turn(self, speed: Measure) -> float:
        return float(magnitude(speed.quantity * self.turn.quantity / self.hex.quantity, ""))

    @property
    def text(self) -> Text:
        return phrase("A hex is {}, and a turn {}.", self.hex, self.turn)


def scale_of(craft: Craft) -> Scale | None:
    rulings = Rulings.on(craft)
    size, seconds = _BY_ID.get(rulings.scale, (0, 0))
    if not (rulings.hex or size) or not (rulings.turn or seconds):
        return None
    return Scale(Measure(rulings.hex or read_measure(size, "m"), "m"), Measure(rulings.turn or seconds, "s"))
