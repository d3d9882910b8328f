"""Both fleets' ships and morale, round by round."""

from typing import NamedTuple

from bot.features.empires.words import tenths
from bot.i18n import _
from bot.message import name
from bot.message.canvas import AMBER, BLUE, FAINT, INK, MUTED, Canvas
from rules.naval import Outcome, Ships
from rules.naval.ships import Ship
from rules.sides import BySide, Side

# A phone shows this at about half size, hence the large type.
WIDTH, MARGIN, ROW, HEADING, LEGEND = 720, 20, 42, 58, 96
TYPE = 26
SHIPS_AT, SHIPS_WIDTH = 132, 330
MORALE_AT, MORALE_WIDTH = 540, 110
BAR = 15

# Fill and lettering. They differ in lightness too, for those who cannot tell the hues apart.
_COLOURS = {
    Ship.LINE: (BLUE, "white"),
    Ship.HEAVY: ("#14243c", "white"),
    Ship.FRIGATE: ("#8fc1e3", INK),
    Ship.TRANSPORT: ("#8a7a5c", "white"),
}


class Stage(NamedTuple):
    label: str
    ships: Ships
    morale: int


def stages(outcome: Outcome, side: Side) -> list[Stage]:
    fate = outcome.fates[side]
    found = [Stage(_("Start"), fate.force.ships, fate.morale)]
    for round_ in outcome.rounds:
        if round_.fire:
            left = max(fate.morale - round_.fire[side].morale_lost, 0)
            found.append(
                Stage(_("Round {number}", number=round_.number), round_.fire[side].afloat, left)
            )
    if outcome.pursuit and side is not outcome.winner:
        found.append(Stage(_("Pursuit"), fate.ships, found[-1].morale))
    return found


def alt_text(outcome: Outcome, names: BySide[str]) -> str:
    return " ".join(
        _(
            "{nation}, from start to end: ships {ships}; morale {morale}.",
            nation=names[side],
            ships=", ".join(str(stage.ships.total) for stage in stages(outcome, side)),
            morale=", ".join(tenths(stage.morale) for stage in stages(outcome, side)),
        )
        for side in Side
    )


def draw(outcome: Outcome, names: BySide[str]) -> bytes:
    rows = {side: stages(outcome, side) for side in Side}
    canvas = Canvas(WIDTH, 2 * HEADING + ROW * sum(map(len, rows.values())) + LEGEND)
    per_ship = SHIPS_WIDTH / max(each[0].ships.total for each in rows.values())
    per_tenth = MORALE_WIDTH / max(each[0].morale for each in rows.values())
    y = 0
    for side in Side:
        heading = f"{names[side]} · {name(outcome.fates[side].chit)}"
        canvas.text((MARGIN, y + 36), heading, 30, bold=True)
        canvas.text((MORALE_AT, y + 37), _("Morale"), TYPE, fill=MUTED)
        y += HEADING
        for stage in rows[side]:
            canvas.text((MARGIN, y + ROW / 2), stage.label, TYPE)
            _ships(canvas, y + ROW / 2, stage.ships, rows[side][0].ships, per_ship)
            _morale(canvas, y + ROW / 2, stage.morale, rows[side][0].morale, per_tenth)
            y += ROW
    for index, ship in enumerate(Ship):
        x, middle = MARGIN + index % 2 * WIDTH / 2, y + 30 + index // 2 * 36
        _segment(canvas, x, middle, 34, ship, ship.value)
        canvas.text((x + 44, middle), name(ship), 24, fill=MUTED)
    return canvas.png()


def _ships(canvas: Canvas, y: float, ships: Ships, start: Ships, scale: float) -> None:
    end = SHIPS_AT + start.total * scale
    canvas.box((SHIPS_AT, y - BAR, end, y + BAR), FAINT)
    x = float(SHIPS_AT)
    for ship, count in ships.counts().items():
        _segment(canvas, x, y, count * scale, ship, f"{count}{ship}")
        x += count * scale
    canvas.text((end + 8, y), str(ships.total), TYPE, bold=True)


def _segment(canvas: Canvas, x: float, y: float, width: float, ship: Ship, label: str) -> None:
    fill, lettering = _COLOURS[ship]
    canvas.box((x, y - BAR, x + width, y + BAR), fill)
    if canvas.width_of(label, 22, bold=True) + 4 <= width:
        canvas.text((x + width / 2, y), label, 22, fill=lettering, anchor="mm", bold=True)


def _morale(canvas: Canvas, y: float, morale: int, start: int, scale: float) -> None:
    canvas.box((MORALE_AT, y - BAR, MORALE_AT + start * scale, y + BAR), FAINT)
    canvas.box((MORALE_AT, y - BAR, MORALE_AT + morale * scale, y + BAR), AMBER)
    canvas.text((WIDTH - MARGIN, y), tenths(morale), TYPE, anchor="rm", bold=True)
