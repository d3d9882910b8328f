"""Which attack to make next."""

from dataclasses import replace

from rules.ccn.board import targets
from rules.ccn.board.computer.footing import Footing
from rules.ccn.board.computer.forecast import forecast
from rules.ccn.board.computer.stakes import Stakes, fighters
from rules.ccn.board.progress import Progress
from rules.ccn.board.targets import Strike
from rules.ccn.combat.attack import MAX_BATTERIES
from rules.ccn.combat.surroundings import Tabletop
from rules.refusals import Illegal
from rules.sides import BySide


def best_strike(progress: Progress, stakes: Stakes) -> Strike | None:
    """The attack that is worth most, or None if none is worth making."""
    worths = {strike: _worth(progress, strike, stakes) for strike in progress.strikes()}
    strike = max(worths, key=worths.__getitem__, default=None)
    if strike is None or worths[strike] <= 0:
        return None
    worth = worths[strike]
    for guns in targets.batteries_for(progress.field, progress.side, strike):
        if guns in strike.batteries or len(strike.batteries) == MAX_BATTERIES:
            continue
        combined = replace(strike, batteries=(*strike.batteries, guns))
        alone = max((worths[each] for each in worths if each.start == guns), default=0)
        if (together := _worth(progress, combined, stakes)) > worth + alone:
            worth, strike = together, combined
    return strike


def _worth(progress: Progress, strike: Strike, stakes: Stakes) -> float:
    own, into = (Footing(progress.field, place) for place in (strike.start, strike.target))
    if not strike.batteries:
        attack = stakes.attack(own, into)
        return attack[0] if attack else 0
    attacker, defender = fighters(own, into)
    field = Tabletop(BySide(attacker.position, defender.position))
    try:
        return stakes.gain(forecast(progress.attack(strike), field), attacker, defender)
    except Illegal:  # There are too many dice for exact odds.
        return 0
