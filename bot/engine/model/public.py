"""The part of a game that anyone may know."""

from collections.abc import Iterable
from datetime import timedelta
from enum import StrEnum
from typing import Annotated

from pydantic import AwareDatetime

from bot.engine.formats.codec import Tagged
from bot.engine.formats.documents import Stored
from bot.engine.model.people import Caller, Person, Seat, side_party
from bot.errors import Refused
from bot.i18n import _
from rules.dice.chain import Seal
from rules.dice.source import Stream
from rules.table import EVERYONE, UMPIRES, Party
from rules.value import Value

CHANNEL_DICE = "dice"
"""The kind of game that keeps a channel's rolls made outside any other."""


class Status(StrEnum):
    OPEN = "open"
    PAUSED = "paused"
    GATHERING = "gathering"
    """Imported, and waiting for its players to accept."""
    ENDED = "ended"
    ARCHIVED = "archived"
    MOVED = "moved"
    """It goes on elsewhere, so its secrets stay closed here."""

    @classmethod
    def unfinished(cls) -> tuple["Status", ...]:
        return (cls.OPEN, cls.PAUSED, cls.GATHERING)


class AtDeadline(StrEnum):
    WAIT = "wait"
    DEFAULT = "default"


class HiddenRoll(Stored, stored_as="games.HiddenRoll"):
    """A hidden roll that the channel was told of, unlike a game's own hidden draws."""

    by: Party
    revealed: bool = False


class Motion(Stored, stored_as="games.Motion"):
    """A ruling that waits for the players' consent."""

    token: str
    ruling: Annotated[Value, Tagged]
    agreed: list[int]
    sponsor: int | None = None
    """Someone in charge who also plays, if it needs only his and his enemies' consent."""
    by_umpire: bool = False
    """Whether that person is in charge as an umpire, and not as the server's manager."""


