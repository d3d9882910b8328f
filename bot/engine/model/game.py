"""A game as it stands: one document, read and written whole."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Annotated, Any

from bot.engine.formats.codec import Tagged
from bot.engine.formats.documents import Document
from bot.engine.model.people import Member, Person, Seat, side_party
from bot.engine.model.public import PublicGame, Status
from bot.engine.model.running import KeptRoll, Prompt, Running
from rules.dice.chain import Chain
from rules.dice.source import Stream
from rules.state import Figure, GameState, Verdict
from rules.table import UMPIRES, Instructions, Party, Question
from rules.view import Context

_AT_ONCE = datetime.fromtimestamp(0, UTC)


class Game(PublicGame, Document, stored_as="games.Game"):
    """What is public, and every secret. Outside the engine, only a `GameView` of it is seen."""

    state: Annotated[GameState, Tagged] | None = None
    archived: int = 0
    """How many parts the state has put away."""
    standing: dict[Party, Annotated[Instructions, Tagged]] = {}
    """Each party's secret. They are no part of play, so a rollback leaves them."""
    running: list[Running] = []

    chains: dict[Stream, Chain] = dict.fromkeys(Stream, Chain())
    hidden_published: int = 0
    """How many of the hidden dice's rolls anyone may see."""
    voided: dict[Stream, list[int]] = {}
    kept_rolls: list[KeptRoll] = []
    entries: int = 0
    defaults_in_a_row: dict[Party, int] = {}
    """How many deadlines each party has missed since anyone last answered."""
    export_key: str = ""
    """A secret that only full exports hold. Importing one proves the right to retire this game."""
    entries_exported: int = 0
    """How long the log was at the latest full export."""
    moved_to: int | None = None
    """The id of the game that it has become, if that is on this installation."""
    was_imported: bool = False
    rematch_id: int | None = None

    def accept(self, person: Person) -> None:
        """Note that someone has chosen to take part, and so may see his seats' secrets."""
        person.accepted = True
        for seat in self.seats_of(person):
            seat.give_to(person)

    def context(self) -> Context:
        sides = {side_party(number): name for number, name in enumerate(self.sides, 1)}
        return Context(
            self.house,
            sides,
            locked=frozenset().union(*(running.procedure.locks() for running in self.running)),
            published=tuple(running.published for running in self.running if running.published),
            conceded=frozenset(map(side_party, self.conceded)),
            unplayed=frozenset(
                side
                for side in sides
                if self.has_conceded([side])
                or not (self.addresses(side) or self.is_computers(side))
            ),
            has_neutral_umpire=bool(self.addresses(UMPIRES)),
            has_umpire=bool(self.umpires),
        )

    @property
    def verdict(self) -> Verdict | None:
        return self.state.verdict(self.context()) if self.state else None

    @property
    def wake_at(self) -> datetime | None:
        if self.owed_by_computer():
            return _AT_ONCE
        times = (running.wait.wake_at for running in self.running if not running.stuck)
        return min(filter(None, times), default=None) if self.status is Status.OPEN else None

    @property
    def has_private_work(self) -> bool:
        return bool(self.state and self.state.edited_in_private)

    @property
    def needs_umpire(self) -> bool:
        """Whether it could not go on without a neutral umpire."""
        is_asked = any(p.question.to == UMPIRES for r in self.running for p in r.wait.owed)
        return is_asked or bool(self.state and self.state.needs_umpire)

    def goes_without(self, question: Question[Any]) -> bool:
        """Whether a question is for someone who has been erased, and can do without him."""
        erased = (person.party for person in self.people if person.user_id is None)
        return question.may_go_unanswered and question.to in erased

    def enrol(self, member: Member) -> Person:
        person = self.find(member.user_id)
        if person is None:
            number = len(self.people) + 1
            person = Person(number=number, user_id=member.user_id, name="", locale=self.locale)
            erased = [old for old in self.people if old.left_by(member.user_id)]
            person.sides_held = sorted({side for old in erased for side in old.sides_held})
            person.has_looked = any(old.has_looked for old in erased)
            self.people.append(person)
        person.name = member.name
        return person

    def figures(self) -> Sequence[Figure]:
        sides = [side_party(number) for number in range(1, len(self.sides) + 1)]
        return self.state.figures(sides) if self.state else ()

    def add_side(self, name: str = "") -> int:
        self.sides.append(name)
        return len(self.sides)

    def add_seat(self, side: int, person: Person | None = None) -> Seat:
        self.seats.append(Seat(number=len(self.seats) + 1, side=side))
        self.seats[-1].give_to(person)
        return self.seats[-1]

    def owed_by_computer(self) -> list[tuple[Running, Prompt]]:
        """The prompts that the computer must answer. One with no default is the umpire's."""
        return [
            (running, prompt)
            for running in self.running
            if self.status is Status.OPEN and not running.stuck
            for prompt in running.wait.owed
            if (prompt.delegated or self.is_computers(prompt.question.to))
            and prompt.question.defaults()
        ]

    def procedure(self, procedure_id: int) -> Running | None:
        return next((running for running in self.running if running.id == procedure_id), None)

    def prompts(self) -> list[tuple[Running, Prompt]]:
        return [(running, prompt) for running in self.running for prompt in running.wait.prompts]

    def prompt(self, token: str) -> tuple[Running, Prompt] | None:
        return next((found for found in self.prompts() if found[1].token == token), None)
