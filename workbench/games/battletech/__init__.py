"""BattleTech has submarines, battle armour, divers, troops, sea mammals and the BattleMech's underwater card."""

from workbench.games.battletech.battlemech import BattleMech
from workbench.games.battletech.diver import Diver
from workbench.games.battletech.suit.rules import BattleArmour
from workbench.games.battletech.troops import Mammal, Platoon
from workbench.games.battletech.vehicle.rules import CombatSubmarine, SupportSubmarine

RULES = {
    "submarine": CombatSubmarine(),
    "support-submarine": SupportSubmarine(),
    "battle-armour": BattleArmour(),
    "diver": Diver(),
    "platoon": Platoon(),
    "mammal": Mammal(),
    "battlemech": BattleMech(),
}
