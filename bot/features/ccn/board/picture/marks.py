"""The marks on a hex: its name, an objective's flag, and the highlight of a choice."""

from functools import cache

from bot.features.ccn.board.picture.counters import GOLD, LIVERIES
from bot.features.ccn.board.picture.grid import REACH, outline
from bot.features.ccn.board.picture.pen import WHITE, Pen, Sprite
from bot.message.canvas import INK, PAPER
from rules.ccn.board.hexes import SOUTH


@cache
def name_tag(label: str, *, lit: bool = False) -> Sprite:
    pen = Pen(REACH)
    if lit:
        pen.box((-18, -49, 18, -26), INK, bend=7)
        pen.text((0, -38), label, 23, WHITE)
    else:
        pen.text((0, -38), label, 22, halo=PAPER)
    return pen.sprite()


@cache
def highlight() -> Sprite:
    pen = Pen(REACH)
    pen.shape(outline(0.94), f"{WHITE}58", INK, 8)
    pen.shape(outline(0.94), None, GOLD, 3.5)
    return pen.sprite()


@cache
def objective(side: int, *, scored: bool = False, above: bool = False) -> Sprite:
    """The flag of the side that wants it, left of the hex's name, and `above` any rival's."""
    pen = Pen(REACH)
    pen.frame((-38, -66 if above else -47), 1)
    fly = [(21, 0), (21, 17)] if side == SOUTH else [(15, 0), (22, 8.5), (15, 17)]
    pen.line([(0, 0), (0, 17 if above else 36)], INK, 3)
    pen.shape([(0, 0), *fly, (0, 17)], LIVERIES[side].fill, INK)
    if scored:
        pen.disc((10, 8.5), 6.5, GOLD, INK, 1.5)
    return pen.sprite()
