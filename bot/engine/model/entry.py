"""One message's worth of a game's log."""

from typing import Annotated

from pydantic import AwareDatetime

from bot.engine.formats.codec import Tagged
from bot.engine.formats.documents import Document
from bot.engine.model.public import PublicGame
from rules.dice.chain import Chain
from rules.table import Event, Party


class Entry(Document, stored_as="games.Entry"):
    number: int
    at: AwareDatetime
    audience: tuple[Party, ...]
    events: list[Annotated[Event, Tagged]]
    step: int | None = None
    holders: list[int | None] = []
    """Who held each seat then, so that a substitute is not credited with the past."""
    chain: Chain | None = None
    """The open dice after this action, if it used any."""
    physical_dice: bool = False
    is_edit: bool = False
    """Whether it records a command, and so was sent to nobody."""
    undone: bool = False
    """Whether a rollback has dropped the command that it records or reports."""

    def is_undone(self, game: PublicGame) -> bool:
        return self.undone or self.step in game.undone

    def row(self) -> tuple[int, tuple[Party, ...], bool, str]:
        return self.number, self.audience, self.is_edit, self.dump()
