"""The pieces. Their lightness and their corners tell the sides apart, as well as their colour."""

from collections.abc import Iterator
from functools import cache, lru_cache

from bot.features.ccn.board.picture import codes
from bot.features.ccn.board.picture.grid import REACH
from bot.features.ccn.board.picture.liveries import Livery
from bot.features.ccn.board.picture.pen import WHITE, Pen, Sprite, star
from bot.i18n import _
from bot.message.canvas import INK
from rules.ccn.board.battlefield import Block
from rules.ccn.troops import Arm

GOLD = "#ffc93c"
HALF_WIDTH, HALF_HEIGHT = 34, 26


def counter(block: Block, livery: Livery, *, with_army: bool = False) -> Iterator[Sprite]:
    """Yield a piece's sprites, lowest first. They are cached by their text, so by language too."""
    unit = block.unit
    if block.is_unit:
        code = _(codes.KINDS[unit.troops.kind])
        yield face(livery, unit.arm, code, unit.blocks, in_square=unit.in_square)
        if unit.leader:
            yield attached_leader(ordered=block.leader_ordered)
    else:
        yield lone_leader(livery)
    if with_army:
        yield army_tab(_(codes.ARMIES[unit.troops.army]))
    if block.has_battled:
        yield battled()
    elif block.ordered or (block.leader_ordered and not block.is_unit):
        yield ordered()


@lru_cache(256)
def face(livery: Livery, arm: Arm, code: str, blocks: int, *, in_square: bool = False) -> Sprite:
    pen = Pen(REACH)
    fill, ink = livery.fill, livery.ink
    _tile(pen, livery, HALF_WIDTH, 14)
    if in_square:
        pen.box((-23, -22, -1, 0), ink)
        pen.box((-17, -16, -7, -6), fill)
    else:
        _arm(pen, arm, ink)
    pen.text((-11, 11), code, 24, ink, room=38)
    pen.text((20.5, -2), str(blocks), 44, ink)
    return pen.sprite()


def _tile(pen: Pen, livery: Livery, half_width: int, bend: int) -> None:
    """Draw a blank piece. A wide rim grows outwards, to leave the same room inside."""
    x, y = (half + livery.rim_width - 2 for half in (half_width, HALF_HEIGHT))
    pen.box((-x, -y, x, y), livery.fill, livery.rim, livery.rim_width, bend * livery.is_round)


def _arm(pen: Pen, arm: Arm, ink: str) -> None:
    """Draw the arm's symbol, as on military maps."""
    left, top, right, bottom = -26, -20, 3, -2
    pen.box((left, top, right, bottom), None, ink)
    if arm is Arm.ARTILLERY:
        pen.disc(((left + right) / 2, (top + bottom) / 2), 5.5, ink)
    elif arm is Arm.CAVALRY:
        pen.shape([(left, bottom), (right, top), (right, bottom)], ink)
    else:
        pen.line([(left + 1, bottom - 1), (right - 1, top + 1)], ink, 2.5)
        pen.line([(left + 1, top + 1), (right - 1, bottom - 1)], ink, 2.5)


@cache
def lone_leader(livery: Livery) -> Sprite:
    pen = Pen(REACH)
    _tile(pen, livery, HALF_HEIGHT, HALF_HEIGHT)
    pen.shape(star((0, 1), 21, 9), livery.ink)
    return pen.sprite()


@cache
def attached_leader(*, ordered: bool = False) -> Sprite:
    pen = Pen(REACH)
    at = (29, -31)
    if ordered:
        pen.disc(at, 14, GOLD, INK)
    pen.shape(star(at, 13, 6), INK if ordered else GOLD, INK, 1.5)
    return pen.sprite()


@lru_cache(32)
def army_tab(code: str) -> Sprite:
    pen = Pen(REACH)
    pen.box((-41, 23, -17, 41), WHITE, INK, 1.5, 4)
    pen.text((-29, 31.5), code, 18, room=21)
    return pen.sprite()


@cache
def ordered() -> Sprite:
    pen = Pen(REACH)
    pen.disc((28, 29), 12.5, GOLD, INK)
    pen.shape([(24, 22), (36, 29), (24, 36)], INK)
    return pen.sprite()


@cache
def battled() -> Sprite:
    pen = Pen(REACH)
    pen.disc((28, 29), 12.5, INK, WHITE)
    pen.line([(22, 29), (26.5, 34), (34, 24)], WHITE, 3)
    return pen.sprite()
