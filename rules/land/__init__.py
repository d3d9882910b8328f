"""Land battles in Empires in Arms. docs/land.md gives each rule with its source."""

from rules.land.chits import Chit
from rules.land.combat.battle import fight
from rules.land.combat.outcome import Outcome, Result
from rules.land.force import Force, muster
from rules.land.ground import Ground, Terrain
from rules.land.house import HouseRules
from rules.land.orders import Guard, Orders, reinforcement
from rules.land.troop_text import read_loss_order, read_troops
from rules.land.troops import Troops

__all__ = [
    "Chit",
    "Force",
    "Ground",
    "Guard",
    "HouseRules",
    "Orders",
    "Outcome",
    "Result",
    "Terrain",
    "Troops",
    "fight",
    "muster",
    "read_loss_order",
    "read_troops",
    "reinforcement",
]
