"""A die with its arithmetic: checks against a rating, and volleys."""

from collections.abc import Mapping
from enum import StrEnum

from rules.empires.charts import Damage, row_for
from rules.land.charts import Charts, casualties
from rules.value import Value


class Cause(StrEnum):
    """What modifies a die, a rating or a table."""

    LEADER = "leader"
    CAVALRY = "cavalry"
    NATION = "nation"
    CAP = "cap"
    ENEMY_CHIT = "enemy_chit"
    LAST_ROUND = "last_round"
    TERRAIN = "terrain"


class Modifier(Value, stored_as="land.Modifier"):
    cause: Cause
    amount: int


Modifiers = tuple[Modifier, ...]


def listed(amounts: Mapping[Cause, int]) -> Modifiers:
    return tuple(Modifier(cause, int(amount)) for cause, amount in amounts.items() if amount)


def net(modifiers: Modifiers) -> int:
    return sum(modifier.amount for modifier in modifiers)


class Target(Value, stored_as="land.Target"):
    """A strategic rating with its modifiers. A die passes at or under their sum."""

    rating: int
    modifiers: Modifiers

    @property
    def needed(self) -> int:
        return self.rating + net(self.modifiers)


class Check(Value, stored_as="land.Check"):
    target: Target
    die: int

    @property
    def passed(self) -> bool:
        return self.die <= self.target.needed


class Volley(Value, stored_as="land.Volley"):
    table: str
    strength: int
    die: int
    modifiers: Modifiers
    row: int
    damage: Damage
    factors: int


class Aim(Value):
    """A volley with everything settled but its die."""

    table: str
    strength: int
    modifiers: Modifiers
    shakes: bool = True
    """Whether it costs the enemy morale, as a bombardment does not."""

    def fire(self, charts: Charts, die: int) -> Volley:
        row = row_for(die + net(self.modifiers))
        damage = charts.damage(self.table, row)
        if not self.shakes:
            damage = Damage(damage.percent, 0)
        factors = casualties(self.strength, damage.percent)
        return Volley(self.table, self.strength, die, self.modifiers, row, damage, factors)
