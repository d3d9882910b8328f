"""Looking things up in the charts."""

from decimal import Decimal
from enum import StrEnum

from rules.data_files import read_chart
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


class Damage(Value):
    percent: int
    morale: int


def _tenths(text: str) -> int:
    return int(Decimal(text) * 10)


_MATRIX = {
    (row["chit_a"], row["chit_b"], int(row["round"]), row["manoeuvre_winner"]): row
    for row in read_chart("rules.naval", "chit-matrix")
}
_COMBAT = {
    (row["table"], int(row["die"])): Damage(
        int(row["casualty_percent"]), _tenths(row["morale_loss"])
    )
    for row in read_chart("rules.naval", "combat-chart")
}
_COMMANDERS = {
    int(row["own_tactical"]): row for row in read_chart("rules.naval", "commander-chart")
}
PURSUIT_BANDS = {
    _tenths(row["morale_lost_below"]): row["table"]
    for row in read_chart("rules.naval", "pursuit-chart")
}


def tables_for(chits: BySide[Chit], number: int, manoeuvre_winner: Side | None) -> Tables | None:
    """The tables of a round, or None if the battle is evaded before its fire."""
    # The matrix lists each pairing once, so either side may be its chit a.
    a = next(side for side in Side if (chits[side], chits[side.enemy], 1, "any") in _MATRIX)
    winner = "any" if number == 1 else {a: "a", a.enemy: "b", None: "tie"}[manoeuvre_winner]
    row = _MATRIX[chits[a], chits[a.enemy], number, winner]
    if row["evaded"] == "yes":
        return None
    names = {a: row["a_fires_on"], a.enemy: row["b_fires_on"]}
    return Tables(BySide(names[Side.ATTACKER], names[Side.DEFENDER]), row["heavy_double"] == "yes")


def row_for(modified_die: int) -> int:
    return min(max(modified_die, DIE_ROWS[0]), DIE_ROWS[-1])


def damage(table: str, row: int) -> Damage:
    return _COMBAT[table, row]


def commander_modifier(own_tactical: int, enemy_tactical: int) -> int:
    return int(_COMMANDERS[own_tactical][f"vs_{enemy_tactical}"])


def pursuit_table(winner_morale_lost: int) -> str | None:
    return next((name for top, name in PURSUIT_BANDS.items() if winner_morale_lost < top), None)
