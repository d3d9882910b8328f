"""The best mix of chits, for advice and for the computer."""

from fractions import Fraction

from rules.empires.minimax import solve
from rules.land.chits import Chit
from rules.land.combat.outcome import Result
from rules.land.odds.forecast import OddsTable
from rules.sides import BySide, Side
from rules.value import Value


class Advice(Value):
    mix: dict[Chit, Fraction]
    """How often to pick each legal chit."""
    value: Fraction
    """The chance of winning less that of losing, against the enemy's best reply."""


def best_mix(side: Side, table: OddsTable) -> Advice:
    own, enemy = (list(dict.fromkeys(chits[s] for chits in table)) for s in (side, side.enemy))

    def edge(mine: Chit, his: Chit) -> Fraction:
        chances = table[BySide(his, his).replacing(side, mine)]
        return chances[Result(side.value)] - chances[Result(side.enemy.value)]

    solution = solve([[edge(mine, his) for his in enemy] for mine in own])
    return Advice(dict(zip(own, solution.mix, strict=True)), solution.value)
