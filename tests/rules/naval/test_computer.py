import pytest

from rules.naval import Chit, HouseRules, Result, muster
from rules.naval.computer import best_mix
from rules.naval.odds.forecast import Forecast
from rules.sides import BySide, Side
from tests.rules.empires.test_minimax import worst_case


@pytest.mark.parametrize("side", Side)
def test_no_fixed_chit_beats_the_value_of_the_game(side):
    own, enemy = muster("france", "12S 2f", "Villeneuve"), muster("spain", "9S 2H")
    forecast = Forecast(BySide(enemy, enemy).replacing(side, own), HouseRules())

    def edge(mine, his):
        chances = forecast.chances(BySide(his, his).replacing(side, mine))
        return chances[Result(side)] - chances[Result(side.enemy)]

    payoffs = [[edge(mine, his) for his in Chit] for mine in Chit]
    value = -best_mix(side.enemy, enemy, own, HouseRules()).value
    assert worst_case(best_mix(side, own, enemy, HouseRules()).mix, payoffs) == value
