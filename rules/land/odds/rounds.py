"""Every fall of a day's dice, put through the steps that resolve play.

Falls that leave both sides in the same states are followed together. Each step counts every face of
its dice, even of one that is not rolled, so all the ways through a round are equally likely.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from itertools import islice, product
from math import prod
from typing import NamedTuple

from rules.empires.charts import ROUNDS
from rules.land.combat.army import breaks
from rules.land.combat.day import Day, Presence
from rules.land.combat.outcome import Result
from rules.land.combat.rolls import Check, Modifiers, Target
from rules.land.faults import LandFault
from rules.land.odds.states import FACES, Attrition, Blows, Body, Spread, State
from rules.refusals import Illegal
from rules.sides import BySide, Side, by_side

MAX_POSITIONS = 400_000
"""The most pairs of states that a step may lead to. It bounds the time and the memory."""

_Joint = dict[tuple[State, State], int]
"""The ways of reaching each pair of states: the attacker's and the defender's."""
_Terms = tuple[BySide[str] | None, BySide[Modifiers]]
"""The tables and the modifiers, which are fixed for a round."""

_ATTACKER, _DEFENDER = Side
BATCH = 20_000
_DIE = len(FACES)
_THROWS_IN_COMBAT = _DIE**6
"""Each side has a die for its guard, one for its bombardment and one for its fire."""


class _Resolve(NamedTuple):
    """All that decides whether a side breaks under a volley."""

    holds: int
    """The faces of the enemy's die on which it does not give way."""
    committed_guard: bool


class Reckoner:
    """Works out the chance of each result of one day."""

    def __init__(self, day: Day, attrition: Attrition) -> None:
        self._day, self._attrition = day, attrition

    def chances(self) -> dict[Result, Fraction]:
        day, target = self._day, self._day.withdrawal_target()
        gone = _passes(target) if target else _DIE * day.withdraws_unopposed
        chances = dict.fromkeys(Result, Fraction(0)) | {Result.WITHDRAWN: Fraction(gone, _DIE)}
        attacker, defender = ((self._attrition.body(day.deployed(side)), 0) for side in Side)
        joint = {(attacker, defender): _DIE - gone} if gone < _DIE else {}
        throws = _DIE
        throws_to_arrive = _DIE ** sum(1 + len(day.orders[side].reinforcements) for side in Side)
        for number in ROUNDS:
            throws *= _THROWS_IN_COMBAT * (throws_to_arrive if number > 1 else 1)
            # Nothing follows the last round, so it can be taken a little at a time.
            for batch in _batches(joint) if number == ROUNDS[-1] else [joint]:
                present = self._arrive(number, batch) if number > 1 else batch
                joint, ended = self._combat(number, present)
                for result, ways in ended.items():
                    chances[result] += Fraction(ways, throws)
        return chances

    def _arrive(self, number: int, joint: _Joint) -> _Joint:
        """Roll for each side's flank force and for each of its groups."""
        day = self._day

        @cache
        def bodies(side: Side, body: Body) -> list[tuple[Body, int]]:
            flank = _passes(day.flank_target(side, number)) if body.army.awaits_flank else 0
            armies = [(body.army.with_flank_arrived(), flank), (body.army, _DIE - flank)]
            out = day.groups_out(side, body.army)
            for place in out:
                joins = _passes(day.group_target(side, place))
                joined = [(day.reinforced(side, a, place), n * joins) for a, n in armies if n]
                armies = joined + [(army, n * (_DIE - joins)) for army, n in armies]
            unrolled = _DIE ** len(body.army.joined)
            return [(self._attrition.body(army), n * unrolled) for army, n in armies if n]

        return _each_alone(joint, bodies)

    def _combat(self, number: int, joint: _Joint) -> tuple[_Joint, Counter[Result]]:
        """Return the states that fight on after a round, and the ways in which the others end."""
        fighting: _Joint = defaultdict(int)
        ended, last = Counter[Result](), number == ROUNDS[-1]
        for (tables, modifiers), part in self._by_terms(number, joint).items():
            if tables is None:
                ended[Result.WITHDRAWN] += sum(part.values()) * _THROWS_IN_COMBAT
                continue
            ready = self._commit(number, part)
            if last:
                ready = self._merge_by_morale(ready, tables, modifiers)
            ended += self._fire(self._bombard(ready, modifiers), tables, modifiers, fighting, last)
        return fighting, ended

    def _by_terms(self, number: int, joint: _Joint) -> dict[_Terms, _Joint]:
        day = self._day
        parts: dict[_Terms, _Joint] = {}

        @cache
        def part_for(attacker: Presence, defender: Presence, flank_arrived: bool) -> _Joint:
            presence = BySide(attacker, defender)
            modifiers = by_side(lambda s: day.modifiers(s, presence[s], presence[s.enemy]))
            tables = day.tables(number, flank_arrived=flank_arrived)
            return parts.setdefault((tables, modifiers), {})

        for pair, ways in joint.items():
            (attacker, _), (defender, _) = pair
            arrived = attacker.army.flank_arrived or defender.army.flank_arrived
            part_for(attacker.presence, defender.presence, arrived)[pair] = ways
        return parts

    def _commit(self, number: int, joint: _Joint) -> _Joint:
        if not any(self._day.ordered_shift(side, number) for side in Side):
            return {pair: ways * _DIE**2 for pair, ways in joint.items()}

        @cache
        def bodies(side: Side, body: Body) -> list[tuple[Body, int]]:
            shift = self._day.ordered_shift(side, number)
            if not body.army.can_commit(shift):
                return [(body, _DIE)]
            armies = Counter(body.army.committing(shift, die) for die in FACES)
            return [(self._attrition.body(army), n) for army, n in armies.items()]

        return _each_alone(joint, bodies)

    def _merge_by_morale(
        self, joint: _Joint, tables: BySide[str], modifiers: BySide[Modifiers]
    ) -> _Joint:
        """Let one pair of states stand for all those that must end the last round as it does.

        Morale losses do not depend on numbers. So if neither side can be wiped out, its troops
        cannot change the result.
        """
        day, blows = self._day, self._attrition.blows

        @cache
        def outlook(side: Side, body: Body) -> tuple[int, int, object]:
            """Return the most that it can inflict, what it can bear, and what else can break it."""
            army, own = body.army, modifiers[side]
            aims = day.bombardment(army, own), day.fire(side, army, tables[side], own)
            worst = sum(max(factors for factors, _morale in blows(aim)) for aim in aims)
            return worst, army.field.footing, (army.morale, army.shift, army.guard_spent)

        stand_ins: dict[object, tuple[State, State]] = {}
        merged: _Joint = defaultdict(int)
        for pair, ways in joint.items():
            (attacker, attacker_lost), (defender, defender_lost) = pair
            inflicts, bears, rest = outlook(_ATTACKER, attacker)
            enemy_inflicts, enemy_bears, enemy_rest = outlook(_DEFENDER, defender)
            if inflicts < enemy_bears and enemy_inflicts < bears:
                alike = attacker_lost, rest, defender_lost, enemy_rest
                merged[stand_ins.setdefault(alike, pair)] += ways
            else:
                merged[pair] += ways
        return merged

    def _bombard(self, joint: _Joint, modifiers: BySide[Modifiers]) -> _Joint:
        bombarded = cache(self._attrition.bombarded)

        @cache
        def blows(side: Side, body: Body) -> Blows:
            return self._attrition.blows(self._day.bombardment(body.army, modifiers[side]))

        after: _Joint = defaultdict(int)
        for (attacker, defender), ways in joint.items():
            first = bombarded(attacker, blows(_DEFENDER, defender[0]))
            second = bombarded(defender, blows(_ATTACKER, attacker[0]))
            _add_pairs(after, ways, first, second)
        return after

    def _fire(
        self,
        joint: _Joint,
        tables: BySide[str],
        modifiers: BySide[Modifiers],
        fighting: _Joint,
        last: bool,
    ) -> Counter[Result]:
        """Add the states that fight on to `fighting`. Return the ways in which the others end."""

        @cache
        def blows(side: Side, body: Body) -> Blows:
            aim = self._day.fire(side, body.army, tables[side], modifiers[side])
            return self._attrition.blows(aim)

        @cache
        def holding(state: State, blows: Blows) -> tuple[Spread, _Resolve]:
            spread = self._attrition.fired_on(state, blows)
            return spread, _Resolve(sum(n for _state, n in spread), state[0].army.shift > 0)

        tallies: dict[tuple[_Resolve, _Resolve], int] = defaultdict(int)
        for (attacker, defender), ways in joint.items():
            first, own = holding(attacker, blows(_DEFENDER, defender[0]))
            second, enemy = holding(defender, blows(_ATTACKER, attacker[0]))
            tallies[own, enemy] += ways
            if not (last or own.committed_guard or enemy.committed_guard):
                _add_pairs(fighting, ways, first, second)
        ended = Counter[Result]()
        for (own, enemy), ways in tallies.items():
            for result, throws in _endings(own, enemy):
                if last or result is not Result.UNDECIDED:
                    ended[result] += ways * throws
        return ended


