"""The picture of the odds for every pair of chits."""

from fractions import Fraction

from bot.features.empires.words import tenths
from bot.i18n import _
from bot.message import name, percent
from bot.message.canvas import BLUE, FAINT, INK, MUTED, Canvas
from rules.naval import Chit
from rules.naval.odds.outlook import Cell, Cells

# A phone shows this at half size. Your chits are headings, not a column, to leave room for figures.
WIDTH, MARGIN, LABELS = 780, 14, 190
COLUMN = (WIDTH - LABELS - MARGIN) / len(Chit)
HEAD, TITLE, LINE, GAP = 84, 38, 30, 8
TYPE = 27
RED = "#a3341f"
AHEAD, BEHIND = "#d5e3f3", "#f3dcd0"


def alt_text(cells: Cells) -> str:
    """List the chances of winning and losing, which is all that fits in 1,024 characters."""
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
    """Draw text, in smaller type if it would be wider than `room`, as a translation may be."""
    size = min(TYPE, int(TYPE * room / canvas.width_of(text, TYPE, bold=bold)))
    canvas.text(at, text, size, fill=fill, anchor=anchor, bold=bold)
