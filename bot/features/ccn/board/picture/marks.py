"""The marks on a hex: its name, an objective's flag, an exit, and the highlight of a choice."""

from functools import cache, lru_cache
from itertools import pairwise

from bot.features.ccn.board.picture.counters import GOLD
from bot.features.ccn.board.picture.grid import HALF, PEAK, REACH, outline
from bot.features.ccn.board.picture.liveries import Livery
from bot.features.ccn.board.picture.pen import WHITE, Pen, Sprite, dashes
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


@lru_cache(64)
def place_name(name: str) -> Sprite:
    pen = Pen(REACH)
    pen.text((0, 36), name, 19, room=2 * HALF - 4, halo=PAPER)
    return pen.sprite()


@cache
def highlight() -> Sprite:
    pen = Pen(REACH)
    pen.shape(outline(0.94), None, INK, 8)
    pen.shape(outline(0.94), None, GOLD, 3.5)
    return pen.sprite()


@lru_cache(64)
def objective(
    livery: Livery, worth: int = 1, *, scored: bool = False, above: bool = False
) -> Sprite:
    """The flag of the side that wants it, left of the hex's name, and `above` any rival's."""
    pen = Pen((REACH[0], REACH[1] + 12))
    pen.frame((-45, -77 if above else -53), 1)
    fly = [(20, 0), (28, 12), (20, 24)] if livery.is_round else [(25, 0), (25, 24)]
    pen.line([(0, 0), (0, 24 if above else 42)], INK, 3)
    pen.shape([(0, 0), *fly, (0, 24)], livery.fill, livery.rim)
    if scored:
        pen.disc((12, 12), 11 if worth > 1 else 8, GOLD, INK, 1.5)
    if worth > 1:
        pen.text((12, 11), str(worth), 26, INK if scored else livery.ink, room=19)
    return pen.sprite()


@lru_cache(32)
def exit_rim(livery: Livery) -> Sprite:
    """A dashed line inside a hex from which this side may leave the board."""
    pen = Pen(REACH)
    corners = outline(0.92)
    pen.shape(corners, None, PAPER, 5)
    for start, end in pairwise([*corners, corners[0]]):
        for dash in dashes(start, end, 9):
            pen.line(dash, livery.deep, 5)
    return pen.sprite()


@lru_cache(32)
def exit_arrow(livery: Livery, across: int, down: int) -> Sprite:
    """An arrow at the edge of a hex, which points one step `across` or `down` in the picture."""
    pen = Pen((REACH[0], REACH[1] + 22))
    # The two sides' arrows stand apart, and clear of the hex's name and its counter.
    aside = 1 if livery.is_round else -1
    pen.frame((across * (HALF - 11), 41 * aside) if across else (17 * aside, down * (PEAK + 9)), 1)
    points = ((15, 0), (0, 16), (0, 7), (-13, 7), (-13, -7), (0, -7), (0, -16))
    turned = [(x * across + y * down, x * down + y * across) for x, y in points]
    pen.shape(turned, None, PAPER, 7)
    pen.shape(turned, livery.fill, livery.rim, 2.5)
    return pen.sprite()
