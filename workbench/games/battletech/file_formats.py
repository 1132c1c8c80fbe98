"""BattleTech designs can be read from, and written to, MegaMek's files."""

from workbench.formats.files import ForeignFormat
from workbench.games.battletech.blk.differences import differences
from workbench.games.battletech.blk.reader import read
from workbench.games.battletech.blk.writer import write

_RULES = ("submarine", "support-submarine", "battle-armour")
FORMATS = {".blk": ForeignFormat(read, write, differences, _RULES, "a BattleTech submarine or battle armour")}
