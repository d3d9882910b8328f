"""Looking things up in the charts."""

from decimal import Decimal
from enum import StrEnum

from rules.naval.sheets import Sheet, Sheets, rows_of
from rules.sides import BySide, Side
from rules.value import Value

ROUNDS = (1, 2, 3)
DIE_ROWS = range(8)


class Chit(StrEnum):
    MELEE = "melee"
    LINE_OF_BATTLE = "line_of_battle"
    LOZENGE = "lozenge"
    DOUBLING = "doubling"
    EVADE = "evade"


class Tables(Value):
    """The table that each side fires on in a round."""

    names: BySide[str]
    heavy_double: bool


class Damage(Value, stored_as="naval.Damage"):
    percent: int
    morale: int


def in_tenths(text: str) -> int:
    return int(Decimal(text) * 10)


def row_for(modified_die: int) -> int:
    return min(max(modified_die, DIE_ROWS[0]), DIE_ROWS[-1])


class Charts:
    def __init__(self, replaced: Sheets) -> None:
        self._matrix = {
            (row["chit_a"], row["chit_b"], int(row["round"]), row["manoeuvre_winner"]): row
            for row in rows_of(Sheet.CHIT_MATRIX, replaced)
        }
        self._combat = {
            (row["table"], int(row["die"])): Damage(
                int(row["casualty_percent"]), in_tenths(row["morale_loss"])
            )
            for row in rows_of(Sheet.COMBAT_CHART, replaced)
        }
        self._commanders = {
            int(row["own_tactical"]): row for row in rows_of(Sheet.COMMANDER_CHART, replaced)
        }
        self._pursuit = sorted(
            (in_tenths(row["morale_lost_below"]), row["table"])
            for row in rows_of(Sheet.PURSUIT_CHART, replaced)
        )

    def tables_for(
        self, chits: BySide[Chit], number: int, manoeuvre_winner: Side | None
    ) -> Tables | None:
        """The tables of a round, or None if the battle is evaded before its fire."""
        # The matrix lists each pairing once, so either side may be its chit a.
        a = next(
            side for side in Side if (chits[side], chits[side.enemy], 1, "any") in self._matrix
        )
        winner = "any" if number == 1 else {a: "a", a.enemy: "b", None: "tie"}[manoeuvre_winner]
        row = self._matrix[chits[a], chits[a.enemy], number, winner]
        if row["evaded"] == "yes":
            return None
        names = {a: row["a_fires_on"], a.enemy: row["b_fires_on"]}
        return Tables(
            BySide(names[Side.ATTACKER], names[Side.DEFENDER]), row["heavy_double"] == "yes"
        )

    def damage(self, table: str, row: int) -> Damage:
        return self._combat[table, row]

    def commander_modifier(self, own_tactical: int, enemy_tactical: int) -> int:
        return int(self._commanders[own_tactical][f"vs_{enemy_tactical}"])

    def pursuit_table(self, winner_morale_lost: int) -> str | None:
        return next((name for top, name in self._pursuit if winner_morale_lost < top), None)


STANDARD = Charts({})
