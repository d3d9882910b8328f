"""The odds for every pair of chits, from one side's point of view."""

from fractions import Fraction
from typing import NamedTuple

from bot.features.empires.words import tenths
from bot.i18n import _
from bot.message import name, percent
from bot.message.canvas import BLUE, FAINT, INK, MUTED, Canvas
from rules.naval import Chit, Result
from rules.naval.odds.forecast import OddsTable
from rules.sides import BySide, Side

# A phone shows this at half size. Your chits head bands, which leaves the width to the figures.
WIDTH, MARGIN, LABELS = 780, 14, 190
COLUMN = (WIDTH - LABELS - MARGIN) / len(Chit)
HEAD, TITLE, LINE, GAP = 84, 38, 30, 8
TYPE = 27
RED = "#a3341f"
AHEAD, BEHIND = "#d5e3f3", "#f3dcd0"


class Cell(NamedTuple):
    win: Fraction
    loss: Fraction
    draw: Fraction
    evasion: Fraction
    own_ships: Fraction
    enemy_ships: Fraction


Cells = dict[Chit, dict[Chit, Cell]]
"""By your chit, then the enemy's."""


def cells_for(side: Side, table: OddsTable) -> Cells:
    def cell(own: Chit, enemy: Chit) -> Cell:
        odds = table[BySide(enemy, enemy).replacing(side, own)]
        results = Result(side.value), Result(side.enemy.value), Result.DRAW, Result.EVADED
        win, loss, draw, evasion = (odds.chances[result] for result in results)
        return Cell(win, loss, draw, evasion, odds.ships_lost[side], odds.ships_lost[side.enemy])

    return {own: {enemy: cell(own, enemy) for enemy in Chit} for own in Chit}


def alt_text(cells: Cells) -> str:
    """Discord allows 1,024 characters, which is room for the wins and losses only."""
    key = _(
        "Your chances of winning and of losing, against each of these in turn: {chits}.",
        chits=", ".join(name(chit) for chit in Chit),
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


def draw(cells: Cells) -> bytes:
    labels = _("Win"), _("Loss"), _("Draw"), _("Evasion"), _("Ships lost")
    band = TITLE + LINE * len(labels) + GAP
    canvas = Canvas(WIDTH, HEAD + band * len(cells))
    _fitted(canvas, (MARGIN, HEAD / 2), _("The enemy's chit:"), LABELS - MARGIN, MUTED)
    for index, chit in enumerate(Chit):
        _heading(canvas, LABELS + (index + 0.5) * COLUMN, name(chit))
    for number, (own, row) in enumerate(cells.items()):
        top = HEAD + number * band
        canvas.box((0, top, WIDTH, top + TITLE - 2), FAINT)
        canvas.text((MARGIN, top + TITLE / 2), _("You pick {chit}", chit=name(own)), 28, bold=True)
        for line, label in enumerate(labels):
            at = MARGIN, top + TITLE + (line + 0.6) * LINE
            _fitted(canvas, at, label, LABELS - MARGIN, (BLUE, RED, MUTED, MUTED, INK)[line])
        for index, cell in enumerate(row.values()):
            _cell(canvas, LABELS + index * COLUMN, top + TITLE, cell)
    return canvas.png()


def _cell(canvas: Canvas, left: float, top: float, cell: Cell) -> None:
    if cell.win != cell.loss:
        tint = AHEAD if cell.win > cell.loss else BEHIND
        canvas.box((left + 2, top + 2, left + COLUMN - 2, top + 5 * LINE + GAP - 4), tint)
    chances = zip(cell[:4], (BLUE, RED, MUTED, MUTED), strict=True)
    lines = [(percent(chance) if chance else "–", fill) for chance, fill in chances]
    lines.append((f"{_ships(cell.own_ships)} / {_ships(cell.enemy_ships)}", INK))
    for line, (text, fill) in enumerate(lines):
        at = left + COLUMN / 2, top + (line + 0.6) * LINE
        _fitted(canvas, at, text, COLUMN - 8, fill, "mm", bold=line < 2)


def _ships(mean: Fraction) -> str:
    return tenths(round(mean * 10)) if round(mean * 10) < 100 else str(round(mean))


def _heading(canvas: Canvas, x: float, text: str) -> None:
    lines = text.rsplit(" ", 1)
    for line, words in enumerate(lines):
        y = HEAD / 2 + (line - (len(lines) - 1) / 2) * LINE
        _fitted(canvas, (x, y), words, COLUMN - 6, INK, "mm", bold=True)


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
    """In smaller type if need be: a translation may be longer."""
    size = min(TYPE, int(TYPE * room / canvas.width_of(text, TYPE, bold=bold)))
    canvas.text(at, text, size, fill=fill, anchor=anchor, bold=bold)
