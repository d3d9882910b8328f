"""How the computer admiral weighs its chits."""

from fractions import Fraction
from typing import Protocol, runtime_checkable

from rules.empires.minimax import Solution, solve
from rules.naval.charts import Chit
from rules.naval.combat.battle import Result
from rules.naval.engagement import ChooseChit
from rules.naval.force import Force
from rules.naval.house import HouseRules
from rules.naval.odds.forecast import Forecast
from rules.sides import BySide, Side


@runtime_checkable
class NavalBattle(Protocol):
    """A procedure in which the computer may have to pick a chit."""

    @property
    def house(self) -> HouseRules: ...

    def supposed_enemy(self, side: Side, question: ChooseChit) -> Force:
        """Guess the enemy's force from no more than this side knows."""


def best_mix(side: Side, own: Force, enemy: Force, house: HouseRules) -> Solution:
    """Find how often to pick each legal chit, to maximise winning chances less losing ones."""
    forecast = Forecast(BySide(enemy, enemy).replacing(side, own), house)

    def edge(mine: Chit, his: Chit) -> Fraction:
        chances = forecast.chances(BySide(his, his).replacing(side, mine))
        return chances[Result(side.value)] - chances[Result(side.enemy.value)]

    return solve(
        [[edge(mine, his) for his in enemy.situation.chits] for mine in own.situation.chits]
    )
