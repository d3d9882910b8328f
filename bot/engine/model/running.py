"""A procedure under way: its start, its journal and what it waits for."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Annotated, Any

from pydantic import AwareDatetime, JsonValue

from bot.engine.formats.codec import Tagged, decode
from bot.engine.formats.documents import Stored
from rules.dice.pool import Roll
from rules.dice.source import Stream
from rules.table import Event, Party, Procedure, Question
from rules.value import Value

REMIND_AFTER = 0.75


class Closing(StrEnum):
    FINISHED = "finished"
    CALLED_OFF = "called_off"
    EXPIRED = "expired"
    ROLLED_BACK = "rolled_back"
    MOVED = "moved"


class Prompt(Stored, stored_as="games.Prompt"):
    token: str
    """Carried by its buttons. Replacing it kills them."""
    name: str
    question: Annotated[Question[Any], Tagged]
    answered: bool = False
    stored_answer: JsonValue = None
    delegated: bool = False
    """Whether the computer is to answer for an absentee."""
    waived: bool = False
    """Whether the wait goes on without it, since its party has gone for good."""

    @property
    def answer(self) -> Any:
        return decode(self.stored_answer, self.question.answer_type)


class Wait(Stored, stored_as="games.Wait"):
    key: str
    prompts: list[Prompt]
    due: AwareDatetime | None = None
    remind_at: AwareDatetime | None = None
    overdue: bool = False
    held: bool = False
    """Whether its clock is stopped, because a seat that owes an answer has nobody in it."""
    nudged_at: AwareDatetime | None = None

    @property
    def expires_after(self) -> timedelta | None:
        return self.prompts[0].question.expires_after

    @property
    def wake_at(self) -> datetime | None:
        return None if self.overdue else self.remind_at or self.due

    @property
    def owed(self) -> list[Prompt]:
        return [prompt for prompt in self.prompts if not (prompt.answered or prompt.waived)]

    @property
    def is_over(self) -> bool:
        return not self.owed or any(
            prompt.answered and prompt.question.ends_wait(prompt.answer) for prompt in self.prompts
        )

    def allow(self, span: timedelta | None, start: datetime) -> None:
        """Set the deadline this long after `start`, or remove it."""
        self.overdue, self.due = False, start + span if span else None
        self.remind_at = start + span * REMIND_AFTER if span and not self.expires_after else None

    @property
    def is_withdrawable(self) -> bool:
        return all(prompt.question.withdrawable for prompt in self.prompts)


class JournalRoll(Stored, stored_as="games.JournalRoll"):
    dice: str
    roll: Roll


class KeptRoll(JournalRoll, stored_as="games.SpareRoll"):
    """A roll with its purpose, so that after a rollback it can be reused for the same one."""

    stream: Stream
    by: Party
    purpose: str
    procedure_id: int
    step: int
    stands_until: AwareDatetime | None = None


class Journal(Stored, stored_as="games.Journal"):
    answers: dict[str, dict[str, JsonValue]] = {}
    rolls: dict[str, JournalRoll] = {}
    proxies: dict[Party, str] = {}
    """Who last answered for each absent party, for the record of its dice."""


class Running(Stored, stored_as="games.Running"):
    id: int
    procedure: Annotated[Procedure, Tagged]
    begun_by: int | None
    journal: Journal = Journal()
    wait: Wait
    published: Annotated[Value, Tagged] | None = None
    told: list[Annotated[Event, Tagged]] = []
    """The public events so far, if its status post tells them."""
    first_step: int | None = None
    """The first step of its whole, which a rollback offers as one row."""
    has_reported: bool = False
    """Whether it has reported a result that it has yet to book."""
    left_to_computer: list[Party] = []
    """The absentees whose questions the computer answers until it ends, or they come back."""
    stuck: bool = False
    """Its replay did not arrive where it had stopped."""
