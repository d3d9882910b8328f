"""A command changes a game at once, without waiting for anyone."""

from abc import ABC, abstractmethod
from dataclasses import field
from enum import Enum, auto
from typing import Any, ClassVar

from rules.state import GameState
from rules.table import Event, Instructions, Party, Procedure, Question
from rules.value import Value
from rules.view import Context, Viewer


class CommandFault(Enum):
    NOT_YOURS = auto()
    STALE = auto()


class Applied(Value):
    """What a command has done."""

    state: GameState | None
    told: tuple[tuple[Event, Party], ...] = ()
    """Each event, with its audience."""
    begins: Procedure | None = None
    instructions: dict[Party, Instructions] = field(default_factory=dict)
    """Standing instructions, in place of each party's earlier ones."""
    on_behalf_of: tuple[Party, ...] = ()
    """The players for whom an umpire has done it. They are told."""
    made: str = ""
    """The name that it gave to something new, such as a fleet, which later commands may use."""
    receipt: Any = None
    """What to show whoever gave the command. It holds nothing that he may not know."""


class Command(Value, ABC):
    """A change that one person makes alone, such as a marker or a transfer of ships."""

    prepares: ClassVar[type[Question[Any]] | None] = None
    """The kind of question that it is work towards. Its owner's answer locks that work."""
    when_locked: ClassVar[Enum] = CommandFault.STALE
    """The reason given for refusing it once that question has been answered."""
    outside_play: ClassVar[bool] = False
    """Whether it can be given during a pause, and is left alone by a rollback."""
    part_of_ruling: ClassVar[bool] = False
    """Whether it carries out a ruling, and so is undone when that ruling's step is."""
    when_stale: ClassVar[Enum] = CommandFault.STALE
    """The reason given for refusing it from a page that is out of date."""

    @abstractmethod
    def apply(self, state: Any, by: Viewer, context: Context) -> Applied:
        """Return what it does, or raise a `Refusal`."""

    def owner(self) -> Party | None:
        """Whose work it is, if that need not be the seat of whoever gives it."""
        return None

    def scope(self) -> str:
        """Whose commands may refer to what it has made, such as a nation's or a side's."""
        return ""

    def period(self, state: Any) -> str:
        """Names the turn or month that it belongs to. A rollback keeps it only within that one."""
        return ""

    def edition(self, state: Any) -> str:
        """Names the state as far as this command cares. A page showing another one is stale."""
        return ""
