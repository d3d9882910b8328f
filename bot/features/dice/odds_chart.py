"""The picture of a distribution: a bar and two figures for each row."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from bot.i18n import _
from bot.message import Picture, numeral
from bot.message.canvas import AMBER, BLUE, FAINT, MUTED, Canvas
from rules.dice.expression import Target
from rules.dice.probability.bands import bands
from rules.dice.probability.distribution import Distribution

WIDTH, ROW, TOP, MARGIN, GAP, COLUMN, TYPE = 720, 40, 60, 20, 14, 130, 28


class Row(NamedTuple):
    label: str
    chance: str
    at_least: str
    share: float
    passing: float
    """The part of its share that meets the target."""


def chart(distribution: Distribution, target: Target | None = None) -> Picture:
    rows = list(_rows(distribution, target))
    alt_text = "; ".join(_("{total}: {chance}", total=r.label, chance=r.chance) for r in rows)
    return Picture("odds.png", alt_text, partial(_draw, rows))


def decimal(number: float, places: int) -> str:
    whole, _point, fraction = f"{number:z.{places}f}".replace("-", "−").partition(".")
    return _("{whole}.{fraction}", whole=whole, fraction=fraction)


def fine_percent(ways: int, all_ways: int) -> str:
    """Write a percentage to a tenth. It takes counts, as a float can round up to certainty."""
    if ways in (0, all_ways):
        figure = "100" if ways else "0"
    elif 1000 * ways < all_ways:
        figure = f"<{decimal(0.1, 1)}"
    elif 1000 * ways > 999 * all_ways:
        figure = f">{decimal(99.9, 1)}"
    else:
        figure = decimal((2000 * ways + all_ways) // (2 * all_ways) / 10, 1)  # Halves go up.
    return _("{figure}%", figure=figure)


def _rows(distribution: Distribution, target: Target | None) -> Iterator[Row]:
    all_ways = remaining = distribution.all_ways
    for band in bands(distribution):
        ways = sum(distribution.ways[value] for value in band)
        passing = sum(distribution.ways[value] for value in band if target and target.met_by(value))
        yield Row(
            _label(band),
            fine_percent(ways, all_ways),
            fine_percent(remaining, all_ways),
            ways / all_ways,
            passing / all_ways,
        )
        remaining -= ways


def _label(band: list[int]) -> str:
    lowest, highest = numeral(band[0]), numeral(band[-1])
    return _("{lowest} to {highest}", lowest=lowest, highest=highest) if band[1:] else lowest


def _draw(rows: list[Row]) -> bytes:
    canvas = Canvas(WIDTH, TOP + ROW * len(rows) + MARGIN)
    at_least_ends = WIDTH - MARGIN
    chance_ends = at_least_ends - COLUMN
    bars_at = MARGIN + max(canvas.width_of(row.label, TYPE) for row in rows) + GAP
    scale = (chance_ends - COLUMN + GAP - bars_at) / max(row.share for row in rows)
    canvas.text((chance_ends, TOP / 2), _("chance"), TYPE, fill=MUTED, anchor="rm")
    canvas.text((at_least_ends, TOP / 2), _("at least"), TYPE, fill=MUTED, anchor="rm")
    if any(row.passing for row in rows):
        canvas.box((MARGIN, TOP / 2 - 12, MARGIN + 30, TOP / 2 + 12), AMBER)
        canvas.text((MARGIN + 30 + GAP, TOP / 2), _("meets the target"), TYPE, fill=MUTED)
    for number, row in enumerate(rows):
        top, y = TOP + ROW * number, TOP + ROW * (number + 0.5)
        canvas.box((MARGIN, top, WIDTH - MARGIN, top + 1), FAINT)
        canvas.text((bars_at - GAP, y), row.label, TYPE, anchor="rm")
        canvas.box((bars_at, y - 13, bars_at + row.share * scale, y + 14), BLUE)
        canvas.box((bars_at, y - 13, bars_at + row.passing * scale, y + 14), AMBER)
        canvas.text((chance_ends, y), row.chance, TYPE, anchor="rm", bold=True)
        canvas.text((at_least_ends, y), row.at_least, TYPE, anchor="rm")
    return canvas.png()
