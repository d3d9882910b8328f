"""The states in which the dice may leave one side, and what a volley does to each."""

from collections import Counter
from functools import cache

from rules.dice.pool import D6
from rules.land.combat.army import Army, spares_militia
from rules.land.combat.day import Presence
from rules.land.combat.rolls import Aim
from rules.land.house import HouseRules

FACES = range(1, D6.sides + 1)


class Body:
    """An army apart from the morale it has lost. Equal ones are one object, and so hash quickly."""

    def __init__(self, army: Army) -> None:
        self.army, self.presence = army, Presence.of(army)


State = tuple[Body, int]
"""A body, and the morale that it has lost."""
Spread = list[tuple[State, int]]
"""States, each with the number of ways in which the dice can lead to it."""
Blows = tuple[tuple[int, int], ...]
"""The factors and the morale that a volley takes, for each face of its die."""


class Attrition:
    """Works out what volleys do, and remembers it from one pair of chits to the next."""

    def __init__(self, house: HouseRules) -> None:
        self._house = house
        self.body = cache(Body)
        self.blows = cache(self._blows)
        self._losing = cache(self._lose)

    def bombarded(self, state: State, blows: Blows) -> Spread:
        return list(Counter(self._hit(state, blow) for blow in blows).items())

    def fired_on(self, state: State, blows: Blows) -> Spread:
        """Return the states in which the side holds. On every other face it gives way."""
        army, morale_lost = state[0].army, state[1]
        # Play takes cavalry first from a side whose morale is gone, which changes no result.
        hit = (self._hit(state, blow) for blow in blows if morale_lost + blow[1] < army.morale)
        return list(Counter(s for s in hit if not s[0].army.gives_way_at(s[1])).items())

    def _hit(self, state: State, blow: tuple[int, int]) -> State:
        morale_lost = state[1] + blow[1]
        militia_last = spares_militia(morale_lost, self._house)
        return self._losing(state[0], blow[0], militia_last), morale_lost

    def _lose(self, body: Body, factors: int, militia_last: bool) -> Body:
        return self.body(body.army.losing(factors, militia_last)) if factors else body

    def _blows(self, aim: Aim | None) -> Blows:
        if aim is None:
            return ((0, 0),) * len(FACES)
        volleys = (aim.fire(self._house.charts, die) for die in FACES)
        return tuple((volley.factors, volley.damage.morale) for volley in volleys)
