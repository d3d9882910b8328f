"""Hits and flags for eight battle dice, against icepool."""

import icepool

from rules.ccn.combat.faces import BattleDice
from rules.ccn.combat.odds import hits_and_flags
from rules.dice.faces import Symbol
from scripts.benchmarks.timing import ratio


def theirs() -> object:
    """A new die each time, since icepool keeps a die's sums."""
    return 8 @ icepool.Die(
        [icepool.Vector(face) for face in [(1, 0)] * 3 + [(0, 1)] + [(0, 0)] * 2]
    )


def measure() -> dict[str, float]:
    dice = BattleDice(8, (Symbol.INFANTRY, Symbol.SABRE))
    return {"ccn_odds_vs_icepool": ratio(lambda: hits_and_flags(dice), theirs, number=20)}
