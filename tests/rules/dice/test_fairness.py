import math
from collections import Counter

import pytest

from rules.dice.faces import AVERAGE, D66, plain_die
from rules.dice.probability.fairness import Tally, chi_squared_tail
from rules.dice.source import Stream, sealed_dice


@pytest.mark.parametrize(
    ("statistic", "freedom", "tail"),
    [(3.841, 1, 0.05), (9.210, 2, 0.01), (11.070, 5, 0.05), (20.515, 5, 0.001), (30.144, 19, 0.05)],
)
def test_the_tail_matches_published_critical_values(statistic, freedom, tail):
    assert chi_squared_tail(statistic, freedom) == pytest.approx(tail, rel=1e-3)


def test_a_die_has_one_degree_of_freedom_fewer_than_its_faces():
    """The statistic is 2, and with two degrees of freedom its tail is 1/e."""
    tally = Tally.of(plain_die(3), Counter({1: 6, 2: 4, 3: 2}))
    assert tally.chance == pytest.approx(1 / math.e)


def test_a_face_on_two_sides_is_expected_twice_as_often():
    tally = Tally.of(AVERAGE, Counter({2: 6}))
    assert [bar.expected for bar in tally.bars] == [1, 2, 2, 1]
    assert tally.dice_needed == 30


@pytest.mark.parametrize(
    "die", [plain_die(25), plain_die(1_000_000), D66], ids=lambda die: die.name
)
def test_big_dice_are_grouped_without_losing_a_face(die):
    tally = Tally.of(die, Counter({die.faces[0]: 1, die.faces[12]: 1, die.faces[-1]: 1}))
    assert (len(tally.bars), tally.dice) == (10, 3)
    assert sum(bar.expected for bar in tally.bars) == pytest.approx(3)


@pytest.mark.parametrize("sides", [6, 20, 100])
def test_the_real_source_shows_no_bias(sides):
    faces = Counter(sealed_dice(b"k" * 32, Stream.OPEN, number)(sides) for number in range(20_000))
    assert Tally.of(plain_die(sides), faces).chance > 0.01
