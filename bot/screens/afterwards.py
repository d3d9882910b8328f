"""What a kind of game offers once there is play to look back on."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.declaration import Declaration
from bot.engine import GameView
from bot.message import Button, Note

_OF_KIND: dict[str, "Afterwards"] = {}


@dataclass(frozen=True)
class Afterwards(Declaration):
    """It applies only to a game that has a state."""

    kind: str
    page: Callable[[GameView], Note]
    """Follows the news that a game is over."""
    report: Callable[[int], Button]
    """Leads, given a game's id, to a report of its own kind. An export offers it."""

    def install(self) -> None:
        _OF_KIND[self.kind] = self


def afterwards(game: GameView) -> Note | None:
    found = _OF_KIND.get(game.kind)
    return found.page(game) if found and game.own else None


def own_report(game: GameView) -> Button | None:
    found = _OF_KIND.get(game.kind)
    return found.report(game.id) if found and game.own else None
