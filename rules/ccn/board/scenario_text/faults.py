"""What can be wrong with a scenario's text, and the advice that goes with it."""

from enum import Enum, auto


class ScenarioFault(Enum):
    MISSPELT = auto()
    UNKNOWN_WORD = auto()
    NO_COLON = auto()
    JSON = auto()
    LINE_MISSING = auto()
    LINE_REPEATED = auto()
    OUTSIDE_A_SIDE = auto()
    SIDE_MISSING = auto()
    SAME_NAMES = auto()
    BAD_NAME = auto()
    BAD_NUMBER = auto()
    NO_HEXES = auto()
    NOT_A_HEX = auto()
    IMPASSABLE = auto()
    TWO_TERRAINS = auto()
    WORKS_INCOMPLETE = auto()
    NO_UNIT = auto()
    NO_ARMY = auto()
    LEADER_WITH_BLOCKS = auto()
    TOO_MANY_PIECES = auto()
    HEX_TAKEN = auto()
    OBJECTIVE_REPEATED = auto()
    WON_AT_START = auto()
    CUT_OFF = auto()
    BAD_SCALE = auto()
    TERMS_CLASH = auto()
    NEEDS_A_GROUP = auto()
    NOT_MET_AT_START = auto()
    NOT_ON_EDGE = auto()
    PRIZE_INCOMPLETE = auto()
    PRIZE_REPEATED = auto()
    NO_INFANTRY = auto()
    TOO_MANY_SQUARES = auto()
    NO_SUCH_CAVALRY = auto()
    ONE_SIDE_ONLY = auto()
    NO_RUSSIANS = auto()
    NOT_A_FORD = auto()
    PLACE_INCOMPLETE = auto()
    NAMED_TWICE = auto()
    BAD_LEADER_NAME = auto()
    NOTES_TOO_LONG = auto()


class Expected(Enum):
    """What should have stood in place of an unknown word."""

    KEY = auto()
    HEADING = auto()
    SIDE = auto()
    DIRECTION = auto()
    RIVER_RULE = auto()
    OBJECTIVE_TERM = auto()
    ARM_OR_WORTH = auto()
    RUSSIA_TERM = auto()


class Required(Enum):
    """A line that no scenario may leave out."""

    TITLE = auto()
    BANNERS = auto()
    FIRST = auto()
    NAME = auto()
    CARDS = auto()
