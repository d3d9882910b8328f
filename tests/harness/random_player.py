"""A player of the board game who knows the rules and has one idea: to close with the enemy."""

import random
from dataclasses import replace

from rules.ccn.board.hexes import OFF_THE_BOARD, distance
from rules.ccn.board.play.questions import CommandUnits, Plan
from rules.ccn.board.play.turn import AcceptGame
from rules.ccn.board.progress import Move, Progress
from rules.ccn.board.targets import Strike, batteries_for
from rules.ccn.combat.attack import MAX_BATTERIES


def answer(question, chance: random.Random, table):
    """A legal answer to any question of a game. An invitation is always accepted."""
    if isinstance(question, CommandUnits):
        return _plan(question, progress_at(table), chance)
    return isinstance(question, AcceptGame) or chance.choice(question.choices())


def progress_at(table) -> Progress:
    return table.published.progress_from(table.state.field)


def _plan(question: CommandUnits, progress: Progress, chance: random.Random) -> Plan:
    """Sometimes one step, as if tapped, and sometimes the whole turn, as if typed."""
    if question.can_take_back and chance.random() < 0.05:
        return Plan(take_back=True)
    plan = Plan()
    if not (progress.combats or question.can_take_back):
        plan = Plan(picks=_picks(progress, chance))
        progress = progress.ordering(plan.picks)
    while plan == Plan() or chance.random() < 0.8:
        move = _move(progress, chance)
        if move is None:
            return replace(plan, strike=_strike(progress, chance))
        plan, progress = replace(plan, moves=(*plan.moves, move)), progress.moving(move)
    return plan


def _picks(progress: Progress, chance: random.Random):
    def keenness(pick):
        return _gap(progress, pick.place) + 3 * pick.leader + chance.uniform(0, 5)

    picks = ()
    for pick in sorted(progress.licence.picks, key=keenness):
        if chance.random() < 0.95 and progress.licence.allows((*picks, pick)):
            picks = (*picks, pick)
    return picks


def _move(progress: Progress, chance: random.Random) -> Move | None:
    """None when it has moved enough. A unit with a target mostly stays to attack it."""
    if progress.combats:
        return None
    if (squares := progress.squares_free_to_leave()) and chance.random() < 0.7:
        return Move(chance.choice(squares), None)
    armed = {strike.start for strike in progress.strikes()}
    movers = [p for p in progress.movers() if p.place not in armed or chance.random() < 0.3]
    if not movers or chance.random() < 0.05:
        return None
    pick = chance.choice(movers)
    ends = [end for end in progress.ways(pick) if end != OFF_THE_BOARD]
    if OFF_THE_BOARD in progress.ways(pick) and (not ends or chance.random() < 0.5):
        return Move(pick, OFF_THE_BOARD)
    end = min(ends, key=lambda end: _gap(progress, end) + chance.uniform(0, 2))
    return Move(pick, end)


def _strike(progress: Progress, chance: random.Random) -> Strike | None:
    strikes = progress.strikes()
    if not strikes or chance.random() < 0.05:
        return None
    strike = chance.choice(strikes)
    able = batteries_for(progress.field, progress.side, strike)
    more = [guns for guns in able if guns not in strike.batteries and chance.random() < 0.7]
    return replace(strike, batteries=(*strike.batteries, *more)[:MAX_BATTERIES])


def _gap(progress: Progress, place) -> int:
    return min(distance(place, enemy) for enemy in progress.field.of(1 - progress.side))
