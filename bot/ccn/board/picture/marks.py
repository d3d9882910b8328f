"""What is said of a hex: its name, that it is an objective, that it may be chosen."""

from functools import cache

from bot.ccn.board.picture.counters import GOLD, LIVERIES
from bot.ccn.board.picture.grid import REACH, outline
from bot.ccn.board.picture.pen import WHITE, Pen, Sprite
from bot.ui.canvas import INK, PAPER
from rules.ccn.board.hexes import SOUTH


@cache
def name_tag(label: str, *, lit: bool = False) -> Sprite:
    pen = Pen(REACH)
    if lit:
        pen.box((-19, -49, 19, -26), INK, bend=7)
        pen.text((0, -38), label, 23, GOLD)
    else:
        pen.text((0, -38), label, 22, halo=PAPER)
    return pen.sprite()


@cache
def highlight() -> Sprite:
    pen = Pen(REACH)
    pen.shape(outline(0.94), f"{WHITE}50", INK, 8)
    pen.shape(outline(0.94), None, GOLD, 4.5)
    return pen.sprite()


@cache
def objective(side: int, *, scored: bool = False) -> Sprite:
    """The flag of the side that wants it, left of the hex's name."""
    pen = Pen(REACH)
    fly = [(-17, -52), (-17, -33)] if side == SOUTH else [(-22, -52), (-15, -42), (-22, -33)]
    pen.line([(-39, -52), (-39, -22)], INK, 3)
    pen.shape([(-39, -52), *fly, (-39, -33)], LIVERIES[side].fill, INK)
    if scored:
        pen.disc((-28, -42.5), 6.5, GOLD, INK, 1.5)
    return pen.sprite()
