"""Which corrections to the rules a turn or a combat is played with."""

from enum import StrEnum, auto


class Edition(StrEnum):
    """A procedure keeps the edition that it began with, or its replay would stray."""

    FIRST = auto()
    """Release 0.1.0. Prussian line keeps its extra die on First Strike, battalion masses count as
    squares, and a square's leader takes no order."""
    SECOND = auto()


LATEST = Edition.SECOND
