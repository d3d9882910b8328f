"""Who is looking at a game, and what he is shown."""

from dataclasses import field
from typing import Any

from rules.table import UMPIRES, Party
from rules.value import Value


class Viewer(Value):
    """Someone who looks at a game or gives it a command."""

    parties: frozenset[Party]
    """Every party that he answers for."""

    @property
    def sees_all(self) -> bool:
        """True of a neutral umpire, and of everyone once the game is over."""
        return UMPIRES in self.parties


class Context(Value):
    """What the engine knows of a game besides its state."""

    house: Any = None
    sides: dict[Party, str] = field(default_factory=dict)
    """Each side, with its name."""
    locked: frozenset[str] = frozenset()
    """What the procedures under way have locked."""
    published: tuple[Value, ...] = ()
    """Where those procedures stand."""
    conceded: frozenset[Party] = frozenset()
    unplayed: frozenset[Party] = frozenset()
    """The sides that have neither a player nor the computer."""
    has_neutral_umpire: bool = False
    has_umpire: bool = False


class View(Value):
    """All that one viewer may know of a game. Changing anyone else's secret leaves it equal."""

    def house_in_force(self) -> Value | None:
        """The house rules of the present turn, in a game that takes up changes at the next."""
        return None
