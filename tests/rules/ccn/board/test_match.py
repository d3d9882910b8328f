from dataclasses import replace

import pytest

from rules.ccn.board.hexes import NORTH, SOUTH
from rules.ccn.board.match import Margin, Match, Score
from rules.ccn.board.scenario_text.reader import parse_scenario
from rules.rating import points_won
from tests.harness.board import SKIRMISH


def game(south, north, lost=(0, 0)):
    return Score(SOUTH if south > north else NORTH, (south, north), lost)


# The players are numbered by their sides in the last game.
@pytest.mark.parametrize(
    ("games", "banners", "decision", "points"),
    [
        ([game(6, 5), game(5, 6)], (10, 12), (NORTH, Margin.BANNERS), (0, 3)),
        ([game(0, 6), game(6, 0)], (12, 0), (SOUTH, Margin.BANNERS), (3, 0)),
        ([game(6, 2), game(6, 4)], (8, 10), (NORTH, Margin.BANNERS), (1, 2)),
        ([game(6, 4), game(6, 2, (30, 0))], (10, 8), (SOUTH, Margin.BANNERS), (2, 1)),
        ([game(6, 3, (9, 20)), game(6, 3, (8, 20))], (9, 9), (SOUTH, Margin.BLOCKS), (1.5, 1.5)),
        ([game(6, 3, (9, 20)), game(6, 3, (9, 20))], (9, 9), None, (1.5, 1.5)),
        (
            [game(6, 3), game(6, 3), game(1, 6)],
            (9, 9),
            (NORTH, Margin.PLAY_OFF),
            (1.5, 1.5),
        ),
    ],
)
def test_a_match_goes_by_banners_then_blocks_then_a_play_off(games, banners, decision, points):
    match = Match.of(games)
    assert (match.banners, match.decision, match.league_points) == (banners, decision, points)


def test_one_game_decides_no_match():
    assert Match.of([game(6, 0)]).decision is None


@pytest.mark.parametrize("kills", [0, 2, 3])
def test_the_winner_counts_exactly_the_target_however_he_won(kills):
    field = replace(parse_scenario(SKIRMISH)[0].field, kills=(1, kills))
    assert Score.of(field, (0, 0), NORTH).banners == (1, 2)


@pytest.mark.parametrize(("lead", "points"), [(0, 16), (400, 3), (-400, 29), (32, 15), (900, 0)])
def test_elo_pays_more_for_an_upset(lead, points):
    assert points_won(1500 + lead, 1500) == points
