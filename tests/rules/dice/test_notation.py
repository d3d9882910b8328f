import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice import parse
from rules.dice.faces import ShownFaces
from rules.dice.faults import DiceFault
from rules.dice.requests import NamedRoll
from rules.refusals import Refusal

SIX = [1, 2, 3, 4, 5, 6]
TABLE = [
    ("2d6", [3, 4], [7]),
    ("D6", [5], [5]),
    ("2D6 + 1", [3, 4], [8]),
    ("+d20+5", [17], [22]),
    ("2d6+1d4-2", [3, 4, 2], [7]),
    ("2d6 \u2014 1 – 1 − 1", [3, 4], [4]),
    ("-d6+2*3", [5], [1]),
    ("2d6*10", [3, 4], [70]),
    ("(1d6+1)*2", [3], [8]),
    ("d%", [100], [100]),
    ("d100", [37], [37]),
    ("d66", [5, 2], [52]),
    ("d66+1", [1, 6], [17]),
    ("dAv", [2], [2]),
    ("2dAv*2", [5, 3], [16]),
    ("4dF", [-1, 0, -1, 1], [-1]),
    ("5cc", "IIFSA", [{"I": 2, "C": 0, "A": 1, "F": 1, "S": 1}]),
    ("4d6kh3", [2, 6, 5, 3], [14]),
    ("4d6k3", [2, 2, 2, 2], [6]),
    ("2d20kl1", [17, 4], [4]),
    ("2d20kh", [17, 4], [17]),
    ("4d6dl1", [2, 6, 5, 3], [14]),
    ("4d6dh1", [2, 6, 5, 3], [10]),
    ("3d6!", [6, 2, 6, 6, 1, 3], [24]),
    ("1d6!", [6] * 21, [126]),
    ("4d6r1", [1, 2, 1, 3, 1, 6], [12]),
    ("2d6!kh1r1", [1, 5, 6, 2], [8]),
    ("2d6r1+1d4", [1, 2, 6, 4], [12]),
    ("6d6 5+", SIX, [2]),
    ("6d6 t5", SIX, [2]),
    ("6d6>=5", SIX, [2]),
    ("6d6 > 4", SIX, [2]),
    ("6d6<=2", SIX, [2]),
    ("6d6≥6", SIX, [1]),
    ("2d6 5+", [5, 6], [2]),
    ("6d6dh1 5+", SIX, [1]),
    ("2d6! t8", [6, 5, 2], [1]),
    ("(6d6 5+)+1", SIX, [3]),
    ("2d6t5 + 2d8t5", [5, 1, 7, 8], [3]),
    ("2d6>=7", [3, 4], [1]),
    ("2d6>=7", [3, 3], [0]),
    ("2d6<=7", [4, 4], [0]),
    ("2d6 7+", [3, 4], [1]),
    ("2d6 t7", [3, 4], [1]),
    ("3d6>=10", [3, 3, 4], [1]),
    ("2d6+1>=9", [4, 4], [1]),
    ("3d6+0>=5", [5, 5, 5], [1]),
    ("(2d6)>=5", [2, 3], [1]),
    ("2d6 t<=2", [2, 3], [1]),
    ("2d20 t>=12", [12, 20], [2]),
    ("2d6 t>=7", [6, 6], [0]),
    ("4d6 t=6", [6, 5, 6, 1], [2]),
    ("4d6=5", [6, 5, 6, 1], [1]),
    ("2d6==3", [3, 3], [2]),
    ("(2d6)=7", [3, 4], [1]),
    ("1d6x10", [3], [30]),
    ("(1d6+1)×10", [3], [40]),
    ("2x1d6xd4", [3, 2, 5, 4], [6, 20]),
    ("2d6/2", [3, 4], [3]),
    ("1+2d6/2*3", [3, 4], [10]),
    ("(1d6-4)/2", [1], [-2]),
    ("2dFkhr0", [0, -1, 1], [1]),
    ("3x2d6", SIX, [3, 7, 11]),
    ("2d6; 1d6", [1, 2, 3], [3, 3]),
    ("2d6 # French morale +1; 1d6", [3, 4], [7]),
]


