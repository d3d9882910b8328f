from collections import Counter
from itertools import product

from rules.ccn.board.hexes import (
    BY_LABEL,
    COLUMNS,
    HEXES,
    NORTH,
    SOUTH,
    Direction,
    Section,
    distance,
    lies_towards,
    neighbours,
    sections,
)

GRID = {divmod(place, COLUMNS): place for place in HEXES}


def test_rows_of_thirteen_and_twelve_make_113_hexes():
    assert list(Counter(row for row, _column in GRID).values()) == [13, 12] * 4 + [13]
    assert len(BY_LABEL) == 113


def test_odd_rows_are_shifted_half_a_hex_right():
    for (r, c), place in GRID.items():
        across = product((r - 1, r + 1), (c, c + 1) if r % 2 else (c - 1, c))
        beside = {GRID[each] for each in ((r, c - 1), (r, c + 1), *across) if each in GRID}
        assert set(neighbours(place)) == beside


def test_distance_is_that_of_axial_coordinates():
    for (r, c), (to_r, to_c) in product(GRID, GRID):
        dq, dr = (to_c - to_r // 2) - (c - r // 2), to_r - r
        assert distance(GRID[r, c], GRID[to_r, to_c]) == max(abs(dq), abs(dr), abs(dq + dr))


def test_a_hex_on_a_dividing_line_is_in_both_sections():
    even, odd = (range(4), range(4, 9), range(9, 13)), (range(4), range(3, 9), range(8, 12))
    for (r, c), place in GRID.items():
        spans = zip(Section, odd if r % 2 else even, strict=True)
        assert sections(place, SOUTH) == {section for section, span in spans if c in span}


def test_the_norths_left_is_the_souths_right():
    facing = dict(zip(Section, reversed(Section), strict=True))
    for place in HEXES:
        assert sections(place, NORTH) == {facing[each] for each in sections(place, SOUTH)}


def test_a_hexside_faces_thirty_degrees_either_way_with_the_boundary():
    def faced(end):
        return {each for each in Direction if lies_towards(BY_LABEL["E5"], BY_LABEL[end], each)}

    assert faced("H5") == faced("G6") == {Direction.E}
    assert faced("E7") == {Direction.NE, Direction.NW}
