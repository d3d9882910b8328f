from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.empires.minimax import solve
from rules.naval import Chit, HouseRules, Result, muster
from rules.naval.computer import best_mix
from rules.naval.odds.forecast import Forecast
from rules.sides import BySide, Side

# Few values, so that ties and degenerate games are common.
ROWS = st.lists(st.integers(-2, 2).map(Fraction), min_size=5, max_size=5)


def worst_case(mix, payoffs):
    assert sum(mix) == 1
    assert min(mix) >= 0
    columns = zip(*payoffs, strict=True)
    return min(sum(p * x for p, x in zip(mix, column, strict=True)) for column in columns)


@settings(max_examples=40)
@given(st.lists(ROWS, min_size=1, max_size=5))
def test_each_players_mix_holds_the_other_to_the_same_value(payoffs):
    opposite = [[-payoff for payoff in column] for column in zip(*payoffs, strict=True)]
    mine, his = solve(payoffs), solve(opposite)
    assert worst_case(mine.mix, payoffs) == mine.value == -worst_case(his.mix, opposite)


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
