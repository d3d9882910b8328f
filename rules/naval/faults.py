"""Why a force is refused."""

from enum import Enum, auto


class NavalFault(Enum):
    NO_SHIPS = auto()
    TOO_MANY_SHIPS = auto()
    FLEET_TOO_LONG = auto()
    FLEET_UNREADABLE = auto()
    FOREIGN_ADMIRAL = auto()
    NO_SUCH_RANK = auto()
    TOO_MANY_FOR_ODDS = auto()
