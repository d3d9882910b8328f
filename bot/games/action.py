"""One action on one game: all that it changes is committed together, or none of it."""

from datetime import datetime

from bot.chance import Chance
from bot.games.entry import Entry
from bot.games.game import Game
from bot.games.letters import Envelope, Letter, Report
from bot.games.people import Caller, Person
from bot.store import entries, games, outbox
from bot.store.database import Connection
from rules.dice.source import Stream
from rules.table import EVERYONE, Event, Party


class Action:
    def __init__(
        self, tx: Connection, game: Game, caller: Caller | None, now: datetime, chance: Chance
    ) -> None:
        self.tx, self.game, self.caller, self.now, self.chance = tx, game, caller, now, chance
        self.entries: list[Entry] = []
        self.lanes: set[str] = set()
        self._envelopes: list[Envelope] = []
        self._message_open = False
        self._people_before = len(game.people)
        self._chain_before = game.chains[Stream.OPEN]

    @property
    def actor(self) -> Person:
        """The caller, entered among the game's people. An action of the clock's has none."""
        assert self.caller
        person = self.game.enrol(self.caller)
        person.locale = self.caller.locale
        return person

    def tell(self, event: Event, *audience: Party) -> None:
        """Events that follow each other to one audience make one entry, and so one message."""
        audience = audience or (EVERYONE,)
        if self._message_open and self.entries[-1].audience == audience:
            self.entries[-1].events.append(event)
            return
        self._message_open = True
        self.game.entries += 1
        entry = Entry(number=self.game.entries, at=self.now, audience=audience, events=[event])
        self.entries.append(entry)
        for address in self._addresses(audience):
            self.post(Report(entry.number), address)

    def end_message(self) -> None:
        self._message_open = False

    def post(self, letter: Letter, to: Party = EVERYONE) -> None:
        envelope = Envelope(to=to, letter=letter)
        if envelope not in self._envelopes:
            self._envelopes.append(envelope)

    async def save(self) -> None:
        game = self.game
        await games.save(self.tx, game.id, row_of(game))
        newcomers = game.people[self._people_before :]
        await games.add_people(self.tx, game.id, (p.user_id for p in newcomers if p.user_id))
        for entry in self.entries:
            entry.holders = [seat.holder for seat in game.seats]
        public = [entry for entry in self.entries if EVERYONE in entry.audience]
        if public and game.chains[Stream.OPEN] != self._chain_before:
            public[-1].chain = game.chains[Stream.OPEN]
        logged = [(entry.number, entry.audience, entry.model_dump_json()) for entry in self.entries]
        await entries.add(self.tx, game.id, logged)
        posted = [
            (lane_of(game, e.to), e.model_dump_json(), self.chance.token()) for e in self._envelopes
        ]
        await outbox.add(self.tx, game.id, posted)
        self.lanes |= {lane for lane, _letter, _nonce in posted}

    def _addresses(self, audience: tuple[Party, ...]) -> list[Party]:
        if EVERYONE in audience:
            return [EVERYONE]
        one_each = {
            person.number: address
            for party in audience
            for address, person in self.game.addresses(party).items()
        }
        return list(one_each.values())


def lane_of(game: Game, to: Party) -> str:
    return f"channel/{game.channel_id}" if to == EVERYONE else f"{game.id}/{to}"


def row_of(game: Game) -> games.GameRow:
    wake_at = game.wake_at
    return games.GameRow(
        server_id=game.server_id,
        number=game.number,
        channel_id=game.channel_id,
        kind=game.kind,
        name=game.name,
        status=game.status,
        wake_at=wake_at.timestamp() if wake_at else None,
        document=game.model_dump_json(),
    )
