"""A force as the battle wears it down."""

from dataclasses import replace
from functools import cached_property

from rules.naval.combat.losses import sunk_by
from rules.naval.force import Force
from rules.naval.ships import Ships
from rules.value import Value


class Squadron(Value):
    force: Force
    morale: int
    morale_lost: int = 0
    factors_lost: int = 0

    @cached_property
    def afloat(self) -> Ships:
        return self.force.ships - sunk_by(self.factors_lost, self.force.ships)

    @property
    def is_broken(self) -> bool:
        return self.breaks_at(self.morale_lost)

    def breaks_at(self, morale_lost: int) -> bool:
        return morale_lost >= self.morale or self.afloat.total == 0

    def hit(self, factors: int, morale: int) -> "Squadron":
        return replace(
            self, factors_lost=self.factors_lost + factors, morale_lost=self.morale_lost + morale
        )
