"""What the outbox holds. A message is put into words when it is sent, for whoever is there then."""

from typing import Annotated

from bot.engine.formats.codec import Tagged
from bot.engine.formats.documents import Document
from bot.engine.model.running import Closing
from rules.dice.chain import Chain
from rules.table import EVERYONE, Event, Party, Procedure
from rules.value import Value
from rules.view import View

DMS = Party("dms")
"""The address of a message that edits DMs, whoever has them."""


class Outgoing(Value):
    """A message that is owed."""

    @property
    def redraws(self) -> object:
        """What it shows afresh, if it does. A later message that redraws the same shows as much."""
        return None

    @property
    def can_wait(self) -> bool:
        """Whether it only brings a message up to date, and asks or tells nobody anything new."""
        return False


class Report(Outgoing, stored_as="games.Report"):
    entry: int


class StatusPost(Outgoing, stored_as="games.Card"):
    """Post or refresh the channel's message about a procedure."""

    procedure_id: int
    pings: tuple[int, ...] = ()
    moves: bool = False
    """Whether it is posted afresh, below the latest report, in place of the old one."""

    @property
    def redraws(self) -> object:
        return self.procedure_id

    @property
    def can_wait(self) -> bool:
        return not (self.pings or self.moves)


class ClosedPost(Outgoing, stored_as="games.ClosedCard"):
    procedure_id: int
    procedure: Annotated[Procedure, Tagged]
    closing: Closing
    told: tuple[Annotated[Event, Tagged], ...] = ()
    shown: Annotated[View, Tagged] | None = None
    chain: Chain | None = None
    """These three are for a procedure whose status post tells its story."""


class Recap(Outgoing, stored_as="games.Recap"):
    """Tell a player how a procedure ended, where otherwise only its status post would."""

    procedure: Annotated[Procedure, Tagged]
    told: tuple[Annotated[Event, Tagged], ...]


class Ask(Outgoing, stored_as="games.Ask"):
    token: str
    reminder: bool = False
    recap: Recap | None = None
    """Of the procedure before, so that he gets one DM and not two."""


class Refresh(Outgoing, stored_as="games.Refresh"):
    """Edit the DMs that show a prompt's deadline, since that has changed or no longer applies."""

    token: str

    @property
    def redraws(self) -> object:
        return self.token

    @property
    def can_wait(self) -> bool:
        return True


class Nudge(Outgoing, stored_as="games.Nudge"):
    """A mention in the channel, for someone who cannot be sent a DM."""

    token: str
    address: Party
    dms_closed: bool = False


class Undelivered(Outgoing, stored_as="games.Undelivered"):
    """Says to whom a message could not be sent, and why. Never what it said."""

    recipient: Party
    cause: str


class Envelope(Document, stored_as="games.Envelope"):
    to: Party = EVERYONE
    """The game's channel, a seat or a person."""
    letter: Annotated[Outgoing, Tagged]
    """The message. This is its stored name, and it is no letter between generals."""
