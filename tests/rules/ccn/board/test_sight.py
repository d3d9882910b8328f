import random
from itertools import combinations

import pytest

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.country import Country
from rules.ccn.board.faults import BoardFault
from rules.ccn.board.hexes import AT, BY_LABEL, HEXES, distance, point
from rules.ccn.board.sight import sees
from rules.ccn.terrain import Terrain
from tests.rules.ccn.board.drawing import drawn
from tests.rules.ccn.board.scripted_turn import Played, refusal

# In axial coordinates: the hexes that block alone, and those on each side of the line.
TABLE = {(n, 0): ([(k, 0) for k in range(1, n)], [], []) for n in (2, 3, 4, 5)} | {
    (1, 1): ([], [(1, 0)], [(0, 1)]),
    (2, 1): ([(1, 0), (1, 1)], [], []),
    (3, 1): ([(1, 0), (1, 1), (2, 0), (2, 1)], [], []),
    (2, 2): ([(1, 1)], [(1, 0), (2, 1)], [(0, 1), (1, 2)]),
    (4, 1): ([(1, 0), (2, 0), (2, 1), (3, 1)], [], []),
    (3, 2): ([(1, 0), (1, 1), (2, 1), (2, 2)], [], []),
}


def wooded(places):
    return Battlefield(Country(dict.fromkeys(places, Terrain.FOREST)), {}, 1)


def clear(drawing, start, end):
    field, start, end = drawn(drawing), BY_LABEL[start], BY_LABEL[end]
    assert sees(field, start, end) == sees(field, end, start)
    return sees(field, start, end)


@pytest.mark.parametrize("target", TABLE, ids=str)
def test_the_table_holds_in_every_direction(target):
    alone, one_side, other_side = TABLE[target]
    near = [(q, r) for q in range(-1, target[0] + 2) for r in range(-1, target[1] + 2)]
    for turns, mirrored in ((n, each) for n in range(6) for each in (False, True)):
        board = laid_out(near, target, turns, mirrored)
        for woods in map(set, combinations(board, 2)):
            blocked = woods & set(alone) or (woods & set(one_side) and woods & set(other_side))
            field = wooded(map(board.get, woods))
            assert sees(field, board[0, 0], board[target]) == (not blocked), (turns, woods)


def laid_out(axials, target, turns, mirrored):
    """Those that fit on the board, when the line is turned and put across its middle."""

    def step(q, r):
        q, r = (r, q) if mirrored else (q, r)
        for _ in range(turns):
            q, r = -r, q + r
        return 2 * q + r, r

    across, up = step(*target)
    x, y = point(BY_LABEL["G5"])
    x, y = x - 2 * (across // 4) - up // 2 % 2, y - up // 2
    points = {each: (x + step(*each)[0], y + step(*each)[1]) for each in axials}
    return {each: AT[at] for each, at in points.items() if at in AT}


def test_sight_is_symmetric_on_level_ground():
    field = wooded(random.Random(1809).sample(HEXES, 25))
    for start, end in combinations(HEXES, 2):
        if distance(start, end) <= 5:
            assert sees(field, start, end) == sees(field, end, start)


@pytest.mark.parametrize("between", ["I", "i", "L", "l", "&", "#", "!", "^"])
def test_what_blocks(between):
    assert not clear(f"3 . {between} .", "A3", "C3")


@pytest.mark.parametrize("between", ["~", "=", "_"])
def test_what_does_not_block(between):
    assert clear(f"3 . {between} .", "A3", "C3")


@pytest.mark.parametrize(("start", "end", "beside"), [("A3", "A5", "A4"), ("M3", "M5", "L4")])
def test_the_boards_edge_is_one_obstruction_of_the_two(start, end, beside):
    start, end = BY_LABEL[start], BY_LABEL[end]
    assert sees(wooded([]), start, end)
    assert not sees(wooded([BY_LABEL[beside]]), start, end)


def test_low_ground_sees_the_first_hex_of_a_hill_and_no_further():
    assert clear("3 . . ^ ^", "A3", "C3")
    assert not clear("3 . . ^ ^", "A3", "D3")


def test_units_on_one_hill_see_across_its_empty_hexes():
    assert clear("3 ^ ^ ^ ^", "A3", "D3")
    assert not clear("3 ^ ^I ^ ^", "A3", "D3")


def test_separate_hills_see_each_other_over_clear_low_ground():
    assert clear("3 ^ . . ^", "A3", "D3")
    assert not clear("3 ^ . I ^", "A3", "D3")
    assert not clear("3 ^ ^ . ^", "A3", "D3")


@pytest.mark.parametrize("friend", ["I", "L"])
def test_guns_on_a_hill_fire_over_a_friend_just_below(friend):
    assert Played(f"3 ^A {friend} . i", script="A3xD3").dice == [2]


@pytest.mark.parametrize("row", ["A I . i", "^A . I i", "^A &I . i", "^A ^I . i", "^A l . i"])
def test_guns_fire_over_nothing_else(row):
    assert refusal(f"3 {row}", script="A3xD3") is BoardFault.NO_SIGHT


def test_neither_infantry_nor_supporting_guns_fire_overhead():
    assert refusal("3 ^I I i", script="A3xC3") is BoardFault.NO_SIGHT
    assert refusal("3 ^A I i", script="B3xC3+A3") is BoardFault.NO_SIGHT
