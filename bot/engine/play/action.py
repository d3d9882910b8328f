"""One action on one game: all that it changes is committed together, or none of it."""

from datetime import datetime

from bot.chance import Chance
from bot.engine.model import (
    CHANNEL_DICE,
    Ask,
    Caller,
    Entry,
    Envelope,
    Game,
    KeptRoll,
    Nudge,
    Outgoing,
    Person,
    Prompt,
    Refresh,
    Report,
    Running,
    Snapshot,
    Status,
    StatusPost,
)
from bot.engine.model.outgoing import DMS
from bot.engine.play import past
from bot.store import dice, entries, games, outbox, prompt_dms, snapshots
from bot.store.database import Connection
from rules.dice.source import Stream
from rules.table import EVERYONE, Event, Party
from rules.value import Value


class Action:
    def __init__(
        self,
        tx: Connection,
        game: Game,
        caller: Caller | None,
        now: datetime,
        chance: Chance,
        *,
        is_new: bool = False,
    ) -> None:
        self.tx, self.game, self.caller, self.now, self.chance = tx, game, caller, now, chance
        self.document = ""
        """The game as stored, once it has been saved."""
        self.entries: list[Entry] = []
        self.lanes: set[str] = set()
        self.steps: list[Snapshot] = []
        self.drawn: list[KeptRoll] = []
        """For defaults, which come before the step that they lead to."""
        self.physical_dice = False
        self.secrets: dict[str, bytes] = {}
        """By commitment, once read."""
        self.links: dict[Stream, list[tuple[int, str]]] = {stream: [] for stream in Stream}
        self.envelopes: list[Envelope] = []
        self.answering: Person | None = None
        """Whose reply will show him his next question."""
        self._message_open = self._quiet = False
        self._places_before = {} if is_new else _places(game)
        self._out_of_reach_before = past.out_of_reach(game)
        self._chain_before = game.chains[Stream.OPEN]
        self._deadlines_before = deadlines_shown(game)
        self._answerers_before = _answerers(game)

    @property
    def actor(self) -> Person:
        """The caller, entered among the game's people. An action begun by the clock has none."""
        assert self.caller
        person = self.game.enrol(self.caller)
        person.locale = self.caller.locale
        return person

    def tell(self, event: Event, *audience: Party, quiet: bool = False) -> None:
        """Log an event, and send it unless `quiet`.

        A run of them to one audience is one message.
        """
        audience = audience or (EVERYONE,)
        if self._message_open and (self.entries[-1].audience, self._quiet) == (audience, quiet):
            self.entries[-1].events.append(event)
            return
        self._message_open, self._quiet = True, quiet
        self.game.entries += 1
        entry = Entry(number=self.game.entries, at=self.now, audience=audience, events=[event])
        entry.step = self.steps[-1].number if self.steps else None
        self.entries.append(entry)
        for address in () if quiet else self._addresses(audience):
            self.post(Report(entry.number), address)

    def log_edit(self, event: Event, *audience: Party) -> None:
        """Log a private edit, and send nobody a message."""
        self.end_message()
        self.tell(event, *audience, quiet=True)
        self.entries[-1].is_edit, self.entries[-1].step = True, None
        self.end_message()

    def take_step(self, subject: Value, resumed: int | None = None) -> None:
        """Note how the game stands, before a change that a rollback can undo."""
        game = self.game
        if game.kind == CHANNEL_DICE:
            return
        game.steps += 1
        running = [each.model_copy(deep=True) for each in game.running]
        self.steps.append(
            Snapshot(
                number=game.steps,
                at=self.now,
                subject=subject,
                resumed=resumed,
                entries=game.entries,
                state=game.state,
                archived=game.archived,
                running=running,
            )
        )
        self.steps[-1].rolls, self.drawn = self.drawn, []
        if self._message_open and self.entries[-1].step is None:
            self.entries[-1].step = game.steps

    def end_message(self) -> None:
        self._message_open = False

    def post(self, message: Outgoing, to: Party = EVERYONE) -> None:
        envelope = Envelope(to=to, letter=message)
        if envelope not in self.envelopes:
            self.envelopes.append(envelope)

    def ask(self, ask: Ask, address: Party, person: Person) -> None:
        """Send a question by DM, or mention in the channel someone who has not accepted DMs."""
        if person.accepted:
            self.post(ask, address)
        else:
            self.post(Nudge(ask.token, address))

    async def save(self) -> None:
        game = self.game
        self._hold_clocks()
        await self._refresh_deadlines()
        await past.put_away(self.tx, game)
        await games.save(self.tx, game.id, row := row_of(game))
        self.document = row["document"]
        await games.note_places(self.tx, game.id, self._places_before, _places(game))
        await entries.add(self.tx, game.id, [entry.row() for entry in self.stamped_entries()])
        for stream, links in self.links.items():
            await dice.add_links(self.tx, game.id, stream, links)
        for step in () if game.is_over else self.steps:
            await past.keep_snapshot(self.tx, game, step)
        if (out_of_reach := past.out_of_reach(game)) != self._out_of_reach_before:
            await snapshots.remove(self.tx, game.id, *out_of_reach)
        posted = [(lane_of(game, e.to), e.dump(), self.chance.token()) for e in self.envelopes]
        await outbox.add(self.tx, game.id, posted)
        self.lanes |= {lane for lane, _message, _nonce in posted}

    def _hold_clocks(self) -> None:
        """Stop a wait's clock while it is owed by nobody, and give a newcomer a full period."""
        game, now = self.game, _answerers(self.game)
        before = self._answerers_before
        handed_over = {t for t in now.keys() & before if now[t] and now[t].isdisjoint(before[t])}
        for running in game.running if game.status is not Status.GATHERING else ():
            wait = running.wait
            absent = any(not game.is_present(prompt.question.to) for prompt in wait.owed)
            held = bool(absent and game.pace and not wait.expires_after)
            was_held, wait.held = wait.held, held
            restarts = not wait.expires_after and any(p.token in handed_over for p in wait.owed)
            if held or was_held or restarts:
                wait.allow(None if held else game.pace, game.paused_at or self.now)
            if (held != was_held or restarts) and not self._has_posted(running):
                self.post(StatusPost(running.id))

    def _has_posted(self, running: Running) -> bool:
        messages = (envelope.letter for envelope in self.envelopes)
        return any(isinstance(x, StatusPost) and x.procedure_id == running.id for x in messages)

    def showed_deadline(self, prompt: Prompt) -> bool:
        return self._deadlines_before.get(prompt.token) is not None

    async def _refresh_deadlines(self) -> None:
        """Have every DM edited whose deadline this action has changed or ended."""
        now = deadlines_shown(self.game)
        for token, shown in self._deadlines_before.items():
            if now.get(token) != shown:
                self.post(Refresh(token), DMS)
            elif token not in now:
                await prompt_dms.forget_prompt(self.tx, self.game.id, token)

    def stamped_entries(self) -> list[Entry]:
        game = self.game
        for entry in self.entries:
            entry.holders = list(map(game.answering_for, game.seats))
        public = [entry for entry in self.entries if EVERYONE in entry.audience]
        if public and game.chains[Stream.OPEN] != self._chain_before:
            public[-1].chain, public[-1].physical_dice = (
                game.chains[Stream.OPEN],
                self.physical_dice,
            )
        return self.entries

    def _addresses(self, audience: tuple[Party, ...]) -> list[Party]:
        if EVERYONE in audience:
            return [EVERYONE]
        one_each = {
            person.number: address
            for party in audience
            for address, person in self.game.addresses(party).items()
        }
        return list(one_each.values())


def deadlines_shown(game: Game) -> dict[str, object]:
    """What each unanswered prompt says of its deadline, by token. None if it says nothing."""
    return {
        prompt.token: (wait.due, wait.overdue, wait.held, game.paused_at)
        if wait.due or wait.held or game.paused_at
        else None
        for wait in (running.wait for running in game.running if not game.is_over)
        for prompt in wait.owed
    }


def _answerers(game: Game) -> dict[str, set[int]]:
    """The people who could answer each prompt that is on the clock, by token."""
    return {
        prompt.token: {person.number for person in game.addresses(prompt.question.to).values()}
        for running in (game.running if game.pace else ())
        for prompt in running.wait.owed
    }


def _places(game: Game) -> dict[int, games.Place]:
    seated = {seat.holder for seat in game.seats}
    return {
        person.user_id: games.Place(person.umpire or person.number in seated, person.accepted)
        for person in game.people
        if person.user_id
    }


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
        one_off=game.one_off,
        wake_at=wake_at.timestamp() if wake_at else None,
        document=game.dump(),
    )
