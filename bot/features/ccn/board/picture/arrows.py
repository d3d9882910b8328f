"""The trail: a move is a hollow arrow, an attack a solid one with a burst, a retreat dashed."""

import math
from collections.abc import Callable
from functools import lru_cache

from bot.features.ccn.board.picture.counters import HALF_HEIGHT, HALF_WIDTH
from bot.features.ccn.board.picture.pen import WHITE, XY, Pen, Sprite, dashes, star
from bot.message.canvas import INK
from rules.ccn.board.progress import Stroke

_FIRE, _FLASH = "#c01f10", "#ffe27a"
_TOP_OF_NAME = 48
_LANE, _ROOM = 12, 32

Course = Callable[[float, float], XY]
"""Gives a point on an arrow, from its distances behind the tip and right of the shaft."""


@lru_cache(64)
def arrow(stroke: Stroke, across: int, down: int, *, keeps_right: bool = False) -> Sprite:
    """Draw an arrow about its midpoint. `keeps_right` makes room for one coming the other way."""
    length = math.hypot(across, down)
    x, y = across / length, down / length
    run = length - _clearance(x, y)

    def course(back: float, right: float) -> XY:
        ahead, aside = run - length / 2 - back, right + _LANE * keeps_right
        return x * ahead - y * aside, y * ahead + x * aside

    pen = Pen((abs(across) // 2 + _ROOM, abs(down) // 2 + _ROOM))
    _DRAWN_BY[stroke](pen, course, course(run, 0))
    return pen.sprite()


def _clearance(x: float, y: float) -> float:
    """How far short of a hex's centre to stop, so that its counter and name leave the tip clear."""
    if y > 3 * abs(x):
        return _TOP_OF_NAME
    return 1 / max(abs(x) / HALF_WIDTH, abs(y) / HALF_HEIGHT)


def _move(pen: Pen, course: Course, tail: XY) -> None:
    pen.line([tail, course(18, 0)], INK, 11)
    pen.disc(tail, 9, WHITE, INK)
    pen.shape([course(0, 0), course(21, 13), course(21, -13)], WHITE, INK, 2.5)
    pen.line([tail, course(18, 0)], WHITE, 6.5)


def _attack(pen: Pen, course: Course, tail: XY) -> None:
    pen.line([tail, course(18, 0)], WHITE, 11)
    pen.shape(star(course(2, 0), 22, 13, points=10), _FLASH, INK, 1.5)
    pen.line([tail, course(18, 0)], _FIRE, 7)
    pen.shape([course(0, 0), course(24, 12), course(18, 0), course(24, -12)], _FIRE, INK, 1.5)


def _retreat(pen: Pen, course: Course, tail: XY) -> None:
    for colour, width in ((WHITE, 8), (INK, 5)):
        for dash in dashes(tail, course(18, 0), 8):
            pen.line(dash, colour, width)
        for back in (3, 14):
            chevron = [course(back + 10, 11), course(back, 0), course(back + 10, -11)]
            pen.line(chevron, colour, width)


_DRAWN_BY = {Stroke.MOVE: _move, Stroke.ATTACK: _attack, Stroke.RETREAT: _retreat}
