"""Wakes each game when it is due. The times are in the database, so they survive a restart."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from bot.clock import Repeater
from bot.engine.engine import Engine
from bot.engine.events import TimeGivenBack
from bot.engine.loading import Unreadable
from bot.engine.model import Game, StatusPost
from bot.engine.play import computer, deadlines
from bot.engine.play.action import Action
from bot.engine.play.computer import Mix
from bot.errors import Refused, log_unexpected
from bot.store import games, heartbeat, time_owed
from bot.workers import serving

HEARTBEAT = timedelta(minutes=1)
NOTICEABLE = timedelta(seconds=10)
WORTH_TELLING = timedelta(minutes=5)
"""A shorter outage, such as a restart, moves the deadlines with no message."""


class Timekeeper:
    """Runs only while players can reach the bot, and gives back the time in between."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._rounds = Repeater(engine.clock, HEARTBEAT, self._wake_games, "looking for deadlines")
        self._switching = asyncio.Lock()
        self._owes_downtime = False
        self._may_owe_time = True  # A crash may have come while it was being given back.
        self._thoughts: set[asyncio.Task[None]] = set()
        engine.before_action.append(self._give_back)
        engine.after_commit.append(self._notice)

    async def start(self) -> None:
        async with self._switching:
            if not self._rounds.running:
                self._owes_downtime = True  # Left to the rounds, which try again if it fails.
                self._rounds.start()

    async def stop(self) -> None:
        async with self._switching:
            if self._rounds.running:
                await self._rounds.stop()
                await asyncio.gather(*self._thoughts)
                if not self._owes_downtime:
                    async with self._engine.database.write() as tx:
                        await heartbeat.beat(tx, self._engine.clock.now().timestamp())

    def _notice(self, action: Action) -> None:
        if when := action.game.wake_at:
            self._rounds.run_by(when)

    async def _note_downtime(self) -> None:
        """Note the outage as owed to each game. Committed with the heartbeat, it counts once."""
        now = self._engine.clock.now().timestamp()
        async with self._engine.database.write() as tx:
            lost = now - (await heartbeat.last(tx) or now)
            await heartbeat.beat(tx, now)
            if lost > NOTICEABLE.total_seconds():
                self._may_owe_time = True
                await time_owed.add(tx, lost)

    async def _give_back(self, action: Action) -> None:
        """Move a game's deadlines on by what it is owed, before an action can set new ones."""
        if self._may_owe_time and (seconds := await time_owed.take(action.tx, action.game.id)):
            lost = timedelta(seconds=seconds)
            moved = deadlines.give_back(action.game, lost)
            if moved and lost >= WORTH_TELLING:
                action.tell(TimeGivenBack(lost))
                action.end_message()
            for running in moved:  # After the news, which should not wait behind edits.
                action.post(StatusPost(running.id))

    async def _give_back_to_all(self) -> None:
        """Act on each game that is owed time, so that others can write in between."""
        database = self._engine.database
        async with database.read() as db:
            owed = await time_owed.game_ids(db)
        for game_id in owed:
            if not self._rounds.running:
                return
            with _contained(game_id):
                try:
                    async with self._engine.act(game_id):
                        pass
                except Refused:  # It cannot be read, or has just been deleted.
                    async with database.write() as tx:
                        await time_owed.take(tx, game_id)
        async with database.read() as db:
            self._may_owe_time = bool(owed and await time_owed.game_ids(db))

    async def _wake_games(self) -> None:
        if self._owes_downtime:
            await self._note_downtime()
            self._owes_downtime = False
        if self._may_owe_time:
            await self._give_back_to_all()
            if not self._rounds.running:
                return
        now = self._engine.clock.now().timestamp()
        async with self._engine.database.write() as tx:
            await heartbeat.beat(tx, now)
            due, following = await games.due(tx, now), await games.next_wake(tx, after=now)
        if following:
            self._rounds.run_by(datetime.fromtimestamp(following, UTC))
        for game_id in due:
            if game_id not in self._engine.thinking:
                with _contained(game_id):
                    await self._wake(await self._engine.read(game_id))

    async def _wake(self, game: Game) -> None:
        if not game.owed_by_computer():
            await self._act(game.id, {})
        elif game.id not in self._engine.thinking:
            # It may think for seconds, while other games fall due.
            self._engine.thinking.add(game.id)
            task = asyncio.create_task(self._think(game))
            self._thoughts.add(task)
            task.add_done_callback(self._thoughts.discard)

    async def _think(self, game: Game) -> None:
        with _contained(game.id), serving(game.server_id):
            await self._act(game.id, await computer.think(game))
        self._engine.thinking.discard(game.id)

    async def _act(self, game_id: int, thoughts: dict[str, Mix]) -> None:
        async with self._engine.act(game_id) as action:
            await computer.answer(action, thoughts)
            await deadlines.wake(action)


@contextmanager
def _contained(game_id: int) -> Iterator[None]:
    """Log an error and go on, so that one broken game does not hold up the others."""
    try:
        yield
    except Unreadable:  # Which has been logged.
        pass
    except Exception as error:
        log_unexpected(error, f"keeping the deadlines of game {game_id}")
