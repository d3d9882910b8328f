"""The 113 hexes. Side 0 sits in the south, by row 1, and side 1 in the north."""

from enum import StrEnum, auto
from functools import cache

ROWS, COLUMNS = 9, 13
SOUTH, NORTH = SIDES = (0, 1)
LETTERS = "ABCDEFGHIJKLM"

Hex = int
OFF_THE_BOARD: Hex = -1
"""In place of a hex, the end of a move by an exit or of a leader's flight."""
Point = tuple[int, int]
"""A position or an offset, in half hexes east and rows north."""


class Direction(StrEnum):
    NE = auto()
    E = auto()
    SE = auto()
    SW = auto()
    W = auto()
    NW = auto()

    @property
    def step(self) -> Point:
        return _STEPS[self]


_STEPS = dict(zip(Direction, ((1, 1), (2, 0), (1, -1), (-1, -1), (-2, 0), (-1, 1)), strict=True))


class Section(StrEnum):
    LEFT = auto()
    CENTRE = auto()
    RIGHT = auto()


HEXES = tuple(row * COLUMNS + column for row in range(ROWS) for column in range(COLUMNS - row % 2))


def row_of(place: Hex) -> int:
    return place // COLUMNS


def point(place: Hex) -> Point:
    row, column = divmod(place, COLUMNS)
    return 2 * column + row % 2, row


def label(place: Hex) -> str:
    return f"{LETTERS[place % COLUMNS]}{row_of(place) + 1}"


AT = {point(place): place for place in HEXES}
BY_LABEL = {label(place): place for place in HEXES}


def offset(start: Hex, end: Hex) -> Point:
    (x, y), (to_x, to_y) = point(start), point(end)
    return to_x - x, to_y - y


@cache
def neighbours(place: Hex) -> tuple[Hex, ...]:
    x, y = point(place)
    return tuple(AT[x + dx, y + dy] for dx, dy in _STEPS.values() if (x + dx, y + dy) in AT)


def is_on_edge(place: Hex) -> bool:
    return len(neighbours(place)) < len(Direction)


def distance(start: Hex, end: Hex) -> int:
    across, up = map(abs, offset(start, end))
    return up + max(across - up, 0) // 2


def rearward(place: Hex, side: int) -> list[Hex]:
    back = row_of(place) + (1 if side == NORTH else -1)
    return [each for each in neighbours(place) if row_of(each) == back]


def rows_from_edge(place: Hex, side: int) -> int:
    return row_of(place) if side == SOUTH else ROWS - 1 - row_of(place)


def sections(place: Hex, side: int) -> set[Section]:
    """The sections that a hex is in, as this side sees them. On a dividing line it is in two."""
    x = point(place)[0] if side == SOUTH else 2 * (COLUMNS - 1) - point(place)[0]
    within = {Section.LEFT: x <= 7, Section.CENTRE: 7 <= x <= 17, Section.RIGHT: x >= 17}
    return {section for section, holds in within.items() if holds}


def lies_towards(start: Hex, end: Hex, direction: Direction) -> bool:
    """Whether `end` lies in this direction from `start`, give or take 30 degrees inclusive."""

    def dot(a: Point, b: Point) -> int:
        return a[0] * b[0] + 3 * a[1] * b[1]  # A row is √3 half hexes high.

    line, step = offset(start, end), direction.step
    return dot(line, step) > 0 and 4 * dot(line, step) ** 2 >= 3 * dot(line, line) * dot(step, step)
