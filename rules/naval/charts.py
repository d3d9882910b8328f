"""Looking things up in the naval charts."""

from enum import StrEnum

from rules.empires.charts import ROUNDS as ROUNDS
from rules.empires.charts import CombatCharts, in_tenths
from rules.naval.sheets import Sheet, Sheets, rows_of
from rules.sides import BySide, Side
from rules.value import Value

ANY_WINNER, WINNERS = "any", ("a", "tie", "b")
"""What the chit matrix holds for who won the manoeuvre: in round 1, and in the later rounds."""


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


class Charts(CombatCharts):
    def __init__(self, replaced: Sheets) -> None:
        super().__init__(
            rows_of(Sheet.COMBAT_CHART, replaced), rows_of(Sheet.COMMANDER_CHART, replaced)
        )
        self._matrix = {
            (row["chit_a"], row["chit_b"], int(row["round"]), row["manoeuvre_winner"]): row
            for row in rows_of(Sheet.CHIT_MATRIX, replaced)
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
            side for side in Side if (chits[side], chits[side.enemy], 1, ANY_WINNER) in self._matrix
        )
        winner = (
            ANY_WINNER if number == 1 else {a: "a", a.enemy: "b", None: "tie"}[manoeuvre_winner]
        )
        row = self._matrix[chits[a], chits[a.enemy], number, winner]
        if row["evaded"] == "yes":
            return None
        names = {a: row["a_fires_on"], a.enemy: row["b_fires_on"]}
        return Tables(
            BySide(names[Side.ATTACKER], names[Side.DEFENDER]), row["heavy_double"] == "yes"
        )

    def pursuit_table(self, winner_morale_lost: int) -> str | None:
        return next((name for top, name in self._pursuit if winner_morale_lost < top), None)


STANDARD = Charts({})
