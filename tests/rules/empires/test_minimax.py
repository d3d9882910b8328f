from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.empires.minimax import solve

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
