"""A game's state, and the figures in it that an umpire can correct."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from rules.table import Event, Party, Procedure
from rules.value import Value
from rules.view import Context, View, Viewer


class Figure(Value, ABC):
    side: Party

    secret: ClassVar[bool] = False
    """Whether only its side may know it."""
    shown_at_zero: ClassVar[bool] = True
    most: ClassVar[int] = 9999
    lock: ClassVar[str | None] = None
    """What a procedure locks when it relies on this figure."""

    @abstractmethod
    def read(self, state: Any) -> int: ...

    @abstractmethod
    def written(self, state: Any, value: int) -> "GameState": ...


class Verdict(Event):
    """How a game of two sides was won. It is told as the game ends, and goes in the results."""

    winner: Party


class GameState(Value, ABC):
    """What a game remembers between its procedures. Screens are never given it."""

    edited_in_private: ClassVar[bool] = False
    """Whether players change it between one step and the next."""
    needs_umpire: ClassVar[bool] = False
    """Whether it cannot be played without a neutral umpire."""

    @abstractmethod
    def view(self, viewer: Viewer, context: Context) -> View: ...

    def date(self) -> Value | None:
        """The game's own turn or month, which is public."""
        return None

    def superior(self, seat: Party) -> Party | None:
        """Who answers for this seat while it is empty, if the game has a chain of command."""
        return None

    def resumption(self) -> Procedure | None:
        """What takes play up again, in a game that goes on when its chain of procedures is cut."""
        return None

    def verdict(self, context: Context) -> Verdict | None:
        """Who has won, if anyone has and the results of this kind of game are kept."""
        return None

    def put_away(self) -> tuple["GameState", Sequence[Value]]:
        """The state without what play no longer needs, and those parts, for the game's archive."""
        return self, ()

    def with_archive(self, parts: Sequence[Any]) -> "GameState":
        """The whole state again, given all that it has put away, oldest first."""
        return self

    def figures(self, sides: Sequence[Party]) -> Sequence[Figure]:
        return ()


class OpenState(GameState, View):
    """A state with no secret in it, which is therefore its own view."""

    def view(self, viewer: Viewer, context: Context) -> View:
        return self
