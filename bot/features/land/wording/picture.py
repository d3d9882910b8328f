"""Both armies' factors and morale, round by round."""

from collections.abc import Sequence
from functools import partial

from bot.features.empires.picture import Stage, draw
from bot.features.empires.words import tenths
from bot.features.land.wording.working import morale_left
from bot.i18n import _
from bot.message import Picture, name
from bot.message.canvas import BLUE, INK
from rules.land import Outcome
from rules.land.troops import Arm
from rules.sides import BySide, Side, by_side

# Fill and lettering: foot in blues, horse in greens.
_COLOURS = {
    Arm.MILITIA: ("#8fc1e3", INK),
    Arm.GUERRILLAS: ("#b9a6d6", INK),
    Arm.FEUDAL_INFANTRY: ("#6b5a9c", "white"),
    Arm.INFANTRY: (BLUE, "white"),
    Arm.COSSACKS: ("#c5dc8e", INK),
    Arm.FEUDAL_CAVALRY: ("#3d6b45", "white"),
    Arm.REGULAR_CAVALRY: ("#79b77f", INK),
    Arm.ARTILLERY: ("#8a7a5c", "white"),
    Arm.GUARD: ("#14243c", "white"),
}


def opening_morale(outcome: Outcome, side: Side) -> int:
    """Return a side's morale before any reinforcements, none of which arrive in round 1."""
    return (
        outcome.rounds[0].parts[side].after.morale if outcome.rounds else outcome.fates[side].morale
    )


def picture(outcome: Outcome, names: BySide[str], arms: Sequence[Arm]) -> Picture:
    rows: BySide[Sequence[Stage]] = by_side(lambda side: _stages(outcome, side))
    headings = by_side(lambda side: f"{names[side]} · {name(outcome.fates[side].chit)}")
    alt_text = " ".join(
        _(
            "{nation}, from start to end: factors {factors}; morale {morale}.",
            nation=names[side],
            factors=", ".join(str(stage.total) for stage in rows[side]),
            morale=", ".join(tenths(stage.morale) for stage in rows[side]),
        )
        for side in Side
    )
    colours = {arm: _COLOURS[arm] for arm in arms}
    return Picture("battle.png", alt_text, partial(draw, headings, rows, colours))


def _stages(outcome: Outcome, side: Side) -> list[Stage]:
    fate = outcome.fates[side]
    found = [Stage(_("Start"), fate.force.troops.counts(), opening_morale(outcome, side))]
    for round_ in outcome.rounds[: outcome.rounds_fought]:
        after, label = round_.parts[side].after, _("Round {number}", number=round_.number)
        found.append(Stage(label, (after.field + after.off_field).counts(), morale_left(after)))
    if outcome.pursuit and side is not outcome.winner:
        found.append(Stage(_("Pursuit"), fate.troops.counts(), found[-1].morale))
    return found
