"""How a side's pieces are painted. One side is always dark and the other pale."""

from typing import NamedTuple

from bot.features.ccn.board.colours import WHITE, YELLOW, Colour, colours
from bot.features.ccn.board.picture import pen
from bot.message.canvas import INK
from rules.ccn.board.battlefield import Battlefield
from rules.ccn.board.hexes import SOUTH

_LIGHTNESS = {YELLOW: 1, WHITE: 2}


class Livery(NamedTuple):
    fill: str
    ink: str
    rim: str
    rim_width: int
    is_round: bool
    deep: str
    """Its colour for a line on the ground."""


Liveries = tuple[Livery, Livery]


def liveries(field: Battlefield) -> Liveries:
    return liveries_in(*colours(field))


def liveries_in(south: Colour, north: Colour) -> Liveries:
    """The south is square and the north round. The north is pale, unless its colour is darker."""
    south_is_pale = _LIGHTNESS.get(south, 0) > _LIGHTNESS.get(north, 0)
    return (
        _livery(south, SOUTH, is_pale=south_is_pale),
        _livery(north, 1 - SOUTH, is_pale=not south_is_pale),
    )


def _livery(colour: Colour, side: int, *, is_pale: bool) -> Livery:
    if is_pale:
        return Livery(colour.pale, colour.deep, colour.deep, 4, side != SOUTH, colour.deep)
    return Livery(colour.deep, pen.WHITE, INK, 2, side != SOUTH, colour.deep)
