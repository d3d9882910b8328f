"""Who is in a game. Records name people by number, so that one line erases a person."""

import hashlib

from bot.engine.formats.documents import Stored
from bot.i18n import ENGLISH
from rules.table import Party
from rules.value import Value

COMPUTER = Party("computer")


def side_party(number: int) -> Party:
    return Party(f"side:{number}")


def person_party(number: int) -> Party:
    return Party(f"person:{number}")


class Member(Value, stored_as="games.Member"):
    """A Discord user, in a game or not."""

    user_id: int
    name: str


class Caller(Member):
    """Whoever typed the command or pressed the button, and where."""

    server_id: int | None
    channel_id: int
    locale: str = ENGLISH
    server_locale: str = ENGLISH
    manages_server: bool = False
    role_ids: frozenset[int] = frozenset()
    message_id: int | None = None
    """Of the message that he clicked."""

    @property
    def place(self) -> int:
        """The server; a DM counts as a server of its own."""
        return self.server_id or self.channel_id


class Person(Stored, stored_as="games.Person"):
    number: int
    user_id: int | None
    """None once erased."""
    name: str
    locale: str = ENGLISH
    accepted: bool = False
    """Discord forbids unrequested DMs, so nobody gets one before choosing to take part."""
    umpire: bool = False
    sides_held: list[int] = []
    has_looked: bool = False
    """Whether he has been shown other people's secret questions, as an umpire."""
    trace: str | None = None
    """Of someone erased who knew secrets, until the game ends: else he could return as new."""

    def leave_trace(self, salt: str) -> None:
        self.trace = _trace(salt, self.user_id)

    def left_by(self, user_id: int) -> bool:
        return self.trace is not None and self.trace == _trace(
            self.trace.partition(":")[0], user_id
        )

    @property
    def party(self) -> Party:
        return person_party(self.number)

    @property
    def is_neutral_umpire(self) -> bool:
        return self.umpire and self.accepted and not self.sides_held


class Seat(Stored, stored_as="games.Seat"):
    number: int
    side: int
    holder: int | None = None
    computer: bool = False
    """Whether the computer plays it, until it is given to someone."""
    minded_by: int | None = None
    """The seat that answers for it while it is empty, if the game's chain of command names one."""
    was_computers: bool = False
    """Whether the computer has played it, and given it up."""

    @property
    def party(self) -> Party:
        return Party(f"seat:{self.number}")

    def give_to(self, person: Person | None) -> None:
        self.was_computers |= self.computer
        self.holder, self.computer = person.number if person else None, False
        if person and person.accepted:
            person.sides_held = sorted({*person.sides_held, self.side})


def _trace(salt: str, user_id: int | None) -> str:
    return f"{salt}:{hashlib.sha256(f'{salt}{user_id}'.encode()).hexdigest()}"
