"""The names of places, listed under the picture. Inside a hex they would be too small to read."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.message import shorten
from bot.message.canvas import INK, PAPER, font
from rules.ccn.board.country import Country
from rules.ccn.board.hexes import Hex, label

_EMS_A_LINE, _MOST_LINES, _LONGEST = 27, 6, 48
_BETWEEN = "  ·  "


def places(country: Country, shown: Iterable[Hex]) -> tuple[str, ...]:
    """Each named place among these hexes, as "E3 F3 Old Mill"."""
    hexes: dict[str, list[str]] = {}
    for place in shown:
        if place in country.names:
            hexes.setdefault(country.names[place], []).append(label(place))
    return tuple(" ".join([*_abridged(labels), name]) for name, labels in hexes.items())


def _abridged(labels: list[str]) -> list[str]:
    return labels if len(labels) <= 3 else [f"{labels[0]}…{labels[-1]}"]


def captioned(sheet: Image.Image, entries: Sequence[str]) -> Image.Image:
    """The sheet with these entries below it, in letters that are the same size on any phone."""
    if not entries:
        return sheet
    strip = _strip(tuple(entries), sheet.width)
    both = Image.new("RGB", (sheet.width, sheet.height + strip.height))
    both.paste(sheet)
    both.paste(strip, (0, sheet.height))
    return both


@lru_cache(4)
def _strip(entries: tuple[str, ...], width: int) -> Image.Image:
    size = width // _EMS_A_LINE
    face, margin, leading = font(size), size // 2, size * 5 // 4
    lines: list[str] = []
    for entry in (shorten(each, _LONGEST) for each in entries):
        if lines and face.getlength(lines[-1] + _BETWEEN + entry) <= width - 2 * margin:
            lines[-1] += _BETWEEN + entry
        else:
            lines.append(entry)
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = ["…"]
    strip = Image.new("RGB", (width, len(lines) * leading + margin), PAPER)
    draw = ImageDraw.Draw(strip)
    draw.line((0, 0, width, 0), INK, 3)
    for number, line in enumerate(lines):
        draw.text((margin, margin / 2 + (number + 0.5) * leading), line, INK, face, "lm")
    return strip
