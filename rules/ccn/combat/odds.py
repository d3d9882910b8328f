"""The exact odds of a combat, found by fighting it once for each way that the dice can fall."""

from collections import defaultdict
from collections.abc import Callable, Coroutine, Hashable, Iterator
from fractions import Fraction
from math import comb
from typing import Any, TypeVar

from rules.ccn.combat.faces import BattleDice
from rules.ccn.combat.fight import fight
from rules.ccn.combat.outcome import Outcome
from rules.ccn.combat.questions import Situation
from rules.ccn.combat.reactions import Reaction
from rules.ccn.faults import CombatFault
from rules.dice.faces import BATTLE, Symbol
from rules.dice.pool import Dice, Roll
from rules.refusals import Illegal
from rules.scripted import ScriptedTable, at_once, listed_dice
from rules.table import Party, Question, Table

H = TypeVar("H", bound=Hashable)
Odds = dict[Outcome, Fraction]

MAX_DICE, MAX_WAYS = 24, 6000
_SIDES = {Symbol(face): side for side, face in enumerate(BATTLE.faces, 1)}


def hits_and_flags(dice: BattleDice) -> dict[tuple[int, int], int]:
    """Count the throws that give each (hits, flags). All with `enough` hits are one case."""
    hit = sum(face in dice.hitting for face in BATTLE.faces)
    flag = BATTLE.faces.count(Symbol.FLAG) * dice.flags_count
    miss, count = len(BATTLE.faces) - hit - flag, dice.count
    ways: dict[tuple[int, int], int] = defaultdict(int)
    for hits in range(count + 1):
        for flags in range((count - hits) * dice.flags_count + 1):
            case = (
                (dice.enough, 0)
                if dice.enough is not None and hits >= dice.enough
                else (hits, flags)
            )
            ways[case] += (
                comb(count, hits)
                * comb(count - hits, flags)
                * hit**hits
                * flag**flags
                * miss ** (count - hits - flags)
            )
    return ways


def _throws(dice: BattleDice) -> Iterator[tuple[tuple[int, ...], Fraction]]:
    """Yield one throw for each number of hits and flags, with the chance of that case."""
    blank = next(face for face in Symbol if face not in (*dice.hitting, Symbol.FLAG))
    for (hits, flags), ways in hits_and_flags(dice).items():
        faces = (
            [dice.hitting[0]] * hits + [Symbol.FLAG] * flags + [blank] * (dice.count - hits - flags)
        )
        yield tuple(_SIDES[face] for face in faces), Fraction(ways, len(BATTLE.faces) ** dice.count)


class _Forked(BaseException):
    def __init__(self, dice: BattleDice) -> None:
        self.dice = dice


class _Forking(ScriptedTable):
    """Plays the throws given, and stops at the first roll beyond them."""

    def __init__(
        self, throws: tuple[tuple[int, ...], ...], answer: Callable[[Question[Any]], Any]
    ) -> None:
        super().__init__(listed_dice(()), answer)
        self._throws = iter(throws)

    async def roll(
        self, key: str, dice: Dice, by: Party, *, why: str | None = None, hidden: bool = False
    ) -> Roll:
        assert isinstance(dice, BattleDice)
        for faces in self._throws:
            return Roll(faces, 0)
        raise _Forked(dice)


def odds(
    situation: Situation,
    reaction: Reaction = Reaction.STAND,
    answer: Callable[[Question[Any]], Any] = lambda q: q.defaults()[0],
) -> Odds:
    """The chance of each outcome.

    Unless `answer` is given, each side ignores what flags it can for free, and battles back.
    """
    attack, field, camps = situation.attack, situation.field, situation.camps
    return chances(lambda table: fight(table, attack, field, camps, reaction=reaction), answer)


def chances(
    play: Callable[[Table], Coroutine[Any, Any, H]],
    answer: Callable[[Question[Any]], Any] = lambda q: q.defaults()[0],
) -> dict[H, Fraction]:
    """The chance of each result of a rule that rolls battle dice, such as a single blow."""
    found: dict[H, Fraction] = defaultdict(Fraction)
    paths: list[tuple[tuple[tuple[int, ...], ...], Fraction]] = [((), Fraction(1))]
    for throws, chance in paths:
        try:
            found[at_once(play(_Forking(throws, answer)))] += chance
        except _Forked as fork:
            if fork.dice.count > MAX_DICE or len(paths) > MAX_WAYS:
                raise Illegal(CombatFault.TOO_MANY_WAYS, dice=MAX_DICE, ways=MAX_WAYS) from None
            paths += [((*throws, faces), chance * its) for faces, its in _throws(fork.dice)]
    return dict(found)


def spread(found: Odds, of: Callable[[Outcome], H]) -> dict[H, Fraction]:
    totals: dict[H, Fraction] = defaultdict(Fraction)
    for outcome, chance in found.items():
        totals[of(outcome)] += chance
    return dict(totals)
