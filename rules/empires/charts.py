"""Looking things up in the combat chart and the commander chart."""

from decimal import Decimal

from rules.empires.sheets import Rows
from rules.value import Value

ROUNDS = (1, 2, 3)
BEST_BONUS = 1
MORALE_A_DAY = 5
"""The morale, in tenths, that each earlier day of a battle costs."""
DIE_ROWS = range(8)
RATINGS = range(6)


class Damage(Value, stored_as="naval.Damage"):
    percent: int
    morale: int


def in_tenths(text: str) -> int:
    return int(Decimal(text) * 10)


def spelt_tenths(tenths: int) -> str:
    """Write morale as a sheet holds it: with a decimal point, whatever the reader's language."""
    return f"{tenths // 10}.{tenths % 10}"


def percent_of(factors: int, percent: int) -> int:
    """Return a percentage of some factors, to the nearest, with halves up."""
    return (factors * percent + 50) // 100


def row_for(modified_die: int) -> int:
    return min(max(modified_die, DIE_ROWS[0]), DIE_ROWS[-1])


class CombatCharts:
    """The two charts that land and sea share. Each game's own charts extend this class."""

    def __init__(self, combat: Rows, commanders: Rows) -> None:
        self._combat = {
            (row["table"], int(row["die"])): Damage(
                int(row["casualty_percent"]), in_tenths(row["morale_loss"])
            )
            for row in combat
        }
        self._commanders = {int(row["own_tactical"]): row for row in commanders}

    def damage(self, table: str, row: int) -> Damage:
        return self._combat[table, row]

    def commander_modifier(self, own_tactical: int, enemy_tactical: int) -> int:
        return int(self._commanders[own_tactical][f"vs_{enemy_tactical}"])
