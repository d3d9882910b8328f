"""Drawing: at twice the size, then reduced, since Pillow does not smooth edges."""

import io
from collections.abc import Sequence
from pathlib import Path

from font_source_sans_pro import font_directory
from PIL import Image, ImageDraw, ImageFont

Box = tuple[float, float, float, float]

PAPER = "#f7f3e8"
INK = "#22252b"
FAINT = "#d9d3c2"
MUTED = "#5d6068"
BLUE = "#2f5d94"
AMBER = "#e0a030"

_SCALE = 2


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGB", (width * _SCALE, height * _SCALE), PAPER)
        self._draw = ImageDraw.Draw(self._image)
        # Not shared between canvases: a font is not safe to use from two threads.
        self._fonts: dict[tuple[int, bool], ImageFont.FreeTypeFont] = {}

    def box(self, box: Box, fill: str) -> None:
        if box[2] > box[0] and box[3] > box[1]:
            self._draw.rectangle(_scaled(box), fill)

    def text(
        self,
        at: tuple[float, float],
        text: str,
        size: int,
        *,
        fill: str = INK,
        anchor: str = "lm",
        bold: bool = False,
    ) -> None:
        self._draw.text(
            (at[0] * _SCALE, at[1] * _SCALE), text, fill, self._font(size, bold), anchor
        )

    def width_of(self, text: str, size: int, *, bold: bool = False) -> float:
        return self._font(size, bold).getlength(text) / _SCALE

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.reduce(_SCALE).save(file, "PNG")
        return file.getvalue()

    def _font(self, size: int, bold: bool) -> ImageFont.FreeTypeFont:
        if (size, bold) not in self._fonts:
            path = Path(font_directory) / f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
            self._fonts[size, bold] = ImageFont.truetype(path, size * _SCALE)
        return self._fonts[size, bold]


def _scaled(points: Sequence[float]) -> tuple[float, ...]:
    return tuple(point * _SCALE for point in points)
