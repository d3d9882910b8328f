"""Why a force, or a club's own naval sheet, is refused."""

from enum import Enum, auto


class NavalFault(Enum):
    NO_SHIPS = auto()
    TOO_MANY_SHIPS = auto()
    FLEET_TOO_LONG = auto()
    FLEET_UNREADABLE = auto()
    FOREIGN_ADMIRAL = auto()
    NO_SUCH_RANK = auto()
    NO_ADMIRALS = auto()
    TOO_MANY_FOR_ODDS = auto()


class SheetFault(Enum):
    WRONG_WINNER = auto()
    NO_TABLE = auto()
    CHITS_REVERSED = auto()
    NOT_RANKS = auto()
    NOT_A_NAME = auto()
    TOO_MANY_ADMIRALS = auto()
    NAME_TAKEN = auto()
    NAME_RESERVED = auto()
