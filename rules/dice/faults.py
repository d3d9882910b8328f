"""Why notation, or the faces given for it, are refused."""

from enum import Enum, auto


class DiceFault(Enum):
    UNEXPECTED = auto()
    UNFINISHED = auto()
    NO_DICE = auto()
    TOO_LONG = auto()
    TOO_MANY_DICE = auto()
    TOO_MANY_SIDES = auto()
    TOO_DEEP = auto()
    ZERO = auto()
    ENDLESS = auto()
    SUFFIX_TWICE = auto()
    D66_SUFFIX = auto()
    SYMBOLS_ALONE = auto()
    CANNOT_KEEP = auto()
    NEVER_SHOWS = auto()
    SUM_OR_COUNT = auto()
    AFTER_TARGET = auto()
    REASON_TOO_LONG = auto()
    OUT_OF_DICE = auto()
    NO_SUCH_FACE = auto()
    SPARE_FACES = auto()
    ODDS_TOO_LONG = auto()
    ODDS_TOO_HIGH = auto()
    DIVISOR = auto()
    NOTHING_TO_COUNT = auto()
