"""A rule is an async procedure played at a table: it asks, rolls and tells, and knows no more."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from datetime import timedelta
from enum import Enum, auto
from typing import Any, ClassVar, Generic, NewType, Protocol, TypeVar

from rules.dice.pool import Dice, Roll
from rules.refusals import Illegal
from rules.value import Value

A = TypeVar("A")
K = TypeVar("K", bound=str)

Party = NewType("Party", str)
"""Who is asked, told or rolling: everyone, the umpires, or a side, seat or person by number."""

EVERYONE = Party("everyone")
UMPIRES = Party("umpires")


class TableFault(Enum):
    NOT_A_CHOICE = auto()


class Event(Value):
    """Something that happened, with the arithmetic behind it."""

    headline: ClassVar[bool] = False
    """Whether it gets a message of its own, even where a procedure is told on one post."""
    is_result: ClassVar[bool] = False
    """Whether it reports a result, which is then booked even if the procedure is stopped."""


class Question(Value, Generic[A]):
    """Something that a party must decide."""

    to: Party

    answer_type: ClassVar[Any]
    secret: ClassVar[bool] = False
    """Whether only the party asked may see the question and its answer."""
    personal: ClassVar[bool] = False
    """Whether nobody, not even an umpire, may answer for the party."""
    offers_a_seat: ClassVar[bool] = False
    """Whether it is asked of an empty side on purpose, for anyone to take."""
    open_to_invitee: ClassVar[bool] = False
    """Whether only its answer is secret, so that giving one can be how a seat is accepted."""
    follows_reveal: ClassVar[bool] = False
    """Whether secret choices have been revealed, and what comes of them is still to be played."""
    locks_work: ClassVar[bool] = False
    """Whether its answer only says that the work of some commands is finished."""
    instructed_alone: ClassVar[bool] = False
    """Whether standing instructions answer it even while others asked with it have none."""
    may_go_unanswered: ClassVar[bool] = False
    """Whether the procedure goes on without it, if its party has gone for good."""
    withdrawable: ClassVar[bool] = False
    """Whether whoever began the procedure may still call it off alone."""
    expires_after: ClassVar[timedelta | None] = None
    """When the whole procedure lapses, whatever the game's pace."""

    def choices(self) -> Sequence[A]:
        """Every legal answer, if they can be listed. Old buttons hold positions: only append."""
        return ()

    def defaults(self) -> Sequence[A]:
        """What a deadline may answer. Of several, one is drawn with hidden dice."""
        return ()

    def check(self, answer: A) -> None:
        if answer not in self.choices():
            raise Illegal(TableFault.NOT_A_CHOICE)

    def ends_wait(self, answer: A) -> bool:
        """Whether this answer is acted on without waiting for the others asked with it."""
        return False

    def fingerprint(self) -> object:
        """What a replay must find unchanged: the kind of question, who is asked, and the choices.

        Its other fields only inform the player, so adding one stops no game under way.
        """
        return self.stored_as, self.to, tuple(self.choices())


class Instructions(Value, ABC):
    """A party's standing answers, which spare it a wait."""

    @abstractmethod
    def answer(self, question: Question[Any]) -> object | None:
        """Return the answer to a question, or None to have it asked."""


class Table(Protocol):
    """Where a procedure is played.

    A key names a wait or a roll. A stored procedure finds its past by key, so keys never change.
    """

    state: Any = None
    """The game's. A procedure may read it only if nothing else can change it meanwhile."""

    async def ask(self, key: str, question: Question[A]) -> A:
        return (await self.ask_sealed(key, {"": question}))[""]

    async def ask_sealed(self, key: str, questions: Mapping[K, Question[A]]) -> dict[K, A]:
        """Ask several questions at once. Answers can change until the wait ends."""

    async def roll(
        self, key: str, dice: Dice, by: Party, *, why: str | None = None, hidden: bool = False
    ) -> Roll: ...

    async def roll_together(
        self, key: str, dice: Dice, by: Sequence[Party], *, why: str | None = None
    ) -> list[Roll]:
        """A roll for each party, none of which is known before the others."""
        return [await self.roll(f"{key}/{party}", dice, party, why=why) for party in by]

    def tell(self, event: Event, *audience: Party) -> None:
        """Announce an event, to everyone unless an audience is named."""

    def publish(self, state: Value) -> None:
        """Say where things stand, so that a replay that strays is noticed at the next wait."""


class Interval:
    """The table between two procedures. It has no way to wait: it tells, and rolls hidden dice."""

    def __init__(self, table: Table, house: Any = None, context: Any = None) -> None:
        self._table, self.house = table, house
        """The game's house rules as they are now."""
        self.context = context
        """The game's `Context` as it is now."""

    async def roll_hidden(self, key: str, dice: Dice, by: Party) -> Roll:
        """Roll hidden dice. Open ones may be real, and would have to be waited for."""
        return await self._table.roll(key, dice, by, hidden=True)

    def tell(self, event: Event, *audience: Party) -> None:
        self._table.tell(event, *audience)


class Change(Value, ABC):
    """What a procedure did to its game, to be applied to the state as it is by then."""

    @abstractmethod
    def apply(self, state: Any) -> Any: ...


class Sequel(Value, ABC):
    """In place of a change: play that goes on at once, from the state as it is by then."""

    @abstractmethod
    async def follow(self, table: Interval, state: Any) -> tuple[Any, "Procedure"]:
        """Return the new state, and the procedure that comes next."""


class Procedure(Value, ABC):
    """A rule with everything it starts from. The same answers and dice give the same play."""

    may_be_called_off: ClassVar[bool] = True
    outlasts_concession: ClassVar[bool] = False
    """Whether it goes on when one of its parties concedes, who then gives his first default."""

    @abstractmethod
    async def play(self, table: Table) -> Change | Sequel | None: ...

    @abstractmethod
    def parties(self) -> Sequence[Party]:
        """Who takes part, and so must agree to call it off."""

    def cut_short(self, state: Any, published: Value | None) -> Any:
        """Return the game's state if this stops where it last published. Most change nothing."""
        return state

    def refreshed(self, state: Any, context: Any) -> "Procedure | None":
        """Return it begun afresh, if a change to the state has outdated what it offers."""
        return None

    def in_public(self) -> "Procedure":
        """Return it with no secret in it, for the log and for everyone's view."""
        return self

    def whole(self) -> Value:
        """What a rollback offers to undo as one. Procedures that follow on may share it."""
        return self.in_public()

    def locks(self) -> frozenset[str]:
        """What no other procedure may use until this one is over."""
        return frozenset()
