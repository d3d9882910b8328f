"""The part of the board that a picture shows."""

from collections.abc import Collection
from typing import NamedTuple

from PIL import Image

from bot.features.ccn.board.picture import grid
from bot.features.ccn.board.picture.grid import HALF, HEIGHT, PEAK, SHOULDER, WIDTH
from bot.features.ccn.board.picture.pen import ENLARGEMENT, XY, Sprite
from rules.ccn.board.hexes import HEXES, Hex

_BESIDE, _ABOVE, _BELOW = 2 * HALF, SHOULDER + 2 * PEAK, 2 * SHOULDER + PEAK
"""From a hex's centre to the edge of the picture: room for the row before it and the row behind."""
_NARROWEST, _WIDEST = 10 * HALF, 22 * HALF
_TALLEST, _FLATTEST = 1.1, 0.8
"""Height over width. Discord would shrink a tall picture, and a flat one hides the enemy."""


class Window(NamedTuple):
    """A box in the picture of the whole board. Any smaller one is drawn enlarged."""

    left: int
    top: int
    right: int
    bottom: int

    def shows(self, place: Hex, viewer: int) -> bool:
        x, y = grid.centre(place, viewer)
        return self.left < x < self.right and self.top < y < self.bottom

    def cut_from(self, whole: Image.Image) -> Image.Image:
        """Return a new image of this part of the whole."""
        if self == WHOLE:
            return whole.copy()
        width, height = self.right - self.left, self.bottom - self.top
        size = round(width * ENLARGEMENT), round(height * ENLARGEMENT)
        return whole.resize(size, Image.Resampling.BICUBIC, self)

    def stamp(self, sheet: Image.Image, sprite: Sprite, at: XY) -> None:
        """Stamp a sprite on what `cut_from` gave. `at` is a point of the whole."""
        if self == WHOLE:
            sprite.stamp(sheet, at)
        else:
            sprite.stamp_enlarged(sheet, (at[0] - self.left, at[1] - self.top))


WHOLE = Window(0, 0, WIDTH, HEIGHT)


def window_on(focus: Collection[Hex], viewer: int) -> Window:
    """The part around these hexes, or the whole board if that would be little larger."""
    centres = [grid.centre(place, viewer) for place in focus if place in HEXES]
    if not centres:
        return WHOLE
    xs, ys = zip(*centres, strict=True)
    left, right = max(min(xs) - _BESIDE, 0), min(max(xs) + _BESIDE, WIDTH)
    top, bottom = max(min(ys) - _ABOVE, 0), min(max(ys) + _BELOW, HEIGHT)
    width = max(right - left, _NARROWEST, round((bottom - top) / _TALLEST))
    if width > _WIDEST:
        return WHOLE
    height = max(bottom - top, round(width * _FLATTEST))
    # Spare width is shared by both sides. Spare height goes towards the enemy.
    left = min(max((left + right - width) // 2, 0), WIDTH - width)
    top = max(bottom - height, 0)
    return Window(left, top, left + width, top + height)
