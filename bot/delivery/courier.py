"""Working through the outbox: in order within a lane, and several lanes at once."""

import asyncio
from datetime import timedelta
from http import HTTPStatus

import aiohttp
import discord

from bot.clock import Alarm
from bot.delivery.lanes import Lanes
from bot.delivery.poster import Poster
from bot.delivery.sender import Sender
from bot.engine.engine import Engine
from bot.engine.model import Ask, Envelope, Nudge, Outgoing, Recap, Refresh, Report, Undelivered
from bot.engine.play.action import Action
from bot.errors import Refused, log, log_unexpected
from bot.store import games, outbox
from bot.store.database import Unavailable
from rules.table import EVERYONE

RETRY_SECONDS = (2, 10, 30, 120, 600)
MAX_ATTEMPTS = 150  # A day of them.
GRACE_SECONDS = 4
_DMS_OPENED_TOO_FAST = 40003
_DMS_CLOSED, _NO_SHARED_SERVER = 50007, 50278


class Courier:
    def __init__(self, poster: Poster, engine: Engine) -> None:
        self._engine, self._sender = engine, Sender(poster, engine)
        # More at once would only queue for the pace, where nothing urgent could pass them.
        self._lanes = Lanes(at_once=max(poster.rate, 50))
        self._turns: set[asyncio.Task[None]] = set()
        self._resting: dict[str, Alarm] = {}
        self._in_doubt: set[str] = set()
        """Lanes whose first message may have been posted, without the database noting it."""
        self._sent: set[int] = set()
        self._given_up: dict[str, Exception] = {}
        """By nonce, until the database has noted it. Meanwhile Discord is not asked again."""
        self._striking_off = asyncio.Lock()
        self._stopped = False
        engine.after_commit.append(self._notice)

    async def start(self) -> None:
        async with self._engine.database.read() as db:
            lanes = await outbox.lanes(db)
        self._in_doubt.update(lanes)
        self._wake(*lanes)

    async def stop(self) -> None:
        """Let messages in flight land. The rest are in the database."""
        self._stopped = True
        if tasks := list(self._turns):
            await asyncio.wait(tasks, timeout=GRACE_SECONDS)
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for alarm in self._resting.values():
            alarm.cancel()

    def _notice(self, action: Action) -> None:
        self._wake(*sorted(action.lanes))

    def _wake(self, *lanes: str) -> None:
        for each in lanes:
            self._lanes.wake(each)
        while not self._stopped and (lane := self._lanes.begin_turn()):
            self._turns.add(turn := asyncio.create_task(self._take_turn(lane)))
            turn.add_done_callback(self._turns.discard)

    def _rest(self, lane: str, attempts: int) -> None:
        def wake() -> None:
            del self._resting[lane]
            self._wake(lane)

        pause = timedelta(seconds=RETRY_SECONDS[min(attempts, len(RETRY_SECONDS) - 1)])
        self._resting[lane] = self._engine.clock.call_at(self._engine.clock.now() + pause, wake)

    async def _take_turn(self, lane: str) -> None:
        try:
            if lane not in self._resting:
                await self._send_first(lane)
        except Exception as error:
            log_unexpected(error, "working through the outbox")
            self._in_doubt.add(lane)
            self._rest(lane, attempts=2)
        finally:
            self._lanes.end_turn(lane)
            self._wake()

    async def _send_first(self, lane: str) -> None:
        async with self._engine.database.read() as db:
            queue = await outbox.first_in(db, lane)
        if not queue:
            return
        posted, messages = queue[0], list(map(_message_in, queue))
        if all(each.can_wait for each in messages) and self._lanes.are_waiting:
            self._lanes.put_off(lane)
            return
        if queue[1:]:
            self._lanes.wake(lane)
        in_doubt = lane in self._in_doubt or posted.cause is not None
        shown = [(each.game_id, x.redraws) for each, x in zip(queue, messages, strict=True)]
        if messages[0].can_wait and shown[0] in shown[1:] and not in_doubt:
            await self._strike_off(posted.id)
        else:
            await self._deliver(lane, posted, in_doubt=in_doubt)
        self._in_doubt.discard(lane)

    async def _deliver(self, lane: str, posted: outbox.Posted, *, in_doubt: bool) -> None:
        envelope = None
        try:
            envelope = Envelope.load(posted.letter)
            if refusal := self._given_up.get(posted.nonce):
                raise refusal.with_traceback(None)
            await self._sender.send(posted, envelope, in_doubt=in_doubt)
        except Exception as error:
            if await self._went_with_its_game(posted, error):
                self._sender.forget(posted)
            else:
                await self._failed(lane, posted, envelope, error)
        else:
            await self._strike_off(posted.id)
            self._sender.forget(posted)

    async def _went_with_its_game(self, posted: outbox.Posted, error: Exception) -> bool:
        """Whether a message failed only because its game was deleted while it was being sent."""
        if isinstance(error, discord.HTTPException) or _is_passing(error):
            return False
        async with self._engine.database.read() as db:
            return await games.server_of(db, posted.game_id) is None

    async def _strike_off(self, message_id: int) -> None:
        """Remove a sent message. Under load, one commit serves every lane that is waiting."""
        self._sent.add(message_id)
        async with self._striking_off:
            if message_id in self._sent:
                async with self._engine.database.write() as tx:
                    struck = set(self._sent)
                    await outbox.remove(tx, *struck)
                self._sent -= struck

    async def _failed(
        self, lane: str, posted: outbox.Posted, envelope: Envelope | None, error: Exception
    ) -> None:
        cause = _cause(error)
        if _is_passing(error) and posted.attempts < MAX_ATTEMPTS:
            log.warning("A message of game %s is delayed: %s", posted.game_id, cause)
            async with self._engine.database.write() as tx:
                await outbox.note_failure(tx, posted.id, cause, for_good=False)
            self._rest(lane, posted.attempts)
            return
        self._given_up[posted.nonce] = error
        try:
            # One transaction, so that a crash cannot give up a message and lose its substitutes.
            async with self._engine.act(posted.game_id) as action:
                await _give_up(action, posted, envelope, error, cause)
        except Refused:  # Its game is unreadable or gone. Others share the lane.
            async with self._engine.database.write() as tx:
                await outbox.note_failure(tx, posted.id, cause, for_good=True)
        del self._given_up[posted.nonce]
        self._sender.forget(posted)


