"""A battle as it stands."""

from collections.abc import Sequence
from dataclasses import field, replace
from enum import StrEnum, auto

from rules.figures import Figure, GameState
from rules.orders.army import Army
from rules.orders.house import HouseRules
from rules.orders.reveal import Line
from rules.table import Party


class Phase(StrEnum):
    MUSTER = auto()
    OPENING = auto()
    MARKERS = auto()
    PLAY = auto()
    """From the reveal to the end of the turn."""


class Battle(GameState, stored_as="orders.Battle"):
    armies: dict[Party, Army] = field(default_factory=dict)
    house: HouseRules = HouseRules()
    """As they were when it began."""
    phase: Phase = Phase.MUSTER
    turn: int = 0
    revealed: tuple[Line, ...] = ()

    edited_in_private = True

    def army(self, side: Party) -> Army:
        return self.armies.get(side) or Army(side)

    def with_army(self, army: Army) -> "Battle":
        return replace(self, armies=dict(sorted((self.armies | {army.side: army}).items())))

    def figures(self, sides: Sequence[Party]) -> Sequence[Figure]:
        return ()
