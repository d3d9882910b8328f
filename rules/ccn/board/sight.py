"""Line of sight, by exact geometry."""

from functools import cache

from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import AT, Hex, Point, distance, offset, point
from rules.ccn.terrain import Terrain

# With rows three units apart, every corner of a hex has whole coordinates.
_CORNERS = ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1))


@cache
def _between(line: Point) -> tuple[list[Point], list[Point], list[Point]]:
    """The hexes that the line crosses, and those whose edge it runs along on each of its sides."""
    across, up = line
    crossed, left, right = (list[Point]() for _kind in range(3))
    for y in range(min(up, 0), max(up, 0) + 1):
        for x in range(min(across, 0) - 1, max(across, 0) + 2):
            if (x + y) % 2 or not 0 < x * across + 3 * y * up < across**2 + 3 * up**2:
                continue
            sides = [across * (3 * y + dy) - 3 * up * (x + dx) for dx, dy in _CORNERS]
            if min(sides) < 0 < max(sides):
                crossed.append((x, y))
            elif sides.count(0) == 2:
                (left if max(sides) else right).append((x, y))
    return crossed, left, right


def sees(field: Battlefield, start: Hex, end: Hex, *, overhead: bool = False) -> bool:
    """Whether there is line of sight.

    With `overhead`, guns on a hill look over a friend in the lower hex next to them.
    """
    country, (x, y) = field.country, point(start)
    hill = country.hill(start)

    def obstructs(step: Point) -> bool:
        place = AT.get((x + step[0], y + step[1]))
        if place is None or country.screens(place):
            return True
        block = field.blocks.get(place)
        if country.at(place) is Terrain.HILL:
            return bool(block) or place not in hill or end not in hill
        below_guns = overhead and bool(hill) and distance(start, place) == 1
        return block is not None and not (below_guns and block.side == field.blocks[start].side)

    crossed, left, right = (any(map(obstructs, steps)) for steps in _between(offset(start, end)))
    return not (crossed or (left and right))