class PublicGame(Stored):
    """The base of both the stored `Game` and each viewer's `GameView`. No secret belongs here."""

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

    house: Annotated[Value, Tagged] | None = None
    pace: timedelta | None = None
    at_deadline: AtDeadline = AtDeadline.WAIT
    paused_at: AwareDatetime | None = None
    physical_dice: bool = False
    motions: list[Motion] = []

    seals: list[Seal] = []
    hidden_rolls: dict[int, HiddenRoll] = {}

    steps: int = 0
    first_step: int = 1
    """The earliest with a snapshot: an import brings none."""
    undone: list[int] = []

    @property
    def is_over(self) -> bool:
        return self.status not in Status.unfinished()

    @property
    def secrets_are_open(self) -> bool:
        return self.status in (Status.ENDED, Status.ARCHIVED)

    @property
    def undoable(self) -> list[int]:
        """The steps that a rollback can undo, oldest first. A one-off keeps its first step."""
        first, undone = max(self.first_step, 2 if self.one_off else 1), set(self.undone)
        return [step for step in range(first, self.steps + 1) if step not in undone]

    @property
    def umpires(self) -> list[Person]:
        return [person for person in self.people if person.umpire]

    @property
    def is_umpired(self) -> bool:
        """Whether it has an umpire who has accepted. One who is only invited may never come."""
        return any(person.accepted for person in self.umpires)

    @property
    def is_gathered(self) -> bool:
        return all(person.accepted for person in self.people if self.seats_of(person))

    def person(self, number: int) -> Person:
        return self.people[number - 1]

    def find(self, user_id: int) -> Person | None:
        return next((person for person in self.people if person.user_id == user_id), None)

    def is_managed_by(self, caller: Caller) -> bool:
        return caller.manages_server and caller.server_id == self.server_id

    def has_conceded(self, parties: Iterable[Party]) -> bool:
        return not {side_party(side) for side in self.conceded}.isdisjoint(parties)

    def takes_part(self, user_id: int) -> bool:
        person = self.find(user_id)
        return person is not None and (person.umpire or bool(self.seats_of(person)))

    def seats_of(self, person: Person) -> list[Seat]:
        return [seat for seat in self.seats if seat.holder == person.number]

    def named_sides(self) -> dict[str, int]:
        return {name or str(number): number for number, name in enumerate(self.sides, 1)}

    def answering_for(self, seat: Seat) -> int | None:
        """The person who answers for a seat: its holder, or while it is empty a comrade."""
        if seat.holder or seat.computer:
            return seat.holder
        comrades = [each for each in self.seats if each.side == seat.side and each.holder]
        comrades.sort(key=lambda each: each.number != seat.minded_by)
        return comrades[0].holder if comrades else None

    def addresses(self, party: Party) -> dict[Party, Person]:
        """The seats or people that a party stands for, each with who answers there now."""
        seats = {
            seat.party: self.person(number)
            for seat in self.seats
            if (party == seat.party and (number := self.answering_for(seat)))
            or (party == side_party(seat.side) and (number := seat.holder))
        }
        return seats | {
            person.party: person
            for person in self.people
            if party == person.party or (party == UMPIRES and person.is_neutral_umpire)
        }

    def is_present(self, party: Party) -> bool:
        """Whether anyone who has accepted his place, or the computer, answers for a party."""
        people = self.addresses(party).items()
        return self.is_computers(party) or any(
            person.user_id and (person.accepted or address == person.party)
            for address, person in people
        )

    def is_computers(self, party: Party) -> bool:
        return any(seat.computer and party == side_party(seat.side) for seat in self.seats)

    def parties_of(self, user_id: int) -> set[Party]:
        """Every party that this user answers for, and whose secrets he may see.

        A seat counts only once he has accepted it.
        """
        person = self.find(user_id)
        if person is None:
            return {EVERYONE}
        seats = self.seat_parties(person) if person.accepted else set()
        return {EVERYONE, person.party, *seats, *[UMPIRES] * person.is_neutral_umpire}

    def seat_parties(self, person: Person) -> set[Party]:
        """The seats and sides that he answers for, or will once he has accepted."""
        seats = (seat for seat in self.seats if self.answering_for(seat) == person.number)
        return {party for seat in seats for party in (seat.party, side_party(seat.side))}

    def seal(self, stream: Stream) -> Seal:
        return next(seal for seal in reversed(self.seals) if seal.stream is stream)

    def players_in_charge(self) -> set[int]:
        """The people who decide together: all the players, if there is no umpire."""
        return set() if self.is_umpired else {seat.holder for seat in self.seats if seat.holder}

    def only_invited(self) -> set[int]:
        """The people who have never accepted any seat, and so have no secret in the game."""
        return {each.number for each in self.people if not (each.accepted or each.sides_held)}

    def has_say(self, caller: Caller) -> bool:
        """Whether the caller could make or propose an ordinary ruling."""
        person = self.find(caller.user_id)
        if person and (person.umpire or person.number in self.players_in_charge()):
            return True
        return self.is_managed_by(caller) and not self.is_umpired

    def require_say(self, caller: Caller) -> None:
        if not self.has_say(caller):
            raise self.not_theirs_to_decide()

    def not_theirs_to_decide(self) -> Refused:
        if self.is_umpired:
            return Refused(_("Only this game's umpire can decide that."))
        return Refused(
            _(
                "Only its players together, or someone who manages the server, can decide "
                "that for this game."
            )
        )

    def require_unfinished(self) -> None:
        if self.status is Status.MOVED:
            raise Refused(_("Game {number} has moved, and goes on elsewhere.", number=self.number))
        if self.is_over:
            raise Refused(_("Game {number} is over. `/play` begins another.", number=self.number))

    def require_open(self) -> None:
        self.require_unfinished()
        if self.status is Status.PAUSED:
            raise Refused(
                _("Game {number} is paused. `/game resume` carries on.", number=self.number)
            )
        if self.status is Status.GATHERING:
            raise Refused(
                _(
                    "Game {number} waits for all its players to accept their seats. "
                    "`/game status` shows who has not.",
                    number=self.number,
                )
            )
