"""The odds for every pair of chits: the advice that follows from them, and their picture."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from enum import Enum
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from bot.features.empires.words import tenths
from bot.i18n import _
from bot.message import Note, Picture, name, percent, small
from bot.message.canvas import BLUE, FAINT, INK, MUTED, Canvas
from rules.empires.minimax import solve

# A phone shows this at half size. Your chits are headings, not a column, to leave room for figures.
WIDTH, MARGIN, LABELS = 780, 14, 190
HEAD, TITLE, LINE, GAP = 84, 38, 30, 8
TYPE = 27
_HEADING_LETTERS = 10
RED = "#a3341f"
AHEAD, BEHIND = "#d5e3f3", "#f3dcd0"


class Cell(NamedTuple):
    """What comes of one pair of chits, as one side sees it."""

    win: Fraction
    loss: Fraction
    others: Sequence[Fraction]
    """The chances of the results that have no winner."""
    lost: Sequence[Fraction] = ()
    """What you lose on average, then what the enemy does, if the game works that out."""


Cells = Mapping[Any, Mapping[Any, Cell]]
"""By your chit, then the enemy's."""


def advice(cells: Cells) -> Note:
    """Say how often to pick each chit, and what that is worth against the best reply."""
    best = solve([[cell.win - cell.loss for cell in row.values()] for row in cells.values()])
    mix = sorted(zip(cells, best.mix, strict=True), key=lambda each: -each[1])
    picks = ", ".join(f"{name(chit)} {percent(share)}" for chit, share in mix if share)
    edge = ("+" if best.value > 0 else "−" if best.value else "") + percent(abs(best.value))
    return Note(
        _("**Best mix:** {picks}", picks=picks),
        _("**Worth:** {edge}", edge=edge),
        small(
            _(
                "Pick at random in those shares. Whatever the enemy picks, your chance of winning "
                "less your chance of losing is then at least that."
            )
        ),
    )


def picture(cells: Cells, labels: Sequence[str]) -> Picture:
    """Picture the cells. `labels` names the results that have no winner, then any losses."""
    return Picture("odds.png", alt_text(cells), partial(draw, cells, labels))


def _replies(cells: Cells) -> list[Enum]:
    return list(next(iter(cells.values())))


def alt_text(cells: Cells) -> str:
    """List the chances of winning and losing, which is all that fits in 1,024 characters."""
    key = _(
        "Your chances of winning and of losing, against each of these in turn: {chits}.",
        chits=", ".join(name(chit) for chit in _replies(cells)),
    )
    rows = (
        _(
            "With {chit}: {chances}.",
            chit=name(own),
            chances=", ".join(f"{percent(c.win)} / {percent(c.loss)}" for c in row.values()),
        )
        for own, row in cells.items()
    )
    return " ".join([key, *rows])


def draw(cells: Cells, other_labels: Sequence[str]) -> bytes:
    labels = _("Win"), _("Loss"), *other_labels
    column = (WIDTH - LABELS - MARGIN) / len(_replies(cells))
    band = TITLE + LINE * len(labels) + GAP
    canvas = Canvas(WIDTH, HEAD + band * len(cells))
    _fitted(canvas, (MARGIN, HEAD / 2), _("The enemy's chit:"), LABELS - MARGIN, MUTED)
    for index, chit in enumerate(_replies(cells)):
        _heading(canvas, LABELS + (index + 0.5) * column, column, name(chit))
    for number, (own, row) in enumerate(cells.items()):
        top = HEAD + number * band
        canvas.box((0, top, WIDTH, top + TITLE - 2), FAINT)
        canvas.text((MARGIN, top + TITLE / 2), _("You pick {chit}", chit=name(own)), 28, bold=True)
        for line, label in enumerate(labels):
            at = MARGIN, top + TITLE + (line + 0.6) * LINE
            _fitted(canvas, at, label, LABELS - MARGIN, _inks(len(labels))[line])
        for index, cell in enumerate(row.values()):
            _cell(canvas, LABELS + index * column, top + TITLE, column, cell)
    return canvas.png()


def _inks(lines: int) -> list[str]:
    return [BLUE, RED, *[MUTED] * (lines - 2)]


def _cell(canvas: Canvas, left: float, top: float, width: float, cell: Cell) -> None:
    lines = [percent(chance) if chance else "–" for chance in (cell.win, cell.loss, *cell.others)]
    if cell.lost:
        lines.append(" / ".join(map(_mean, cell.lost)))
    if cell.win != cell.loss:
        tint = AHEAD if cell.win > cell.loss else BEHIND
        canvas.box((left + 2, top + 2, left + width - 2, top + len(lines) * LINE + GAP - 4), tint)
    for line, (text, fill) in enumerate(zip(lines, _inks(len(lines)), strict=True)):
        at = left + width / 2, top + (line + 0.6) * LINE
        _fitted(canvas, at, text, width - 8, fill, "mm", bold=line < 2)


def _mean(mean: Fraction) -> str:
    return tenths(round(mean * 10)) if round(mean * 10) < 100 else str(round(mean))


def _heading(canvas: Canvas, x: float, width: float, text: str) -> None:
    """Draw a chit's name in up to three lines, hyphenating a word that is too long for one."""
    hyphenated = re.sub(r"(\w{7})(\w{6,})", r"\1-\2", text)
    lines = textwrap.wrap(hyphenated, _HEADING_LETTERS, break_long_words=False)
    for line, words in enumerate(lines):
        y = HEAD / 2 + (line - (len(lines) - 1) / 2) * TYPE
        _fitted(canvas, (x, y), words, width - 6, INK, "mm", bold=True)


def _fitted(
    canvas: Canvas,
    at: tuple[float, float],
    text: str,
    room: float,
    fill: str,
    anchor: str = "lm",
    *,
    bold: bool = False,
) -> None:
    """Draw text, in smaller type if it would be wider than `room`, as a translation may be."""
    size = min(TYPE, int(TYPE * room / canvas.width_of(text, TYPE, bold=bold)))
    canvas.text(at, text, size, fill=fill, anchor=anchor, bold=bold)
