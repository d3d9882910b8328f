"""The part of the picture that never changes: terrain, section lines and the sides' edges."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.features.ccn.board.picture import grid, scenery
from bot.features.ccn.board.picture.grid import BAND, HEIGHT, WIDTH
from bot.features.ccn.board.picture.liveries import Liveries
from bot.features.ccn.board.picture.pen import dashes
from bot.features.ccn.board.picture.scenery import Scenery
from bot.i18n import _
from bot.message.canvas import INK, MUTED, PAPER, font
from rules.ccn.board.country import Country
from rules.ccn.board.hexes import HEXES

_DIVIDES = tuple(grid.pixel((half_hexes, 0))[0] for half_hexes in (7, 17))


def backdrop(country: Country, liveries: Liveries, viewer: int) -> Image.Image:
    """Return the empty board. It is cached, so draw only on a copy."""
    ground = tuple(country.barriers.get(place) or country.at(place) for place in HEXES)
    return _drawn(ground, liveries, viewer, (_("LEFT"), _("CENTRE"), _("RIGHT")))


@lru_cache(6)  # 4 MB each.
def _drawn(
    ground: tuple[Scenery, ...], liveries: Liveries, viewer: int, sections: tuple[str, ...]
) -> Image.Image:
    sheet = Image.new("RGB", (WIDTH, HEIGHT), PAPER)
    for place, each in zip(HEXES, ground, strict=True):
        scenery.tile(each).stamp(sheet, grid.centre(place, viewer))
    draw = ImageDraw.Draw(sheet)
    for x in _DIVIDES:
        for dash in dashes((x, BAND), (x, HEIGHT - BAND), 10):
            draw.line(dash, MUTED, 4)
    for side, top in ((1 - viewer, 0), (viewer, HEIGHT - BAND)):
        draw.rectangle((0, top, WIDTH - 1, top + BAND - 1), liveries[side].fill, INK, 2)
    middles = (_DIVIDES[0] / 2, WIDTH / 2, WIDTH - _DIVIDES[0] / 2)
    for middle, word in zip(middles, sections, strict=True):
        draw.text(
            (middle, HEIGHT - BAND / 2), word, liveries[viewer].ink, font(20, bold=True), "mm"
        )
    return sheet
