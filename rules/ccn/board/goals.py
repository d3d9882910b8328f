"""What a scenario gives banners for: hexes held, units that leave the board, and prized arms."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum, auto

from rules.ccn.board.hexes import Hex
from rules.ccn.troops import Arm
from rules.value import Value

Holder = Callable[[Hex], int | None]
"""Gives the side that has a unit in a hex, or None."""


class Hold(StrEnum):
    """What a side must have on an objective's hexes."""

    ALL = auto()
    ANY = auto()
    MAJORITY = auto()
    """More of them than the enemy."""
    CLEARED = auto()
    """No enemy unit on any."""


class Objective(Value, stored_as="ccn.Objective"):
    side: int
    hexes: tuple[Hex, ...]
    scored: bool = False
    worth: int = 1
    test: Hold = Hold.ALL
    at_once: bool = False
    """Whether it scores as soon as it is met, and not only as its side's turn begins."""
    permanent: bool = False
    """Whether it is kept once scored."""

    def is_met(self, holder: Holder) -> bool:
        holders = [holder(place) for place in self.hexes]
        own, enemy = holders.count(self.side), holders.count(1 - self.side)
        match self.test:
            case Hold.ALL:
                return own == len(holders)
            case Hold.ANY:
                return own > 0
            case Hold.MAJORITY:
                return own > enemy
            case Hold.CLEARED:
                return not enemy

    def tested(self, holder: Holder, *, turn_begins: bool = False) -> "Objective":
        """Score it or lose it, as the board now stands."""
        can_change = not self.permanent if self.scored else self.at_once or turn_begins
        if can_change and self.is_met(holder) != self.scored:
            return replace(self, scored=not self.scored)
        return self


class Scaled(Value):
    """Banners that a side wins for good, unit by unit."""

    side: int
    scale: tuple[int, ...] = (1,)
    """The banners for the first unit, the second and so on. The last number repeats."""
    units: int = 0
    """How many units have counted so far."""

    def _worth(self, earlier: int) -> int:
        return self.scale[min(earlier, len(self.scale) - 1)]

    @property
    def next_worth(self) -> int:
        return self._worth(self.units)

    @property
    def banners(self) -> int:
        return sum(map(self._worth, range(self.units)))


class Exit(Scaled, stored_as="ccn.Exit"):
    """Edge hexes from which a side's units may leave the board."""

    hexes: tuple[Hex, ...] = ()
    arm: Arm | None = None
    """The only arm that may use it, besides leaders."""

    def admits(self, side: int, arm: Arm) -> bool:
        return side == self.side and (self.arm in (None, arm) or arm is Arm.LEADER)


class Prize(Scaled, stored_as="ccn.Prize"):
    """What a side wins for destroying enemy units of one arm, in place of a banner each."""

    arm: Arm = Arm.INFANTRY