@cache
def _endings(attacker: _Resolve, defender: _Resolve) -> list[tuple[Result, int]]:
    """Return each result of a round's fire, with the throws of both dice that give it."""
    sides = BySide(attacker, defender)
    endings = []
    for first, second in product((False, True), repeat=2):
        gives_way = BySide(first, second)
        broken = [
            side
            for side in Side
            if breaks(
                gives_way=gives_way[side],
                committed_guard=sides[side].committed_guard,
                enemy_gives_way=gives_way[side.enemy],
            )
        ]
        faces = (_DIE - sides[s].holds if gives_way[s] else sides[s].holds for s in Side)
        endings.append((Result.of(broken), prod(faces)))
    return endings


def _batches(joint: _Joint) -> Iterator[_Joint]:
    pairs = iter(joint.items())
    while batch := dict(islice(pairs, BATCH)):
        yield batch


def _passes(target: Target) -> int:
    return sum(Check(target, die).passed for die in FACES)


def _each_alone(joint: _Joint, bodies: Callable[[Side, Body], list[tuple[Body, int]]]) -> _Joint:
    """Take a step in which each side's dice change its own troops, and nothing else."""

    @cache
    def spread(side: Side, state: State) -> Spread:
        return [((body, state[1]), ways) for body, ways in bodies(side, state[0])]

    after: _Joint = defaultdict(int)
    for (attacker, defender), ways in joint.items():
        _add_pairs(after, ways, spread(_ATTACKER, attacker), spread(_DEFENDER, defender))
    return after


def _add_pairs(joint: _Joint, ways: int, attackers: Spread, defenders: Spread) -> None:
    for attacker, first in attackers:
        for defender, second in defenders:
            joint[attacker, defender] += ways * first * second
    if len(joint) > MAX_POSITIONS:
        raise Illegal(LandFault.TOO_INTRICATE_FOR_ODDS)
