"""One side as it stands during a day of battle."""

from dataclasses import replace
from functools import cached_property

from rules.land.combat.losses import loss_order, taken
from rules.land.house import HouseRules
from rules.land.troops import NOBODY, Arm, Troops
from rules.value import Value

SHAKEN_AT = 20
"""The morale lost, in tenths, from which militia are lost last."""
GUARD_COSTS = {1: (0, 0, 1, 1, 2, 2), 2: (1, 1, 2, 2, 3, 4)}
"""By shift, the guard factors that each face of the die costs."""


class Army(Value):
    main: Troops
    flank: Troops
    corps: int
    morale: int
    lose: tuple[Arm, ...]
    flank_arrived: bool = False
    joined: frozenset[int] = frozenset()
    """The groups of reinforcements that have arrived, by their place in the orders."""
    morale_lost: int = 0
    shift: int = 0
    """The shift for which the guard is committed. Its round is always the last."""
    guard_spent: bool = False
    """Whether committing the guard took its last factor on the field."""

    @cached_property
    def field(self) -> Troops:
        return self.main + self.flank if self.flank_arrived else self.main

    @property
    def troops(self) -> Troops:
        return self.main + self.flank

    @property
    def awaits_flank(self) -> bool:
        return not self.flank_arrived and self.flank != NOBODY

    @property
    def strength(self) -> int:
        """The factors that fire. A flank force that has arrived counts double."""
        return self.main.total + 2 * self.flank.total * self.flank_arrived

    @property
    def gives_way(self) -> bool:
        """Whether it breaks, whatever has become of the enemy."""
        return self.gives_way_at(self.morale_lost)

    def gives_way_at(self, morale_lost: int) -> bool:
        return morale_lost >= self.morale or self._is_spent

    @cached_property
    def _is_spent(self) -> bool:
        return self.guard_spent or not self.field.can_stand

    def with_flank_arrived(self) -> "Army":
        return replace(self, flank_arrived=True)

    def can_commit(self, shift: int) -> bool:
        return 0 < shift <= self.field.guard

    def committing(self, shift: int, die: int) -> "Army":
        cost = min(GUARD_COSTS[shift][die - 1], self.field.guard)
        after = self._without(Troops(guard=cost))
        return replace(after, shift=shift, guard_spent=cost == self.field.guard)

    def hit(self, factors: int, morale: int | None, house: HouseRules) -> "Army":
        """Return the army after fire, or after a bombardment if `morale` is None."""
        morale_lost = self.morale_lost + (morale or 0)
        routed = morale is not None and morale_lost >= self.morale
        after = self.losing(factors, spares_militia(morale_lost, house), cavalry_first=routed)
        return replace(after, morale_lost=morale_lost)

    def losing(self, factors: int, militia_last: bool, *, cavalry_first: bool = False) -> "Army":
        order = loss_order(self.lose, militia_last=militia_last)
        return self._without(taken(factors, self.field, order, cavalry_first=cavalry_first))

    def _without(self, lost: Troops) -> "Army":
        from_main = lost & self.main
        flank = self.flank - (lost - from_main) if self.flank_arrived else self.flank
        return replace(self, main=self.main - from_main, flank=flank)


def spares_militia(morale_lost: int, house: HouseRules) -> bool:
    return house.shaken_militia_last and morale_lost >= SHAKEN_AT


def breaks(*, gives_way: bool, committed_guard: bool, enemy_gives_way: bool) -> bool:
    return gives_way or (committed_guard and not enemy_gives_way)
