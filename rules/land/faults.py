"""Why a force or its orders are refused. A comment lists the facts that come with a fault."""

from enum import Enum, auto


class LandFault(Enum):
    TROOPS_TOO_LONG = auto()  # limit
    TROOPS_UNREADABLE = auto()  # typed
    ALLY_UNNAMED = auto()  # typed
    NO_TROOPS = auto()
    ONLY_ARTILLERY = auto()
    TOO_MANY_FACTORS = auto()  # limit
    CORPS_OUT_OF_RANGE = auto()  # limit
    LEADER_UNREADABLE = auto()  # typed
    LEADER_NAME_TOO_LONG = auto()  # limit
    RATING_OUT_OF_RANGE = auto()
    NO_CORPS_LIMIT = auto()
    NO_SUCH_DAY = auto()
    NOT_AN_ATTACKERS_CHIT = auto()  # chit
    NOT_A_DEFENDERS_CHIT = auto()  # chit
    OUTFLANK_NEEDS_LEADER = auto()
    OUTFLANK_NEEDS_CORPS = auto()
    FLANK_WITHOUT_OUTFLANK = auto()
    FLANK_EMPTY = auto()
    FLANK_NOT_IN_FORCE = auto()
    FLANK_LEAVES_COSSACKS = auto()
    FLANK_TOO_SLOW = auto()
    FLANK_LEAVES_NOBODY = auto()
    GUARD_NOT_IN_PLAY = auto()
    GUARD_CANNOT_BE_COMMITTED = auto()  # nation
    GUARD_SHIFT_OUT_OF_RANGE = auto()  # nation, limit
    NO_SUCH_ROUND = auto()
    TOO_MANY_GROUPS = auto()  # limit
    TOO_MANY_FOR_ODDS = auto()  # limit, guns, groups
    TOO_INTRICATE_FOR_ODDS = auto()
