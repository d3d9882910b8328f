"""Events common to every game."""

from enum import StrEnum
from typing import Annotated

from bot.engine.formats.codec import Tagged
from rules.dice.source import Stream
from rules.table import Event, Party, Procedure


class DiceSealed(Event, stored_as="games.DiceSealed"):
    commitments: dict[Stream, str]


class DicePublished(Event, stored_as="games.DicePublished"):
    secrets: dict[Stream, str]


class AnsweredFor(Event, stored_as="games.AnsweredFor"):
    party: Party
    by: int


class Expired(Event, stored_as="games.Expired"):
    procedure: Annotated[Procedure, Tagged]


class Stuck(Event, stored_as="games.Stuck"):
    procedure: Annotated[Procedure, Tagged]


class GameEnded(Event, stored_as="games.GameEnded"):
    pass


class DefaultTaken(Event, stored_as="games.DefaultTaken"):
    party: Party


class Overdue(Event, stored_as="games.Overdue"):
    procedure_id: int
    procedure: Annotated[Procedure, Tagged]
    late: tuple[Party, ...]


class Look(StrEnum):
    ALL = "all"
    QUESTION = "question"
    EXPORT = "export"


class Looked(Event, stored_as="games.Looked"):
    by: int
    look: Look


class PlayerErased(Event, stored_as="games.PlayerErased"):
    pass


class Restored(Event, stored_as="games.Restored"):
    pass


class DiceLapsed(Event, stored_as="games.DiceLapsed"):
    numbers: tuple[int, ...]
