"""Events common to every game."""

from datetime import timedelta
from enum import StrEnum
from typing import Annotated

from bot.engine.formats.codec import Tagged
from rules.command import Command
from rules.dice.requests import Rolled
from rules.dice.source import Stream
from rules.state import Figure
from rules.table import Event, Party, Procedure
from rules.value import Value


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


class Rated(Event, stored_as="games.Rated"):
    winner: int
    loser: int
    ratings: tuple[int, int]
    """Their new ratings, the winner's first."""
    points: int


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


class Commanded(Event, stored_as="games.Commanded"):
    """The log's record of a command: what it was, who gave it, and as which parties."""

    command: Annotated[Command, Tagged]
    by: int
    parties: tuple[Party, ...]
    period: str
    made: str
    reports: int
    """How many entries just before this one report it."""


class RollRevealed(Event, stored_as="dice.RollRevealed"):
    by: int
    roll: Rolled


class Invited(Event, stored_as="desk.Invited"):
    people: tuple[int, ...]


class Declined(Event, stored_as="desk.Declined"):
    person: int


class Gathered(Event, stored_as="desk.Gathered"):
    pass


class Imported(Event, stored_as="desk.Imported"):
    by: int
    unfinished: bool
    steps_left_behind: int = 0
    """How many steps the original had taken since the export, if it was here and is retired."""


class SecretCorrected(Event, stored_as="desk.SecretCorrected"):
    figure: Annotated[Figure, Tagged]
    value: int
    reason: str


class WentOn(Event, stored_as="orders.WentOn"):
    late: tuple[Party, ...]


class WorkUndone(Event, stored_as="games.WorkUndone"):
    """Tells an owner which of his commands a rollback has dropped."""

    commands: tuple[Annotated[Command, Tagged], ...]


class WorkLeftBehind(Event, stored_as="games.WorkLeftBehind"):
    """Tells an owner which of his commands are not in the export that his game goes on from."""

    commands: tuple[Annotated[Command, Tagged], ...]


class ResultStands(Event, stored_as="games.ResultStands"):
    procedure: Annotated[Procedure, Tagged]


class AskedAgain(Event, stored_as="games.AskedAgain"):
    """Sealed answers are withdrawn, because someone who may have seen them could now use them."""

    parties: tuple[Party, ...]


class WentWithout(Event, stored_as="games.WentWithout"):
    procedure: Annotated[Procedure, Tagged]


class TimeGivenBack(Event, stored_as="games.TimeGivenBack"):
    lost: timedelta


class Abandoned(Event, stored_as="games.Abandoned"):
    """The game has paused itself, since everyone keeps missing his deadlines."""


class Nudged(Event, stored_as="games.Nudged"):
    by: int
    late: tuple[Party, ...]


class ComputerFailed(Event, stored_as="games.ComputerFailed"):
    party: Party


class UmpireNeeded(Event, stored_as="games.UmpireNeeded"):
    pass


class Retired(Event, stored_as="games.Retired"):
    """A full export of the game has been imported, so it now goes on there."""


class MotionLapsed(Event, stored_as="games.MotionLapsed"):
    ruling: Annotated[Value, Tagged]
    by_play: bool = True
    """If not, it can no longer be made, or nobody is left to agree to it."""


class DoneFor(Event, stored_as="games.DoneFor"):
    """Tells a player of a command that the umpire has given in his place."""

    command: Annotated[Command, Tagged]
    by: int
