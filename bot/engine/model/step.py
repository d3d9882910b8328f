"""A step of play, with how the game stood before it."""

from typing import Annotated

from pydantic import AwareDatetime, ConfigDict

from bot.engine.formats.codec import Tagged
from bot.engine.formats.documents import Document
from bot.engine.model.running import KeptRoll, Running
from rules.state import GameState
from rules.value import Value


class Step(Document, stored_as="games.Snapshot"):
    """A snapshot, read without its state."""

    model_config = ConfigDict(extra="ignore")

    number: int
    at: AwareDatetime
    subject: Annotated[Value, Tagged]
    """The procedure that moved, or the ruling that was made."""
    resumed: int | None = None
    """The procedure whose wait this step closed."""

    running: list[Running]
    rolls: list[KeptRoll] = []
    entries: int | None = None
    """How long the log was. None if the release that wrote it logged no commands."""

    @property
    def closed(self) -> Running | None:
        return next((running for running in self.running if running.id == self.resumed), None)


class Snapshot(Step):
    """A step with the state before it. That is stored apart, but for format 1's."""

    model_config = ConfigDict(extra="forbid")

    state: Annotated[GameState, Tagged] | None
    archived: int = 0


class Saved(Document, stored_as="games.Saved"):
    """A state, or a part that one has put away."""

    value: Annotated[Value, Tagged]
