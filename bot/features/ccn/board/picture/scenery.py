"""Each kind of ground has a tint and a symbol. The symbol alone tells it from the others."""

import math
from collections.abc import Callable
from functools import cache

from bot.features.ccn.board.picture.grid import REACH, outline
from bot.features.ccn.board.picture.pen import WHITE, XY, Pen, Sprite, between
from bot.message.canvas import INK, PAPER
from rules.ccn.board.country import Barrier
from rules.ccn.terrain import Terrain

Scenery = Terrain | Barrier

_GRID = "#8f8c72"
_WATER, _DEEP = "#9ccbe8", "#2f6a9a"
_LEAF, _SHADE = "#3f7a45", "#1f4527"
_EARTH, _STONE, _ROOF = "#6f4e22", "#55565a", "#a2452f"


def _tree(pen: Pen, x: float, y: float) -> None:
    pen.line([(x, y), (x, y + 17)], _SHADE, 4)
    pen.shape([(x, y - 18), (x + 13, y + 10), (x - 13, y + 10)], _LEAF, _SHADE)


def _house(pen: Pen, x: float, y: float) -> None:
    pen.box((x - 11, y - 2, x + 11, y + 14), PAPER, INK)
    pen.shape([(x - 13, y - 1), (x, y - 14), (x + 13, y - 1)], _ROOF, INK)
    pen.box((x - 2.5, y + 5, x + 2.5, y + 13), INK)


def _wave(pen: Pen, x: int, y: int, half: int) -> None:
    pen.line(((x + dx, y + 3 * math.sin(dx / 3)) for dx in range(-half, half + 1)), _DEEP, 3)


def _forest(pen: Pen) -> None:
    for x, y in ((-18, -4), (18, -4), (0, 12)):
        _tree(pen, x, y)


def _town(pen: Pen) -> None:
    for x, y in ((-17, -6), (17, -6), (0, 15)):
        _house(pen, x, y)


def _hill(pen: Pen) -> None:
    for x, y, half, height in ((10, 12, 22, 28), (-7, 22, 26, 28)):
        slope = range(-half, half + 1)
        mound = ((x + dx, y - height * math.cos(dx / half * math.pi / 2)) for dx in slope)
        pen.shape(mound, "#c79d55", _EARTH, 3)


def _rugged_hill(pen: Pen) -> None:
    pen.shape([(-33, 26), (-17, -6), (-9, 5), (5, -20), (33, 26)], _STONE, INK)
    pen.shape([(5, -20), (15, -3), (8, -6), (3, 1), (-3, -6)], WHITE, INK)


def _river(pen: Pen) -> None:
    for y in (-10, 6, 22):
        _wave(pen, 0, y, 28)


def _ford(pen: Pen) -> None:
    for x in (-24, 24):
        _wave(pen, x, -4, 9)
        _wave(pen, x, 14, 9)
    for x, y in ((-3, -13), (4, 1), (-4, 15), (3, 29)):
        pen.disc((x, y), 7.5, PAPER, INK)


def _bridge(pen: Pen) -> None:
    _wave(pen, 0, 27, 24)
    arch = [
        (15 * math.cos(n * math.pi / 12), 19 - 18 * math.sin(n * math.pi / 12)) for n in range(13)
    ]
    pen.shape([(-32, 19), (-32, -5), (0, -13), (32, -5), (32, 19), *arch], "#d9cdb4", INK, 3)


def _quarry(pen: Pen) -> None:
    pit = [(-31, -10), (-20, -10), (-20, 4), (-10, 4), (-10, 18)]
    pen.shape([*pit, *((-x, y) for x, y in reversed(pit))], "#d2b46c", _EARTH, 3)
    for at in ((-26, 12), (-19, 22), (-7, 28), (7, 28), (19, 22), (26, 12)):
        pen.disc(at, 2.5, _EARTH)


def _marsh(pen: Pen) -> None:
    for x, y in ((-18, 2), (18, 2), (0, 27)):
        pen.line([(x - 13, y), (x + 13, y)], _DEEP, 3)
        for lean, height in ((-10, 13), (0, 19), (10, 13)):
            pen.line([(x + lean / 3, y - 3), (x + lean, y - height)], _SHADE, 3)


def _walled_garden(pen: Pen) -> None:
    pen.box((-29, -19, 29, 29), "#dbe8bf", _STONE, 5)
    for x in (-14, 0, 14):
        for y in (-3, 13):
            pen.disc((x, y), 5.5, _LEAF, _SHADE, 1)


def _walled_farm(pen: Pen) -> None:
    pen.box((-29, -19, 29, 29), "#e9dcc6", _STONE, 5)
    _house(pen, 0, 5)


def _castle(pen: Pen) -> None:
    wall: list[XY] = [(-28, 27), (-28, -18), (-17, -18), (-17, -7), (-6, -7), (-6, -18)]
    pen.shape([*wall, *((-x, y) for x, y in reversed(wall))], _STONE, INK)
    pen.box((-7, 6, 7, 27), PAPER, bend=5)


_LOOKS: dict[Scenery, tuple[str, Callable[[Pen], None] | None]] = {
    Terrain.OPEN: ("#e4e5c3", None),
    Terrain.FOREST: ("#9bbf85", _forest),
    Terrain.TOWN: ("#d8b8a6", _town),
    Terrain.HILL: ("#e2c48a", _hill),
    Terrain.FORD: ("#bfdfee", _ford),
    Terrain.BRIDGE: (_WATER, _bridge),
    Terrain.QUARRY: ("#f4e5ae", _quarry),
    Terrain.MARSH: ("#b2d0c0", _marsh),
    Terrain.WALLED_GARDEN: ("#bcd19c", _walled_garden),
    Terrain.WALLED_FARM: ("#cdbfaa", _walled_farm),
    Terrain.CASTLE: ("#bfc0c4", _castle),
    Barrier.RIVER: (_WATER, _river),
    Barrier.RUGGED_HILL: ("#a99c8a", _rugged_hill),
}


@cache
def tile(scenery: Scenery) -> Sprite:
    pen = Pen(REACH)
    tint, symbol = _LOOKS[scenery]
    pen.shape(outline(), tint, _GRID, 2)
    if symbol:
        symbol(pen)
    return pen.sprite()


@cache
def emblem(scenery: Scenery) -> Sprite:
    """Paints out the symbol that a counter would half hide, and repeats it in small below."""
    pen = Pen(REACH)
    tint, symbol = _LOOKS[scenery]
    if symbol:
        pen.box((-36, -24, 36, 38), tint)
        pen.frame((0, 37), 0.46)
        symbol(pen)
    return pen.sprite()


@cache
def works(hexside: int) -> Sprite:
    """A bank just inside the hex that it protects, with stakes that point at the enemy."""
    pen = Pen(REACH)
    inner, outer = (
        [(ring * 2)[hexside + end] for end in (0, 1)] for ring in (outline(0.9), outline(1.1))
    )
    pen.line(inner, _EARTH, 6)
    for share in (0.15, 0.38, 0.62, 0.85):
        left, right = (between(inner[0], inner[1], share + half) for half in (-0.11, 0.11))
        pen.shape([left, between(outer[0], outer[1], share), right], _EARTH, INK, 1)
    return pen.sprite()
