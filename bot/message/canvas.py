"""Drawing."""

import io
from functools import lru_cache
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


@lru_cache
def font(size: int, *, bold: bool = False) -> ImageFont.FreeTypeFont:
    """Load the font. It is not safe in two threads, so all drawing is done in one."""
    path = Path(font_directory) / f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=1)
    return file.getvalue()


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGB", (width, height), PAPER)
        self._draw = ImageDraw.Draw(self._image)

    def box(self, box: Box, fill: str) -> None:
        if box[2] > box[0] and box[3] > box[1]:
            self._draw.rectangle(box, fill)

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
        self._draw.text(at, text, fill, font(size, bold=bold), anchor)

    def width_of(self, text: str, size: int, *, bold: bool = False) -> float:
        return font(size, bold=bold).getlength(text)

    def png(self) -> bytes:
        return png(self._image)
