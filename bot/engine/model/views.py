"""A game as one person may see it. It is all that a screen is ever given."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import ConfigDict

from bot.engine.model.people import Person, Seat
from bot.engine.model.public import PublicGame
from bot.errors import Refused
from bot.i18n import _
from rules.dice.chain import Chain
from rules.dice.source import Stream
from rules.state import Figure
from rules.table import Event, Instructions, Party, Procedure, Question
from rules.value import Value


class ClosedPrompt(Refused):
    """An old button was pressed. The person should be shown what the game waits for now."""

    def __init__(self) -> None:
        super().__init__(_("That question is closed, and nothing has changed."))


class NotAccepted(Refused):
    """Someone who is only invited has asked for his seat's secrets."""

    def __init__(self) -> None:
        super().__init__(_("Accept your place in this game first."))


@dataclass(frozen=True)
class PromptView:
    token: str
    name: str
    to: Party
    kind: type[Question[Any]]
    answered: bool
    has_default: bool
    is_mine: bool
    is_invited: bool
    """Whether it will be his once he has accepted his place."""
    may_stand_in: bool
    """Whether the viewer may answer it for an absentee."""
    visible: Question[Any] | None
    """The question, unless it is someone else's secret."""
    answer: Any
    """None unless it has been given, and the viewer may know it."""

    @property
    def question(self) -> Question[Any]:
        assert self.visible, "that question is someone else's secret"
        return self.visible


@dataclass(frozen=True)
class WaitView:
    """A procedure under way."""

    id: int
    key: str
    procedure: Procedure
    """In its public form."""
    prompts: tuple[PromptView, ...]
    due: datetime | None
    overdue: bool
    held: bool
    stuck: bool
    told: tuple[Event, ...]
    in_private: bool
    """Whether even its open questions are put in private, each in the reply to the last."""

    @property
    def owed(self) -> list[PromptView]:
        return [prompt for prompt in self.prompts if not prompt.answered]

    @property
    def has_secret_question(self) -> bool:
        return any(prompt.kind.secret for prompt in self.prompts)


@dataclass(frozen=True)
class StepView:
    """A step that a rollback could undo."""

    number: int
    at: datetime
    subject: Value
    """The procedure that moved, in its public form, or the ruling that was made."""
    answered: tuple[type[Question[Any]], ...]
    """The kinds of question whose answers led to it."""
    whole: Value | None
    first_of_whole: int
    """What it is a part of, such as a battle or a turn, and the step with which that began."""
    deals: bool
    """Whether it drew hidden dice for a player, other than for a default."""


@dataclass(frozen=True)
class Undoing:
    """What a rollback would do, as far as the viewer may know it."""

    steps: list[StepView]
    date: Value | None
    """The game's own, once it has gone back."""
    lost: dict[int, int]
    """How many commands each person would lose: everyone's for a neutral umpire, else his own."""
    has_unlogged_work: bool
    """Whether it goes back into a release that logged no commands, whose work cannot be kept."""


class GameView(PublicGame):
    # It is never stored or validated.
    model_config = ConfigDict(defer_build=True, arbitrary_types_allowed=True)

    user_id: int | None
    """Whose view it is. None for the channel's."""
    parties: frozenset[Party]
    """Whom he answers for."""
    own: Any
    """The rules' own `View` for him, or None if the game keeps no state."""
    waits: list[WaitView]
    figures: dict[Figure, int | None]
    """None for a value that he may not know."""
    standing: dict[Party, Instructions]
    drafts: dict[str, Value]
    """What he has picked on this game's panels, by name."""
    has_private_work: bool
    was_exported: bool
    needs_umpire: bool
    """Whether it could not go on without a neutral umpire."""
    open_dice: Chain
    voided: dict[Stream, list[int]]

    @property
    def me(self) -> Person | None:
        return self.find(self.user_id) if self.user_id else None

    @property
    def my_seats(self) -> list[Seat]:
        return self.seats_of(self.me) if self.me else []

    @property
    def is_mine(self) -> bool:
        """Whether he plays or umpires it, and has accepted to."""
        return self.has_place and not self.is_invited

    @property
    def has_place(self) -> bool:
        """Whether he has a seat or umpires it, even if he has yet to accept."""
        return self.user_id is not None and self.takes_part(self.user_id)

    @property
    def is_umpire(self) -> bool:
        """Whether he umpires it, even if he also plays or has yet to accept."""
        return bool(self.me and self.me.umpire)

    @property
    def is_invited(self) -> bool:
        return self.has_place and not (self.me and self.me.accepted)

    def wait(self, procedure_id: int | None) -> WaitView | None:
        return next((wait for wait in self.waits if wait.id == procedure_id), None)

    def prompts(self) -> list[tuple[WaitView, PromptView]]:
        return [(wait, prompt) for wait in self.waits for prompt in wait.prompts]

    def my_prompts(self) -> list[tuple[WaitView, PromptView]]:
        return [found for found in self.prompts() if found[1].is_mine]

    def prompt(self, token: str) -> tuple[WaitView, PromptView] | None:
        return next((found for found in self.prompts() if found[1].token == token), None)

    def answerable(self, token: str, *, standing_in: bool) -> tuple[WaitView, PromptView]:
        """Return the prompt with this token, or refuse if he may not answer it now."""
        found = self.prompt(token)
        if found is None or found[0].stuck:
            raise ClosedPrompt
        self.require_open()
        if standing_in and not found[1].may_stand_in:
            raise Refused(_("You cannot answer that for them. Nothing has changed."))
        if found[1].is_invited and not (standing_in or found[1].is_mine):
            raise NotAccepted
        if not (standing_in or found[1].is_mine):
            raise Refused(_("That question is for someone else. Nothing has changed."))
        return found
