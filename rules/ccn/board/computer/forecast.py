"""What a combat costs each side on average, from the exact odds of the real rules."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rules.ccn.combat.attack import Attack
from rules.ccn.combat.count import Count, Reason, Term, count_dice, out_of_turn
from rules.ccn.combat.events import Blow
from rules.ccn.combat.exchange import Exchange
from rules.ccn.combat.odds import chances, odds
from rules.ccn.combat.outcome import Fate
from rules.ccn.combat.questions import Situation
from rules.ccn.combat.reactions import Reaction
from rules.ccn.combat.surroundings import Camp, Position, Tabletop
from rules.ccn.units import Unit
from rules.refusals import Illegal
from rules.sides import BySide, Side
from rules.table import Table

USUAL_CAMPS = BySide(Camp(), Camp())
_REMEMBERED = 2**15
Fates = Iterable[tuple[Fate, float]]


class Losses(NamedTuple):
    """One side's mean loss in blocks, and the chance of each other harm."""

    blocks: float
    crippled: float
    """That it is cut down to its last block."""
    destroyed: float
    leader_killed: float
    holds_with: dict[int, float]
    """That it keeps its hex, by the blocks that it has left."""

    @classmethod
    def of(cls, fates: Fates) -> "Losses":
        blocks = crippled = destroyed = leader_killed = 0.0
        holds_with: dict[int, float] = defaultdict(float)
        for fate, chance in fates:
            if lost := fate.blocks_lost:
                blocks += chance * lost
                crippled += chance * (fate.unit.blocks == 1)
                destroyed += chance * (fate.unit.blocks == 0)
            leader_killed += chance * fate.leader_killed
            if fate.holds_its_hex:
                holds_with[fate.unit.blocks] += chance
        return cls(blocks, crippled, destroyed, leader_killed, dict(holds_with))

    @property
    def dislodged(self) -> float:
        return 1 - sum(self.holds_with.values())


class Forecast(NamedTuple):
    attacker: Losses
    defender: Losses


@lru_cache(_REMEMBERED)
def forecast(attack: Attack, field: Tabletop, reaction: Reaction = Reaction.STAND) -> Forecast:
    """Both sides' losses, if each ignores the flags that it can and the defender battles back."""
    if reaction is Reaction.STAND and not attack.units.defender.in_square:
        return _blow_and_battle_back(attack, field)
    found = odds(Situation(attack, field, USUAL_CAMPS), reaction).items()
    return Forecast(
        *(Losses.of((each.fates[side], float(chance)) for each, chance in found) for side in Side)
    )


@lru_cache(_REMEMBERED)
def forecast_if_legal(
    unit: Unit, own: Position, target: Unit, into: Position, range_: int, reaction: Reaction
) -> Forecast | None:
    """The forecast of an attack with no batteries, or None if the rules of combat forbid it."""
    attack, field = Attack(BySide(unit, target), range_), Tabletop(BySide(own, into))
    try:
        attack.check(field)
        return forecast(attack, field, reaction)
    except Illegal:
        return None


def _blow_and_battle_back(attack: Attack, field: Tabletop) -> Forecast:
    """What `odds` gives for the usual combat, but far sooner, since each blow is remembered."""
    unit, target = attack.units.attacker, attack.units.defender
    own, into = field.positions.attacker, field.positions.defender
    dice = sum(count.dice for count in attack.counts(field))
    kind = Blow.MELEE if attack.is_melee else Blow.FIRE
    struck = _blow(_roller(unit), dice, kind, out_of_turn(target), into)
    answered: dict[int, float] = defaultdict(float)
    for fate, chance in struck:
        strikes_back = attack.is_melee and fate.holds_its_hex
        count = count_dice(fate.unit, into.ground, unit, own.ground) if strikes_back else None
        answered[count.dice if count else 0] += chance
    suffered = (
        (fate, chance * its)
        for back, chance in answered.items()
        for fate, its in _blow(_roller(target), back, Blow.BATTLE_BACK, out_of_turn(unit), own)
    )
    return Forecast(Losses.of(suffered), Losses.of(struck))


def _roller(unit: Unit) -> Unit:
    """Only what matters of a unit once its dice are counted, so that more blows are alike."""
    return replace(Unit.fresh(unit.troops), in_square=unit.in_square)


@lru_cache(_REMEMBERED)
def _blow(
    roller: Unit, dice: int, kind: Blow, target: Unit, into: Position
) -> tuple[tuple[Fate, float], ...]:
    """What one roll does to its target."""
    if not dice:
        return ((Fate(target, target), 1.0),)
    field = Tabletop(BySide(Position(), into))
    count = Count(roller.troops, (Term(Reason.BLOCKS, dice),))

    async def strike(table: Table) -> Fate:
        exchange = Exchange(table, "", BySide(roller, target), field, USUAL_CAMPS)
        await exchange.strike(Side.ATTACKER, kind, (count,))
        return exchange.fates.defender

    return tuple((fate, float(chance)) for fate, chance in chances(strike).items())
