"""Small transparent drawings with smooth edges, to be drawn once and stamped many times."""

import math
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.message.canvas import INK, Box, font, png

XY = tuple[float, float]

WHITE = "#ffffff"
_FINE = 3
"""Pillow does not smooth its shapes, so they are drawn this much larger and then reduced."""
ENLARGEMENT = _FINE / 2


class Sprite(NamedTuple):
    image: Image.Image
    corner: tuple[int, int]
    """Its top left, from the point that it is stamped at."""
    enlarged: Image.Image

    def stamp(self, sheet: Image.Image, at: XY) -> None:
        corner = round(at[0]) + self.corner[0], round(at[1]) + self.corner[1]
        sheet.paste(self.image, corner, self.image)

    def stamp_enlarged(self, sheet: Image.Image, at: XY) -> None:
        """Stamp it on an enlarged sheet. `at` is the point before enlargement."""
        x, y = (round((at[axis] + self.corner[axis]) * ENLARGEMENT) for axis in (0, 1))
        sheet.paste(self.enlarged, (x, y), self.enlarged)


class Pen:
    """Draws about an origin, as far as `reach` to either side and above and below."""

    def __init__(self, reach: tuple[int, int]) -> None:
        self._reach = reach
        self._image = Image.new("RGBA", (2 * _FINE * reach[0], 2 * _FINE * reach[1]))
        self._draw = ImageDraw.Draw(self._image)
        self.frame((0, 0), 1)

    def frame(self, origin: XY, zoom: float) -> None:
        """Moves and scales whatever is drawn next."""
        self._origin = _FINE * (self._reach[0] + origin[0]), _FINE * (self._reach[1] + origin[1])
        self._scale = _FINE * zoom

    def _at(self, x: float, y: float) -> XY:
        return self._origin[0] + x * self._scale, self._origin[1] + y * self._scale

    def line(self, points: Iterable[XY], colour: str, width: float) -> None:
        points = list(points)
        self._draw.line([self._at(*each) for each in points], colour, round(width * self._scale))
        for each in points:
            self.disc(each, width / 2 - 0.2, colour)

    def shape(
        self, points: Iterable[XY], fill: str | None, edge: str | None = None, width: float = 2
    ) -> None:
        points = list(points)
        if fill:
            self._draw.polygon([self._at(*each) for each in points], fill)
        if edge:
            self.line([*points, points[0]], edge, width)

    def box(
        self, box: Box, fill: str | None, edge: str | None = None, width: float = 2, bend: float = 0
    ) -> None:
        corners = self._at(*box[:2]), self._at(*box[2:])
        self._draw.rounded_rectangle(
            corners, bend * self._scale, fill, edge, round(width * self._scale)
        )

    def disc(
        self, at: XY, radius: float, fill: str | None, edge: str | None = None, width: float = 2
    ) -> None:
        self._draw.circle(
            self._at(*at), radius * self._scale, fill, edge, round(width * self._scale)
        )

    def text(
        self,
        at: XY,
        text: str,
        size: int,
        colour: str = INK,
        *,
        room: float = math.inf,
        halo: str | None = None,
    ) -> None:
        """Draw centred text, smaller than `size` if it would be wider than `room`."""
        fine = round(size * self._scale)
        fit = room * self._scale / max(font(fine, bold=True).getlength(text), 1)
        face = font(max(int(fine * min(fit, 1)), 1), bold=True)
        rim = round(2 * self._scale) if halo else 0
        self._draw.text(self._at(*at), text, colour, face, "mm", stroke_width=rim, stroke_fill=halo)

    def sprite(self) -> Sprite:
        image = self._image.reduce(_FINE)
        left, top, right, bottom = box = image.getbbox() or (0, 0, 1, 1)
        fine = self._image.crop((left * _FINE, top * _FINE, right * _FINE, bottom * _FINE))
        corner = left - self._reach[0], top - self._reach[1]
        return Sprite(image.crop(box), corner, fine.reduce(2))


def star(at: XY, outer: float, inner: float, points: int = 5) -> list[XY]:
    angles = (math.pi * step / points for step in range(2 * points))
    return [
        (at[0] + radius * math.sin(angle), at[1] - radius * math.cos(angle))
        for angle, radius in zip(angles, (outer, inner) * points, strict=True)
    ]


def between(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def dashes(start: XY, end: XY, length: float) -> list[tuple[XY, XY]]:
    """Split a line into dashes, with one at each end and gaps as long as the dashes."""
    parts = 2 * round(math.dist(start, end) / length / 2) + 1
    return list(pairwise(between(start, end, step / parts) for step in range(parts + 1)))[::2]


def small_png(sheet: Image.Image) -> bytes:
    """Encode as a PNG with a palette, which is much smaller and quicker to compress."""
    return png(sheet.quantize(method=Image.Quantize.FASTOCTREE))
