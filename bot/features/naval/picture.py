"""Both fleets' ships and morale, round by round."""

from bot.features.empires import picture
from bot.features.empires.picture import Stage
from bot.features.empires.words import tenths
from bot.i18n import _
from bot.message import name
from bot.message.canvas import BLUE, INK
from rules.naval import Outcome
from rules.naval.ships import Ship
from rules.sides import BySide, Side, by_side

# Fill and lettering. They differ in lightness too, for those who cannot tell the hues apart.
_COLOURS = {
    Ship.LINE: (BLUE, "white"),
    Ship.HEAVY: ("#14243c", "white"),
    Ship.FRIGATE: ("#8fc1e3", INK),
    Ship.TRANSPORT: ("#8a7a5c", "white"),
}


def stages(outcome: Outcome, side: Side) -> list[Stage]:
    fate = outcome.fates[side]
    found = [Stage(_("Start"), fate.force.ships.counts(), fate.morale)]
    for round_ in outcome.rounds:
        if round_.fire:
            left = max(fate.morale - round_.fire[side].morale_lost, 0)
            found.append(
                Stage(
                    _("Round {number}", number=round_.number),
                    round_.fire[side].afloat.counts(),
                    left,
                )
            )
    if outcome.pursuit and side is not outcome.winner:
        found.append(Stage(_("Pursuit"), fate.ships.counts(), found[-1].morale))
    return found


def alt_text(outcome: Outcome, names: BySide[str]) -> str:
    return " ".join(
        _(
            "{nation}, from start to end: ships {ships}; morale {morale}.",
            nation=names[side],
            ships=", ".join(str(stage.total) for stage in stages(outcome, side)),
            morale=", ".join(tenths(stage.morale) for stage in stages(outcome, side)),
        )
        for side in Side
    )


def draw(outcome: Outcome, names: BySide[str]) -> bytes:
    headings = by_side(lambda side: f"{names[side]} · {name(outcome.fates[side].chit)}")
    return picture.draw(headings, by_side(lambda side: stages(outcome, side)), _COLOURS)
