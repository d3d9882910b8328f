"""Why an order, a marker or a line is refused."""

from enum import StrEnum, auto


class OrdersFault(StrEnum):
    NO_ARMY = auto()
    NOT_YOUR_COMMAND = auto()
    NOT_A_GENERAL = auto()
    NO_GENERAL = auto()
    NOTHING_WRITTEN = auto()
    WRONG_ARM = auto()
    DETAIL_MISSING = auto()
    WRONG_FRIEND = auto()
    ONLY_OPENING_ALTERNATIVES = auto()
    ALTERNATIVE_TRIGGER = auto()
    DISTANCES = auto()
    UNREADABLE_PACES = auto()
    OVERTAKEN = auto()
    NO_CHARGE_FOR_GUNS = auto()
    CANNOT_FALL_BACK = auto()
    EXEMPT = auto()
    ASKED_ALREADY = auto()
    UNFINISHED_ENTRY = auto()
    DOUBTFUL_NAME = auto()
    NOT_YOUR_SIDE = auto()
    NOT_STAFF = auto()
    NOT_UMPIRE = auto()
    NAMELESS = auto()
    WRONG_LEVEL = auto()
    TOO_LARGE = auto()
    TOO_MANY_DROPPED = auto()
    LOCKED = auto()
    NONE_PICKED = auto()
