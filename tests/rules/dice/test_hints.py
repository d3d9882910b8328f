"""What the bot suggests means what was typed, and its warnings are true."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice import odds, parse
from rules.dice.expression import Brackets, Operation, SumTest, Target
from rules.dice.foregone import foregone_tests
from rules.refusals import Malformed

comparisons = st.sampled_from([">=", ">", "<=", "<", "="])


@given(
    st.sampled_from(["2d6", "2D8r1", "2d6 !", "2d6kh2", "2dAv", "2dF"]),
    st.sampled_from([">=", ">", "<=", "<"]),
    st.integers(-1, 5),
    st.sampled_from(["{}", "3x{}", "1d4; {}; 5cc", "({})*2"]),
)
def test_both_ways_out_of_a_doubt_keep_all_that_was_typed(dice, comparison, number, around):
    term = parse(dice).rolls[0]
    target = Target(comparison, min(number, term.die.faces[-1]))
    with pytest.raises(Malformed) as refusal:
        parse(around.format(f"{dice}{comparison}{target.number}"))
    stand_in = repr(parse("1d99").rolls[0])
    shape = repr(parse(around.format("1d99")).parts)
    meanings = {"sum": SumTest(Brackets(term), target), "count": term._replace(hits=target)}
    for way, meaning in meanings.items():
        assert repr(parse(refusal.value.facts[way]).parts) == shape.replace(stand_in, repr(meaning))


def test_a_hint_keeps_the_dice_before_the_last():
    with pytest.raises(Malformed) as refusal:
        parse("1d6+2d6 5+")
    assert refusal.value.facts == {"sum": "(1d6+2d6)>=5", "count": "1d6+2d6 t5"}
    assert isinstance(parse("1d6+2d6 t5").rolls[0], Operation)


@pytest.mark.parametrize(
    ("typed", "passes", "meant"),
    [
        ("6d6+1 5+", True, "6d6 t4"),
        ("(6d6r1-1)>=4", True, "6d6r1 t5"),
        ("3d6<=6", True, "(3d6)<=6"),
        ("4d6dl1>6", False, "(4d6kh3)>6"),
        ("2d6=7", False, "(2d6)=7"),
        ("3d6!=6", False, "(3d6!)=6"),
        ("1+(2d6>=13)", False, None),
    ],
)
def test_a_foregone_test_is_found_with_its_likelier_form(typed, passes, meant):
    [found] = foregone_tests(parse(typed))
    assert (found.passes, found.meant) == (passes, meant)


@given(
    st.sampled_from(["3d6{}", "3dAv t{}", "3d2! t{}", "4d4kl3+1{}", "(3dF){}", "(4d4-6)/2{}"]),
    comparisons,
    st.integers(-5, 20),
)
def test_a_warning_is_given_just_when_the_odds_are_certain(dice, comparison, number):
    request = parse(dice.format(f"{comparison}{number}"))
    found, totals = foregone_tests(request), list(odds(request)[0].total.ways)
    assert [each.passes for each in found] == ([totals[0] > 0] if len(totals) == 1 else [])
    for meant in filter(None, (each.meant for each in found)):
        assert not foregone_tests(parse(meant))
