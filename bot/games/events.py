"""Events common to every game."""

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
