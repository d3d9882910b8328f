"""A battle's exact odds: every fall of the dice, put through the steps that resolve play.

Fire and manoeuvre depend on the ships afloat and never on morale. So once the factors lost on both
sides are fixed, the two sides' morales are independent, and are followed apart instead of in pairs.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache, lru_cache
from itertools import product

from rules.empires.charts import ROUNDS
from rules.naval.charts import Chit, Tables
from rules.naval.combat.battle import Result
from rules.naval.combat.fire import Aim
from rules.naval.combat.manoeuvre import Attempt, Manoeuvre
from rules.naval.combat.squadron import Squadron
from rules.naval.faults import NavalFault
from rules.naval.force import Force
from rules.naval.house import HouseRules
from rules.naval.odds.lots import FACES, Blows, Lot, Wear, blows_of
from rules.refusals import Illegal
from rules.sides import BySide, Side, by_side
from rules.value import Value

MAX_SHIPS_FOR_ODDS = 200

_VOLLEYS_KEPT = 10_000
_THROWS = len(FACES) ** 2
_CERTAIN = _THROWS ** (2 * len(ROUNDS))
"""The weight of a certainty. It is a multiple of every throw's odds, so all weights are whole."""
_RESULTS = {
    (first, second): Result.of([Side.ATTACKER] * first + [Side.DEFENDER] * second)
    for first, second in product((False, True), repeat=2)
}

Branch = tuple[int, Lot, Lot]
"""A weight, the attacker's lot and the defender's. Each pair of their ways has that weight."""
Ending = tuple[Result, int, Lot, Lot]


class Odds(Value):
    chances: dict[Result, Fraction]
    ships_lost: BySide[Fraction]
    """The mean number of ships lost, including the pursuit."""


OddsTable = dict[BySide[Chit], Odds]


def require_within_limits(forces: BySide[Force]) -> None:
    if any(forces[side].ships.total > MAX_SHIPS_FOR_ODDS for side in Side):
        raise Illegal(NavalFault.TOO_MANY_FOR_ODDS, limit=MAX_SHIPS_FOR_ODDS)


def odds_table(forces: BySide[Force], house: HouseRules) -> OddsTable:
    require_within_limits(forces)
    forecast = Forecast(forces, house)
    pairings = (BySide(*pair) for pair in product(Chit, repeat=2))
    return {chits: forecast.odds(chits) for chits in pairings}


class Forecast:
    """Works out the odds of two forces, for any pair of chits.

    It caches volleys and manoeuvres from one pair to the next. It does not cache lots: under a
    club's finely graded chart, those of all 25 pairs take hundreds of MB.
    """

    def __init__(self, forces: BySide[Force], house: HouseRules) -> None:
        self._house = house
        self._wear = by_side(lambda side: Wear(forces[side], house))
        self._blows = cache(lambda aim: blows_of(house, aim))
        self._winners = cache(self._count_winners)
        self._manoeuvres = cache(self._manoeuvre)
        self._volleys = lru_cache(_VOLLEYS_KEPT)(self._fire)

    def chances(self, chits: BySide[Chit]) -> dict[Result, Fraction]:
        return _chances(self._endings(chits))

    def odds(self, chits: BySide[Chit]) -> Odds:
        endings = list(self._endings(chits))
        return Odds(_chances(endings), _ships_lost(endings))

    def _endings(self, chits: BySide[Chit]) -> Iterator[Ending]:
        fresh = by_side(lambda side: Lot(self._wear[side], {(0, 0): 1}))
        fighting: list[Branch] = [(_CERTAIN, fresh.attacker, fresh.defender)]
        for number in ROUNDS:
            branches, fighting = fighting, []
            for tables, lost, (weight, attacker, defender) in self._lined_up(
                chits, number, branches
            ):
                if tables is None:
                    yield Result.EVADED, weight, attacker, defender
                    continue
                on_attacker, on_defender = self._volleys(lost, tables)
                weight_after = weight // _THROWS
                for first_broke, first in attacker.under(on_attacker):
                    for second_broke, second in defender.under(on_defender):
                        if first_broke or second_broke or number == ROUNDS[-1]:
                            yield _RESULTS[first_broke, second_broke], weight_after, first, second
                        else:
                            fighting.append((weight_after, first, second))

    def _lined_up(
        self, chits: BySide[Chit], number: int, branches: list[Branch]
    ) -> Iterator[tuple[Tables | None, tuple[int, int], Branch]]:
        """Split the branches by the factors that each side has lost and by the round's tables."""
        tables = cache(lambda winner: self._house.charts.tables_for(chits, number, winner))
        for weight, attacker, defender in branches:
            for lost in product(attacker.by_factors, defender.by_factors):
                first, second = attacker.by_factors[lost[0]], defender.by_factors[lost[1]]
                winners = self._manoeuvres(lost) if number > 1 else {None: _THROWS}
                for winner, throws in winners.items():
                    yield tables(winner), lost, (weight * throws // _THROWS, first, second)

    def _squadrons(self, lost: tuple[int, int]) -> BySide[Squadron]:
        return BySide(self._wear.attacker.squadron(lost[0]), self._wear.defender.squadron(lost[1]))

    def _manoeuvre(self, lost: tuple[int, int]) -> dict[Side | None, int]:
        squadrons = self._squadrons(lost)
        return self._winners(by_side(lambda s: Attempt.by(squadrons[s], squadrons[s.enemy], 1)))

    def _count_winners(self, attempts: BySide[Attempt]) -> dict[Side | None, int]:
        thrown = ([replace(attempts[side], die=die) for die in FACES] for side in Side)
        rule = self._house.manoeuvre
        return Counter(Manoeuvre.judge(rule, BySide(*pair)).winner for pair in product(*thrown))

    def _fire(self, lost: tuple[int, int], tables: Tables) -> list[Blows]:
        """Return the blows that fall on the attacker, and those on the defender."""
        squadrons = self._squadrons(lost)
        return [self._blows(Aim.in_battle(self._house, squadrons, s.enemy, tables)) for s in Side]


def _chances(endings: Iterable[Ending]) -> dict[Result, Fraction]:
    totals = dict.fromkeys(Result, 0)
    for result, weight, attacker, defender in endings:
        totals[result] += weight * attacker.ways * defender.ways
    return {result: Fraction(total, _CERTAIN) for result, total in totals.items()}


def _ships_lost(endings: list[Ending]) -> BySide[Fraction]:
    def mean(losses: Iterable[tuple[int, Lot, Lot, bool]]) -> Fraction:
        sunk = caught = 0
        for weight, own, enemy, beaten in losses:
            sunk += weight * own.sunk * enemy.ways
            if beaten:
                caught += weight * own.caught_by(enemy)
        return Fraction(sunk, _CERTAIN) + Fraction(caught, _CERTAIN * len(FACES))

    return BySide(
        mean((weight, a, d, result is Result.DEFENDER) for result, weight, a, d in endings),
        mean((weight, d, a, result is Result.ATTACKER) for result, weight, a, d in endings),
    )
