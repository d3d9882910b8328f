"""What one side brings to a battle."""

from rules.naval.admirals import Admiral, read_admiral
from rules.naval.faults import NavalFault
from rules.naval.fleet_text import read_fleet
from rules.naval.house import HouseRules
from rules.naval.nations import Nation, read_nation
from rules.naval.ships import Ships
from rules.refusals import Illegal
from rules.value import Value

HEAVY_MORALE = 5
MAX_SHIPS = 1000


class Force(Value):
    nation: Nation
    admiral: Admiral
    ships: Ships
    carrying_troops: bool = False

    def __post_init__(self) -> None:
        if self.ships.total < 1 or min(self.ships.counts().values()) < 0:
            raise Illegal(NavalFault.NO_SHIPS)
        if self.ships.total > MAX_SHIPS:
            raise Illegal(NavalFault.TOO_MANY_SHIPS, limit=MAX_SHIPS)

    def morale(self, house: HouseRules) -> int:
        """The mean over the ships, in tenths, rounded up."""
        return house.morale(self.nation) - (-HEAVY_MORALE * self.ships.heavy // self.ships.total)


def muster(nation: str, ships: str, admiral: str = "", *, carrying_troops: bool = False) -> Force:
    """Read a force as a player types it, or raise a `Refusal`."""
    navy = read_nation(nation)
    return Force(navy, read_admiral(admiral, navy), read_fleet(ships), carrying_troops)
