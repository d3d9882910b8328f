"""Events common to every game."""

from enum import StrEnum
from typing import Annotated

from bot.games.codec import Tagged
from rules.dice.source import Stream
from rules.table import Event, Party, Procedure


class DiceSealed(Event):
    commitments: dict[Stream, str]


class DicePublished(Event):
    secrets: dict[Stream, str]


class AnsweredFor(Event):
    party: Party
    by: int


class Expired(Event):
    procedure: Annotated[Procedure, Tagged]


class Stuck(Event):
    procedure: Annotated[Procedure, Tagged]


class GameEnded(Event):
    pass


class DefaultTaken(Event):
    party: Party


class Overdue(Event):
    procedure_id: int
    procedure: Annotated[Procedure, Tagged]
    late: tuple[Party, ...]


class Look(StrEnum):
    ALL = "all"
    QUESTION = "question"
    EXPORT = "export"


class Looked(Event):
    by: int
    look: Look


class PlayerErased(Event):
    pass


class Restored(Event):
    pass


class DiceLapsed(Event):
    numbers: tuple[int, ...]
