"""The numbers that a game keeps, which an umpire can correct."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from rules.table import Party
from rules.value import Value


class Figure(Value, ABC):
    side: Party

    secret: ClassVar[bool] = False
    """Whether only its side may know it."""
    most: ClassVar[int] = 9999
    lock: ClassVar[str | None] = None
    """What a procedure locks when it relies on this figure."""

    @abstractmethod
    def read(self, state: Any) -> int: ...

    @abstractmethod
    def written(self, state: Any, value: int) -> "GameState": ...


class GameState(Value, ABC):
    """What a game remembers between its procedures."""

    edited_in_private: ClassVar[bool] = False
    """Whether players change it between one step and the next."""

    @abstractmethod
    def figures(self, sides: Sequence[Party]) -> Sequence[Figure]: ...