@pytest.mark.parametrize(("typed", "faces", "totals"), TABLE, ids=[row[0] for row in TABLE])
def test_the_notation_table(typed, faces, totals):
    shown = ShownFaces(faces)
    assert [result.total for result in parse(typed).results(shown)] == totals
    assert len(shown.sides_up) == len(faces)


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("2d6>=6", "SUM_OR_COUNT"),
        ("1d6+2d6 5+", "SUM_OR_COUNT"),
        ("6d6 5+1", "AFTER_TARGET"),
        ("6d6>=5-1", "AFTER_TARGET"),
        ("6d6>=5/2", "AFTER_TARGET"),
        ("1d6/0", "DIVISOR"),
        ("1d6/1dF", "DIVISOR"),
        ("1d6+3x2d6", "UNEXPECTED"),
        ("2d6+1 t<=2", "NOTHING_TO_COUNT"),
        ("2d6kh3", "CANNOT_KEEP"),
        ("2d6dl2", "CANNOT_KEEP"),
        ("0d6", "ZERO"),
        ("0x1d6", "ZERO"),
        ("1d0", "ZERO"),
        ("d66!", "D66_SUFFIX"),
        ("1d1!", "ENDLESS"),
        ("4d6r7", "NEVER_SHOWS"),
        ("4d6kh3kl1", "SUFFIX_TWICE"),
        ("5cc+1", "SYMBOLS_ALONE"),
        ("5cc!", "SYMBOLS_ALONE"),
        ("", "NO_DICE"),
        ("7", "NO_DICE"),
        ("2d6+", "UNFINISHED"),
        ("(2d6", "UNFINISHED"),
        ("2d6²", "UNEXPECTED"),
        ("2d6 1d6", "UNEXPECTED"),
    ],
)
def test_what_is_unclear_is_refused(typed, fault):
    with pytest.raises(Refusal) as refusal:
        parse(typed)
    assert refusal.value.reason is DiceFault[fault]


def test_text_that_is_not_understood_is_refused_with_its_position():
    with pytest.raises(Refusal) as refusal:
        parse("2d6 + 1 Morale")
    assert refusal.value.facts == {"rest": "Morale", "position": 9}


@pytest.mark.parametrize("dice", ["2d6", "2d6r1kh1", "d66", "2d6>=7", "5cc"])
@pytest.mark.parametrize("word", ["rally", "to hit", "Kellermann", "défense", "xebec", "t'as vu"])
def test_an_error_quotes_the_whole_word(dice, word):
    with pytest.raises(Refusal) as refusal:
        parse(f"{dice} {word}")
    assert refusal.value.facts == {"rest": word, "position": len(dice) + 2}


@pytest.mark.parametrize(
    ("at_the_limit", "past_it", "fault"),
    [
        ("1d6" + "+1" * 98 + "0", "1d6" + "+1" * 99, "TOO_LONG"),
        ("10x50d6; 500d6", "10x50d6; 501d6", "TOO_MANY_DICE"),
        ("500d66", "501d66", "TOO_MANY_DICE"),
        ("d1000000", "d1000001", "TOO_MANY_SIDES"),
        ("(" * 20 + "d6" + ")" * 20, "(" * 21 + "d6" + ")" * 21, "TOO_DEEP"),
    ],
    ids=lambda text: text[:14],
)
def test_each_limit_is_exact(at_the_limit, past_it, fault):
    assert parse(at_the_limit).text == at_the_limit
    with pytest.raises(Refusal) as refusal:
        parse(past_it)
    assert refusal.value.reason is DiceFault[fault]


pieces = st.sampled_from(
    re.split(",", "1,2,6,66,999,d,D,d6,2d6,4dF,dAv,cc,%,+,-,*,(,),!,r,k,kl,dh,t,x,/,=,;,>=,<, ")
)
near_notation = st.lists(pieces, max_size=10).map("".join)
anything = near_notation | st.text(max_size=250) | st.sampled_from([row[0] for row in TABLE])


def outcome(typed):
    try:
        return parse(typed)
    except Refusal as refusal:
        return refusal.reason


@settings(max_examples=2000)
@given(anything, st.booleans())
@pytest.mark.slow
def test_any_text_gives_a_refusal_or_a_roll_of_bounded_work(typed, always_top):
    request, drawn, source = outcome(typed), [], random.Random(0)
    if isinstance(request, DiceFault):
        return

    def draw(sides):
        drawn.append(sides)
        assert len(drawn) <= 1000 * 22
        return sides if always_top else source.randint(1, sides)

    assert request.cast(draw)
    assert drawn
    assert parse(request.text).parts == request.parts


@settings(max_examples=500)
@given(anything, st.text(max_size=300) | near_notation)
@pytest.mark.slow
def test_a_reason_never_changes_the_parse(typed, reason):
    assert outcome(f"{typed} # {reason}") == outcome(typed)


def test_a_reason_may_be_in_the_notation_or_its_own_field():
    assert NamedRoll.read("2d6 # morale", "of 1/16L") == NamedRoll("2d6", "morale of 1/16L")
