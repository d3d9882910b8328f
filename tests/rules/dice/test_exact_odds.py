import random
from collections import Counter
from fractions import Fraction
from math import prod

import icepool
import pytest
from icepool import d

from rules.dice import expression, odds, parse
from rules.dice.faults import DiceFault
from rules.dice.probability import exact_odds
from rules.refusals import Illegal


def exact(distribution):
    return {value: Fraction(n, distribution.all_ways) for value, n in distribution.ways.items()}


def every_cast(request):
    """The first result of each way in which the dice can fall, and its chance."""
    starts = [[]]
    while starts:
        start, drawn = starts.pop(), []

        def draw(sides, start=start, drawn=drawn):
            if len(drawn) == len(start):
                starts.extend([*start, side] for side in range(2, sides + 1))
                start.append(1)
            drawn.append(sides)
            return start[len(drawn) - 1]

        yield request.cast(draw)[0], Fraction(1, prod(drawn))


def enumerated(request, read):
    chances = Counter()
    for result, chance in every_cast(request):
        chances[read(result)] += chance
    return dict(chances)


@pytest.mark.parametrize(
    "notation",
    """d1 3d1 3d1kh2 d% 3d6 2dAv 4dF d66 2d66kl 2d66t41 4d4kh3 4d4kl2 3d4dh1 3d4dl1 3d4kh3
    2d4r1 2d4r4 2dAvr3 2dFr-1kh d6! dF! dAv! d4r4! 2d2! 2d3!kl 2d2r1!kh 2d3!t5 3d6>=5 3d6<3 3d6>0
    3d6<1 4d4kh2t3 4d4kl3<=2 2d4r1t3 2d6>=7 2d6+1<9 (2d6)>=5 d6>=7 d4*d4-d6 -d6*2+1 d6*0
    (3d4t3)*(d6-3) (2d6>=7)+(2d4>=5) -(2dF-d4)
    2d6t<=2 3d4=2 (2d6)=7 d6x10 (d6-4)/2""".split(),  # noqa: SIM905
)
def test_odds_are_those_of_every_possible_cast(notation):
    request = parse(notation)
    assert exact(odds(request)[0].total) == enumerated(request, lambda result: result.total)


def test_a_pool_with_every_suffix(monkeypatch):
    monkeypatch.setattr(expression, "MAX_EXPLOSIONS", 2)
    request = parse("3d2r1!kh2t3")
    assert exact(odds(request)[0].total) == enumerated(request, lambda result: result.total)


def test_the_sum_behind_a_test_is_given_too():
    request = parse("2d6+1>=9")
    assert exact(odds(request)[0].tested_sum) == enumerated(request, lambda r: r.tested_sum)


def test_battle_dice_have_odds_for_each_symbol():
    request = parse("3cc")
    counts = {symbol.letter: exact(count) for symbol, count in odds(request)[0].total.items()}
    assert counts == {x: enumerated(request, lambda r, x=x: r.total[x]) for x in "ICAFS"}


def test_there_are_odds_for_each_roll_in_order():
    assert [roll.total.mean for roll in odds(parse("2x2d6; d4"))] == [7, 7, 2.5]


@pytest.mark.parametrize(
    ("notation", "die"),
    [
        ("60d6", lambda: 60 @ d(6)),
        ("20dAv", lambda: 20 @ icepool.Die([2, 3, 3, 4, 4, 5])),
        ("12d10kh5", lambda: d(10).highest(12, 5)),
        ("12d8r1dh4", lambda: d(8).reroll([1], depth=1).lowest(12, 8)),
        ("4d6!", lambda: 4 @ d(6).explode(depth=20)),
        ("3d4!kh2", lambda: d(4).explode(depth=20).highest(3, 2)),
        ("40d6 5+", lambda: 40 @ d(6).map(lambda face: int(face >= 5))),
        ("3d20*2d8-d%", lambda: (3 @ d(20)) * (2 @ d(8)) - d(100)),
    ],
)
def test_pools_agree_with_icepool(notation, die):
    expected = die()
    chances = {value: Fraction(ways, expected.denominator()) for value, ways in expected.items()}
    assert exact(odds(parse(notation))[0].total) == chances


@pytest.mark.parametrize("notation", ["12d6r1!kh5", "30d10!t8", "8d66dl3-10dF*d4"])
def test_large_pools_agree_with_seeded_play(notation):
    request, dice, casts = parse(notation), random.Random(1805), 1000
    seen = Counter(request.cast(lambda n: dice.randint(1, n))[0].total for _ in range(casts))
    gap = 0
    for total, chance in odds(request)[0].total.chances().items():
        gap += seen.pop(total, 0) / casts - chance
        assert abs(gap) < 1.95 / casts**0.5  # Kolmogorov and Smirnov's bound, at 0.1%.
    assert not seen


@pytest.fixture
def no_work(monkeypatch):
    begun = []
    monkeypatch.setattr(exact_odds, "_odds", begun.append)
    return begun


@pytest.mark.parametrize("notation", ["1000d6", "50d100", "30d6!", "40d10kh20", "1000cc"])
def test_the_sizes_promised_are_accepted(no_work, notation):
    odds(parse(notation))
    assert len(no_work) == 1


@pytest.mark.parametrize(
    "notation",
    ["1000d100", "d1000000", "500d6!", "900d6kh450", "d5000*d5000", "999xd9999", "d6; 999d99>9999"],
)
def test_too_much_work_is_refused_before_any_is_done(no_work, notation):
    with pytest.raises(Illegal) as refusal:
        odds(parse(notation))
    assert (refusal.value.reason, no_work) == (DiceFault.ODDS_TOO_LONG, [])


@pytest.mark.parametrize("notation", ["d6*200000000", "-d6*200000000>0", "d6+" + "9" * 190])
def test_huge_totals_are_refused(notation):
    with pytest.raises(Illegal) as refusal:
        odds(parse(notation))
    assert refusal.value.reason is DiceFault.ODDS_TOO_HIGH
