"""Why the month's sequence refuses something."""

from enum import Enum, auto


class MonthFault(Enum):
    ONLY_IN_REINFORCEMENT = auto()
    ONLY_IN_OWN_TURN = auto()
    ONLY_IN_NAVAL_TURN = auto()
    ONLY_IN_ECONOMIC = auto()
    NOT_TO_RESERVE = auto()
    ONLY_IN_PORT = auto()
    CANNOT_DECLARE = auto()
    NOT_AN_ENEMY = auto()
    CANNOT_ALLY = auto()
    NOT_AN_ALLY = auto()
    CANNOT_FORGO = auto()
    HULKS_FIRST = auto()
