"""The odds for every pair of chits, as one side sees them."""

from fractions import Fraction
from typing import NamedTuple

from rules.naval.charts import Chit
from rules.naval.combat.battle import Result
from rules.naval.odds.forecast import OddsTable
from rules.sides import BySide, Side


class Cell(NamedTuple):
    """The chance of each result, and the ships that each side loses on average."""

    win: Fraction
    loss: Fraction
    draw: Fraction
    evasion: Fraction
    own_ships: Fraction
    enemy_ships: Fraction


Cells = dict[Chit, dict[Chit, Cell]]
"""By your chit, then the enemy's."""


def cells_for(side: Side, table: OddsTable) -> Cells:
    def cell(own: Chit, enemy: Chit) -> Cell:
        odds = table[BySide(enemy, enemy).replacing(side, own)]
        results = Result(side.value), Result(side.enemy.value), Result.DRAW, Result.EVADED
        win, loss, draw, evasion = (odds.chances[result] for result in results)
        return Cell(win, loss, draw, evasion, odds.ships_lost[side], odds.ships_lost[side.enemy])

    return {own: {enemy: cell(own, enemy) for enemy in Chit} for own in Chit}
