"""Where things are in the picture, which is drawn to be read at half its size."""

from rules.ccn.board.hexes import COLUMNS, ROWS, SOUTH, Direction, Hex, Point, point, row_of

HALF, SHOULDER, PEAK = 43, 35, 59
"""From a hex's centre to its side, to the top of that side, and to its point.

It is taller than a regular hex, to hold a name above a counter.
"""
REACH = (HALF + 9, PEAK + 10)
"""Half the width and height of a sprite that holds anything drawn in one hex."""
MARGIN, BAND = 5, 26
WIDTH = 2 * (COLUMNS * HALF + MARGIN)
HEIGHT = (ROWS - 1) * (SHOULDER + PEAK) + 2 * (PEAK + MARGIN + BAND)

CORNERS = (
    (0, -PEAK),
    (HALF, -SHOULDER),
    (HALF, SHOULDER),
    (0, PEAK),
    (-HALF, SHOULDER),
    (-HALF, -SHOULDER),
)


def outline(scale: float = 1) -> list[tuple[float, float]]:
    return [(x * scale, y * scale) for x, y in CORNERS]


def pixel(at: Point) -> tuple[int, int]:
    """Where a point of the board is in the picture, as seen from the south."""
    return MARGIN + HALF * (at[0] + 1), HEIGHT - BAND - MARGIN - PEAK - at[1] * (SHOULDER + PEAK)


def centre(place: Hex, viewer: int) -> tuple[int, int]:
    x, y = pixel(point(place))
    return (x, y) if viewer == SOUTH else (WIDTH - x, HEIGHT - y)


def way_off(place: Hex, viewer: int) -> tuple[int, int]:
    """The step across or down the picture that leaves the board from a hex at its edge."""
    x, y = centre(place, viewer)
    if row_of(place) in (0, ROWS - 1):
        return 0, 1 if 2 * y > HEIGHT else -1
    return 1 if 2 * x > WIDTH else -1, 0


def hexside(direction: Direction, viewer: int) -> int:
    """The index in `CORNERS` of the corner from which this hexside runs clockwise."""
    return (list(Direction).index(direction) + (0 if viewer == SOUTH else 3)) % len(CORNERS)
