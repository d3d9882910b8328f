"""Both sides' strength and morale, round by round."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from bot.features.empires.words import tenths
from bot.i18n import _
from bot.message import name
from bot.message.canvas import AMBER, FAINT, MUTED, Canvas
from rules.sides import BySide, Side

# A phone shows this at about half size, hence the large type.
WIDTH, MARGIN, ROW, HEADING, LEGEND_ROW = 720, 20, 42, 58, 36
TYPE = 26
BARS_AT, BARS_WIDTH = 132, 330
MORALE_AT, MORALE_WIDTH = 540, 110
BAR = 15

Colours = Mapping[Any, tuple[str, str]]
"""For each type of ship or factor, in the legend's order: its fill and its lettering."""


class Stage(NamedTuple):
    label: str
    counts: Mapping[Any, int]
    morale: int

    @property
    def total(self) -> int:
        return sum(self.counts.values())


def draw(headings: BySide[str], rows: BySide[Sequence[Stage]], colours: Colours) -> bytes:
    legend = 24 + LEGEND_ROW * -(-len(colours) // 2)
    canvas = Canvas(WIDTH, 2 * HEADING + ROW * sum(len(rows[side]) for side in Side) + legend)
    stages = [*rows.attacker, *rows.defender]
    per_unit = BARS_WIDTH / max(stage.total for stage in stages)
    per_tenth = MORALE_WIDTH / max(1, *(stage.morale for stage in stages))
    y = 0
    for side in Side:
        room = MORALE_AT - 2 * MARGIN
        size = min(30, int(30 * room / canvas.width_of(headings[side], 30, bold=True)))
        canvas.text((MARGIN, y + 36), headings[side], max(size, 8), bold=True)
        canvas.text((MORALE_AT, y + 37), _("Morale"), TYPE, fill=MUTED)
        y += HEADING
        for stage in rows[side]:
            canvas.text((MARGIN, y + ROW / 2), stage.label, TYPE)
            _strength(canvas, y + ROW / 2, stage, rows[side][0].total, per_unit, colours)
            _morale(canvas, y + ROW / 2, stage.morale, rows[side][0].morale, per_tenth)
            y += ROW
    for index, kind in enumerate(colours):
        x, middle = MARGIN + index % 2 * WIDTH / 2, y + 30 + index // 2 * LEGEND_ROW
        _segment(canvas, x, middle, 34, colours[kind], kind.value)
        canvas.text((x + 44, middle), name(kind), 24, fill=MUTED)
    return canvas.png()


def _strength(
    canvas: Canvas, y: float, stage: Stage, start: int, scale: float, colours: Colours
) -> None:
    end = BARS_AT + max(start, stage.total) * scale
    canvas.box((BARS_AT, y - BAR, end, y + BAR), FAINT)
    x = float(BARS_AT)
    for kind, count in stage.counts.items():
        if count:
            label = f"{count} {kind}"  # Without the space, 5I reads as 51.
            _segment(canvas, x, y, count * scale, colours[kind], label)
            x += count * scale
    canvas.text((end + 8, y), str(stage.total), TYPE, bold=True)


def _segment(
    canvas: Canvas, x: float, y: float, width: float, colour: tuple[str, str], label: str
) -> None:
    fill, lettering = colour
    canvas.box((x, y - BAR, x + width, y + BAR), fill)
    if canvas.width_of(label, 22, bold=True) + 4 <= width:
        canvas.text((x + width / 2, y), label, 22, fill=lettering, anchor="mm", bold=True)


def _morale(canvas: Canvas, y: float, morale: int, start: int, scale: float) -> None:
    canvas.box((MORALE_AT, y - BAR, MORALE_AT + start * scale, y + BAR), FAINT)
    canvas.box((MORALE_AT, y - BAR, MORALE_AT + morale * scale, y + BAR), AMBER)
    canvas.text((WIDTH - MARGIN, y), tenths(morale), TYPE, anchor="rm", bold=True)
