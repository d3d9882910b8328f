import json

import pytest

from bot.features.dice.odds import odds_note
from bot.features.dice.odds_chart import fine_percent
from bot.message import Picture
from rules import dice
from rules.dice.probability.bands import MAX_BANDS, bands
from tests.harness import cli


def shown(notation):
    blocks = odds_note(dice.parse(notation)).blocks
    text = "\n".join(block for block in blocks if isinstance(block, str))
    return text, [block for block in blocks if isinstance(block, Picture)]


async def test_odds_are_drawn_for_the_asker_alone(world):
    reply = (await world.alice.type("dice odds", dice="2d6>=7 # morale")).text
    assert "success is **58.3%**. Totals run from 2 to 12, and the mean is **7.00**." in reply
    assert "2: 2.8%; 3: 5.6%" in reply
    assert "limit of 6 million" in (await world.alice.type("dice odds", dice="1000d100")).text
    assert not world.posts


@pytest.mark.parametrize(
    ("notation", "words", "pictures"),
    [
        ("3d6 5+", "at least one hit is **70.4%**", 1),
        ("d6>=7", "success is **0%**", 1),
        ("dF-2", "from −3 to −1, and the mean is **−2.00**", 1),
        ("2cc", "For infantry, the chance of at least one is **55.6%**", 2),
        (
            "2cc",
            "each of cavalry, artillery, flag and sabre, the chance of at least one is **30",
            2,
        ),
        ("1+(d6!)", "explodes at most 20 times", 1),
        ("3x2d6; 2d6", "same odds each time", 1),
        ("(d6); -d6", "**−3.50**", 2),
        ("d2;d3;d4;d5;d6;d7", "from 1 to 7", 5),
    ],
)
def test_each_kind_of_roll_is_put_into_words(notation, words, pictures):
    text, drawn = shown(notation)
    assert words in text
    assert ("explodes at most" in text) == ("!" in notation)
    assert len(drawn) == pictures


@pytest.mark.parametrize("notation", ["d1", "d22", "d23", "d66", "200d6", "3d6!", "-d9999*99999"])
def test_every_total_has_one_row_and_the_rows_fit(notation):
    distribution = dice.odds(dice.parse(notation))[0].total
    rows = bands(distribution)
    assert [value for row in rows for value in row] == list(distribution.ways)
    assert len(rows) <= MAX_BANDS
    assert len(shown(notation)[1][0].alt_text) <= 1024


def test_an_even_spread_is_drawn_even():
    assert {len(row) for row in bands(dice.odds(dice.parse("d1000*3"))[0].total)} == {50}


def test_only_the_impossible_and_the_certain_are_0_and_100():
    ways = 6**500
    figures = [fine_percent(n, ways) for n in (0, 1, ways // 16, ways - 1, ways)]
    assert figures == ["0%", "<0.1%", "6.3%", ">99.9%", "100%"]


def test_the_command_line_prints_a_map_for_each_roll_and_ignores_the_dice():
    (found,) = cli.odds({"game": "dice", "notation": "2xd4>=4; -d2; cc", "dice": "unread"})
    *numbers, symbols = found["totals"]
    assert numbers == [{"0": 0.75, "1": 0.25}] * 2 + [{"-2": 0.5, "-1": 0.5}]
    assert symbols == {"I": {"0": 2 / 3, "1": 1 / 3}} | {
        x: {"0": 5 / 6, "1": 1 / 6} for x in "CAFS"
    }


def test_a_refused_case_costs_one_line_and_exit_1():
    cases = (json.dumps({"game": "dice", "notation": typed}) for typed in ("1000d100", "d1"))
    result = cli.in_process("odds", "-", stdin="\n".join(cases))
    refused, answered = map(json.loads, result.stdout.splitlines())
    assert "million steps" in refused["error"]
    assert (answered, result.exit_code) == ({"totals": [{"1": 1.0}]}, 1)