def _message_in(posted: outbox.Posted) -> Outgoing:
    try:
        return Envelope.load(posted.letter).letter
    except ValueError:  # Which is reported when its turn comes.
        return Outgoing()


async def _give_up(
    action: Action, posted: outbox.Posted, envelope: Envelope | None, error: Exception, cause: str
) -> None:
    code = error.code if isinstance(error, discord.HTTPException) else None
    if envelope and isinstance(envelope.letter, Ask) and code is not None:
        action.post(Nudge(envelope.letter.token, envelope.to, dms_closed=True))
    is_in_channel_too = envelope and isinstance(envelope.letter, Ask | Recap)
    if is_in_channel_too and code in (_DMS_CLOSED, _NO_SHARED_SERVER):
        await outbox.remove(action.tx, posted.id)
        return
    log.warning("A message of game %s was not delivered: %s", posted.game_id, cause)
    await outbox.note_failure(action.tx, posted.id, cause, for_good=True)
    if envelope and not isinstance(envelope.letter, Undelivered | Refresh):
        _report_failure(action, envelope, cause)


def _report_failure(action: Action, envelope: Envelope, cause: str) -> None:
    """Tell those in charge of a failure, and send a failed public report by DM instead."""
    game = action.game
    people = [p for p in game.people if p.user_id and game.takes_part(p.user_id)]
    for person in game.umpires or (people if envelope.to == EVERYONE else []):
        action.post(Undelivered(envelope.to, cause), person.party)
    if envelope.to == EVERYONE and isinstance(envelope.letter, Report):
        for person in people:
            action.post(envelope.letter, person.party)


def _is_passing(error: Exception) -> bool:
    if isinstance(error, discord.HTTPException):
        return (
            error.status >= 500 or error.status in (401, 429) or error.code == _DMS_OPENED_TOO_FAST
        )
    return isinstance(error, OSError | aiohttp.ClientError | discord.RateLimited | Unavailable)


def _cause(error: Exception) -> str:
    if isinstance(error, discord.HTTPException):
        if error.status == HTTPStatus.BAD_REQUEST:  # Which is our fault, and not the reader's.
            log_unexpected(error, "sending a message", where=False)
        return f"{error.text.partition(chr(10))[0][:100]} ({error.code or error.status})"
    if _is_passing(error):
        return type(error).__name__
    return f"error {log_unexpected(error, 'sending a message')}"
