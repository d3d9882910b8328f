"""Events common to every game."""

from typing import Annotated

from bot.games.codec import Tagged
from rules.dice.source import Stream
from rules.table import Event, Procedure


class DiceSealed(Event):
    commitments: dict[Stream, str]


class Expired(Event):
    procedure: Annotated[Procedure, Tagged]


class Stuck(Event):
    procedure: Annotated[Procedure, Tagged]


class GameEnded(Event):
    pass
