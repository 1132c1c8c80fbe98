"""BattleTech: submarines, divers, troops, sea mammals and the BattleMech's underwater card."""

from workbench.games.battletech.battlemech import BattleMech
from workbench.games.battletech.diver import Diver
from workbench.games.battletech.submarine import Submarine
from workbench.games.battletech.troops import Mammal, Platoon

RULES = {
    "submarine": Submarine(),
    "diver": Diver(),
    "platoon": Platoon(),
    "mammal": Mammal(),
    "battlemech": BattleMech(),
}
