"""What one side brings to a battle."""

from collections.abc import Sequence
from dataclasses import field

from rules.empires.nations import Nation, read_nation
from rules.naval.admirals import LIST, Admiral, Commission, read_admiral
from rules.naval.charts import Chit
from rules.naval.faults import NavalFault
from rules.naval.fleet_text import read_fleet
from rules.naval.house import HouseRules
from rules.naval.ships import Ships
from rules.refusals import Illegal
from rules.value import Value

HEAVY_MORALE = 5
MAX_SHIPS = 1000


class Situation(Value, stored_as="naval.Situation"):
    """What the place of a campaign's battle means for one side."""

    wind_gauge: bool = False
    in_port: bool = False
    """Whether the battle is in a port, where there is no pursuit."""
    may_evade: bool = True

    @property
    def chits(self) -> tuple[Chit, ...]:
        return tuple(chit for chit in Chit if self.may_evade or chit is not Chit.EVADE)


class Force(Value, stored_as="naval.Force"):
    nation: Nation
    admiral: Admiral
    ships: Ships
    carrying_troops: bool = False
    allies: dict[Nation, int] = field(default_factory=dict)
    """For each allied nation, how many of the ships are its own."""
    situation: Situation = Situation()

    def __post_init__(self) -> None:
        if self.ships.total < 1 or min(self.ships.counts().values()) < 0:
            raise Illegal(NavalFault.NO_SHIPS)
        if self.ships.total > MAX_SHIPS:
            raise Illegal(NavalFault.TOO_MANY_SHIPS, limit=MAX_SHIPS)

    def morale(self, house: HouseRules) -> int:
        """Return the ships' mean morale, in tenths, rounded up."""
        crews = self.allies | {self.nation: self.ships.total - sum(self.allies.values())}
        total = sum(house.morale(nation) * count for nation, count in crews.items())
        return -(-(total + HEAVY_MORALE * self.ships.heavy) // self.ships.total)


def muster(
    nation: str,
    ships: str,
    admiral: str = "",
    *,
    carrying_troops: bool = False,
    admirals: Sequence[Commission] = LIST,
) -> Force:
    """Read a force as a player types it, or raise a `Refusal`."""
    navy = read_nation(nation)
    return Force(navy, read_admiral(admiral, navy, admirals), read_fleet(ships), carrying_troops)
