"""Why an order, a move or an attack on the board is refused."""

from enum import Enum, auto


class BoardFault(Enum):
    NOT_YOURS = auto()
    CANNOT_BE_ORDERED = auto()
    TOO_MANY_ORDERS = auto()
    NOT_TOGETHER = auto()
    ORDERS_GIVEN = auto()
    NOT_ORDERED = auto()
    MOVES_OVER = auto()
    HAS_MOVED = auto()
    OUT_OF_REACH = auto()
    NO_EXIT = auto()
    MUST_STAY_IN_SQUARE = auto()
    LEADER_IN_SQUARE = auto()
    HAS_BATTLED = auto()
    ONLY_MARCHES = auto()
    NO_ENEMY = auto()
    ENGAGED = auto()
    NO_SIGHT = auto()
    BONUS_FIRST = auto()
    NOTHING_TO_TAKE_BACK = auto()
    ONE_ATTACK = auto()
    UNREADABLE = auto()
    NO_SUCH_HEX = auto()
