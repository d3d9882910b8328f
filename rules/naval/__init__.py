"""A club's naval rules for Empires in Arms. docs/naval.md gives each rule with its source."""

from rules.naval.charts import Chit
from rules.naval.combat.battle import Outcome, Result, fight
from rules.naval.force import Force, muster
from rules.naval.house import HouseRules
from rules.naval.ships import Ships

__all__ = ["Chit", "Force", "HouseRules", "Outcome", "Result", "Ships", "fight", "muster"]
