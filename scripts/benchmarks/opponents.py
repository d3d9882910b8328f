"""The two players that the computer is measured against. They are baselines: never improve them."""

import random
from collections.abc import Callable
from typing import Any

from rules.ccn.board.cards import Card
from rules.ccn.board.hexes import OFF_THE_BOARD, Hex, distance
from rules.ccn.board.ordering import Pick
from rules.ccn.board.play.contest import BoardView
from rules.ccn.board.play.questions import ChooseCard, CommandUnits, Plan
from rules.ccn.board.progress import Move, Progress
from rules.ccn.combat.questions import BattleBack, IgnoreFlags
from rules.table import Question

Player = Callable[[Question[Any], BoardView, random.Random], object]
_LIKED = ("forward", "assault", "attack_", "coordinated", "bayonet")
_DISLIKED = ("first_strike", "short_supply", "grande", "rally", "cold_steel", "scout")


def at_random(question: Question[Any], view: BoardView, chance: random.Random) -> object:
    """Gives every order that it can, to any pieces, and makes any move and any attack."""
    if not isinstance(question, CommandUnits):
        return chance.choice(question.choices())
    progress, picks, moves = view.progress, None, list[Move]()
    if not (progress.combats or progress.moves):
        picks = ()
        for pick in chance.sample(progress.licence.picks, len(progress.licence.picks)):
            picks += (pick,) * progress.licence.allows((*picks, pick))
        progress = progress.ordering(picks)
        for pick in picks:
            ends: list[Hex | None] = [*progress.ways(pick)] if pick in progress.movers() else []
            ends += [None] * (pick in progress.squares_free_to_leave())
            if move := chance.choice([None, *(Move(pick, end) for end in ends)]):
                moves.append(move)
                progress = progress.moving(move)
    strike = chance.choice(progress.strikes() or [None])
    return Plan(picks=picks, moves=tuple(moves), strike=strike) if moves or strike else Plan()


def greedily(question: Question[Any], view: BoardView, chance: random.Random) -> object:
    """Plays as the sandbox's demo did in release 0.1.0: it closes, and attacks the weakest."""
    match question:
        case CommandUnits():
            return _close_and_attack(view.progress, chance)
        case ChooseCard():
            return max(question.choices(), key=lambda card: _appeal(card) + chance.random())
        case IgnoreFlags():
            return chance.choice([each for each in question.options if each] or [0])
        case BattleBack():
            return True
    options = question.choices()
    shunned = [each for each in options if each in ("first_strike", OFF_THE_BOARD)]
    return chance.choice([each for each in options if each not in shunned] or options)


def _appeal(card: Card) -> int:
    return card.startswith(_LIKED) - card.startswith(_DISLIKED)


def _close_and_attack(progress: Progress, chance: random.Random) -> Plan:
    def gap(place: Hex) -> float:
        enemies = progress.field.of(1 - progress.side)
        return min(distance(place, each) for each in enemies) + chance.random()

    def is_leader(pick: Pick) -> bool:
        return pick.leader or not progress.field.blocks[pick.place].is_unit

    if not (progress.picks or progress.combats):
        picks = sorted(progress.licence.picks, key=lambda p: (is_leader(p), gap(p.place)))
        del picks[progress.licence.most :]
        while not progress.licence.allows(picks):
            picks.pop()
        return Plan(picks=tuple(picks))
    strikes = progress.strikes()
    for pick in progress.movers() + progress.squares_free_to_leave():
        if is_leader(pick) or any(each.start == pick.place for each in strikes):
            continue
        if progress.field.blocks[pick.place].unit.in_square:
            return Plan(moves=(Move(pick, None),))
        if ends := [end for end in progress.ways(pick) if end != OFF_THE_BOARD]:
            end = min(ends, key=lambda e: (not progress.could_attack_after(Move(pick, e)), gap(e)))
            return Plan(moves=(Move(pick, end),))
    blocks = progress.field.blocks
    return Plan(strike=min(strikes, key=lambda s: blocks[s.target].unit.blocks, default=None))
