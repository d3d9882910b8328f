"""The marks on a hex: its name, an objective's flag, and the highlight of a choice."""

from functools import cache

from bot.features.ccn.board.picture.counters import GOLD
from bot.features.ccn.board.picture.grid import REACH, outline
from bot.features.ccn.board.picture.liveries import Livery
from bot.features.ccn.board.picture.pen import WHITE, Pen, Sprite
from bot.message.canvas import INK, PAPER


@cache
def name_tag(label: str, *, lit: bool = False) -> Sprite:
    pen = Pen(REACH)
    if lit:
        pen.box((-21, -52, 21, -26), INK, bend=7)
        pen.text((0, -40), label, 28, WHITE, room=38)
    else:
        pen.text((0, -39), label, 27, halo=PAPER)
    return pen.sprite()


@cache
def name_plate(label: str) -> Sprite:
    """The name of an empty hex that can be chosen, as large as a counter."""
    pen = Pen(REACH)
    pen.box((-31, -27, 31, 17), GOLD, INK, 2.5, 22)
    pen.text((0, -6), label, 42, room=50)
    return pen.sprite()


@cache
def highlight() -> Sprite:
    pen = Pen(REACH)
    pen.shape(outline(0.94), None, INK, 8)
    pen.shape(outline(0.94), None, GOLD, 3.5)
    return pen.sprite()


@cache
def objective(livery: Livery, *, scored: bool = False, above: bool = False) -> Sprite:
    """The flag of the side that wants it, left of the hex's name, and `above` any rival's."""
    pen = Pen(REACH)
    pen.frame((-38, -66 if above else -47), 1)
    fly = [(15, 0), (22, 8.5), (15, 17)] if livery.is_round else [(21, 0), (21, 17)]
    pen.line([(0, 0), (0, 17 if above else 36)], INK, 3)
    pen.shape([(0, 0), *fly, (0, 17)], livery.fill, livery.rim)
    if scored:
        pen.disc((10, 8.5), 6.5, GOLD, INK, 1.5)
    return pen.sprite()
