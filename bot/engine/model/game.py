"""A game as it stands: one document, read and written whole."""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Annotated

from pydantic import AwareDatetime

from bot.engine.formats.codec import Tagged
from bot.engine.formats.documents import Document, Stored
from bot.engine.model.people import Caller, Member, Person, Seat, side_party
from bot.engine.model.running import KeptRoll, Prompt, Running
from rules.dice.chain import Chain, Seal
from rules.dice.source import Stream
from rules.figures import Figure, GameState
from rules.table import EVERYONE, UMPIRES, Instructions, Party
from rules.value import Value

CHANNEL_DICE = "dice"
"""The kind of game that keeps a channel's rolls made outside any other."""
_AT_ONCE = datetime.fromtimestamp(0, UTC)


class Status(StrEnum):
    OPEN = "open"
    PAUSED = "paused"
    GATHERING = "gathering"
    """Imported, and waiting for its players to accept."""
    ENDED = "ended"
    ARCHIVED = "archived"

    @classmethod
    def unfinished(cls) -> tuple["Status", ...]:
        return (cls.OPEN, cls.PAUSED, cls.GATHERING)


class AtDeadline(StrEnum):
    WAIT = "wait"
    DEFAULT = "default"


class HiddenRoll(Stored, stored_as="games.HiddenRoll"):
    """One that the channel was told of. The game's own hidden draws are not."""

    by: Party
    revealed: bool = False


class Motion(Stored, stored_as="games.Motion"):
    """A ruling that waits for the players' consent."""

    token: str
    ruling: Annotated[Value, Tagged]
    agreed: list[int]


class Game(Document, stored_as="games.Game"):
    id: int
    server_id: int
    channel_id: int
    number: int
    kind: str
    name: str = ""
    locale: str
    status: Status = Status.OPEN
    one_off: bool = False
    """Begun for a single procedure, and over when that is."""
    people: list[Person] = []
    sides: list[str] = []
    seats: list[Seat] = []
    conceded: list[int] = []
    state: Annotated[GameState, Tagged] | None = None
    house: Annotated[Value, Tagged] | None = None
    standing: dict[Party, Annotated[Instructions, Tagged]] = {}
    """Each party's secret. They are no part of play, so a rollback leaves them."""
    pace: timedelta | None = None
    at_deadline: AtDeadline = AtDeadline.WAIT
    paused_at: AwareDatetime | None = None
    physical_dice: bool = False
    running: list[Running] = []
    motions: list[Motion] = []
    seals: list[Seal] = []
    chains: dict[Stream, Chain] = dict.fromkeys(Stream, Chain())
    hidden_rolls: dict[int, HiddenRoll] = {}
    hidden_published: int = 0
    """How many of the hidden dice's rolls anyone may see."""
    voided: dict[Stream, list[int]] = {}
    spare_rolls: list[KeptRoll] = []
    entries: int = 0
    steps: int = 0
    first_step: int = 1
    """The earliest with a snapshot: an import brings none."""
    undone: list[int] = []

    @property
    def umpires(self) -> list[Person]:
        return [person for person in self.people if person.umpire]

    @property
    def is_gathered(self) -> bool:
        return all(person.accepted for person in self.people if self.seats_of(person))

    @property
    def wake_at(self) -> datetime | None:
        if self.owed_by_computer():
            return _AT_ONCE
        times = (running.wait.wake_at for running in self.running if not running.stuck)
        return min(filter(None, times), default=None) if self.status is Status.OPEN else None

    def person(self, number: int) -> Person:
        return self.people[number - 1]

    def find(self, user_id: int) -> Person | None:
        return next((person for person in self.people if person.user_id == user_id), None)

    def enrol(self, member: Member) -> Person:
        person = self.find(member.user_id)
        if person is None:
            number = len(self.people) + 1
            person = Person(number=number, user_id=member.user_id, name="", locale=self.locale)
            held = (old.sides_held for old in self.people if old.left_by(member.user_id))
            person.sides_held = sorted({side for sides in held for side in sides})
            self.people.append(person)
        person.name = member.name
        return person

    def is_managed_by(self, caller: Caller) -> bool:
        return caller.manages_server and caller.server_id == self.server_id

    def has_conceded(self, parties: Iterable[Party]) -> bool:
        return not {side_party(side) for side in self.conceded}.isdisjoint(parties)

    def figures(self) -> Sequence[Figure]:
        sides = [side_party(number) for number in range(1, len(self.sides) + 1)]
        return self.state.figures(sides) if self.state else ()

    def takes_part(self, user_id: int) -> bool:
        person = self.find(user_id)
        return person is not None and (person.umpire or bool(self.seats_of(person)))

    def seats_of(self, person: Person) -> list[Seat]:
        return [seat for seat in self.seats if seat.holder == person.number]

    def named_sides(self) -> dict[str, int]:
        return {name or str(number): number for number, name in enumerate(self.sides, 1)}

    def add_side(self, name: str = "") -> int:
        self.sides.append(name)
        return len(self.sides)

    def add_seat(self, side: int, person: Person | None = None) -> Seat:
        self.seats.append(Seat(number=len(self.seats) + 1, side=side))
        self.seats[-1].give_to(person)
        return self.seats[-1]

    def addresses(self, party: Party) -> dict[Party, Person]:
        """The seats or people that a party stands for, each with who is there now."""
        seats = {
            seat.party: self.person(seat.holder)
            for seat in self.seats
            if seat.holder and party in (seat.party, side_party(seat.side))
        }
        return seats | {
            person.party: person
            for person in self.people
            if party == person.party or (party == UMPIRES and person.is_neutral_umpire)
        }

    def is_computers(self, party: Party) -> bool:
        return any(seat.computer and party == side_party(seat.side) for seat in self.seats)

    def owed_by_computer(self) -> list[tuple[Running, Prompt]]:
        """A question with no default, such as a form, is beyond it and left to the umpire."""
        return [
            (running, prompt)
            for running in self.running
            if self.status is Status.OPEN and not running.stuck
            for prompt in running.wait.owed
            if (prompt.delegated or self.is_computers(prompt.question.to))
            and prompt.question.defaults()
        ]

    def parties_of(self, user_id: int) -> set[Party]:
        """Every party that this user answers for, and whose secrets they may see."""
        person = self.find(user_id)
        if person is None:
            return {EVERYONE}
        parties = {EVERYONE, person.party}
        for seat in self.seats_of(person):
            parties |= {seat.party, side_party(seat.side)}
        return parties | ({UMPIRES} if person.is_neutral_umpire else set())

    def procedure(self, procedure_id: int) -> Running | None:
        return next((running for running in self.running if running.id == procedure_id), None)

    def prompts(self) -> list[tuple[Running, Prompt]]:
        return [(running, prompt) for running in self.running for prompt in running.wait.prompts]

    def prompt(self, token: str) -> tuple[Running, Prompt] | None:
        return next((found for found in self.prompts() if found[1].token == token), None)

    def prompts_for(self, user_id: int) -> list[tuple[Running, Prompt]]:
        parties = self.parties_of(user_id)
        return [found for found in self.prompts() if found[1].question.to in parties]

    def seal(self, stream: Stream) -> Seal:
        return next(seal for seal in reversed(self.seals) if seal.stream is stream)
