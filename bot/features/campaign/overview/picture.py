"""The picture of the points over time: a row for each power, so that no colour tells them apart."""

from collections.abc import Sequence

from bot.features.campaign.words import month_text
from bot.i18n import _
from bot.message import Picture, name, numeral
from bot.message.canvas import BLUE, FAINT, INK, MUTED, Canvas
from rules.campaign.books.diplomacy import Score
from rules.campaign.books.state import MAJORS

# A phone shows this at a third of its size.
WIDTH, MARGIN, FIGURE = 780, 16, 92
HEAD, ROW, FOOT, PADDING = 60, 84, 60, 10
TYPE = 38


def picture(scores: Sequence[Score]) -> Picture:
    return Picture("points.png", _alt_text(scores), lambda: _draw(scores))


def _span(scores: Sequence[Score]) -> str:
    first, last = month_text(scores[0].month), month_text(scores[-1].month)
    return _("A bar a month, from {first} to {last}", first=first, last=last)


def _alt_text(scores: Sequence[Score]) -> str:
    first, last = scores[0], scores[-1]
    rows = (
        _(
            "{power}: political points from {pp_was} to {pp}, victory points from {vp_was} to "
            "{vp}.",
            power=name(power),
            pp_was=numeral(first.political[power]),
            pp=numeral(last.political[power]),
            vp_was=numeral(first.victory[power]),
            vp=numeral(last.victory[power]),
        )
        for power in MAJORS
    )
    return " ".join([f"{_span(scores)}.", *rows])


def _draw(scores: Sequence[Score]) -> bytes:
    bottom = HEAD + ROW * len(MAJORS)
    canvas = Canvas(WIDTH, bottom + FOOT)
    for index, power in enumerate(MAJORS):
        top = HEAD + index * ROW
        canvas.box((0, top - 1, WIDTH, top), FAINT)
        canvas.text((MARGIN, top + ROW / 2), name(power), TYPE, bold=True)
    political = [[score.political[power] for score in scores] for power in MAJORS]
    victory = [[score.victory[power] for score in scores] for power in MAJORS]
    left = 3 * MARGIN + max(canvas.width_of(name(power), TYPE, bold=True) for power in MAJORS)
    middle = (left + WIDTH) / 2
    _panel(canvas, left, middle - 2 * MARGIN, _("PP"), political)
    _panel(canvas, middle, WIDTH - 2 * MARGIN, _("VP"), victory)
    canvas.box((0, bottom - 1, WIDTH, bottom), FAINT)
    canvas.text((WIDTH / 2, bottom + FOOT / 2), _span(scores), TYPE - 6, fill=MUTED, anchor="mm")
    return canvas.png()


def _panel(canvas: Canvas, left: float, right: float, title: str, series: list[list[int]]) -> None:
    """Draw every power's bars on one scale, up or down from a line, and then the last figure."""
    canvas.text((left, HEAD / 2), title, TYPE, bold=True)
    high, low = max(1, *map(max, series)), min(0, *map(min, series))
    unit, width = (ROW - 2 * PADDING) / (high - low), right - left - FIGURE
    step = width / len(series[0])
    for index, points in enumerate(series):
        top = HEAD + index * ROW
        zero = top + PADDING + high * unit
        for month, value in enumerate(points):
            x, (y0, y1) = left + month * step, sorted((zero, zero - value * unit))
            canvas.box((x, y0, x + step * 0.8, y1), BLUE)
        canvas.box((left, zero - 0.5, left + width, zero + 0.5), INK)
        at = right, top + ROW / 2
        canvas.text(at, numeral(points[-1]), TYPE, anchor="rm", bold=True)
