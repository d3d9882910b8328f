"""All the odds that a melee's panel shows, against the same worked out with icepool."""

from fractions import Fraction
from typing import Any, NamedTuple

import icepool

from rules.ccn.combat.attack import Attack
from rules.ccn.combat.odds import odds, spread
from rules.ccn.combat.outcome import Outcome
from rules.ccn.combat.questions import Situation
from rules.ccn.combat.surroundings import Camp, Tabletop
from rules.ccn.troops import read_troops
from rules.ccn.units import Unit
from rules.sides import BySide, Side
from scripts.benchmarks.timing import ratio

Panel = list[dict[int, Fraction]]
"""The chances of the blocks lost, hexes retreated and banners given: the defender's come first."""


class Infantry(NamedTuple):
    """A unit in the open, in the plain numbers that icepool is given."""

    name: str
    blocks: int
    extra_dice: int
    ignores: int
    leader: bool

    def unit(self) -> Unit:
        return Unit(read_troops(*self.name.split()), self.blocks, leader=self.leader)


MELEES = (
    (Infantry("french line", 4, 1, 0, False), Infantry("british line", 4, 0, 0, False)),
    (Infantry("french old_guard", 4, 2, 2, True), Infantry("british grenadier", 4, 1, 1, True)),
)


def ours(attacker: Infantry, defender: Infantry) -> Panel:
    def figures(outcome: Outcome) -> list[int]:
        fates = outcome.fates
        return [
            figure
            for side in (Side.DEFENDER, Side.ATTACKER)
            for figure in (
                fates[side].blocks_lost,
                fates[side].retreated,
                fates[side.enemy].banners,
            )
        ]

    attack = Attack(BySide(attacker.unit(), defender.unit()))
    found = odds(Situation(attack, Tabletop(), BySide(Camp(), Camp())))
    return [spread(found, lambda outcome, n=n: figures(outcome)[n]) for n in range(6)]


def theirs(attacker: Infantry, defender: Infantry) -> Panel:
    """A new die each time, since icepool keeps a die's sums."""
    hit, flag, miss = map(icepool.Vector, [(1, 0), (0, 1), (0, 0)])
    die = icepool.Die({hit: 3, flag: 1, miss: 2})

    def blow(dice: int, target: Infantry) -> Any:
        def suffer(hits: int, flags: int) -> Any:
            lost = min(hits, target.blocks)
            stands = lost < target.blocks

            def fate(leader_falls: bool) -> tuple[int, int, int]:
                ignored = target.ignores + (target.leader and not leader_falls)
                return lost, max(flags - ignored, 0) * stands, (not stands) + leader_falls

            if hits and target.leader:
                return icepool.coin(1, 36 if stands else 6).map(fate)
            return fate(False)

        return (dice @ die).map(suffer, star=True)

    def battle_back(lost: int, hexes: int, banners: int) -> Any:
        if hexes or lost == defender.blocks:
            return lost, hexes, banners, 0, 0, 0
        back = blow(defender.blocks - lost + defender.extra_dice, attacker)
        return back.map(lambda fate: (lost, hexes, banners, *fate), star=False)

    whole = blow(attacker.blocks + attacker.extra_dice, defender).map(battle_back, star=True)
    lines = (whole.marginals[n] for n in range(6))
    return [{figure: line.probability(figure) for figure in line} for line in lines]


def ours_vs_theirs(melee: tuple[Infantry, Infantry]) -> float:
    assert ours(*melee) == theirs(*melee)
    return ratio(lambda: ours(*melee), lambda: theirs(*melee), number=3)


def measure() -> dict[str, float]:
    """The worse of a plain melee and one with a leader on each side."""
    return {"ccn_odds_vs_icepool": max(map(ours_vs_theirs, MELEES))}
