"""Why an order in a naval turn is refused."""

from enum import Enum, auto


class SeaFault(Enum):
    UNREADABLE = auto()
    TOO_LONG = auto()
    NOT_YOURS = auto()
    NOT_A_STACK = auto()
    ALREADY_THERE = auto()
    STOPPED = auto()
    MOVES_OVER = auto()
    ENEMY_PORT = auto()
    TWO_KINDS = auto()
    NO_ATTACK = auto()
    NO_INTERCEPTION = auto()
    ONE_TRY = auto()
    PICK_FLEETS = auto()
    RETREAT_TO_PORT = auto()
    RETREAT_TO_SEA = auto()
    BLOCKADED = auto()
