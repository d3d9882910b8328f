"""Where the month's sequence stands."""

from enum import StrEnum, auto

from rules.empires.nations import Nation
from rules.value import Value


class Phase(StrEnum):
    SET_UP = auto()
    """Before the first month of the sequence: fleets are formed anywhere."""
    POLITICAL = auto()
    REINFORCEMENT = auto()
    NAVAL = auto()
    LAND = auto()
    ECONOMIC = auto()


class PoliticalRound(StrEnum):
    DECLARATIONS = auto()
    CALLS = auto()
    ORDERS = auto()


class Position(Value, stored_as="campaign.Position"):
    phase: Phase
    turns: tuple[tuple[Nation, ...], ...] = ()
    """The groups of powers that have yet to finish this phase, in order."""
    round: PoliticalRound = PoliticalRound.DECLARATIONS
    new_wars: tuple[tuple[Nation, Nation], ...] = ()
    """Those just declared, to which allies may be called."""

    @property
    def acting(self) -> tuple[Nation, ...]:
        """The powers whose turn it is. There are none while a slot is being chosen."""
        return self.turns[0] if self.turns else ()
