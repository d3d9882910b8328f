"""What one side brings to a battle."""

from collections.abc import Sequence

from rules.land.contingents import Contingent, pooled, spelt
from rules.land.countries import Country, read_country
from rules.land.faults import LandFault
from rules.land.leaders import Leader, read_leader
from rules.land.troop_text import read_contingents
from rules.land.troops import NOBODY, Troops
from rules.refusals import Illegal
from rules.value import Value

MAX_FACTORS = 1000
MAX_CORPS = 99


class Force(Value, stored_as="land.Force"):
    nation: Country
    """The commander's."""
    contingents: tuple[Contingent, ...]
    corps: int = 1
    leader: Leader | None = None
    cavalry_leader: bool = False

    def __post_init__(self) -> None:
        require_in_range(self.contingents, self.corps)
        if not self.troops.can_stand:
            raise Illegal(LandFault.ONLY_ARTILLERY)

    @property
    def troops(self) -> Troops:
        return pooled(self.contingents)

    @property
    def typed_troops(self) -> str:
        """The troops as `muster` reads them, with each ally named."""
        return spelt(self.contingents, self.nation)


def require_in_range(contingents: Sequence[Contingent], corps: int) -> None:
    """Refuse a body of troops that is empty or too large."""
    factors = pooled(contingents).total
    if factors < 1 or not all(each.troops.includes(NOBODY) for each in contingents):
        raise Illegal(LandFault.NO_TROOPS)
    if factors > MAX_FACTORS:
        raise Illegal(LandFault.TOO_MANY_FACTORS, limit=MAX_FACTORS)
    if not 1 <= corps <= MAX_CORPS:
        raise Illegal(LandFault.CORPS_OUT_OF_RANGE, limit=MAX_CORPS)


def muster(
    nation: str, troops: str, leader: str = "", *, corps: int = 1, cavalry_leader: bool = False
) -> Force:
    """Read a force as a player types it, or raise a `Refusal`."""
    country = read_country(nation)
    contingents = read_contingents(troops, country)
    return Force(country, contingents, corps, read_leader(leader), cavalry_leader)
