"""One side's volley: its die modifiers and what it does."""

from enum import StrEnum

from rules.empires.charts import BEST_BONUS, Damage, percent_of, row_for
from rules.empires.nations import Nation
from rules.naval import charts
from rules.naval.combat.squadron import Squadron
from rules.naval.house import HouseRules
from rules.naval.ships import Ships
from rules.sides import BySide, Side
from rules.value import Value


class Cause(StrEnum):
    ADMIRAL = "admiral"
    HEAVY_SHIPS = "heavy_ships"
    NATION = "nation"
    CAP = "cap"
    TROOPS = "troops"


class Modifier(Value, stored_as="naval.Modifier"):
    cause: Cause
    amount: int


class Volley(Value, stored_as="naval.Volley"):
    table: str
    guns: int
    die: int
    modifiers: tuple[Modifier, ...]
    row: int
    damage: Damage
    factors: int


def die_modifiers(own: Squadron, enemy: Squadron, house: HouseRules) -> tuple[Modifier, ...]:
    heavy = own.afloat.heavy
    amounts = {
        Cause.ADMIRAL: house.charts.commander_modifier(
            own.force.admiral.tactical, enemy.force.admiral.tactical
        ),
        Cause.HEAVY_SHIPS: int(heavy > 0 and 2 * heavy >= 3 * enemy.afloat.heavy),
        Cause.NATION: int(house.national_modifiers and own.force.nation is Nation.BRITAIN),
    }
    if house.bonus_capped:
        amounts[Cause.CAP] = min(BEST_BONUS - sum(amounts.values()), 0)
    amounts[Cause.TROOPS] = -int(own.force.carrying_troops)
    return tuple(Modifier(cause, amount) for cause, amount in amounts.items() if amount)


def volley(
    house: HouseRules, table: str, guns: int, die: int, modifiers: tuple[Modifier, ...] = ()
) -> Volley:
    row = row_for(die + sum(modifier.amount for modifier in modifiers))
    damage = house.charts.damage(table, row)
    return Volley(table, guns, die, modifiers, row, damage, percent_of(guns, damage.percent))


class Aim(Value):
    """A volley with everything settled but its die."""

    table: str
    guns: int
    modifiers: tuple[Modifier, ...] = ()

    @classmethod
    def in_battle(
        cls, house: HouseRules, squadrons: BySide[Squadron], side: Side, tables: charts.Tables
    ) -> "Aim | None":
        own, enemy = squadrons[side], squadrons[side.enemy]
        guns = own.afloat.guns(heavy_double=tables.heavy_double)
        return cls(tables.names[side], guns, die_modifiers(own, enemy, house)) if guns else None

    @classmethod
    def in_pursuit(cls, house: HouseRules, ships: Ships, morale_lost: int) -> "Aim | None":
        table, guns = house.charts.pursuit_table(morale_lost), ships.guns(pursuit=True)
        return cls(table, guns) if table and guns else None

    def fire(self, house: HouseRules, die: int) -> Volley:
        return volley(house, self.table, self.guns, die, self.modifiers)
