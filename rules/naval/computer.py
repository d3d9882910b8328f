"""How the computer admiral weighs its chits."""

from fractions import Fraction

from rules.campaign.battle.fleet_action import FleetAction
from rules.empires.minimax import Solution, solve
from rules.naval.charts import Chit
from rules.naval.combat.battle import Result
from rules.naval.engagement import ChooseChit, Engagement
from rules.naval.force import Force
from rules.naval.house import HouseRules
from rules.naval.odds.forecast import Forecast
from rules.sides import BySide, Side


def supposed_enemy(battle: Engagement | FleetAction, side: Side, question: ChooseChit) -> Force:
    """A hidden fleet is taken to match its own. A campaign's map shows whose flag it flies."""
    if isinstance(battle, FleetAction):
        flag = battle.lines[side.enemy].most_senior[0]
        return Force(flag.nation, flag.admiral, question.force.ships)
    return question.enemy or question.force


def best_mix(side: Side, own: Force, enemy: Force, house: HouseRules) -> Solution:
    """Over the chits in their order. The stake is the chance of winning less that of losing."""
    forecast = Forecast(BySide(enemy, enemy).replacing(side, own), house)

    def edge(mine: Chit, his: Chit) -> Fraction:
        chances = forecast.chances(BySide(his, his).replacing(side, mine))
        return chances[Result(side.value)] - chances[Result(side.enemy.value)]

    return solve([[edge(mine, his) for his in Chit] for mine in Chit])
