"""/dice stats: the faces that came up, against those expected."""

from functools import partial

from bot.features.dice.reading import dice_named
from bot.i18n import _
from bot.message import Note, Picture, name, numeral
from bot.message.canvas import AMBER, BLUE, INK, MUTED, Canvas
from rules.dice.faces import BATTLE, Symbol
from rules.dice.probability.fairness import Bar, Tally

KINDS_SHOWN = 3
UNUSUAL = 0.05
VERY_UNUSUAL = 0.001

WIDTH, ROW, TOP, MARGIN, BARS_AT, BARS_WIDTH, TYPE = 720, 42, 60, 20, 150, 470, 26


def stats(whose: str, tallies: list[Tally]) -> Note:
    if not tallies:
        return Note(_("{whose}: no open dice have been rolled yet.", whose=whose))
    sections = (
        Note(
            f"**{dice_named(tally.dice, tally.die)}**",
            _verdict(tally),
            Picture("faces.png", _alt_text(tally), partial(_draw, tally)),
        )
        for tally in tallies[:KINDS_SHOWN]
    )
    return Note(f"### {whose}", *sections)


def _verdict(tally: Tally) -> str:
    if tally.dice < tally.dice_needed:
        return _("Too few to judge: that takes at least {needed}.", needed=tally.dice_needed)
    chance = tally.chance
    if chance >= UNUSUAL:
        return _(
            "Nothing unusual. Fair dice are at least this uneven {percent}% of the time.",
            percent=round(100 * chance),
        )
    if chance >= VERY_UNUSUAL:
        return _(
            "Unusual: fair dice are this uneven about 1 time in {odds}. Look often enough and "
            "that will happen.",
            odds=round(1 / chance),
        )
    return _("Very unusual: fair dice are this uneven under 1 time in 1,000. Try `/dice verify`.")


def _label(tally: Tally, bar: Bar) -> str:
    if tally.die is BATTLE:
        return name(Symbol(bar.lowest))
    return numeral(bar.lowest) if bar.lowest == bar.highest else f"≤ {bar.highest}"


def _alt_text(tally: Tally) -> str:
    return "; ".join(
        _(
            "{face}: {seen}, expected {expected}",
            face=_label(tally, bar),
            seen=bar.seen,
            expected=round(bar.expected, 1),
        )
        for bar in tally.bars
    )


def _draw(tally: Tally) -> bytes:
    canvas = Canvas(WIDTH, TOP + ROW * len(tally.bars) + MARGIN)
    scale = BARS_WIDTH / max(max(bar.seen, bar.expected) for bar in tally.bars)
    canvas.box((BARS_AT, 20, BARS_AT + 30, 44), BLUE)
    canvas.text((BARS_AT + 40, 32), _("rolled"), TYPE, fill=MUTED)
    _mark(canvas, 400, 32)
    canvas.text((416, 32), _("expected"), TYPE, fill=MUTED)
    for row, bar in enumerate(tally.bars):
        y = TOP + ROW * (row + 0.5)
        canvas.text((BARS_AT - 14, y), _label(tally, bar), TYPE, anchor="rm")
        canvas.box((BARS_AT, y - 14, BARS_AT + bar.seen * scale, y + 14), BLUE)
        _mark(canvas, BARS_AT + bar.expected * scale, y)
        canvas.text((WIDTH - MARGIN, y), str(bar.seen), TYPE, anchor="rm", bold=True)
    return canvas.png()


def _mark(canvas: Canvas, x: float, y: float) -> None:
    canvas.box((x - 5, y - 19, x + 5, y + 19), INK)
    canvas.box((x - 3, y - 17, x + 3, y + 17), AMBER)
