"""What a combat needs to know of the field around it."""

from typing import Protocol

from rules.ccn.edition import LATEST, Edition
from rules.ccn.terrain import Ground
from rules.ccn.units import Unit
from rules.sides import BySide, Side, by_side
from rules.table import EVERYONE, Party, Table
from rules.value import Value

USUAL_HAND = 5
AMPLE = 99


class Camp(Value, stored_as="ccn.Camp"):
    """What a side has besides the unit that fights."""

    player: Party = EVERYONE
    hand: int = USUAL_HAND
    squares: int = 0
    """Its squares, other than battalion masses."""
    iron_will: int = 0
    first_strike: bool = True
    """Whether the side might hold First Strike, as far as the enemy knows."""
    banners_short: int | None = None
    """How many more banners it needs to win, if the goal is known."""
    holds_first_strike: bool | None = None
    """Whether it really holds the card, which is secret. None if the players hold the cards."""
    masses: int = 0
    full_hand: int = USUAL_HAND
    """The cards that it began with, which is the most battalion masses that it may have."""
    edition: Edition = LATEST


class Surroundings(Protocol):
    def ground(self, side: Side) -> Ground:
        """This side's hex, as it faces the other's."""

    def is_supported(self, side: Side) -> bool: ...

    def worth(self, side: Side) -> int:
        """The banners that this side's unit gives the enemy, if it is one that gives any."""

    def ground_won(self, side: Side) -> int:
        """The banners that objectives have given this side since the combat began, or taken."""

    def room(self, side: Side, hexes: int) -> int:
        """How many of these hexes the unit has room to retreat."""

    def note(self, side: Side, unit: Unit) -> None:
        """Record that this side's unit has changed."""

    async def fall_back(self, table: Table, key: str, side: Side, hexes: int) -> None:
        """Retreat the unit by this many hexes. The caller has checked that there is room."""

    async def leader_flees(self, table: Table, key: str, side: Side) -> bool:
        """Move a leader who is left alone. Returns whether he lives."""


class Position(Value, stored_as="ccn.Position"):
    ground: Ground = Ground()
    supported: bool = False
    retreat_room: int | None = None
    """Free hexes behind the unit; None is ample."""
    worth: int = 1
    """The banners that the unit gives the enemy, if it is one that gives any."""


class Tabletop(Value, stored_as="ccn.Tabletop"):
    """Surroundings that the players describe, and in which they move the pieces themselves."""

    positions: BySide[Position] = BySide(Position(), Position())

    def ground(self, side: Side) -> Ground:
        return self.positions[side].ground

    def is_supported(self, side: Side) -> bool:
        return self.positions[side].supported

    def worth(self, side: Side) -> int:
        return self.positions[side].worth

    def ground_won(self, side: Side) -> int:
        """None: the players score their objectives themselves."""
        return 0

    def room(self, side: Side, hexes: int) -> int:
        free = self.positions[side].retreat_room
        return hexes if free is None else min(hexes, free)

    def note(self, side: Side, unit: Unit) -> None:
        """Do nothing: the report tells the players what to change."""

    async def fall_back(self, table: Table, key: str, side: Side, hexes: int) -> None:
        """Do nothing: the report tells the players how far to retreat."""

    async def leader_flees(self, table: Table, key: str, side: Side) -> bool:
        """Let him live. If he must pass an enemy, the players ask for an escape roll."""
        return True


def described(field: Surroundings) -> Tabletop:
    """Copy any surroundings into a plain value, which can be stored and given to the odds."""

    def position(side: Side) -> Position:
        room = field.room(side, AMPLE)
        return Position(
            field.ground(side),
            field.is_supported(side),
            None if room == AMPLE else room,
            field.worth(side),
        )

    return Tabletop(by_side(position))
