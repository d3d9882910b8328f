"""The states in which the dice may have left one side, with the ways of reaching each."""

from collections import defaultdict
from functools import cache, cached_property

from rules.dice.pool import D6
from rules.naval.combat.fire import Aim
from rules.naval.combat.losses import sunk_by
from rules.naval.combat.squadron import Squadron
from rules.naval.force import Force
from rules.naval.house import HouseRules

FACES = range(1, D6.sides + 1)

Harm = tuple[int, int]
"""Factors and morale lost."""
Blows = tuple[Harm, ...]
"""What a volley does, for each face of its die."""


def blows_of(house: HouseRules, aim: Aim | None) -> Blows:
    if aim is None:
        return ((0, 0),) * len(FACES)
    volleys = (aim.fire(house, die) for die in FACES)
    return tuple((volley.factors, volley.damage.morale) for volley in volleys)


class Wear:
    """Caches what each amount of harm does to one force: what floats, breaks and can pursue."""

    def __init__(self, force: Force, house: HouseRules) -> None:
        fresh = Squadron(force, force.morale(house))

        @cache
        def squadron(factors: int) -> Squadron:
            return fresh.hit(factors, 0)

        @cache
        def breaks(harm: Harm) -> bool:
            return squadron(harm[0]).breaks_at(harm[1])

        @cache
        def pursuit(harm: Harm) -> Blows:
            return blows(Aim.in_pursuit(house, squadron(harm[0]).afloat, harm[1]))

        @cache
        def blows(aim: Aim | None) -> Blows:
            return blows_of(house, aim)

        @cache
        def caught(factors: int, pursuit: Blows) -> int:
            return sum(sunk_fleeing(factors, fired) for fired, _morale in pursuit)

        @cache
        def sunk_fleeing(factors: int, fired: int) -> int:
            return sunk_by(fired, squadron(factors).afloat, pursuit=True).total

        self.ships = force.ships.total
        self.squadron, self.breaks, self.pursuit, self.caught = squadron, breaks, pursuit, caught


class Lot:
    """A set of one side's states, each with the number of ways that the dice can reach it.

    The odds pair two lots, one for each side. Any state of one can occur with any of the other.
    """

    def __init__(self, wear: Wear, states: dict[Harm, int]) -> None:
        self._wear, self._states = wear, states
        self.ways = sum(states.values())
        self._after: dict[Blows, list[tuple[bool, Lot]]] = {}

    def under(self, blows: Blows) -> list[tuple[bool, "Lot"]]:
        """Return the states after a volley, as one lot for broken and one for unbroken."""
        if blows not in self._after:
            parts: dict[bool, dict[Harm, int]] = defaultdict(dict)
            for (factors, morale), ways in self._states.items():
                for more_factors, more_morale in blows:
                    harm = factors + more_factors, morale + more_morale
                    part = parts[self._wear.breaks(harm)]
                    part[harm] = part.get(harm, 0) + ways
            self._after[blows] = [(broken, Lot(self._wear, part)) for broken, part in parts.items()]
        return self._after[blows]

    @cached_property
    def by_factors(self) -> dict[int, "Lot"]:
        parts: dict[int, dict[Harm, int]] = defaultdict(dict)
        for harm, ways in self._states.items():
            parts[harm[0]][harm] = ways
        return {factors: Lot(self._wear, part) for factors, part in parts.items()}

    @cached_property
    def sunk(self) -> int:
        """The ships sunk, summed over all the ways of reaching these states."""
        wear = self._wear
        left = (n * wear.squadron(factors).afloat.total for factors, n in self._factors.items())
        return self.ways * wear.ships - sum(left)

    def caught_by(self, pursuer: "Lot") -> int:
        """Ships sunk in the pursuit, summed over both lots' ways and the faces of the die."""
        caught = self._wear.caught
        return sum(
            ways * pursuer_ways * caught(factors, blows)
            for factors, ways in self._factors.items()
            for blows, pursuer_ways in pursuer._pursuits.items()
        )

    @cached_property
    def _factors(self) -> dict[int, int]:
        found: dict[int, int] = defaultdict(int)
        for (factors, _morale), ways in self._states.items():
            found[factors] += ways
        return found

    @cached_property
    def _pursuits(self) -> dict[Blows, int]:
        found: dict[Blows, int] = defaultdict(int)
        for harm, ways in self._states.items():
            found[self._wear.pursuit(harm)] += ways
        return found
