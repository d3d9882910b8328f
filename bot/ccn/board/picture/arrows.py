"""The trail: a move is a hollow arrow, an attack ends in a burst, and a retreat is dashed."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from bot.ccn.board.picture.counters import HALF_HEIGHT, HALF_WIDTH
from bot.ccn.board.picture.pen import WHITE, XY, Pen, Sprite, dashes, star
from bot.ui.canvas import INK
from rules.ccn.board.progress import Stroke

_FIRE = "#d3321c"
_ASIDE = 7
"""Each keeps to its right, so that an attack and the answer to it both show."""
_ROOM = 28


class Arrow(NamedTuple):
    """Both are stamped midway between its ends."""

    shaft: Sprite
    """Goes under the counters."""
    head: Sprite
    """Goes over them, and stops at the edge of the one that it points to."""


Course = Callable[[float, float], XY]
"""The point so far back from the tip, and so far to the right."""


@lru_cache(32)
def arrow(stroke: Stroke, across: int, down: int) -> Arrow:
    length = math.hypot(across, down)
    x, y = across / length, down / length
    short = 1 / max(abs(x) / HALF_WIDTH, abs(y) / HALF_HEIGHT) - 3

    def course(back: float, right: float) -> XY:
        ahead, aside = length / 2 - short - back, right + _ASIDE
        return x * ahead - y * aside, y * ahead + x * aside

    reach = abs(across) // 2 + _ROOM, abs(down) // 2 + _ROOM
    shaft, head = Pen(reach), Pen(reach)
    _DRAWN_BY[stroke](shaft, head, course, course(length - short, 0))
    return Arrow(shaft.sprite(), head.sprite())


def _move(shaft: Pen, head: Pen, course: Course, tail: XY) -> None:
    shaft.line([tail, course(18, 0)], INK, 11)
    shaft.disc(tail, 9, WHITE, INK)
    shaft.line([tail, course(18, 0)], WHITE, 6.5)
    head.shape([course(0, 0), course(19, 13), course(19, -13)], WHITE, INK, 2.5)


def _attack(shaft: Pen, head: Pen, course: Course, tail: XY) -> None:
    shaft.line([tail, course(18, 0)], WHITE, 11)
    shaft.line([tail, course(18, 0)], _FIRE, 7)
    head.shape(star(course(4, 0), 14, 7, points=8), "#ffe27a", INK, 1.5)
    head.shape([course(3, 0), course(24, 11), course(24, -11)], _FIRE, INK, 1.5)


def _retreat(shaft: Pen, head: Pen, course: Course, tail: XY) -> None:
    for colour, width in ((WHITE, 8), (INK, 5)):
        for dash in dashes(tail, course(18, 0), 8):
            shaft.line(dash, colour, width)
        for back in (2, 13):
            head.line(
                [course(back + 10, 11), course(back, 0), course(back + 10, -11)], colour, width
            )


_DRAWN_BY = {Stroke.MOVE: _move, Stroke.ATTACK: _attack, Stroke.RETREAT: _retreat}
