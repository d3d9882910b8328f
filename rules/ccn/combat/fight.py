"""One attack, from the defender's reaction to the battle back."""

from dataclasses import replace

from rules.ccn.combat.attack import Attack
from rules.ccn.combat.count import Count, count_dice, out_of_turn
from rules.ccn.combat.events import BattleBackDeclined, Blow, Reacted
from rules.ccn.combat.exchange import Exchange, FatesSoFar, GameWon
from rules.ccn.combat.outcome import Advance, Outcome
from rules.ccn.combat.questions import BattleBack, React, ReactInSecret, Situation
from rules.ccn.combat.reactions import Reaction, bar_to
from rules.ccn.combat.surroundings import Camp, Surroundings, Tabletop, described
from rules.ccn.edition import Edition
from rules.ccn.faults import CombatFault
from rules.ccn.troops import Arm
from rules.ccn.units import Unit
from rules.sides import BySide, Side
from rules.table import Table

_WORTH_SAYING = (
    CombatFault.SQUARE_NEEDS_CARDS,
    CombatFault.FOUR_SQUARES,
    CombatFault.TOO_MANY_MASSES,
    CombatFault.NO_SQUARE_IN_WORKS,
    CombatFault.NO_ROOM_TO_RETIRE,
)


async def fight(
    table: Table,
    attack: Attack,
    field: Surroundings | None = None,
    camps: BySide[Camp] | None = None,
    *,
    reaction: Reaction | None = None,
    key: str = "",
) -> Outcome:
    """Resolve an attack, or raise `Illegal` before any die is rolled.

    The defender is asked for his reaction unless it is given. `key` keeps the waits and rolls of
    one procedure's several combats apart.
    """
    field, camps = field or Tabletop(), camps or BySide(Camp(), Camp())
    attack.check(field)
    if reaction is None:
        reaction = await _ask_reaction(table, key, attack, field, camps)
    if bar := bar_to(reaction, attack, field, camps.defender):
        raise bar
    exchange = Exchange(table, key, attack.units, field, camps)
    # Judged now, while both units stand where they fought.
    earned = _advance(attack, field)
    try:
        await _exchange_blows(exchange, attack, reaction)
    except GameWon as won:
        return Outcome(exchange.fates, reaction, Advance.NONE, won.side)
    fates = exchange.fates
    ground_won = fates.attacker.holds_its_hex and not fates.defender.holds_its_hex
    return Outcome(fates, reaction, earned if ground_won else Advance.NONE, None)


async def _ask_reaction(
    table: Table, key: str, attack: Attack, field: Surroundings, camps: BySide[Camp]
) -> Reaction:
    camp = camps.defender
    bars = {reaction: bar_to(reaction, attack, field, camp) for reaction in Reaction}
    options = [reaction for reaction, bar in bars.items() if bar is None]
    if Reaction.FIRST_STRIKE in options and (
        _square_faces_cavalry(attack.units)
        or not _defenders_count(attack.units, field, camp, Blow.FIRST_STRIKE).dice
    ):
        options.remove(Reaction.FIRST_STRIKE)  # The card would be thrown away.
    if len(options) == 1:
        return options[0]
    reasons = {bar.reason for bar in bars.values() if bar}
    barred = tuple(fault for fault in _WORTH_SAYING if fault in reasons)
    if camp.holds_first_strike is False and Reaction.FIRST_STRIKE in options:
        options.remove(Reaction.FIRST_STRIKE)
    kind = React if camp.holds_first_strike is None else ReactInSecret
    situation = Situation(attack, described(field), camps)
    question = kind(camp.player, attack.units.defender, tuple(options), barred, situation)
    return await table.ask(f"{key}reaction", question)


async def _exchange_blows(exchange: Exchange, attack: Attack, reaction: Reaction) -> None:
    field = exchange.field
    if not attack.is_melee:
        await exchange.strike(Side.ATTACKER, Blow.FIRE, attack.counts(field))
        return
    if reaction is not Reaction.STAND:
        exchange.table.tell(Reacted(attack.units.defender.troops, reaction))
    if reaction is Reaction.SQUARE:
        exchange.alter(Side.DEFENDER, in_square=True)
    strikes_first = reaction is Reaction.FIRST_STRIKE or _square_faces_cavalry(exchange.units)
    if strikes_first:
        blow = Blow.FIRST_STRIKE if reaction is Reaction.FIRST_STRIKE else Blow.SQUARE
        count = _defenders_count(exchange.units, field, exchange.camps.defender, blow)
        await exchange.strike(Side.DEFENDER, blow, (count,))
        if not exchange.fates.attacker.holds_its_hex:
            return
    counts = replace(attack, units=exchange.units).counts(field)
    await exchange.strike(Side.ATTACKER, Blow.MELEE, counts, retiring=reaction is Reaction.RETIRE)
    if exchange.fates.defender.holds_its_hex and not strikes_first:
        await _battle_back(exchange)


async def _battle_back(exchange: Exchange) -> None:
    table, camp = exchange.table, exchange.camps.defender
    count = _defenders_count(exchange.units, exchange.field, camp, Blow.BATTLE_BACK)
    table.publish(FatesSoFar(exchange.fates))
    question = BattleBack(camp.player, count)
    if not count.dice or await table.ask(f"{exchange.key}battle_back/choice", question):
        await exchange.strike(Side.DEFENDER, Blow.BATTLE_BACK, (count,))
    else:
        table.tell(BattleBackDeclined(count.troops))


def _square_faces_cavalry(units: BySide[Unit]) -> bool:
    return units.defender.in_square and units.attacker.arm is Arm.CAVALRY


def _defenders_count(units: BySide[Unit], field: Surroundings, camp: Camp, blow: Blow) -> Count:
    own, into = field.ground(Side.DEFENDER), field.ground(Side.ATTACKER)
    first_strike = blow is Blow.FIRST_STRIKE and camp.edition is not Edition.FIRST
    return count_dice(
        out_of_turn(units.defender), own, units.attacker, into, first_strike=first_strike
    )


def _advance(attack: Attack, field: Surroundings) -> Advance:
    """What the attacker earns if the defender's hex empties."""
    unit, vacated = attack.units.attacker, field.ground(Side.DEFENDER)
    halted = unit.moved and field.ground(Side.ATTACKER).terrain.stops
    if not attack.is_melee or unit.arm is Arm.ARTILLERY or unit.in_square or halted:
        return Advance.NONE
    may_go_on = unit.arm is Arm.CAVALRY and not attack.is_bonus
    if not may_go_on or not vacated.terrain.lets_battle_on_entry(unit.troops):
        return Advance.STEP
    stopped = vacated.terrain.stops or vacated.works
    return Advance.STEP_AND_MELEE if stopped else Advance.BREAKTHROUGH
